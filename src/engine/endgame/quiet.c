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
    size_t stride;                        /* of a run over the short rows */
    const block *home, *mirror;           /* with the long rows to move, and with the short */
    int8_t gain;                          /* of any quiet move */
    int8_t *moving;                       /* unpacked, for the rows of one group */
    int8_t *waiting;                      /* unpacked, for all the long rows */
    int8_t *gains;                        /* of a long row's move, by kind: a run over the short */
    int8_t *group_moving, *group_waiting; /* a group transposed: LANES values for each short row */
} pair;

uint64_t kalah_quiet_scratch_bytes(const game_variant *variant, int more, int fewer)
{
    const uint64_t runs = strip_count(variant, more) * LANES + GAINS_KINDS + 3 * LANES;
    return runs * strip_count(variant, fewer) * LANES;
}

/* A move that ends in the empty pit `last` may capture against this row. Then it is not quiet, and
 * the banking pass has valued it. */
static int8_t quiet_gain(const pair *self, int last, uint64_t facing_row)
{
    const game_variant *variant = self->variant;
    const bool captures =
        last < variant->pits &&
        is_capture(&variant->rule, (int)row_pit(facing_row, variant->pits - 1 - last));
    return captures ? RULED_OUT : self->gain;
}

/* Copies between the mirror block and `waiting`, in either direction. */
static void transpose_mirror(const pair *self, bool into_mirror)
{
    int8_t tile[LANES * LANES], *tile_vectors[LANES], *waiting_runs[LANES];
    point_along(tile_vectors, tile, LANES);
    for (size_t strip = 0; strip < vectors_for(self->long_rows->row_count); strip++) {
        point_along(waiting_runs, self->waiting + strip * LANES * self->stride, self->stride);
        for (size_t place = 0; place < self->stride; place += LANES) {
            packed_run runs[LANES];
            const size_t count = list_runs(runs, self->mirror, place, self->short_rows->row_count);
            if (into_mirror) {
                self->kernels->transpose(tile_vectors, 0, waiting_runs, place);
                self->kernels->pack(runs, count, strip, tile, LANES);
            } else {
                self->kernels->unpack(tile, LANES, runs, LANES, strip);
                self->kernels->transpose(waiting_runs, place, tile_vectors, 0);
            }
        }
    }
}

/* Returns the rows in the group. */
static size_t settle_moving(const pair *self, const uint32_t *group)
{
    const row_plan *plan = self->long_rows;
    packed_run runs[LANES];
    size_t count = 0;
    for (; count < LANES && group[count] != NO_ROW; count++)
        runs[count] = run_of(self->home, group[count]);
    for (size_t strip = 0; strip < self->stride / LANES; strip++)
        self->kernels->unpack(self->moving + strip * LANES, self->stride, runs, count, strip);

    for (size_t lane = 0; lane < count; lane++) {
        const size_t row = group[lane];
        for (size_t i = plan->quiet_start[row]; i < plan->quiet_start[row + 1]; i++)
            self->kernels->max_along_run(self->moving + lane * self->stride,
                                         self->waiting + plan->quiet[i].result * self->stride,
                                         self->gains + plan->quiet[i].gain_kind * self->stride,
                                         self->stride);
    }
    for (size_t strip = 0; strip < self->stride / LANES; strip++)
        self->kernels->pack(runs, count, strip, self->moving + strip * LANES, self->stride);
    return count;
}

static void settle_waiting(const pair *self, const uint32_t *group, size_t count)
{
    int8_t gains[GAINS_KINDS * LANES];
    int8_t *moving[LANES], *waiting[LANES], *vectors[LANES];
    for (size_t lane = 0; lane < LANES; lane++) {
        const size_t member = lane < count ? lane : 0; /* doing a row twice is harmless */
        moving[lane] = self->moving + member * self->stride;
        waiting[lane] = self->waiting + group[member] * self->stride;
        for (int last = 0; last < GAINS_KINDS; last++)
            gains[last * LANES + lane] =
                quiet_gain(self, last, self->long_rows->rows[group[member]]);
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
    pair self = {.kernels = layer->kernels,
                 .variant = layer->variant,
                 .long_rows = &builder->plan[more],
                 .short_rows = &builder->plan[fewer],
                 .stride = strip_count(layer->variant, fewer) * LANES,
                 .home = &builder->table.block[more][fewer],
                 .mirror = &builder->table.block[fewer][more],
                 .gain = highest_code(layer->variant, more + fewer)};
    self.waiting = scratch;
    self.moving = self.waiting + strip_count(self.variant, more) * LANES * self.stride;
    self.gains = self.moving + LANES * self.stride;
    self.group_moving = self.gains + GAINS_KINDS * self.stride;
    self.group_waiting = self.group_moving + LANES * self.stride;

    memset(self.gains, RULED_OUT, GAINS_KINDS * self.stride);
    for (int last = 0; last < GAINS_KINDS; last++)
        for (size_t row = 0; row < self.short_rows->row_count; row++)
            self.gains[last * self.stride + row] =
                quiet_gain(&self, last, self.short_rows->rows[row]);

    transpose_mirror(&self, false);
    for (size_t group = 0; group < self.long_rows->group_count; group++) {
        if (!kalah_poll(layer->allowed, thread))
            return false;
        const uint32_t *rows = self.long_rows->groups + group * LANES;
        settle_waiting(&self, rows, settle_moving(&self, rows));
    }
    if (self.mirror != self.home)
        transpose_mirror(&self, true);
    return true;
}
