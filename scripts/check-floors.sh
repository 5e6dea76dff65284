#!/bin/sh
# Runs tests on the lowest version of each dependency that pyproject.toml allows.
# Arguments replace the choice of tests.
set -eu

floors=build/floors
.venv/bin/python -m venv --clear "$floors"
"$floors/bin/pip" install --quiet --disable-pip-version-check uv
install() { "$floors/bin/uv" pip install --quiet --python "$floors/bin/python" "$@"; }

install --resolution lowest-direct --requirement pyproject.toml
# The tests' own tools are as pinned. None of them needs any of the above.
install $(grep -E '^(httpx|hypothesis|playwright|pytest|pytest-django|pyyaml)==' constraints.txt)

[ $# -gt 0 ] || set -- tests/cli tests/snowberry tests/live/test_hosting.py tests/live/test_sockets.py
"$floors/bin/python" -m pytest -q "$@"
