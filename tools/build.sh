#!/usr/bin/env bash
# Installs missing packages and builds an optimised build/nightjar.
# Usage: tools/build.sh [TARGET...]
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

# Progress goes to stderr and nothing reads stdin, so that tools/play.sh can sit in a pipe.
exec >&2 </dev/null
tools/install.sh build
if [[ ${*:-nightjar} == nightjar ]]; then
    [[ -f build/build.ninja ]] || cmake --preset player
else
    # Any other target is a maintainer's, and may need the libraries that a player does without.
    tools/install.sh test
    if [[ ! -f build/build.ninja ]] || ! grep -qiE '^BUILD_TESTING:BOOL=(on|true)' build/CMakeCache.txt; then
        cmake --preset release
    fi
fi
cmake --build build --parallel "$(nproc)" --target "${@:-nightjar}"
