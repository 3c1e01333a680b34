#!/usr/bin/env bash
# Records the README's animation: docs/animation.json, as the game's own renderer draws it.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

tools/install.sh docs
tools/build.sh
frames=$(mktemp --directory)
trap 'rm -r "$frames"' EXIT

build/nightjar shot docs/animation.json --out "$frames/frame.png" --size 800x450 --hud \
    --centre 33,26.5 --at 9 --frames 65 --every 0.1
# One palette for all frames, and no dither, so that what stands still is stored only once.
ffmpeg -loglevel error -y -framerate 10 -i "$frames/frame-%04d.png" -filter_complex \
    'split[first][second];[first]palettegen[colours];[second][colours]paletteuse=dither=none' \
    docs/animation.gif
