/* What the portable search gains from the set of weights that kalah_weights_for() chooses: matches
 * against the default weights, which get 1,000 nodes a move. Each opening of four random moves is
 * played from both seats.
 *
 *     bench_weights GAMES NODES_WITH_SET [RULES PITS] */
#include "common.h"

#define NODES 1000

static uint16_t nodes_with_set;

static int margin_of_set(kalah_position position, int side)
{
    const kalah_weights *set = kalah_weights_for(&position);
    kalah_search search;
    while (kalah_search_start(&search, &position, NULL) == KALAH_OK) {
        if (position.to_move == side)
            kalah_search_run_with(&search, nodes_with_set, set);
        else
            kalah_search_run(&search, NODES);
        position = after_move(&position, search.move);
    }
    return lead_of(&position, side);
}

/* Games start with 4 to 6 stones a pit, or on a wider board with up to as many as its pits. */
static void print_match(kalah_rules rules, int pits, long games)
{
    uint64_t seed = 31;
    tally points = {0}, margin = {0};
    for (long game = 0; game < games; game += 2) {
        kalah_position opening =
            start_of(rules, pits, random_between(&seed, 4, pits > 6 ? pits : 6));
        for (int move = 0; move < 4 && opening.to_move != KALAH_NOBODY; move++)
            opening = after_move(&opening, random_move(&seed, &opening));
        const int south = margin_of_set(opening, KALAH_SOUTH);
        const int north = margin_of_set(opening, KALAH_NORTH);
        tally_add(&points, 25 * ((south > 0) + (south >= 0) + (north > 0) + (north >= 0)));
        tally_add(&margin, (south + north) / 2.0);
    }
    printf("%-24s %2d pits: %4.1f%% +- %.1f of the points, margin %+.1f +- %.1f\n",
           kalah_rules_name(rules), pits, tally_mean(&points), tally_error(&points),
           tally_mean(&margin), tally_error(&margin));
}

int main(int count, char **argument)
{
    if (count != 3 && count != 5) {
        (void)fputs("usage: bench_weights GAMES NODES_WITH_SET [RULES PITS]\n", stderr);
        return 2;
    }
    const long games = number_argument(argument[1]);
    nodes_with_set = (uint16_t)number_argument(argument[2]);
    if (count == 5) {
        print_match(rules_from(argument[3]), (int)number_argument(argument[4]), games);
        return 0;
    }
    for (int pits = 1; pits <= KALAH_MAX_PITS; pits++) {
        for (int rules = 0; rules < (pits == 6 ? RULE_SETS : 1); rules++) {
            const kalah_position start = start_of((kalah_rules)rules, pits, 4);
            if (kalah_weights_for(&start))
                print_match((kalah_rules)rules, pits, games);
        }
    }
    return 0;
}
