#!/usr/bin/env bash
# Builds the game, and leaves a Debian package of it in build/.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

tools/install.sh package
tools/build.sh
cpack --config build/CPackConfig.cmake -B build
