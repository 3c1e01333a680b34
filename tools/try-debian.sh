#!/usr/bin/env bash
# Tries the checkout in a bare Debian root, as an ordinary user with sudo.
# Usage: tools/try-debian.sh SUITE [COMMAND...]
# SUITE is bookworm (Debian 12) or trixie (13). With no command, it tries the README's two.
# The root is kept in build-debian/SUITE. A command can open windows on this display.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."

if [[ ! ${1:-} =~ ^[a-z]+$ ]]; then
    sed -n 's/^# \(Usage\|SUITE\)/\1/p' tools/try-debian.sh >&2
    exit 2
fi
((EUID == 0)) || exec sudo --preserve-env=DISPLAY,XAUTHORITY tools/try-debian.sh "$@"
suite=$1
root=$PWD/build-debian/$suite
shift
# With no window to close, the game has passed if it is still running when its time is up.
(($# > 0)) || set -- bash -c 'tools/play.sh --version &&
    { SDL_VIDEODRIVER=dummy timeout 10 tools/play.sh; (($? == 124)); } && tools/test.sh'

debian_mirror() {
    # shellcheck disable=SC2016 # The field is apt's, not the shell's.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}

make_root() {
    [[ -n $(debian_mirror) ]] || apt-get update
    local mirror proxy=''
    mirror=$(debian_mirror)
    if [[ -z $mirror ]]; then
        echo "None of apt's sources is a Debian mirror, so there is nowhere to get $suite from." >&2
        exit 1
    fi
    eval "$(apt-config shell proxy Acquire::http::Proxy)"
    rm -rf --one-file-system "$root"
    mkdir -p "$root"
    http_proxy=${proxy:-${http_proxy:-}} \
        unshare --mount debootstrap --variant=minbase --include=sudo "$suite" "$root" "$mirror"
    apt-config dump Acquire::http::Proxy >"$root/etc/apt/apt.conf.d/proxy"
    chroot "$root" useradd --create-home player
    echo 'player ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/player"
}

# The mounts belong to a namespace of their own, so none outlasts the command.
enter_root() {
    local root=$1
    shift
    mount --rbind /dev "$root/dev"
    mount --types proc proc "$root/proc"
    if [[ -d /tmp/.X11-unix ]]; then
        mount --bind --mkdir /tmp/.X11-unix "$root/tmp/.X11-unix"
    fi
    exec chroot --userspec=player:player "$root" env --ignore-environment \
        --chdir=/home/player/nightjar HOME=/home/player PATH=/usr/bin:/bin LANG=C.UTF-8 \
        DISPLAY="${DISPLAY:-}" "$@"
}

tools/install.sh root
[[ -f $root/etc/sudoers.d/player ]] || make_root
cp --dereference /etc/hosts /etc/resolv.conf "$root/etc/"
owner=$(stat --format=%u:%g "$root/home/player")
rsync --archive --delete --chown="$owner" --exclude=/.git --exclude=/build --exclude='/build-*' \
    ./ "$root/home/player/nightjar/"
if [[ -f ${XAUTHORITY:-} ]]; then
    rsync --copy-links --chown="$owner" --owner --group "$XAUTHORITY" "$root/home/player/.Xauthority"
fi
export -f enter_root
exec unshare --mount bash -euc 'enter_root "$@"' bash "$root" "$@"
