# shellcheck shell=bash
# Keeps the includes between the library's folders running one way.

# Prints "FOLDER USED" for each folder under src that includes a header of another.
folder_uses() {
    local file header
    git grep -oE '^#include "[^"]*/[^"]*"' -- src | tr -d '"' | sed 's/:#include//' |
        while read -r file header; do
            echo "$(dirname "$file") $(dirname "$(realpath -m --relative-to=. "$(dirname "$file")/$header")")"
        done | sort -u
}

# Reads such pairs. On a cycle, tsort names its folders and fails.
has_no_cycle() {
    tsort >/dev/null
}

folders_run_one_way() {
    local uses
    uses=$(folder_uses)
    has_no_cycle <<<"$uses" || return
    # The check must see the real graph: one include the wrong way round would close a cycle.
    ! has_no_cycle <<<"$uses src/engine/board src/engine/calls" 2>/dev/null || return
    # The two searches meet only in the calls above them.
    ! grep -E '^src/engine/(player|solver) src/engine/(player|solver)$' <<<"$uses"
}
