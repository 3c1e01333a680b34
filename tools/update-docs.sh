#!/usr/bin/env bash
# Rewrites what comes from the game: the manual's reference sections and screenshot, and the schemas.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

tools/build.sh
for page in brains levels; do
    text=$(sed '/^## Reference$/,$d' "docs/$page.md")
    reference=$(build/nightjar reference "$page")
    printf '%s\n\n%s\n' "$text" "$reference" >"docs/$page.md"
done
for kind in level brain scenario unit operative thing species pack; do
    schema=$(build/nightjar schema "$kind")
    printf '%s\n' "$schema" >"assets/schemas/$kind.schema.json"
done
build/nightjar shot tests/scenarios/campaign/01-win-after-being-seen.json \
    --out docs/screenshot.png --at 14 --hud --centre 20,35
