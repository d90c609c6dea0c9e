# shellcheck shell=sh
# The build of the Spectrum game, for the scripts that show it. It needs packages.sh.

# build_spectrum_game ROOT
# Builds the best game that this machine can. Sets `spectrum_toolchain` to z88dk or sdcc, and
# `spectrum_build` to the folder with kalah.tap and kalah.z80.
build_spectrum_game() {
    spectrum_toolchain=z88dk compiler=
    if ! command -v zcc >/dev/null; then
        echo "z88dk's zcc is not on PATH, so SDCC builds the Spectrum game, in ordinary colour." >&2
        spectrum_toolchain=sdcc compiler=sdcc
    fi
    need_packages gcc libc6-dev meson pkgconf libpng-dev $compiler || echo "Trying without them." >&2

    spectrum_build=$1/build-zx-$spectrum_toolchain
    set_up_build "$spectrum_build" "$1" --cross-file "$1/examples/spectrum/$spectrum_toolchain.ini"
    quietly ninja -C "$spectrum_build"
}
