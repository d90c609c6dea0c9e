# shellcheck shell=bash disable=SC2154 # .ci/run sources this, and sets `stage` and `work`
# Counts what passes. A Meson test and a check each count as one.

passed=0
skips=()
failures=()
declare -A started_checks # process ids, by "STAGE: NAME"

# add_failure NAME
# Records a failure with the last lines of standard input, so that the totals show its cause. ASan's
# map of memory is left out, since it would push the cause out of those lines.
add_failure() {
    local cause
    cause=$(sed '/^Shadow bytes around/,/ABORTING$/d' | grep -a '[^[:space:]]' | tail -n 8 |
        sed 's/^/    /')
    failures+=("$stage: $1${cause:+$'\n'$cause}")
}

# test_output LOGS NAME
# Standard error follows standard output, since cmocka and the sanitizers give the cause there.
test_output() {
    cat "$1"/testlog*.json | jq -r --arg name "$2" 'select(.name == $name) |
        .stdout, .stderr // "", "\(.result), exit status \(.returncode)"'
}

# check NAME COMMAND...
check() {
    "${@:2}" 2>&1 | tee "$work/check.log"
    if [ "${PIPESTATUS[0]}" -eq 0 ]; then
        echo "ok: $1"
        passed=$((passed + 1))
    else
        echo "FAILED: $1"
        add_failure "$1" <"$work/check.log"
        return 1
    fi
}

# start_check NAME COMMAND...
# Starts a check in the background, for finish_checks to count. It gets the lowest priority, so that
# it uses only the processor time that other stages leave idle, and slows no test that reads a clock.
start_check() {
    (
        trap exit INT # or a background job would ignore Ctrl-C
        renice -n 19 -p "$BASHPID" >/dev/null
        "${@:2}"
    ) >"$work/$stage: $1.log" 2>&1 &
    started_checks["$stage: $1"]=$!
}

# replay LOG STATUS
replay() {
    cat "$1"
    return "$2"
}

# Waits for the checks that the current stage started, and counts them.
finish_checks() {
    local key
    for key in "${!started_checks[@]}"; do
        [[ $key == "$stage: "* ]] || continue
        wait "${started_checks[$key]}"
        check "${key#*: }" replay "$work/$key.log" $?
        unset 'started_checks[$key]'
    done
}

# count_tests BUILD COMMAND...
# COMMAND runs the Meson tests of BUILD.
count_tests() {
    local logs=$1/meson-logs failed_before=${#failures[@]} passed_before=$passed status result name
    rm -f "$logs"/testlog*.json
    "${@:2}" | grep --line-buffered -Ev '^\[[0-9]+/[0-9]+\] |^ninja: ' | tee "$work/tests.log"
    status=${PIPESTATUS[0]}

    while read -r result name; do
        case $result in
        OK) passed=$((passed + 1)) ;;
        SKIP) skips+=("$stage: $name") ;;
        *) add_failure "$name" < <(test_output "$logs" "$name") ;;
        esac
    done < <(cat "$logs"/testlog*.json | jq -r '"\(.result) \(.name)" +
        if .result == "SKIP" then ": " + ([.stdout | scan("skipped: .*")][0] // "") else "" end')

    if [ ${#failures[@]} -eq "$failed_before" ] && ((status != 0 || passed == passed_before)); then
        add_failure "the tests did not run" <"$work/tests.log"
    fi
}

print_totals() {
    echo "== done (at $((SECONDS / 60)) min $((SECONDS % 60)) s)"
    [ ${#skips[@]} -eq 0 ] || printf '%s\n' "${skips[@]}"
    [ ${#failures[@]} -eq 0 ] || printf 'FAILED: %s\n' "${failures[@]}"
    echo "$passed passed, ${#failures[@]} failed, ${#skips[@]} skipped"
    [ ${#failures[@]} -eq 0 ]
}
