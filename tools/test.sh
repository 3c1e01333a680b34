#!/usr/bin/env bash
# Builds everything and runs the tests. Arguments go to ctest: tools/test.sh -R turret
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

tools/build.sh all nightjar_benchmarks nightjar_history_cost nightjar_sounds
ctest --preset release --parallel "$(nproc)" "$@"
