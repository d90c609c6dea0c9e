# shellcheck shell=sh
# Functions for the scripts that build. They write only to standard error and read no standard input,
# so that a script can pass both on to the program that it starts.

# shellcheck disable=SC2034 # for the scripts that source this
test_packages='gcc libc6-dev meson pkgconf libcmocka-dev libncurses-dev libvterm-dev sdcc
    libz80ex-dev libspectrum-dev libpng-dev opense-basic fuse-emulator-sdl fuse-emulator-utils
    g++ cmake gettext make git parallel socat'

# need_packages NAME...
# Installs those of the Debian packages that are missing, and fails if it cannot. On other systems
# it only names them, since their equivalents may well be there.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: $*" >&2
        return 0
    fi

    for package; do
        shift
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            set -- "$@" "$package"
    done
    [ $# -gt 0 ] || return 0

    echo "Installing Debian packages: $*" >&2
    # The update fails if any one source is unreachable, but the install may still work.
    apt_get_as_root update || echo "The package lists may be out of date." >&2
    apt_get_as_root install --yes --no-install-recommends "$@" && return 0
    echo "They could not be installed. As root, run: apt-get install $*" >&2
    return 1
}

apt_get_as_root() {
    set -- env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@"
    [ "$(id -u)" -eq 0 ] || set -- sudo "$@"
    "$@" </dev/null >&2
}

# set_up_build FOLDER SOURCE [MESON OPTION...]
# Configures a build folder, and does so again whenever the options or the installed packages have
# changed. Meson would not otherwise look again for a dependency that was missing.
set_up_build() {
    wanted=$({ echo "$*" && dpkg-query -W 2>/dev/null; command -v zcc || true; } | cksum)
    [ "$wanted" != "$(cat "$1/set-up-for" 2>/dev/null)" ] || return 0
    [ ! -f "$1/build.ninja" ] || set -- "$@" --reconfigure
    quietly meson setup "$@" && echo "$wanted" >"$1/set-up-for"
}

# quietly COMMAND...
# Shows the command's output only if it fails.
quietly() {
    output=$("$@" </dev/null 2>&1) && return 0
    printf '%s\n' "$output" >&2
    return 1
}
