#!/usr/bin/env bash
# Rewrites the parts of the manual that come from the game: its reference sections and screenshot.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

tools/build.sh
for page in brains levels; do
    text=$(sed '/^## Reference$/,$d' "docs/$page.md")
    reference=$(build/nightjar reference "$page")
    printf '%s\n\n%s\n' "$text" "$reference" >"docs/$page.md"
done
build/nightjar shot docs/screenshot.json --out docs/screenshot.png --at 7.6 --hud --centre 34,15
