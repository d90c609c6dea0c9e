/* The second pass over a layer: quiet moves, between two blocks that mirror each other. build.h has
 * an example.
 *
 * Call the rows with more stones long, and the others short. For each long row there are two runs
 * of values over the short rows: `moving`, with the long row to move, and `waiting`, which is the
 * mirror block transposed. A group of long rows (plan.h) is finished in two steps:
 *
 *   1. Their quiet moves lead to the `waiting` runs of earlier groups. That settles `moving`.
 *   2. The short rows' quiet moves lead to other places in those same `moving` runs. Transposing
 *      the group makes each such place a vector. That settles `waiting`. */
#include "layer.h"

#include <string.h>

#define GAINS_KINDS (LAST_PLAIN + 1)

typedef struct pair {
    const kernels *kernels;
    const game_variant *variant;
    const row_plan *long_rows, *short_rows;
    size_t stride; /* of a run over the short rows */
    int8_t *moving, *waiting;
    int8_t *gains;                        /* of a long row's move, by kind: a run over the short */
    int8_t *group_moving, *group_waiting; /* a group transposed: LANES values for each short row */
    int8_t *spare;                        /* stands in for rows past a block's end */
} pair;

uint64_t kalah_quiet_scratch_bytes(const game_variant *variant, int more, int fewer)
{
    uint64_t length = stride_for(variant, more), stride = stride_for(variant, fewer);
    return (length + GAINS_KINDS + 2 * LANES) * stride + length;
}

/* A move that ends in the empty pit `last` gains nothing, unless it captures against this row. Then
 * it is not quiet, and the banking pass has valued it. */
static int8_t quiet_gain(const game_variant *variant, int last, uint64_t facing_row)
{
    const bool captures =
        last < variant->pits &&
        is_capture(&variant->rule, (int)row_pit(facing_row, variant->pits - 1 - last));
    return captures ? RULED_OUT : 0;
}

static void point_along(int8_t **vectors, int8_t *first, size_t stride)
{
    for (size_t lane = 0; lane < LANES; lane++)
        vectors[lane] = first + lane * stride;
}

/* Copies between the mirror block and `waiting`, in either direction. */
static void transpose_mirror(const pair *self, const block *mirror, bool into_mirror)
{
    for (size_t place = 0; place < self->stride; place += LANES) {
        int8_t *mirror_runs[LANES], *waiting_runs[LANES];
        for (size_t lane = 0; lane < LANES; lane++)
            mirror_runs[lane] = place + lane < self->short_rows->row_count
                                    ? mirror->values + (place + lane) * mirror->stride
                                    : self->spare;
        for (size_t row = 0; row < mirror->stride; row += LANES) {
            point_along(waiting_runs, self->waiting + row * self->stride, self->stride);
            if (into_mirror)
                self->kernels->transpose(mirror_runs, row, waiting_runs, place);
            else
                self->kernels->transpose(waiting_runs, place, mirror_runs, row);
        }
    }
}

static void settle_moving(const pair *self, const uint32_t *group)
{
    const row_plan *plan = self->long_rows;
    for (size_t lane = 0; lane < LANES && group[lane] != NO_ROW; lane++) {
        size_t row = group[lane];
        for (size_t i = plan->quiet_start[row]; i < plan->quiet_start[row + 1]; i++)
            self->kernels->max_along_run(self->moving + row * self->stride,
                                         self->waiting + plan->quiet[i].result * self->stride,
                                         self->gains + plan->quiet[i].gain_kind * self->stride,
                                         self->stride);
    }
}

static void settle_waiting(const pair *self, const uint32_t *group)
{
    int8_t gains[GAINS_KINDS * LANES] = {0};
    int8_t *moving[LANES], *waiting[LANES], *vectors[LANES];
    for (size_t lane = 0; lane < LANES; lane++) {
        size_t row = group[group[lane] == NO_ROW ? 0 : lane]; /* doing a row twice is harmless */
        moving[lane] = self->moving + row * self->stride;
        waiting[lane] = self->waiting + row * self->stride;
        for (int last = 0; last < LAST_PLAIN; last++)
            gains[last * LANES + lane] =
                quiet_gain(self->variant, last, self->long_rows->rows[row]);
    }

    for (size_t place = 0; place < self->stride; place += LANES) {
        point_along(vectors, self->group_moving + place * LANES, LANES);
        self->kernels->transpose(vectors, 0, moving, place);
        point_along(vectors, self->group_waiting + place * LANES, LANES);
        self->kernels->transpose(vectors, 0, waiting, place);
    }
    const row_plan *plan = self->short_rows;
    self->kernels->max_of_passing_moves(self->group_waiting, self->group_moving, gains, plan->quiet,
                                        plan->quiet_start[plan->row_count]);
    for (size_t place = 0; place < self->stride; place += LANES) {
        point_along(vectors, self->group_waiting + place * LANES, LANES);
        self->kernels->transpose(waiting, place, vectors, 0);
    }
}

bool kalah_try_quiet_moves(const layer_work *layer, int more, int fewer, int8_t *scratch,
                           int thread)
{
    const endgame_builder *builder = layer->builder;
    const block *home = &builder->table.block[more][fewer];
    const block *mirror = &builder->table.block[fewer][more];
    pair self = {.kernels = layer->kernels,
                 .variant = layer->variant,
                 .long_rows = &builder->plan[more],
                 .short_rows = &builder->plan[fewer],
                 .stride = home->stride,
                 .moving = home->values};
    self.waiting = scratch;
    self.gains = self.waiting + mirror->stride * self.stride;
    self.group_moving = self.gains + GAINS_KINDS * self.stride;
    self.group_waiting = self.group_moving + LANES * self.stride;
    self.spare = self.group_waiting + LANES * self.stride;

    memset(self.gains, 0, GAINS_KINDS * self.stride);
    for (int last = 0; last < LAST_PLAIN; last++)
        for (size_t row = 0; row < self.short_rows->row_count; row++)
            self.gains[last * self.stride + row] =
                quiet_gain(self.variant, last, self.short_rows->rows[row]);

    transpose_mirror(&self, mirror, false);
    for (size_t group = 0; group < self.long_rows->group_count; group++) {
        if (!kalah_poll(layer->allowed, thread))
            return false;
        settle_moving(&self, self.long_rows->groups + group * LANES);
        settle_waiting(&self, self.long_rows->groups + group * LANES);
    }
    if (mirror != home)
        transpose_mirror(&self, mirror, true);
    return true;
}
