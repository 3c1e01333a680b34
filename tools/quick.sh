#!/usr/bin/env bash
# Builds the program in build-debug/, and runs the short scenarios that have a word in quotes.
# Usage: tools/quick.sh WORD
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

word=${1:?give an order, a type or an id, such as knife}
mapfile -t scenarios < <(grep -rlF --exclude-dir=missions --exclude-dir=campaign "\"$word\"" tests/scenarios | sort)
if ((${#scenarios[@]} == 0)); then
    echo "No scenario has \"$word\" in it." >&2
    exit 1
fi
tools/install.sh build test sanitize
[[ -f build-debug/build.ninja ]] || cmake --preset debug
cmake --build --preset debug --parallel "$(nproc)" --target nightjar
build-debug/nightjar test "${scenarios[@]}"
