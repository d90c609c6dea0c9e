# shellcheck shell=sh disable=SC2154 # bench/run sets $root, $build and $scratch
# The parts of bench/run that drive the solver through the kalah program.

kalah=$build/examples/cli/kalah

# A fixed baseline for work on the solver and the player.
baseline=b357a78

# field NAME: its value in each line of JSON.
field() {
    sed -n "s/.*\"$1\":\([-0-9.]*\).*/\1/p"
}

sum() {
    awk '{ total += $1 } END { printf "%.0f\n", total }'
}

median() {
    sort -n | awk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'
}

# Into $scratch/baseline. It needs the repository's history.
build_baseline() {
    [ ! -x "$scratch/baseline/build/examples/cli/kalah" ] || return 0
    mkdir "$scratch/baseline" && git -C "$root" archive $baseline | tar -x -C "$scratch/baseline" &&
        quietly meson setup "$scratch/baseline/build" "$scratch/baseline" -Dtests=disabled &&
        quietly meson compile -C "$scratch/baseline/build" kalah:executable
}

# time_solves PROGRAM OPTION...: a process for each position of $scratch/positions. Prints the
# seconds, the nodes, and a checksum of the margins.
time_solves() {
    program=$1
    shift
    began=$(date +%s.%N)
    while read -r position; do
        "$program" solve --json --position "$position" "$@" 2>/dev/null
    done <"$scratch/positions" >"$scratch/solved"
    echo "$began $(date +%s.%N) $(field nodes <"$scratch/solved" | sum)" \
        "$(field margin <"$scratch/solved" | cksum)" | awk '{ print $2 - $1, $3, $4 }'
}

# in_turn NAME ROUNDS OPTION...: reads positions, and prints the medians of both programs.
in_turn() {
    name=$1 rounds=$2
    shift 2
    cat >"$scratch/positions"
    for _ in $(seq "$rounds"); do
        echo "$(time_solves "$scratch/baseline/build/examples/cli/kalah" "$@") $(time_solves "$kalah" "$@")"
    done >"$scratch/rounds"
    awk '$3 != $6 { print "The margins differ"; exit 1 }' "$scratch/rounds"
    for column in 1 2 4 5; do cut -d ' ' -f $column "$scratch/rounds" | median; done | xargs |
        awk -v name="$name" '{ printf "%-28s %7.2f s %7.1f M  now %7.2f s %7.1f M  %5.2f times\n",
                               name, $1, $2 / 1e6, $3, $4 / 1e6, $1 / $3 }'
}

random_starts() {
    stones=$1
    shift
    for seed in $(seq "$@"); do "$kalah" apply --stones "$stones" --start random --seed "$seed"; done
}

# even_start RULES PITS STONES ROUNDS MEMORY_MB
even_start() {
    "$kalah" apply --pits "$2" --stones "$3" | in_turn "$1 ($2,$3)" "$4" --rules "$1" --memory "$5"
}

part_faster() {
    echo "== Solving from nothing, in turn with commit $baseline: all cores, at most 8 GB"
    build_baseline || { echo "Skipped, since it could not be built" && return; }
    even_start standard 6 4 9 8000
    even_start standard 6 5 5 8000
    even_start no-capture 6 4 3 8000
    random_starts 4 1 20 | in_turn "20 random starts of (6,4)" 1 --memory 8000
    random_starts 5 1 3 | in_turn "3 random starts of (6,5)" 1 --memory 8000
    grep -v '^#' "$root/tests/data/avalanche-starts.tsv" | cut -f 2 |
        in_turn avalanche-starts.tsv 1 --rules avalanche --memory 8000
    echo "== At most 4 GB"
    even_start standard 6 6 1 4000
}

part_scaling() {
    echo "== Nodes against threads: 10 random starts of Kalah(6,4)"
    "$build/bench/bench_threads" 4 10 1 2 4 16 64
    echo "== One random start of Kalah(6,5)"
    "$build/bench/bench_threads" 5 1 1 16 64
}

# solve_alone OPTION...
solve_alone() {
    "$kalah" solve --json --threads 1 "$@" 2>/dev/null
}

# share NAME PART WHOLE
share() {
    awk -v name="$1" -v part="$2" -v whole="$3" \
        'BEGIN { printf "%-44s %8.1f M of %8.1f M nodes: %.2f\n", name, part / 1e6, whole / 1e6, part / whole }'
}

ten_stops() {
    whole=$(solve_alone "$@" | field nodes)
    for _ in $(seq 10); do
        solve_alone "$@" --checkpoint "$scratch/checkpoint" --nodes $((whole / 11)) >/dev/null || true
    done
    share "ten stops; a file of $(($(wc -c <"$scratch/checkpoint") >> 20)) MB" \
        "$(solve_alone "$@" --checkpoint "$scratch/checkpoint" | field total_nodes)" "$whole"
}

# Only the last merge prints its nodes, and they include the perfect line's. Each earlier one is
# charged for walking the whole proof of both bounds, so the figure is an upper bound.
two_workers() {
    "$kalah" endgame build "$scratch/endgames" --max-stones 24 >/dev/null 2>&1
    options="--memory 512 --endgame $scratch/endgames"
    KALAH=$kalah WORKER="--threads 1 $options" PARALLEL=-j2 "$root/examples/distribute" parallel \
        "$scratch/proof" --json "$@" >"$scratch/merged" 2>"$scratch/log"
    merges=$(($(grep -c 'units to solve' "$scratch/log") + 1))
    answered=$(sed -n 's/.*# \([0-9]*\) nodes$/\1/p' "$scratch/proof/answers" | sum)
    margin=$(field margin <"$scratch/merged")
    walked=$(for bound in "$margin" $((margin + 1)); do
        "$kalah" merge "$scratch/proof/answers" --json --at-least "$bound" "$@"
    done | field nodes | sum)
    # shellcheck disable=SC2086 # a list of words
    share "two workers, $merges merges; margin $margin" \
        $((answered + (merges - 1) * walked + $(field nodes <"$scratch/merged"))) \
        "$(solve_alone "$@" $options | field nodes)"
}

# The file is larger than any table that the memory allows, so only the proofs carry over.
stale_entries() {
    "$kalah" endgame build "$scratch/endgames" --max-stones 18 --overwrite >/dev/null 2>&1
    for before in 20 2000; do
        { random_starts 3 1001 $((1000 + before)) && random_starts 3 1 100; } |
            solve_alone --positions - --memory 16 --endgame "$scratch/endgames" |
            tail -n 100 | field nodes | sum >"$scratch/after-$before"
    done
    share "100 starts after 2,000 others, and after 20" "$(cat "$scratch/after-2000")" "$(cat "$scratch/after-20")"
}

part_proofs() {
    echo "== Nodes, on one thread"
    share "Kalah(6,4): the outcome, and the margin" "$(solve_alone --outcome --memory 2048 | field nodes)" \
        "$(solve_alone --memory 2048 | field nodes)"
    stale_entries
    echo "== Kalah(6,5), against one run of one process"
    ten_stops --stones 5 --memory 8000
    two_workers --stones 5
}

# certify RULES PITS STONES: makes a certificate, and checks it.
certify() {
    env time -o "$scratch/made" -f %e "$kalah" solve --rules "$1" --pits "$2" --stones "$3" --json \
        --memory 8000 --certificate "$scratch/proof.cert" --overwrite >"$scratch/solved" 2>/dev/null
    env time -o "$scratch/checked" -q -f '%e %M' "$build/examples/check/kalah-check" \
        "$scratch/proof.cert" >"$scratch/claim" 2>/dev/null || echo "not verified" >"$scratch/claim"
    echo "$(field ms <"$scratch/solved") $(cat "$scratch/made") $(wc -c <"$scratch/proof.cert")" \
        "$(cat "$scratch/checked") $(sed 's/.*: //' "$scratch/claim")" |
        awk -v game="$1 ($2,$3)" '{
            printf "%-26s solved %.2f s, saved %.2f s (%.2f times); %.3f MB; checked %.1f s, %.0f MB:",
                game, $1 / 1000, $2, $2 * 1000 / $1, $3 / 1e6, $4, $5 / 1000
            for (i = 6; i <= NF; i++) printf " %s", $i
            print "" }'
}

part_certificates() {
    echo "== Certificates: all cores to solve and write, and one to check"
    for stones in 4 4 4 5 5 5; do certify standard 6 $stones; done
}

part_certified() {
    echo "== The certificates of docs/values.md"
    valued_boards | while read -r rules pits stones; do certify "$rules" "$pits" "$stones"; done
    certify standard 6 6
}

# The rows of docs/values.md, except (6,6), (6,7) and (7,5).
valued_boards() {
    for rules in standard empty-capture; do
        printf "$rules %s\n" "4 3" "4 4" "4 5" "4 6" "5 3" "5 4" "5 5" "5 6" "6 2" "6 3" "6 4" "6 5" "7 2" "7 3" "8 2" "8 3"
    done
    echo standard 7 4
    for rules in standard+stuck standard+finisher standard+uncounted no-capture avalanche; do
        printf "$rules %s\n" "6 3" "6 4"
    done
}

# first_moves RULES PITS STONES: a row of docs/values.md.
first_moves() {
    "$kalah" apply --pits "$2" --stones "$3" |
        "$kalah" solve --all --rules "$1" --pits "$2" --memory 8000 --positions - 2>/dev/null |
        awk -F '\t' -v game="$1 | ($2,$3)" '{ sub(/ .*/, "", $2); print "| " game " | " $1 " | " $2 " | " $3 " |" }'
}

part_values() {
    echo "== Margins: of the start, and after each first move"
    valued_boards | while read -r rules pits stones; do first_moves "$rules" "$pits" "$stones"; done
    echo "== The opening turns of Kalah(6,4)"
    "$kalah" solve --turns 2>/dev/null
}

# solve_largest OPTION...
solve_largest() {
    env time -o "$scratch/cost" -f '%e s; CPU %U s and %S s in the kernel; %M KB' \
        "$kalah" solve --memory 19000 "$@" 2>/dev/null
    cat "$scratch/cost"
}

part_largest() {
    echo "== The largest solves"
    for board in 8,3 7,4 6,6 7,5; do
        solve_largest --json --pits "${board%,*}" --stones "${board#*,}"
    done
    for rules in empty-capture standard; do
        echo "== The opening turns of $rules Kalah(6,6)"
        solve_largest --turns --rules $rules --stones 6
    done
}
