# shellcheck shell=sh
# Sourced by each test here. Moves to an empty folder outside the checkout, and sets `root`.
set -eu

root=$(cd "$(dirname "$0")/../.." && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
trap 'exit 130' INT TERM
cd "$folder" || exit

need() {
    for tool; do
        command -v "$tool" >/dev/null || "$root/tests/skip" "it needs $tool" || exit
    done
}

fail() {
    echo "failed: $*" >&2
    exit 1
}

# expect PATTERN COMMAND...
# The command must succeed, and print a line that matches.
expect() {
    pattern=$1
    shift
    "$@" >output || fail "$* exited with $?"
    grep -Eq -- "$pattern" output || fail "$* printed no '$pattern' in: $(cat output)"
}

expect_a_move() {
    expect '^Sow pit [1-6],' "$@"
}

# block PAGE LANGUAGE [NUMBER]
# Prints a fenced block of a Markdown page, by default the first. Fails if there is none.
block() {
    awk -v fence="\`\`\`$2" -v wanted="${3:-1}" '
        inside && /^```/ { exit }
        inside { print }
        $0 == fence && ++seen == wanted { inside = 1 }
        END { exit !inside }' "$root/$1"
}
