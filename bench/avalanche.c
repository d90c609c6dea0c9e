/* What the first turn of an avalanche game gives away. Each start gets a new engine with one
 * thread.
 *
 *     bench_avalanche STARTS.TSV MS
 *
 * A row has the rules, a start, the most that its first turn can bank, and its margin. */
#include "common.h"

static int south_margin(kalah_engine *solver, const kalah_position *position)
{
    kalah_result result;
    require(kalah_solve(solver, position, NULL, &result), "solving");
    return position->to_move == KALAH_NORTH ? -result.lower : result.lower;
}

int main(int count, char **argument)
{
    if (count != 3) {
        (void)fputs("usage: bench_avalanche STARTS.TSV MS\n", stderr);
        return 2;
    }
    const kalah_limits limits = {.time_ms = (uint32_t)number_argument(argument[2])};
    kalah_engine *solver =
        new_engine((kalah_engine_options){.memory_mb = 4096, .whole_machine = true});
    tally loss = {0};
    int wins = 0, taken = 0;
    for (cases rows = {.file = open_file(argument[1], "r")}; cases_next(&rows);) {
        const kalah_position start = position_from(rows.field[0], rows.field[1]);
        kalah_engine *engine = new_engine((kalah_engine_options){.threads = 1});
        kalah_result result;
        require(kalah_best(engine, &start, &limits, &result), "playing");
        kalah_engine_destroy(engine);

        const kalah_position after = after_turn(&start, &result);
        const int kept = south_margin(solver, &after);
        const bool wins_at_once = 2 * number_from(rows.field[2]) > stones_in_pits(&start);
        wins += wins_at_once;
        taken += wins_at_once && kept > 0;
        tally_add(&loss, (double)(number_from(rows.field[3]) - kept));
    }
    kalah_engine_destroy(solver);
    printf("%.0f starts: took %d of %d first-turn wins; loss %.3f +- %.3f\n", loss.count, taken,
           wins, tally_mean(&loss), tally_error(&loss));
    return taken != wins;
}
