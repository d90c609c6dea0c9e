#include "openings.h"

#include "common/failure.h"
#include "common/setup.h"
#include "common/signals.h"
#include "common/starts.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#define DEFAULT_MOVES 4
#define MAX_MOVES 100
#define MAX_TRIES 200

bool has_uneven_starts(const options *given)
{
    return given->start && find_start_kind(given->start) != EVEN_START;
}

static int choose_start(openings *source)
{
    options seeded = *source->given;
    /* The game may have no fair start, so try only three seeds until one has been found. */
    seeded.further_seeds = source->used_count > 0 ? MAX_TRIES : 2;
    seeded.seed = random_seed(&source->generator);
    kalah_game *game;
    const int status = set_up_game(&game, &seeded);
    source->start = current_position(game);
    source->pie = kalah_game_pie(game, kalah_game_played(game));
    kalah_game_destroy(game);
    if (status == DONE && source->pie == KALAH_PIE_OFFERED)
        return fail(BAD_INPUT, _("a match cannot start where a swap is on offer"));
    if (status == DONE && source->start.to_move == KALAH_NOBODY)
        return fail(BAD_INPUT, _("the game is already over, so there is no match to play from it"));
    return status;
}

int prepare_openings(openings *source, const options *given)
{
    source->given = given;
    source->generator = seeded_rng(given->seed);
    source->moves = has_uneven_starts(given) ? 0 : DEFAULT_MOVES;
    source->used = calloc((size_t)given->games / 2 + 1, sizeof *source->used);
    if (!source->used)
        return fail_with(KALAH_ERROR_MEMORY, NULL);
    const int status = given->opening
                           ? read_number(&source->moves, "--opening", given->opening, 0, MAX_MOVES)
                           : DONE;
    return status == DONE ? choose_start(source) : status;
}

static int compare(const void *one, const void *other)
{
    return memcmp(one, other, sizeof(kalah_position));
}

void free_openings(openings *source)
{
    while (source->used_count > 0)
        tdelete(&source->used[--source->used_count], &source->used_tree, compare);
    free(source->used);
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

static int draw_opening(openings *source, kalah_position *drawn)
{
    if (interrupted())
        return fail_with(KALAH_STOPPED, NULL);
    const bool start_is_used = source->used_count > 0 && has_uneven_starts(source->given);
    const int status = start_is_used ? choose_start(source) : DONE;
    *drawn = source->start;
    for (uint64_t made = 0; made < source->moves; made++) {
        const unsigned pits = moves_that_play_on(drawn);
        if (pits)
            kalah_move(drawn, random_move(&source->generator, pits));
    }
    return status;
}

int next_opening(openings *source, kalah_position *drawn)
{
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        const int status = draw_opening(source, drawn);
        if (status != DONE || source->have_run_out)
            return status;
        if (!tfind(drawn, &source->used_tree, compare)) {
            kalah_position *kept = &source->used[source->used_count++];
            *kept = *drawn;
            return tsearch(kept, &source->used_tree, compare) ? DONE
                                                              : fail_with(KALAH_ERROR_MEMORY, NULL);
        }
    }
    source->have_run_out = true;
    return DONE;
}
