#!/usr/bin/env bash
# Checks the layout of all C++, then runs shellcheck and clang-tidy.
# Usage: tools/lint.sh [--fix]    where --fix only rewrites the layout
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

tools/install.sh build lint
mapfile -t code < <(find src tests tools -name '*.cpp' -o -name '*.hpp' | sort)

if [[ ${1:-} == --fix ]]; then
    exec clang-format-19 -i "${code[@]}"
fi
clang-format-19 --dry-run --Werror "${code[@]}"
shellcheck .ci/run tools/*.sh

cmake --preset release >/dev/null
# Clang 19 finds deprecated calls inside g++ 12's own library. The build checks for ours.
printf '%s\n' "${code[@]}" | grep '\.cpp$' |
    xargs --max-procs="$(nproc)" --max-args=1 \
        clang-tidy-19 -p build --quiet --extra-arg=-fno-caret-diagnostics \
        --extra-arg=-Wno-deprecated-declarations
echo "Lint found nothing."
