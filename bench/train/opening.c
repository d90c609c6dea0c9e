/* Prints src/core/opening.inc. Its moves are the solver's, from the engine's book. It has room for
 * few positions, so it takes those that are likely to arise and that the portable search misplays.
 */
#include "../common.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ENTRIES 56
#define MOST_CANDIDATES 20000
#define FEWEST_STONES 3
#define MOST_STONES 6
#define MOST_IN_A_PIT 15 /* an entry has four bits for it */

#define MOST_MOVES 8 /* before a position of the book; its test tries every line this long */
#define LEAST_CHANCE 0.01
#define TEMPERATURE 4.0 /* in stones: a reply that loses this much is e times less likely */
#define BASE_SAVING 0.2 /* in stones: even where the search is right, the book saves its time */
#define ENGINE_NODES 100000

typedef struct candidate {
    uint8_t counts[6], pit; /* as src/core/opening.c describes */
    double saving;          /* the stones that it should save in a game */
} candidate;

static candidate candidates[MOST_CANDIDATES];
static size_t count;

/* The portable search's mean loss, over the node limits that a small processor can afford. */
static double mean_loss(const kalah_position *position, const kalah_result *values)
{
    static const uint16_t limits[] = {200, 500, 1000, 2000, 5000};
    tally loss = {0};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        kalah_search search;
        require(kalah_search_start(&search, position, NULL), "searching");
        kalah_search_run(&search, limits[i]);
        tally_add(&loss, values->score - values->pit_score[search.move - 1]);
    }
    return tally_mean(&loss);
}

static void add_candidate(const kalah_position *position, int pit, double saving)
{
    candidate added = {.pit = (uint8_t)pit};
    for (int i = 0; i < 6; i++) {
        const int own = position->pit[position->to_move][i];
        const int other = position->pit[!position->to_move][i];
        if (own > MOST_IN_A_PIT || other > MOST_IN_A_PIT)
            return;
        added.counts[i] = (uint8_t)(own << 4 | other);
    }
    size_t at = 0;
    while (at < count && memcmp(candidates[at].counts, added.counts, sizeof added.counts) != 0)
        at++;
    require(at < MOST_CANDIDATES ? KALAH_OK : KALAH_ERROR_TOO_LONG, "the candidates");
    if (at == count)
        candidates[count++] = added;
    candidates[at].saving += saving;
}

/* Follows the perfect move for one seat, and every likely move for the other. */
static void explore(kalah_engine *engine, const kalah_position *position, int seat, int moves,
                    double chance)
{
    if (moves > MOST_MOVES || chance < LEAST_CHANCE || position->to_move == KALAH_NOBODY)
        return;
    kalah_result values;
    const kalah_limits every_move = {.nodes = ENGINE_NODES, .all_moves = true};
    require(kalah_best(engine, position, &every_move, &values), "valuing");
    if (position->to_move == seat) {
        kalah_result booked;
        require(kalah_best(engine, position, &(kalah_limits){.nodes = 1}, &booked), "the book");
        if (!booked.exact)
            return;
        add_candidate(position, booked.move, chance * (BASE_SAVING + mean_loss(position, &values)));
        const kalah_position next = after_move(position, booked.move);
        explore(engine, &next, seat, moves + 1, chance);
        return;
    }
    double odds[6], total = 0;
    for (int pit = 0; pit < 6; pit++) {
        const bool legal = position->pit[position->to_move][pit];
        total += odds[pit] = legal ? exp((values.pit_score[pit] - values.score) / TEMPERATURE) : 0;
    }
    for (int pit = 0; pit < 6; pit++) {
        kalah_position next = *position;
        if (kalah_move(&next, pit + 1) == KALAH_OK)
            explore(engine, &next, seat, moves + 1, chance * odds[pit] / total);
    }
}

static int by_saving(const void *a, const void *b)
{
    const candidate *first = a, *second = b;
    if (first->saving != second->saving)
        return first->saving < second->saving ? 1 : -1;
    return memcmp(first->counts, second->counts, sizeof first->counts);
}

int main(void)
{
    kalah_engine *engine = new_engine((kalah_engine_options){.threads = 1});
    for (int stones = FEWEST_STONES; stones <= MOST_STONES; stones++) {
        const kalah_position start = start_of(KALAH_STANDARD, 6, stones);
        explore(engine, &start, KALAH_SOUTH, 0, 1);
        explore(engine, &start, KALAH_NORTH, 0, 1);
    }
    kalah_engine_destroy(engine);

    qsort(candidates, count, sizeof *candidates, by_saving);
    puts("/* Made by bench/train/opening.c. Do not edit. */");
    for (size_t i = 0; i < ENTRIES && i < count; i++) {
        printf("%d,", candidates[i].pit);
        for (int pit = 0; pit < 6; pit++)
            printf(" 0x%02x,", candidates[i].counts[pit]);
        putchar('\n');
    }
    return fflush(stdout) != 0;
}
