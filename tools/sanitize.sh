#!/usr/bin/env bash
# Builds with clang, AddressSanitizer and UBSan, and runs the tests. Arguments go to ctest.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

tools/install.sh build test sanitize
[[ -f build-sanitize/build.ninja ]] || cmake --preset sanitize
cmake --build --preset sanitize --parallel "$(nproc)"
ctest --preset sanitize --parallel "$(nproc)" "$@"
