#!/usr/bin/env bash
# Builds the game if need be, and runs it with the given arguments.
set -euo pipefail
root="$(dirname "$(readlink -f "$0")")/.."

"$root/tools/build.sh"
exec "$root/build/nightjar" "$@"
