#!/usr/bin/env bash
# Installs missing packages and builds an optimised build/nightjar.
# Usage: tools/build.sh [TARGET...]
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

# Progress goes to stderr and nothing reads stdin, so that tools/play.sh can sit in a pipe.
exec >&2 </dev/null
tools/install.sh build
[[ -f build/build.ninja ]] || cmake --preset release
cmake --build --preset release --parallel "$(nproc)" --target "${@:-nightjar}"
