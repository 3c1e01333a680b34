#!/usr/bin/env bash
# Records the README's animation: part of a win of Rookery, as the game's renderer draws it.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

tools/install.sh docs
tools/build.sh
frames=$(mktemp --directory)
trap 'rm -r "$frames"' EXIT

build/nightjar shot tests/scenarios/campaign/05-win-main.json --out "$frames/frame.png" \
    --size 800x450 --hud --centre 55,39.5 --zoom 0.8 --at 33.5 --frames 55 --every 0.1
# One palette for all frames, and no dither, so that what stands still is stored only once.
ffmpeg -loglevel error -y -framerate 10 -i "$frames/frame-%04d.png" -filter_complex \
    'split[first][second];[first]palettegen[colours];[second][colours]paletteuse=dither=none' \
    docs/animation.gif
