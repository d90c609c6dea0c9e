# shellcheck shell=bash disable=SC2154 # .ci/run sources this, and sets `work`
# The stages for other processors and systems.

# Debian has no cmocka for most of these targets, so each builds it from Debian's source package.
# The machine's own package lists are left as they are.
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

# build_cmocka TARGET SYSTEM COMPILER
build_cmocka() {
    local folder=$work/cmocka/$1
    fetch_cmocka &&
        quietly cmake -S "$work/cmocka/source" -B "$folder" -DCMAKE_SYSTEM_NAME="$2" \
            -DCMAKE_C_COMPILER="$3" -DCMAKE_INSTALL_PREFIX="$folder/installed" \
            -DCMAKE_INSTALL_LIBDIR=lib -DWITH_EXAMPLES=OFF &&
        quietly cmake --build "$folder" --target install
}

# cross_build TARGET SYSTEM COMPILER [MESON OPTION...]
# COMPILER builds cmocka. The target's cross file names the compiler for everything else.
cross_build() {
    check cmocka build_cmocka "${@:1:3}" &&
        check "build" build "$1" --cross-file ".ci/cross/$1.ini" -Dtests=enabled -Dfull_screen=disabled \
            -Dpkg_config_path="$work/cmocka/$1/installed/lib/pkgconfig" "${@:4}"
}

has_no_avx2() {
    objdump -d "$1" >"$work/listing" && ! grep -q %ymm "$work/listing"
}

stage_iso() {
    check "setup" configure iso -Dposix=false -Dvectors=false -Dtests=enabled &&
        run_suites iso 'platform portability threaded game'
    check "no vector kernels" has_no_avx2 "$work/iso/src/libkalah.a"
}

stage_aarch64() {
    cross_build aarch64 Linux aarch64-linux-gnu-gcc && run_suites aarch64 'platform kernels'
    check "NEON was tried" grep -q 'kernels: NEON' "$work/aarch64/meson-logs/testlog.txt"
}

stage_powerpc() {
    cross_build powerpc Linux powerpc-linux-gnu-gcc &&
        KALAH_QUICK_TESTS=1 run_suites powerpc 'core platform portability game'
}

stage_musl() {
    cross_build musl Linux musl-gcc && run_suites musl 'platform portability game abuse'
}

calls_no_libatomic() {
    nm "$1" >"$work/listing" && ! grep ' U __atomic' "$work/listing"
}

stage_i686() {
    cross_build i686 Linux i686-linux-gnu-gcc -Dbenchmarks=true &&
        KALAH_QUICK_TESTS=1 run_suites i686 'core platform portability game'
    check "atomics are inline" calls_no_libatomic "$work/i686/src/libkalah.a"
}

has_avx2_without_aligned_moves() {
    objdump -d "$1" >"$work/listing" && grep -q %ymm "$work/listing" &&
        ! grep -E 'vmov(dqa|ap[sd]).*(%ymm.*\(|\(.*%ymm)' "$work/listing"
}

exports_kalah() {
    x86_64-w64-mingw32-objdump -p "$1" >"$work/listing" && grep -q '] kalah_' "$work/listing"
}

only_the_dll_exports() {
    exports_kalah "$work/mingw/src/libkalah-2.dll" &&
        ! exports_kalah "$work/mingw/examples/best_move.exe" && [ -s "$work/listing" ]
}

# Debian's Wine server stops whenever no program runs, and a test that starts just then can fail. So
# it is told to keep running for an hour. Its output goes to a file, since it would hold a pipe open.
start_wine() {
    mkdir -p "$WINEPREFIX" || return
    /usr/lib/wine/wineserver --kill # one that an interrupted run left
    { /usr/lib/wine/wineserver --persistent=3600 && /usr/lib/wine/wine64 wineboot --init; } \
        </dev/null >"$work/wine.log" 2>&1 && return
    cat "$work/wine.log"
    return 1
}

# Wine needs Debian's wine64-preloader. Without it, Linux now and then puts the heap at an address
# that Windows programs require, and a test fails before it starts.
stage_windows() {
    local -x WINEPREFIX=$work/wine WINEDEBUG=fixme-all WINEDLLOVERRIDES=mscoree,mshtml=
    local -x WINEPATH=Z:$work/cmocka/mingw/installed/bin
    check "Wine starts" start_wine && cross_build mingw Windows x86_64-w64-mingw32-gcc &&
        run_suites mingw 'core platform portability threaded kernels game'
    check "AVX2 needs no aligned stack" has_avx2_without_aligned_moves "$work/mingw/src/libkalah.a"
    check "only the DLL exports the calls" only_the_dll_exports
    /usr/lib/wine/wineserver --kill
}

# Imitates macOS, whose only curses library is named ncurses, though it has wide characters.
finds_plain_ncurses() {
    mkdir -p "$work/only-ncurses" &&
        cp "$(pkg-config --path ncursesw)" "$work/only-ncurses/ncurses.pc" &&
        PKG_CONFIG_LIBDIR=$work/only-ncurses set_up_build "$work/curses" . -Dfull_screen=enabled
}

stage_macos() {
    check "curses is found" finds_plain_ncurses
    check "no poll(), which fails on its terminals" lacks '#include <poll.h>' src examples
    check "environ is declared without GNU's headers" cc -std=c11 -D_POSIX_C_SOURCE=200809L \
        -fsyntax-only -Iinclude -Iexamples/cli examples/cli/players/process.c
}

# lacks TEXT PATH...
lacks() {
    git grep -F "$1" -- "${@:2}"
    [ $? -eq 1 ] # no match, as opposed to an error
}

# kalah_on PLATFORM ARGUMENT...
kalah_on() {
    local emulator=()
    [ "$1" = gcc ] || emulator=("qemu-${1/powerpc/ppc}" -L "/usr/$1-linux-gnu")
    "${emulator[@]}" "$work/$1/examples/cli/kalah" "${@:2}"
}

# use_endgame_file PLATFORM FILE
# The position has few enough stones to be in the file. Its margin is from tests/data/solved.tsv.
use_endgame_file() {
    quietly kalah_on "$1" endgame verify "$2" &&
        kalah_on "$1" solve --endgame "$2" --json --position 0,0,0,0,1,1,16/1,7,0,2,0,0,20/n |
        jq -e '.margin == 12' >/dev/null
}

# Each platform must read the endgame files of the others. This needs the builds of the stages gcc,
# aarch64 and powerpc.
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

wasm_simd=(--target=wasm32-wasi -msimd128 -std=c99 -Iinclude)

# It links the library's objects, since GNU ar cannot index an archive of WebAssembly.
wasm_simd_equals_plain() {
    local objects
    mapfile -t objects < <(jq -r '.[] | select(.output | startswith("src/")) | "\(.directory)/\(.output)"' \
        "$work/wasm/compile_commands.json")
    clang "${wasm_simd[@]}" -O2 -pedantic -Wall -Wextra -Werror -nostartfiles -Wl,--no-entry \
        -Wl,--export=simd_differences tests/engine/{wasm_network,same_network,same_replies}.c \
        "${objects[@]}" -o "$work/network.wasm" &&
        wasm-interp --dummy-import-func --run-all-exports "$work/network.wasm" |
        grep -x 'simd_differences() => i32:0'
}

# The stage web runs the rest of this build.
stage_wasm() {
    check "build" build wasm --cross-file examples/web/wasi.ini &&
        check "the SIMD kernel equals the plain one" wasm_simd_equals_plain
}

# Builds the core with no C library. It may use only the compiler's own headers and helpers, and the
# four memory calls that GCC requires of every environment.
build_for_cortex() {
    local gcc=(arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb) object=$work/cortex-m0.o
    "${gcc[@]}" -std=c99 -pedantic -Wall -Wextra -Werror -Os -ffreestanding -nostdinc \
        -isystem "$("${gcc[@]}" -print-file-name=include)" \
        -isystem "$("${gcc[@]}" -print-file-name=include-fixed)" -Iinclude \
        -nostdlib -r src/core/*.c src/core/weights/*.c -lgcc -o "$object" || return
    arm-none-eabi-size "$object"
    arm-none-eabi-nm -u "$object" >"$work/listing" &&
        ! grep -Ev ' mem(cpy|move|set|cmp)$' "$work/listing"
}

stage_cortex() {
    check "build" build_for_cortex
}
