#!/usr/bin/env bash
# Builds with clang, AddressSanitizer and UBSan, and runs the tests. Arguments go to ctest.
# Usage: tools/sanitize.sh [--threads] [ARGUMENT...]
# --threads uses ThreadSanitizer instead, on the tests that run more than one thread.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

preset=sanitize
if [[ ${1:-} == --threads ]]; then
    preset=threads
    shift
fi
tools/install.sh build test sanitize
[[ -f build-$preset/build.ninja ]] || cmake --preset $preset
cmake --build --preset $preset --parallel "$(nproc)"
ctest --preset $preset --parallel "$(nproc)" "$@"
