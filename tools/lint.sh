#!/usr/bin/env bash
# Checks the layout of all C++, then runs shellcheck and clang-tidy.
# Usage: tools/lint.sh [--fix | FOLDER...]
# --fix only rewrites the layout. With folders, clang-tidy reads only those.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

tools/install.sh build test lint
mapfile -t code < <(find src tests tools -name '*.cpp' -o -name '*.hpp' | sort)

if [[ ${1:-} == --fix ]]; then
    exec clang-format-19 -i "${code[@]}"
fi
clang-format-19 --dry-run --Werror "${code[@]}"
shellcheck .ci/run tools/*.sh tests/*/*.sh

cmake --preset lint >/dev/null

# Clang 19 finds deprecated calls inside g++ 12's own library. The build checks for ours.
tidy() {
    clang-tidy-19 -p build-lint --quiet --extra-arg=-fno-caret-diagnostics \
        --extra-arg=-Wno-deprecated-declarations "$@"
}

# clang-tidy spends most of its time in other people's headers, so each of our libraries, and each
# folder of tests, is read as one unit. Names in its anonymous namespaces must therefore differ from
# file to file. A table that gathers specialisations comes after them.
tidy_folder() {
    local arguments=() files=() depth=()
    [[ $1 == */* ]] || depth=(-maxdepth 1)
    mapfile -t files < <(find "$PWD/$1" "${depth[@]}" -name '*.cpp' ! -name main.cpp | sort)
    mapfile -t files < <(grep -L for_all_values "${files[@]}"; grep -l for_all_values "${files[@]}")
    for file in "${files[@]:0:${#files[@]}-1}"; do
        arguments+=(--extra-arg=-include "--extra-arg=$file")
    done
    tidy --checks=-bugprone-suspicious-include --extra-arg=-Wno-shadow "${arguments[@]}" "${files[-1]}"
}

in_parallel() {
    xargs --no-run-if-empty --max-procs="$(nproc)" --max-args=1 bash -c "$1 \"\$0\""
}

export -f tidy tidy_folder
(($# > 0)) || set -- src tests tools
find "$@" -name '*.cpp' ! -name main.cpp -printf '%h\n' | cut -d/ -f1-2 | sort -u |
    in_parallel tidy_folder
find "$@" -name main.cpp | in_parallel tidy
# Unused using-declarations. clang-tidy's own check sees only the first file of each unit.
# shellcheck disable=SC2016 # The dollar signs are awk's.
find "$@" -name '*.cpp' -print0 | xargs -0 -n 1 awk '
    /^using [a-z_:]+::[A-Za-z_]+;$/ { sub(/.*::/, ""); sub(/;/, ""); unused[$0] = FNR; next }
    { for (word = split($0, words, /[^A-Za-z0-9_]+/); word > 0; --word) delete unused[words[word]] }
    END { for (name in unused) { print FILENAME ":" unused[name] ": unused " name; status = 1 } exit status }'
echo "Lint found nothing."
