#!/usr/bin/env bash
# Installs whichever packages are missing from the named sections of tools/packages.txt.
# Usage: tools/install.sh SECTION...
set -euo pipefail
list="$(dirname "$(readlink -f "$0")")/packages.txt"

packages_in() {
    awk -v header="[$1]" '/^\[/ { inside = ($0 == header); next } inside && /^[a-z]/' "$list"
}

if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so install the equivalents of $list yourself." >&2
    exit 0
fi

missing=()
for section in "$@"; do
    for package in $(packages_in "$section"); do
        status=$(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null || true)
        grep -qx installed <<<"$status" || missing+=("$package")
    done
done
((${#missing[@]} > 0)) || exit 0

as_root=()
((EUID == 0)) || as_root=(sudo)
echo "Installing missing Debian packages${as_root[*]:+ with sudo}: ${missing[*]}" >&2
"${as_root[@]}" apt-get update >&2
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${missing[@]}" >&2
