# shellcheck shell=bash disable=SC2154 # .ci/run sources this, and sets `stage`
# Counts what passes. A Meson test and a check each count as one.

passed=0
skips=()
failures=()

# check NAME COMMAND...
check() {
    if "${@:2}"; then
        echo "ok: $1"
        passed=$((passed + 1))
    else
        echo "FAILED: $1"
        failures+=("$stage: $1")
        return 1
    fi
}

# count_tests BUILD COMMAND...
# COMMAND runs the Meson tests of BUILD.
count_tests() {
    local logs=$1/meson-logs failed_before=${#failures[@]} passed_before=$passed status result name
    rm -f "$logs"/testlog*.json
    "${@:2}" | grep -Ev '^\[[0-9]+/[0-9]+\] |^ninja: '
    status=${PIPESTATUS[0]}

    while read -r result name; do
        case $result in
        OK) passed=$((passed + 1)) ;;
        SKIP) skips+=("$stage: $name") ;;
        *) failures+=("$stage: $name") ;;
        esac
    done < <(cat "$logs"/testlog*.json | jq -r '"\(.result) \(.name)" +
        if .result == "SKIP" then ": " + ([.stdout | scan("skipped: .*")][0] // "") else "" end')

    if [ ${#failures[@]} -eq "$failed_before" ] && ((status != 0 || passed == passed_before)); then
        failures+=("$stage: the tests did not run")
    fi
}

print_totals() {
    echo "== done (at $((SECONDS / 60)) min $((SECONDS % 60)) s)"
    [ ${#skips[@]} -eq 0 ] || printf '%s\n' "${skips[@]}"
    [ ${#failures[@]} -eq 0 ] || printf 'FAILED: %s\n' "${failures[@]}"
    echo "$passed passed, ${#failures[@]} failed, ${#skips[@]} skipped"
    [ ${#failures[@]} -eq 0 ]
}
