/* Moves that take stones off the board, tried for every own row against a strip of other rows.
 *
 * An effect turns each row of the strip into one row of a finished block, where the opponent is to
 * move. Transposed, those LANES rows give a line of replies for every row that the mover may be
 * left with. */
#include "build.h"

#include <string.h>

typedef struct strip {
    const level_work *level;
    const row_plan *plan; /* of the own rows */
    int other;            /* stones in each of the other rows */
    size_t first;
    uint64_t row[LANES]; /* the other rows; the block's last is repeated to fill the strip */
    int8_t *best;        /* a line for each own row */
} strip;

/* What an effect gains against one row, and the line of replies to it. */
static int8_t *replies_to(const strip *self, const effect *what, uint64_t row, int8_t *gain)
{
    const level_work *level = self->level;
    const geometry *shape = level->shape;
    int gained = what->sown.banked, stones = self->other + what->sown.passed;
    row += what->sown.other;
    if (what->sown.last < LAST_PLAIN) {
        int facing = shape->pits - 1 - what->sown.last;
        int prey = (int)row_pit(row, facing);
        if (!prey && shape->rule.capture == CAPTURE_WITH_PREY) {
            *gain = NEVER;
            return level->zeros;
        }
        row -= (uint64_t)prey << 8 * facing;
        stones -= prey;
        gained += prey + 1;
    }
    if (!stones || !what->left) {
        *gain = (int8_t)(gained + what->left - stones);
        return level->zeros;
    }
    *gain = (int8_t)gained;
    const block *next = &level->builder->table.block[stones][what->left];
    return next->values + (size_t)(row_rank(shape, row) - first_rank(shape, stones)) * next->stride;
}

static void try_ending_the_turn(const strip *self, const effect *what)
{
    const kernels *code = self->level->kernels;
    int8_t gains[LANES], tile[LANES * LANES];
    int8_t *replies[LANES], *tile_lines[LANES];
    for (size_t lane = 0; lane < LANES; lane++) {
        replies[lane] = replies_to(self, what, self->row[lane], &gains[lane]);
        tile_lines[lane] = tile + lane * LANES;
    }

    const uint32_t *start = self->plan->batch_start + what->batch;
    size_t batches = vectors_for(row_count(self->level->shape, what->left));
    for (size_t batch = 0; batch < batches; batch++) {
        if (start[batch] == start[batch + 1])
            continue;
        code->transpose(tile_lines, 0, replies, batch * LANES);
        code->try_moves(self->best, tile, gains, self->plan->moves + start[batch],
                        start[batch + 1] - start[batch]);
    }
}

static void try_moving_again(const strip *self, const effect *what)
{
    const geometry *shape = self->level->shape;
    const uint32_t *start = self->plan->batch_start + what->batch;
    const row_move *moves = self->plan->moves + start[0];
    size_t count = start[vectors_for(row_count(shape, what->left))] - start[0];
    int stones = self->other + what->sown.passed;
    const block *next = &self->level->builder->table.block[what->left][stones];
    if (!what->sown.passed) {
        self->level->kernels->try_extra_turns(self->best, next->values + self->first, next->stride,
                                              moves, count);
        return;
    }

    /* A whole lap first is rare enough to take a value at a time. */
    size_t place[LANES];
    for (size_t lane = 0; lane < LANES; lane++)
        place[lane] = (size_t)(row_rank(shape, self->row[lane] + what->sown.other) -
                               first_rank(shape, stones));
    for (const row_move *move = moves; move < moves + count; move++) {
        int8_t *best = self->best + (size_t)move->row * LANES;
        const int8_t *onward = next->values + move->result * next->stride;
        for (size_t lane = 0; lane < LANES; lane++) {
            int worth = what->sown.banked + onward[place[lane]];
            best[lane] = (int8_t)(worth > best[lane] ? worth : best[lane]);
        }
    }
}

void kalah_try_banking_moves(const level_work *level, int own, int other, size_t first,
                             int8_t *scratch)
{
    const row_plan *plan = &level->builder->plan[own], *others = &level->builder->plan[other];
    strip self = {level, plan, other, first, {0}, scratch};
    for (size_t lane = 0; lane < LANES; lane++)
        self.row[lane] =
            others->rows[first + lane < others->row_count ? first + lane : others->row_count - 1];

    memset(scratch, NEVER, plan->row_count * LANES);
    for (const effect *what = plan->effects; what < plan->effects + plan->effect_count; what++) {
        if (is_extra_turn(what))
            try_moving_again(&self, what);
        else
            try_ending_the_turn(&self, what);
    }

    const block *home = &level->builder->table.block[own][other];
    for (size_t row = 0; row < plan->row_count; row++)
        memcpy(home->values + row * home->stride + first, scratch + row * LANES, LANES);
}
