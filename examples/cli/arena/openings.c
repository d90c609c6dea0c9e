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

static int choose_start(openings *self)
{
    options seeded = *self->given;
    /* The game may have no fair start, so try only three seeds until one has been found. */
    seeded.further_seeds = self->used_count > 0 ? MAX_TRIES : 2;
    seeded.seed = random_seed(&self->generator);
    kalah_game *game;
    const int status = set_up_game(&game, &seeded);
    self->start = current_position(game);
    self->pie = kalah_game_pie(game, kalah_game_played(game));
    kalah_game_destroy(game);
    if (status == DONE && self->pie == KALAH_PIE_OFFERED)
        return fail(BAD_INPUT, _("a match cannot start where a swap is on offer"));
    if (status == DONE && self->start.to_move == KALAH_NOBODY)
        return fail(BAD_INPUT, _("the game is already over, so there is no match to play from it"));
    return status;
}

int prepare_openings(openings *self, const options *given)
{
    self->given = given;
    self->generator = seeded_rng(given->seed);
    self->moves = has_uneven_starts(given) ? 0 : DEFAULT_MOVES;
    self->used = calloc((size_t)given->games / 2 + 1, sizeof *self->used);
    if (!self->used)
        return fail_with(KALAH_ERROR_MEMORY, NULL);
    const int status = given->opening
                           ? read_number(&self->moves, "--opening", given->opening, 0, MAX_MOVES)
                           : DONE;
    return status == DONE ? choose_start(self) : status;
}

static int compare(const void *one, const void *other)
{
    return memcmp(one, other, sizeof(kalah_position));
}

void free_openings(openings *self)
{
    while (self->used_count > 0)
        tdelete(&self->used[--self->used_count], &self->used_tree, compare);
    free(self->used);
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

static int draw_opening(openings *self, kalah_position *drawn)
{
    if (interrupted())
        return fail_with(KALAH_STOPPED, NULL);
    const bool start_is_used = self->used_count > 0 && has_uneven_starts(self->given);
    const int status = start_is_used ? choose_start(self) : DONE;
    *drawn = self->start;
    for (uint64_t made = 0; made < self->moves; made++) {
        const unsigned pits = moves_that_play_on(drawn);
        if (pits)
            kalah_move(drawn, random_move(&self->generator, pits));
    }
    return status;
}

int next_opening(openings *self, kalah_position *drawn)
{
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        const int status = draw_opening(self, drawn);
        if (status != DONE || self->have_run_out)
            return status;
        if (!tfind(drawn, &self->used_tree, compare)) {
            kalah_position *kept = &self->used[self->used_count++];
            *kept = *drawn;
            return tsearch(kept, &self->used_tree, compare) ? DONE
                                                            : fail_with(KALAH_ERROR_MEMORY, NULL);
        }
    }
    self->have_run_out = true;
    return DONE;
}
