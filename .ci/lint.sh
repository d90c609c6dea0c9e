# shellcheck shell=bash disable=SC2154 # .ci/run sources this, and sets `work`
# The linters, on every file that git tracks.

tracked() {
    git ls-files -- "$@"
}

shell_scripts() {
    git grep -lE '^(#!/bin/(ba)?sh|#!/usr/bin/env (ba)?sh|# shellcheck shell=)' -- ':!*.md'
}

# on_files FILES COMMAND...
on_files() {
    xargs "${@:2}" <<<"$1"
}

# tidy FILES CLANG_TIDY_ARGUMENT...
tidy() {
    [ -n "$1" ] || { echo "There are no such files." && return 1; }
    xargs -P "$(nproc)" -I FILE clang-tidy --quiet FILE "${@:2}" <<<"$1" 2>&1 |
        { grep -Ev '^[0-9]+ warnings? generated\.$' || true; }
}

python_headers() {
    /usr/bin/python3 -c 'import sysconfig; print(sysconfig.get_path("include"))'
}

# clang-tidy checks a file once for each of its compile commands, so this keeps one for each file.
list_compile_commands() {
    build_all_with clang && mkdir -p "$work/tidy" &&
        jq 'unique_by(.file)' "$work/clang/compile_commands.json" >"$work/tidy/compile_commands.json"
}

start_clang_tidy() {
    local built unbuilt
    built=$(jq -r '.[].file | ltrimstr("../../")' "$work/tidy/compile_commands.json" |
        grep -Fx -f <(tracked '*.c'))
    start_check clang-tidy tidy "$(grep -Ev '^(tests|bench)/' <<<"$built")" -p "$work/tidy"

    # Most of the time goes to the analyser's search of paths. In code that is not shipped, it gets
    # a third of its usual 225,000 steps for each function.
    start_check "clang-tidy on tests and benchmarks" tidy "$(grep -E '^(tests|bench)/' <<<"$built")" \
        -p "$work/tidy" --extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes=75000}

    # The host's build leaves out the ISO platform, and what runs only on a Z80.
    unbuilt=$(tracked '*.c' ':!examples/web' ':!examples/python' | grep -Fxv "$built")
    start_check "clang-tidy on the rest" tidy "$(tracked 'src/platform/iso*.c')"$'\n'"$unbuilt" \
        -- -std=c99 -Iinclude
    start_check "clang-tidy on Windows" tidy "$(tracked 'src/platform/windows*.c')" \
        -- --target=x86_64-w64-mingw32 -std=c99 -Iinclude -DKALAH_WINDOWS
    start_check "clang-tidy on NEON" tidy "$(tracked 'src/*neon*.c')" \
        -- --target=aarch64-linux-gnu -std=c99 -Iinclude
    start_check "clang-tidy on WebAssembly" tidy "$(tracked 'src/*wasm*.c' 'examples/web/*.c')" \
        -- "${wasm_simd[@]}"
    start_check "clang-tidy on Python's extension" tidy "$(tracked 'examples/python/*.c')" \
        -- -std=c99 -Iinclude -isystem "$(python_headers)"
}

stage_lint() {
    check "build" list_compile_commands && start_clang_tidy
    start_check clang-format on_files "$(tracked '*.c' '*.h')" clang-format --dry-run --Werror
    start_check "folders run one way" folders_run_one_way
    start_check shellcheck on_files "$(shell_scripts)" shellcheck --external-sources
    start_check flake8 on_files "$(tracked '*.py')" /usr/bin/flake8
    start_check mypy on_files "$(tracked '*.py' '*.pyi' ':!*tests/*')" /usr/bin/mypy --strict
}
