/* The first pass over a layer: banking moves, tried for every own row against a strip of LANES
 * other rows. build.h has an example.
 *
 * An effect that passes the turn makes each row of the strip the mover's in a finished block, and
 * so picks a run there. Transposed, those LANES runs give a vector of replies for every row that
 * the mover may be left with. An effect that keeps the turn finds its vectors ready. */
#include "../board/packed.h"
#include "layer.h"

#include <string.h>

typedef struct strip {
    const layer_work *layer;
    const row_plan *plan; /* of the own rows */
    int stones, other;    /* on each board, and in each of the other rows */
    size_t index;         /* of the strip in its block */
    uint64_t row[LANES];  /* the other rows; the block's last is repeated to fill the strip */
    int8_t *best;         /* a vector for each own row */
} strip;

/* What an effect gains against one row, and the run of replies to it. */
static packed_run replies_to(const strip *self, const effect *move_effect, uint64_t row,
                             int8_t *gain)
{
    static uint8_t zeros[LANES]; /* never written */
    const packed_run no_replies = {zeros, 0, 4};
    const game_variant *variant = self->layer->variant;
    int stones = self->other + move_effect->sown.passed;
    row += move_effect->sown.other;
    if (move_effect->sown.last < LAST_PLAIN) {
        const int captured = (int)capture_packed(&move_effect->sown, true, &row);
        if (!captured) { /* the opposite pit is empty, so against this row the move is quiet */
            *gain = RULED_OUT;
            return no_replies;
        }
        stones -= captured - 1;
    }
    const int left = move_effect->left;
    if (ends_game(variant, left, stones, move_effect->sown.last == LAST_IN_KALAH)) {
        const int value = self->stones - left - stones + sweep_gain(variant, left, stones);
        *gain = (int8_t)code_of(value, self->stones, variant->rule.value_step);
        return no_replies;
    }
    *gain = highest_code(variant, self->stones);
    return run_of(&self->layer->builder->table.block[stones][left],
                  (size_t)(row_rank(variant, row) - first_rank(variant, stones)));
}

static void try_ending_the_turn(const strip *self, const effect *move_effect)
{
    const kernels *loops = self->layer->kernels;
    int8_t gains[LANES], unpacked[LANES * LANES], tile[LANES * LANES];
    int8_t *unpacked_vectors[LANES], *tile_vectors[LANES];
    packed_run replies[LANES];
    for (size_t lane = 0; lane < LANES; lane++)
        replies[lane] = replies_to(self, move_effect, self->row[lane], &gains[lane]);
    point_along(unpacked_vectors, unpacked, LANES);
    point_along(tile_vectors, tile, LANES);

    const uint32_t *start = self->plan->batch_start + move_effect->first_batch;
    for (size_t batch = 0; batch < strip_count(self->layer->variant, move_effect->left); batch++) {
        if (start[batch] == start[batch + 1])
            continue;
        loops->unpack(unpacked, LANES, replies, LANES, batch);
        loops->transpose(tile_vectors, 0, unpacked_vectors, 0);
        loops->max_of_passing_moves(self->best, tile, gains, self->plan->moves + start[batch],
                                    start[batch + 1] - start[batch]);
    }
}

/* The codes of the boards that one extra turn leads to, after a whole lap. That changes the other
 * rows too, but is rare enough to take a code at a time. */
static void gather_after_lap(const strip *self, const effect *move_effect,
                             const uint64_t *other_rank, const row_move *move, int8_t *onward)
{
    const uint64_t own_rank = first_rank(self->layer->variant, move_effect->left) + move->result;
    for (size_t lane = 0; lane < LANES; lane++)
        onward[lane] = (int8_t)code_in(cell_at(&self->layer->builder->table, move_effect->left,
                                               self->other + move_effect->sown.passed, own_rank,
                                               other_rank[lane]));
}

static void try_moving_again(const strip *self, const effect *move_effect)
{
    const game_variant *variant = self->layer->variant;
    const kernels *loops = self->layer->kernels;
    const uint32_t *start = self->plan->batch_start + move_effect->first_batch;
    const row_move *const end = self->plan->moves + start[strip_count(variant, move_effect->left)];
    const block *next = &self->layer->builder->table.block[move_effect->left][self->other];
    uint64_t other_rank[LANES];
    for (size_t lane = 0; move_effect->sown.passed && lane < LANES; lane++)
        other_rank[lane] = row_rank(variant, self->row[lane] + move_effect->sown.other);

    for (const row_move *moves = self->plan->moves + start[0]; moves < end;) {
        const size_t count = end - moves < LANES ? (size_t)(end - moves) : LANES;
        int8_t onward[LANES * LANES];
        if (move_effect->sown.passed) {
            for (size_t i = 0; i < count; i++)
                gather_after_lap(self, move_effect, other_rank, &moves[i], onward + i * LANES);
        } else {
            packed_run runs[LANES];
            for (size_t i = 0; i < count; i++) {
                runs[i] = run_of(next, moves[i].result);
                runs[i].first += self->index * runs[i].strip_bytes;
                runs[i].strip_bytes = 0;
            }
            loops->unpack(onward, LANES, runs, count, 0);
        }
        loops->max_of_extra_turns(self->best, onward,
                                  highest_code(variant, move_effect->sown.banked), moves, count);
        moves += count;
    }
}

void kalah_try_banking_moves(const layer_work *layer, int own, int other, size_t strip_index,
                             int8_t *scratch)
{
    const row_plan *plan = &layer->builder->plan[own], *others = &layer->builder->plan[other];
    strip self = {layer, plan, own + other, other, strip_index, {0}, scratch};
    for (size_t lane = 0, column = strip_index * LANES; lane < LANES; lane++, column++)
        self.row[lane] = others->rows[column < others->row_count ? column : others->row_count - 1];

    memset(scratch, RULED_OUT, plan->row_count * LANES);
    for (const effect *move_effect = plan->effects;
         move_effect < plan->effects + plan->effect_count; move_effect++) {
        if (is_extra_turn(move_effect))
            try_moving_again(&self, move_effect);
        else
            try_ending_the_turn(&self, move_effect);
    }

    for (size_t first = 0; first < plan->row_count; first += LANES) {
        packed_run runs[LANES];
        const size_t count =
            list_runs(runs, &layer->builder->table.block[own][other], first, plan->row_count);
        layer->kernels->pack(runs, count, strip_index, scratch + first * LANES, LANES);
    }
}
