# `make run` and `make test` set up what they need. Nothing is written outside this folder,
# except the game's data, which goes to SNOWBERRY_DATA_DIR.

PYTHON ?= python3
BIN := .venv/bin
CLIENT := snowberry/pages/static/client/manifest.json
PIP := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt
EMBEDDED := env DATABASE_URL= REDIS_URL=
# A checkout's .env may be Compose's. So `make run` takes from it nothing that says where that site
# is, and the other targets do not read it.
FROM_THE_SHELL := $(foreach name,URL PROXIES SECRET_KEY,SNOWBERRY_$(name)="$$SNOWBERRY_$(name)")
NO_ENV_FILE := PYTHON_DOTENV_DISABLED=1
SCRATCH := $(EMBEDDED) $(NO_ENV_FILE) SNOWBERRY_DATA_DIR=build/scratch
DEMO := $(EMBEDDED) $(NO_ENV_FILE) SNOWBERRY_DATA_DIR=build/demo
TYPES := frontend/src/net/schema.d.ts

.PHONY: run setup test check format api-types words floors bench demo tools

run: .venv/.solver $(CLIENT)
	@test -n "$$SNOWBERRY_URL$$PYTHON_DOTENV_DISABLED" || ! grep -qs '^SNOWBERRY_URL=' .env || \
	  echo "The address in .env is left to Compose. To use one here: make run SNOWBERRY_URL=ADDRESS"
	@$(EMBEDDED) $(FROM_THE_SHELL) $(BIN)/snowberry serve $(if $(HOST),--host $(HOST)) $(if $(PORT),--port $(PORT))

setup: .venv/.dev .venv/.solver $(CLIENT)

test: setup
	cd frontend && npm test --silent
	$(BIN)/python -m tests.run

check: setup build/schema.d.ts
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(BIN):$$PATH" cython-lint solver/core/*.pyx solver/core/*.pxd
	$(SCRATCH) $(BIN)/mypy
	$(BIN)/lint-imports
	$(SCRATCH) $(BIN)/python manage.py makemigrations --check --dry-run
	@diff -u $(TYPES) build/schema.d.ts || { echo "Run make api-types."; exit 1; }
	$(BIN)/python -m scripts.extract_words --check --bare
	$(BIN)/python -m scripts.translations --check
	cd frontend && npm run --silent check

format: setup
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .
	cd frontend && npm run --silent format

api-types: build/schema.d.ts
	cp $< $(TYPES)

words: .venv/.dev frontend/node_modules/.package-lock.json
	$(BIN)/python -m scripts.extract_words
	$(BIN)/python -m scripts.translations

floors: setup
	scripts/check-floors.sh $(ONLY)

bench: setup
	$(EMBEDDED) $(NO_ENV_FILE) $(BIN)/python -m benchmarks $(ONLY)

demo: .venv/.solver $(CLIENT) | .demo
	@cat .demo/sign-in.txt
	@$(NO_ENV_FILE) SNOWBERRY_DATA_DIR=.demo $(MAKE) --no-print-directory run

.demo: | .venv/.solver $(CLIENT)
	@echo "Simulating three weeks of play…"
	@rm -rf build/demo
	@$(DEMO) $(BIN)/snowberry manage migrate --verbosity 0
	@$(DEMO) $(BIN)/snowberry manage simulate > build/demo/sign-in.txt
	@mv build/demo $@

build/schema.d.ts: setup
	$(SCRATCH) $(BIN)/python manage.py spectacular --validate --fail-on-warn --format openapi-json --file build/schema.json
	cd frontend && npx openapi-typescript ../build/schema.json --default-non-nullable=false --output ../$@

tools:
	@PYTHON="$(PYTHON)" sh scripts/check-tools.sh

.venv/.base: pyproject.toml constraints.txt | tools
	@echo "Installing Python packages…"
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(PIP) setuptools Cython
	@$(PIP) --no-build-isolation --editable .
	@touch $@ .venv/.solver

# Not as `.[dev]`, which would compile the solver again.
.venv/.dev: .venv/.base
	@echo "Installing development tools…"
	@$(BIN)/python -c "import tomllib; project = tomllib.load(open('pyproject.toml', 'rb'))['project']; \
	  print(*project['optional-dependencies']['dev'], sep='\n')" > .venv/dev.txt
	@$(PIP) --requirement .venv/dev.txt
	@touch $@

.venv/.solver: setup.py $(wildcard solver/core/*.pyx solver/core/*.pxd) | .venv/.base
	@$(BIN)/python setup.py --quiet build_ext --inplace
	@touch $@

frontend/node_modules/.package-lock.json: frontend/package-lock.json | tools
	@echo "Installing the client's packages…"
	@cd frontend && npm ci --include=dev --no-audit --no-fund --loglevel=error
	@touch $@

$(CLIENT): frontend/node_modules/.package-lock.json frontend/vite.config.ts \
    snowberry/pages/static/routes.json frontend/scripts/catalogues.js \
    snowberry/locale $(wildcard snowberry/locale/*.po) $(shell find frontend/src)
	@cd frontend && npm run --silent build -- --logLevel warn
