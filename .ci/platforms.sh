# shellcheck shell=bash disable=SC2154 # .ci/run sources this, and sets `work` and `library_suites`
# The stages for other processors and systems.

# Debian has no cmocka for 32-bit big-endian processors, so both targets build it from Debian's
# source package. The machine's own package lists are left as they are.
fetch_cmocka() (
    [ ! -d "$work/cmocka/source" ] || return 0
    mkdir -p "$work/cmocka/lists/partial" && cd "$work/cmocka" || return
    # shellcheck disable=SC2016 # these are apt's variables
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
        'Origin: Debian' 'Label: Debian' 'Component: main' | sort -u >sources.list
    local apt=(apt-get -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o Acquire::Retries=3)
    quietly "${apt[@]}" update && quietly "${apt[@]}" source --download-only cmocka &&
        tar -xf cmocka_*.orig.tar.xz && mv cmocka-*/ source
)

build_cmocka() {
    local folder=$work/cmocka/$1
    fetch_cmocka &&
        quietly cmake -S "$work/cmocka/source" -B "$folder" -DCMAKE_SYSTEM_NAME=Linux \
            -DCMAKE_C_COMPILER="$1-linux-gnu-gcc" -DCMAKE_INSTALL_PREFIX="$folder/installed" \
            -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF -DWITH_EXAMPLES=OFF &&
        quietly cmake --build "$folder" --target install
}

test_under_qemu() {
    check cmocka build_cmocka "$1" &&
        build_and_test "$1" --cross-file ".ci/cross/$1.ini" -Dfull_screen=disabled \
            -Dpkg_config_path="$work/cmocka/$1/installed/lib/pkgconfig" \
            -- "${library_suites[@]}" --timeout-multiplier 3
}

stage_iso() {
    build_and_test iso -Dposix=false -- --suite engine --suite game
}

stage_aarch64() {
    test_under_qemu aarch64
}

stage_powerpc() {
    test_under_qemu powerpc
}

# kalah_on PLATFORM ARGUMENT...
kalah_on() {
    local emulator=()
    [ "$1" = gcc ] || emulator=("qemu-${1/powerpc/ppc}" -L "/usr/$1-linux-gnu")
    "${emulator[@]}" "$work/$1/examples/cli/kalah" "${@:2}"
}

# The file covers the whole position, whose margin is among those of tests/data/solved.tsv.
use_endgame_file() {
    quietly kalah_on "$1" endgame verify "$2" &&
        kalah_on "$1" solve --endgame "$2" --json --position 0,0,0,0,1,1,16/1,7,0,2,0,0,20/n |
        jq -e '.margin == 12' >/dev/null
}

# Needs the builds of the gcc, aarch64 and powerpc stages.
stage_exchange() {
    local platforms=(gcc aarch64 powerpc) maker user
    for maker in "${platforms[@]}"; do
        local file=$work/$maker.endgame
        check "$maker builds a file" quietly kalah_on "$maker" endgame build "$file" --max-stones 13
        for user in "${platforms[@]}"; do
            [ "$user" = "$maker" ] || check "$user uses it" use_endgame_file "$user" "$file"
        done
        [ "$maker" = gcc ] || check "it is the host's" cmp "$file" "$work/gcc.endgame"
    done
}

stage_mingw() {
    check "build" build mingw --cross-file .ci/cross/mingw.ini -Dtests=disabled
}

# With no C library: only the compiler's own headers and helpers, and the four memory calls that it
# requires of any environment.
build_for_cortex() {
    local gcc=(arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb) object=$work/cortex-m0.o
    "${gcc[@]}" -std=c99 -pedantic -Wall -Wextra -Werror -Os -ffreestanding -nostdinc \
        -isystem "$("${gcc[@]}" -print-file-name=include)" -Iinclude \
        -nostdlib -r src/core/*.c -lgcc -o "$object" || return
    arm-none-eabi-size "$object"
    ! arm-none-eabi-nm -u "$object" | grep -Ev ' mem(cpy|move|set|cmp)$'
}

stage_cortex() {
    check "build" build_for_cortex
}
