/* The first pass over a layer: banking moves, tried for every own row against a strip of LANES
 * other rows. build.h has an example.
 *
 * An effect that passes the turn makes each row of the strip the mover's in a finished block, and
 * so picks a run there. Transposed, those LANES runs give a vector of replies for every row that
 * the mover may be left with. An effect that keeps the turn finds its vectors ready. */
#include "../board/movegen.h"
#include "../board/packed.h"
#include "layer.h"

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
static int8_t *replies_to(const strip *self, const effect *move_effect, uint64_t row, int8_t *gain)
{
    const layer_work *layer = self->layer;
    const game_variant *variant = layer->variant;
    int gained = move_effect->sown.banked, stones = self->other + move_effect->sown.passed;
    row += move_effect->sown.other;
    if (move_effect->sown.last < LAST_PLAIN) {
        const int captured = (int)capture_packed(&move_effect->sown, true, &row);
        if (!captured) { /* the opposite pit is empty, so against this row the move is quiet */
            *gain = RULED_OUT;
            return layer->zeros;
        }
        stones -= captured - 1;
        gained += captured;
    }
    if (ends_game(variant, move_effect->left, stones, move_effect->sown.last == LAST_IN_KALAH)) {
        *gain = (int8_t)(gained + sweep_gain(variant, move_effect->left, stones));
        return layer->zeros;
    }
    *gain = (int8_t)gained;
    const block *next = &layer->builder->table.block[stones][move_effect->left];
    return next->values +
           (size_t)(row_rank(variant, row) - first_rank(variant, stones)) * next->stride;
}

static void try_ending_the_turn(const strip *self, const effect *move_effect)
{
    const kernels *loops = self->layer->kernels;
    int8_t gains[LANES], tile[LANES * LANES];
    int8_t *replies[LANES], *tile_vectors[LANES];
    for (size_t lane = 0; lane < LANES; lane++) {
        replies[lane] = replies_to(self, move_effect, self->row[lane], &gains[lane]);
        tile_vectors[lane] = tile + lane * LANES;
    }

    const uint32_t *start = self->plan->batch_start + move_effect->first_batch;
    size_t batches = vectors_for(row_count(self->layer->variant, move_effect->left));
    for (size_t batch = 0; batch < batches; batch++) {
        if (start[batch] == start[batch + 1])
            continue;
        loops->transpose(tile_vectors, 0, replies, batch * LANES);
        loops->max_of_passing_moves(self->best, tile, gains, self->plan->moves + start[batch],
                                    start[batch + 1] - start[batch]);
    }
}

static void try_moving_again(const strip *self, const effect *move_effect)
{
    const game_variant *variant = self->layer->variant;
    const uint32_t *start = self->plan->batch_start + move_effect->first_batch;
    const row_move *moves = self->plan->moves + start[0];
    size_t count = start[vectors_for(row_count(variant, move_effect->left))] - start[0];
    int stones = self->other + move_effect->sown.passed;
    const block *next = &self->layer->builder->table.block[move_effect->left][stones];
    if (!move_effect->sown.passed) {
        self->layer->kernels->max_of_extra_turns(self->best, next->values + self->first,
                                                 next->stride, moves, count);
        return;
    }

    /* A whole lap first is rare enough to take a value at a time. */
    size_t place[LANES];
    for (size_t lane = 0; lane < LANES; lane++)
        place[lane] = (size_t)(row_rank(variant, self->row[lane] + move_effect->sown.other) -
                               first_rank(variant, stones));
    for (const row_move *move = moves; move < moves + count; move++) {
        int8_t *best = self->best + (size_t)move->row * LANES;
        const int8_t *onward = next->values + move->result * next->stride;
        for (size_t lane = 0; lane < LANES; lane++) {
            int worth = move_effect->sown.banked + onward[place[lane]];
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

    memset(scratch, RULED_OUT, plan->row_count * LANES);
    for (const effect *move_effect = plan->effects;
         move_effect < plan->effects + plan->effect_count; move_effect++) {
        if (is_extra_turn(move_effect))
            try_moving_again(&self, move_effect);
        else
            try_ending_the_turn(&self, move_effect);
    }

    const block *home = &layer->builder->table.block[own][other];
    for (size_t row = 0; row < plan->row_count; row++)
        memcpy(home->values + row * home->stride + first, scratch + row * LANES, LANES);
}

/* With the other row empty, a move either ends the game or banks a stone, so the lower layers
 * settle it. That block is one column wide, and so is done a board at a time. */
static int value_of(const endgame_table *table, const game_variant *variant, uint64_t row)
{
    node board = {.board.row = {row, 0}}, children[PACKED_PITS];
    int count = expand(variant, &board, children), best = RULED_OUT;
    for (const node *child = children; child < children + count; child++) {
        int value = move_value(child, stones_of(child) ? *table_cell(table, child) : 0);
        best = value > best ? value : best;
    }
    return best;
}

void kalah_fill_empty_opponent_block(const endgame_table *table, const game_variant *variant,
                                     int stones)
{
    const block *home = &table->block[stones][0];
    uint64_t row = first_row(variant, stones);
    for (size_t rank = 0; rank < row_count(variant, stones); rank++) {
        row = rank ? next_row(row) : row;
        home->values[rank * home->stride] = (int8_t)value_of(table, variant, row);
    }
}
