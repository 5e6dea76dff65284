#!/bin/sh
# Names each thing that a build needs and this machine lacks.

lacking=0
need() {
  what=$1
  shift
  "$@" >/dev/null 2>&1 || { echo "Snowberry needs $what." >&2; lacking=1; }
}

need "Python 3.11 or later, with venv and its C headers (Debian: python3-venv python3-dev)" \
  "${PYTHON:-python3}" -c '
import ensurepip, pathlib, sys, sysconfig
assert sys.version_info >= (3, 11) and pathlib.Path(sysconfig.get_path("include"), "Python.h").exists()'
need "Node.js 22.12 or later, or a 20 from 20.19 on" \
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 22 || minor >= { 20: 19, 22: 12 }[major] ? 0 : 1)'
need "npm, which comes with Node.js" command -v npm
need "a C compiler (Debian: build-essential; macOS: xcode-select --install)" ${CC:-cc} --version
exit $lacking
