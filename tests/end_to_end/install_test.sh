#!/usr/bin/env bash
# Installs the game, moves the tree elsewhere, and checks that it stands on its own.
# Usage: install_test.sh BUILD_FOLDER CHECKOUT
set -euxo pipefail
scratch=$(mktemp --directory)
trap 'rm -rf "$scratch"' EXIT

cmake --install "$1" --prefix "$scratch/first" >/dev/null
tree="$scratch/moved here"
mv "$scratch/first" "$tree"
ln -s "$tree/bin/nightjar" "$scratch/link"
cd "$scratch"

[[ -z $(find "$tree" -type l) ]]
if grep --recursive --files-with-matches --fixed-strings "$2/" "$tree"; then
    exit 1
fi
./link shot "$tree/share/nightjar/levels/examples/guard.json" --out guard.png --size 64x64
[[ -s guard.png ]]

desktop-file-validate "$tree/share/applications/nightjar.desktop"
[[ -s $tree/share/icons/hicolor/scalable/apps/nightjar.svg ]]
listed=$(./link --help | awk 'tolower($0) ~ /^subcommands/ { inside = 1 } inside && /^  [a-z]/ { print $1 }' | sort)
documented=$(zcat "$tree/share/man/man6/nightjar.6.gz" | awk '/^\.BI / { print $2 }' | sort)
[[ $listed == "$documented" ]]
[[ $(zcat "$tree/share/doc/nightjar/changelog.gz") == "nightjar ($(./link --version | cut -d' ' -f2))"* ]]
