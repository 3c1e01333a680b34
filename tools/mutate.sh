#!/usr/bin/env bash
# Changes each number in the shipped definitions in turn, and lists those that no scenario notices.
# Usage: tools/mutate.sh [REGEX]
# A regular expression, such as units/guard, picks the numbers by name.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

tools/build.sh nightjar_mutate
mapfile -t folders < <(find tests/scenarios -mindepth 1 -maxdepth 1 -type d ! -name missions ! -name campaign | sort)
build/nightjar_mutate assets tests/mutation-exceptions.json "${folders[@]}" ${1:+--only "$1"}
