# shellcheck shell=bash disable=SC2154 # .ci/run sources this, and sets `work`
# Keeps the library's dependencies running one way: between its files, and between its folders.
# A source file and the header of the same name count as one file here.

library_files() {
    git ls-files -- 'src/*.c' 'src/*.h'
}

# Prints "FILE USED" for each header that a file includes.
included_headers() {
    local file header
    git grep -oE '^#include "[^"]*\.h"' -- src | tr -d '"' |
        sed 's/:#include//' |
        while read -r file header; do
            echo "$file $(realpath -m --relative-to=. "$(dirname "$file")/$header")"
        done
}

# Prints "FILE USED" for each file that defines a symbol which another needs. Headers are compiled
# too, since their inline functions make calls.
linked_sources() {
    local file
    for file in $(library_files); do
        gcc -std=c99 -O0 -w -fkeep-inline-functions -DKALAH_POSIX -Iinclude -x c -c "$file" \
            -o "$work/symbols.o" || return
        nm -P -g "$work/symbols.o" | sed "s,^,$file ,"
    done >"$work/symbols"
    awk 'NR == FNR { if ($3 != "U") home[$2] = $1; next }
         $3 == "U" && $2 in home { print $1, home[$2] }' "$work/symbols" "$work/symbols"
}

# Reads such pairs. On a cycle, tsort names its members and fails.
has_no_cycle() {
    tsort >/dev/null
}

# Every folder of the engine may use call.h, so that counts as a folder of its own, below them.
as_folders() {
    sed -E 's,src/engine/call( |$),src/engine/call/call\1,g; s,/[^/ ]*( |$),\1,g'
}

folders_run_one_way() {
    local uses backwards="src/engine/board/board src/engine/solve/prove"
    uses=$(included_headers && linked_sources) || return
    uses=$(sed -E 's/\.[ch]( |$)/\1/g' <<<"$uses" | sort -u)
    has_no_cycle <<<"$uses" && as_folders <<<"$uses" | has_no_cycle || return
    # The checks must see the real graph: one use the wrong way round would close a cycle.
    ! has_no_cycle <<<"$uses $backwards" 2>/dev/null &&
        ! as_folders <<<"$uses $backwards" | has_no_cycle 2>/dev/null
}
