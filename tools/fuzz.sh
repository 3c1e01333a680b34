#!/usr/bin/env bash
# Fuzzes one of the game's readers, starting from the project's own files.
# Usage: tools/fuzz.sh level|brain|scenario|save|settings|tiled|pack|pack_file [SECONDS]
# The corpus, and any input that fails, are kept in build-fuzz/READER/.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

case ${1:-} in
    level) seeds=(assets/starter.json tests/fixtures/*/level.json levels/examples/{dog,flyer,guard}.json) ;;
    brain) seeds=(assets/brains/*.json tests/fixtures/*/brain.json) ;;
    scenario) mapfile -t seeds < <(grep --recursive --files-with-matches '"level": {' tests/scenarios) ;;
    save) seeds=(tests/fixtures/*/save.json) ;;
    settings) seeds=(tests/fixtures/*/settings.json) ;;
    tiled) seeds=(assets/tiled/*.tmx tools/fuzzer/maps/*) ;;
    pack) seeds=(tests/fixtures/*/pack.zip) ;;
    pack_file) seeds=(assets/{brains,units}/guard.json assets/{things/door,species/gull,operatives/scout}.json
        assets/sprites/{icons/logo,things/barrel}.svg assets/sounds/click.wav) ;;
    *) sed -n 's/^# \(Usage\)/\1/p' "$0" >&2 && exit 2 ;;
esac

tools/install.sh build test sanitize
[[ -f build-fuzz/build.ninja ]] || cmake --preset fuzz
cmake --build --preset fuzz --parallel "$(nproc)" --target nightjar_fuzzer

folder=build-fuzz/$1
mkdir -p "$folder/corpus"
for seed in "${seeds[@]}"; do
    { [[ $1 != pack_file ]] || echo "${seed#assets/}"; cat "$seed"; } >"$folder/corpus/${seed//\//-}"
done
# Every word of the format, so that the fuzzer need not stumble on each.
grep --only-matching --no-filename '"[a-z_]\+"' assets/schemas/*.json | sort -u >"$folder/words"
# SDL2_image leaks a little for some malformed SVG files.
[[ $1 != pack* ]] || export ASAN_OPTIONS=detect_leaks=0
NIGHTJAR_READER=$1 exec build-fuzz/nightjar_fuzzer "$folder/corpus" -dict="$folder/words" \
    -artifact_prefix="$folder/" -max_total_time="${2:-600}" -timeout=60 -print_final_stats=1
