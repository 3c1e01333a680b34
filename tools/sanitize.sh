#!/usr/bin/env bash
# Builds with clang, AddressSanitizer and UBSan, and runs the tests. Arguments go to ctest.
# Usage: tools/sanitize.sh [--quick | --threads] [ARGUMENT...]
# --quick leaves out the longest tests.
# --threads uses ThreadSanitizer instead, on the tests that run more than one thread.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

mode=
if [[ ${1:-} == --threads || ${1:-} == --quick ]]; then
    mode=$1
    shift
fi
preset=sanitize
[[ $mode != --threads ]] || preset=threads
tools/install.sh build test sanitize
[[ -f build-$preset/build.ninja ]] || cmake --preset $preset
cmake --build --preset $preset --parallel "$(nproc)"

export LSAN_OPTIONS=suppressions=$PWD/tests/known-leaks.txt:print_suppressions=0
if [[ $mode != --quick ]]; then
    exec ctest --preset $preset --parallel "$(nproc)" "$@"
fi

long='*Missions/*:Prover*:Resuming*:Patrol*:Determinism*:Scenery*:Mix*:Atmosphere*:Layering*:Layout/*'
long+=':Repairing*:*AtTheLimits*:*NoWayThrough*:*MissionOneIsWon*:*EveryTruncation*:ManorMissionMonkey*'
long+=':*TheGunmanWinsMissions*:*AnExportedPlan*:*.Every*Shipped*:*AnyShipped*'
ctest --preset $preset --parallel "$(nproc)" --tests-regex '^(scenarios/|released_files)' \
    --exclude-regex '^scenarios/(missions|campaign)$' "$@"
# A sanitized program takes longer to start than most tests take, so each one runs a whole suite.
build-sanitize/nightjar_tests --gtest_list_tests "--gtest_filter=-$long" | grep -oE '^[A-Za-z0-9/]+\.' |
    xargs --max-procs="$(nproc)" -I SUITE timeout 1800 \
        build-sanitize/nightjar_tests --gtest_brief=1 "--gtest_filter=SUITE*-$long"
