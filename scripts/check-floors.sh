#!/bin/sh
# Runs tests on the lowest version of each dependency that pyproject.toml allows.
# Arguments replace the choice of tests.
set -eu

floors=build/floors
.venv/bin/python -m venv --clear "$floors"
"$floors/bin/pip" install --quiet --disable-pip-version-check uv
install() { "$floors/bin/uv" pip install --quiet --python "$floors/bin/python" "$@"; }

install --resolution lowest-direct --requirement pyproject.toml
install --no-deps --editable .
# The tests' own tools are as pinned, and may not raise any of the above.
"$floors/bin/uv" pip freeze --quiet --exclude-editable --python "$floors/bin/python" >"$floors/lowest.txt"
tools='aiosmtpd|authlib|httpx|hypothesis|oidc.provider.mock|playwright|polib|psutil|pytest|pytest-django'
install --constraint "$floors/lowest.txt" $(grep -iE "^($tools|pyyaml|trustme)==" constraints.txt)

[ $# -gt 0 ] || set -- tests/cli tests/snowberry tests/live/test_hosting.py tests/live/test_sockets.py
"$floors/bin/python" -m pytest -q "$@"
