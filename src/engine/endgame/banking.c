/* The first pass over a layer: banking moves, tried for every own row against a strip of LANES
 * other rows. build.h has an example.
 *
 * An effect that passes the turn makes each row of the strip the mover's in a finished block, and
 * so picks a run there. Transposed, those LANES runs give a vector of replies for every row that
 * the mover may be left with. An effect that keeps the turn finds its vectors ready. */
#include "build.h"

#include <string.h>

typedef struct strip {
    const layer_work *layer;
    const row_plan *plan; /* of the own rows */
    int other;            /* stones in each of the other rows */
    size_t first;
    uint64_t row[LANES]; /* the other rows; the block's last is repeated to fill the strip */
    int8_t *best;        /* a vector for each own row */
} strip;

/* What an effect gains against one row, and the run of replies to it. */
static int8_t *replies_to(const strip *self, const effect *what, uint64_t row, int8_t *gain)
{
    const layer_work *layer = self->layer;
    const geometry *shape = layer->shape;
    int gained = what->sown.banked, stones = self->other + what->sown.passed;
    row += what->sown.other;
    if (what->sown.last < LAST_PLAIN) {
        int facing = shape->pits - 1 - what->sown.last;
        int prey = (int)row_pit(row, facing);
        if (!prey && shape->rule.capture == CAPTURE_WITH_PREY) {
            *gain = NEVER;
            return layer->zeros;
        }
        row -= (uint64_t)prey << 8 * facing;
        stones -= prey;
        gained += prey + 1;
    }
    if (ends_game(shape, what->left, stones, what->sown.last == LAST_IN_KALAH)) {
        *gain = (int8_t)(gained + sweep_gain(shape, what->left, stones));
        return layer->zeros;
    }
    *gain = (int8_t)gained;
    const block *next = &layer->builder->table.block[stones][what->left];
    return next->values + (size_t)(row_rank(shape, row) - first_rank(shape, stones)) * next->stride;
}

static void try_ending_the_turn(const strip *self, const effect *what)
{
    const table_kernels *code = self->layer->kernels;
    int8_t gains[LANES], tile[LANES * LANES];
    int8_t *replies[LANES], *tile_vectors[LANES];
    for (size_t lane = 0; lane < LANES; lane++) {
        replies[lane] = replies_to(self, what, self->row[lane], &gains[lane]);
        tile_vectors[lane] = tile + lane * LANES;
    }

    const uint32_t *start = self->plan->batch_start + what->first_batch;
    size_t batches = vectors_for(row_count(self->layer->shape, what->left));
    for (size_t batch = 0; batch < batches; batch++) {
        if (start[batch] == start[batch + 1])
            continue;
        code->transpose(tile_vectors, 0, replies, batch * LANES);
        code->try_moves(self->best, tile, gains, self->plan->moves + start[batch],
                        start[batch + 1] - start[batch]);
    }
}

static void try_moving_again(const strip *self, const effect *what)
{
    const geometry *shape = self->layer->shape;
    const uint32_t *start = self->plan->batch_start + what->first_batch;
    const row_move *moves = self->plan->moves + start[0];
    size_t count = start[vectors_for(row_count(shape, what->left))] - start[0];
    int stones = self->other + what->sown.passed;
    const block *next = &self->layer->builder->table.block[what->left][stones];
    if (!what->sown.passed) {
        self->layer->kernels->try_extra_turns(self->best, next->values + self->first, next->stride,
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

void kalah_try_banking_moves(const layer_work *layer, int own, int other, size_t first,
                             int8_t *scratch)
{
    const row_plan *plan = &layer->builder->plan[own], *others = &layer->builder->plan[other];
    strip self = {layer, plan, other, first, {0}, scratch};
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

    const block *home = &layer->builder->table.block[own][other];
    for (size_t row = 0; row < plan->row_count; row++)
        memcpy(home->values + row * home->stride + first, scratch + row * LANES, LANES);
}
