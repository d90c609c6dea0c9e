# shellcheck shell=bash disable=SC2154 # .ci/run sources this, and sets `work`
# The linters, on every file that git tracks.

tracked() {
    git ls-files -- "$@"
}

shell_scripts() {
    git grep -lE '^(#!/bin/(ba)?sh|#!/usr/bin/env (ba)?sh|# shellcheck shell=)' -- ':!*.md'
}

# on FILES COMMAND...
on() {
    xargs "${@:2}" <<<"$1"
}

# tidy FILES CLANG_TIDY_ARGUMENT...
tidy() {
    xargs -P "$(nproc)" -I FILE clang-tidy --quiet FILE "${@:2}" <<<"$1" 2>&1 |
        { grep -Ev '^[0-9]+ warnings? generated\.$' || true; }
}

python_headers() {
    /usr/bin/python3 -c 'import sysconfig; print(sysconfig.get_path("include"))'
}

stage_lint() {
    check clang-format on "$(tracked '*.c' '*.h')" clang-format --dry-run --Werror
    check "folders run one way" folders_run_one_way
    check shellcheck on "$(shell_scripts)" shellcheck --external-sources
    check flake8 on "$(tracked '*.py')" /usr/bin/flake8
    check mypy on "$(tracked '*.py' '*.pyi' ':!*tests/*')" /usr/bin/mypy --strict

    CC=clang check "build" build clang -Dtests=enabled
    local built others
    built=$(jq -r '.[].file | ltrimstr("../../")' "$work/clang/compile_commands.json" |
        grep -Fx -f <(tracked '*.c') | sort -u)
    others=$(tracked '*.c' ':!examples/web' ':!examples/python' | grep -Fxv "$built")
    check clang-tidy tidy "$built" -p "$work/clang"

    # The host's build leaves out the ISO platform, and what runs only on a Z80.
    check "clang-tidy on the rest" tidy "$(tracked 'src/platform/iso*.c')"$'\n'"$others" \
        -- -std=c99 -Iinclude
    check "clang-tidy on Windows" tidy "$(tracked 'src/platform/windows*.c')" \
        -- --target=x86_64-w64-mingw32 -std=c99 -Iinclude -DKALAH_WINDOWS
    check "clang-tidy on NEON" tidy src/engine/kernels/neon.c \
        -- --target=aarch64-linux-gnu -std=c99 -Iinclude
    check "clang-tidy on WebAssembly" tidy "$(tracked 'src/*/wasm.c' 'examples/web/*.c')" \
        -- "${wasm_simd[@]}"
    check "clang-tidy on Python's extension" tidy "$(tracked 'examples/python/*.c')" \
        -- -std=c99 -Iinclude -isystem "$(python_headers)"
}
