#include "openings.h"

#include "common/failure.h"
#include "common/setup.h"
#include "common/signals.h"
#include "common/starts.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#define DEFAULT_MOVES 4
#define MOST_MOVES 100
#define MOST_TRIES 200

static bool has_uneven_starts(const options *given)
{
    return given->start && find_start_kind(given->start) != EVEN_START;
}

static int choose_start(openings *supply)
{
    options seeded = *supply->given;
    /* The game may have no fair start, so try only three seeds until one has been found. */
    seeded.further_seeds = supply->used_count > 0 ? MOST_TRIES : 2;
    seeded.seed = roll_seed(&supply->chance);
    const int status = set_up_position(&supply->start, &seeded);
    if (status == DONE && supply->start.to_move == KALAH_NOBODY)
        return fail(BAD_INPUT, _("the game is already over, so there is no match to play from it"));
    return status;
}

int prepare_openings(openings *supply, const options *given)
{
    supply->given = given;
    supply->chance = dice_of(given->seed);
    supply->moves = has_uneven_starts(given) ? 0 : DEFAULT_MOVES;
    supply->used = calloc((size_t)given->games / 2 + 1, sizeof *supply->used);
    if (!supply->used)
        return fail_with(KALAH_ERROR_MEMORY, NULL);
    const int status = given->opening
                           ? read_number(&supply->moves, "--opening", given->opening, 0, MOST_MOVES)
                           : DONE;
    return status == DONE ? choose_start(supply) : status;
}

static int compare(const void *one, const void *other)
{
    return memcmp(one, other, sizeof(kalah_position));
}

void free_openings(openings *supply)
{
    while (supply->used_count > 0)
        tdelete(&supply->used[--supply->used_count], &supply->used_tree, compare);
    free(supply->used);
}

static unsigned moves_that_play_on(const kalah_position *position)
{
    unsigned pits = 0;
    for (int pit = 1; pit <= position->pits; pit++) {
        kalah_position next = *position;
        if (kalah_move(&next, pit) == KALAH_OK && next.to_move != KALAH_NOBODY)
            pits |= 1u << (pit - 1);
    }
    return pits;
}

static int draw_opening(openings *supply, kalah_position *drawn)
{
    if (interrupted())
        return fail_with(KALAH_STOPPED, NULL);
    const bool start_is_used = supply->used_count > 0 && has_uneven_starts(supply->given);
    const int status = start_is_used ? choose_start(supply) : DONE;
    *drawn = supply->start;
    for (uint64_t made = 0; made < supply->moves; made++) {
        const unsigned pits = moves_that_play_on(drawn);
        if (pits)
            kalah_move(drawn, roll_pit(&supply->chance, pits));
    }
    return status;
}

int next_opening(openings *supply, kalah_position *drawn)
{
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        const int status = draw_opening(supply, drawn);
        if (status != DONE || supply->have_run_out)
            return status;
        if (!tfind(drawn, &supply->used_tree, compare)) {
            kalah_position *kept = &supply->used[supply->used_count++];
            *kept = *drawn;
            return tsearch(kept, &supply->used_tree, compare) ? DONE
                                                              : fail_with(KALAH_ERROR_MEMORY, NULL);
        }
    }
    supply->have_run_out = true;
    return DONE;
}
