#!/bin/sh
# Builds the wheel from what is committed, and plays a game on it with no Node and no compiler.
# With the argument `git`, it then does the same for an install from a git URL.
set -eu

root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

git clone --quiet . "$work/source"
.venv/bin/python -m build --no-isolation --outdir "$work/dist" "$work/source" >"$work/build.log" 2>&1 ||
  { cat "$work/build.log"; exit 1; }
.venv/bin/python -m venv "$work/installed"
# http-ece, which pywebpush needs, is plain Python but has no wheel.
"$work/installed/bin/pip" install --quiet --disable-pip-version-check --no-compile --only-binary :all: \
  --no-binary http-ece \
  --constraint "$root/constraints.txt" "$work"/dist/*.whl
.venv/bin/python -m tests.installed "$work/installed/bin/snowberry"

[ "${1:-}" = git ] || exit 0
"$work/installed/bin/pip" uninstall --quiet --yes snowberry
"$work/installed/bin/pip" install --quiet --disable-pip-version-check --no-compile \
  --constraint "$root/constraints.txt" "git+file://$work/source"
.venv/bin/python -m tests.installed "$work/installed/bin/snowberry"
