/* Lays out each layer, and shares its work between threads. */
#include "build.h"

/* Starting a thread costs about as much as building this many values. */
#define VALUES_PER_THREAD 200000

/* One pass over a layer: tasks that threads take in turn, each with its own scratch memory. */
typedef struct pass {
    layer_work layer;
    int stones;
    row_plan *new_plan; /* of the rows with all the stones but one */
    bool quiet;
    size_t task_count;
    double fraction_before, fraction_size; /* of the whole build */
    int8_t *scratch;
    size_t scratch_size;

    /* Shared. */
    size_t taken, finished;
} pass;

static uint64_t layer_bytes(const game_variant *variant, int stones)
{
    uint64_t bytes = 0;
    for (int own = 1; own <= most_own_stones(variant, stones); own++)
        bytes += (uint64_t)row_count(variant, own) * stride_for(variant, stones - own);
    return bytes;
}

static uint64_t scratch_bytes(const game_variant *variant, int stones, bool quiet)
{
    if (!quiet)
        return (uint64_t)row_count(variant, stones - 1) * LANES;
    uint64_t most = 0;
    for (int fewer = 1; fewer <= stones / 2; fewer++) {
        uint64_t bytes = kalah_quiet_scratch_bytes(variant, stones - fewer, fewer);
        most = bytes > most ? bytes : most;
    }
    return most;
}

uint64_t kalah_builder_bytes(const game_variant *variant, int max_stones)
{
    uint64_t bytes = scratch_bytes(variant, max_stones, true) + stride_for(variant, max_stones - 1);
    for (int stones = 1; stones <= max_stones; stones++)
        bytes +=
            layer_bytes(variant, stones) + (stones > 1 ? kalah_plan_bytes(variant, stones - 1) : 0);
    return bytes;
}

/* The first task makes the layer's new plan, and does the only two blocks that need it, [most][1]
 * and [1][most]. So the other threads need not wait for the plan. */
static void plan_and_do_one_stone_blocks(const pass *self, int8_t *scratch)
{
    int most = self->stones - 1;
    kalah_plan_fill(self->new_plan, self->layer.variant, most);
    kalah_try_banking_moves(&self->layer, most, 1, 0, scratch);
    for (size_t first = 0; most > 1 && first < self->new_plan->row_count; first += LANES)
        kalah_try_banking_moves(&self->layer, 1, most, first, scratch);
}

/* The largest tasks come first, so that the threads end at about the same time. */
static bool do_task(const pass *self, size_t task, int8_t *scratch, int thread)
{
    if (self->quiet) {
        int fewer = self->stones / 2 - (int)task;
        return kalah_try_quiet_moves(&self->layer, self->stones - fewer, fewer, scratch, thread);
    }
    if (task-- == 0) {
        plan_and_do_one_stone_blocks(self, scratch);
        return true;
    }
    int other = 2;
    while (task >= vectors_for(row_count(self->layer.variant, other)))
        task -= vectors_for(row_count(self->layer.variant, other++));
    kalah_try_banking_moves(&self->layer, self->stones - other, other, task * LANES, scratch);
    return true;
}

static void do_tasks(void *context, int thread)
{
    pass *self = context;
    const budget allowed = self->layer.allowed;
    int8_t *scratch = self->scratch + (size_t)thread * self->scratch_size;
    while (kalah_poll(allowed, thread)) {
        size_t task = SHARED_ADD(self->taken, 1) - 1;
        if (task >= self->task_count || !do_task(self, task, scratch, thread))
            return;
        size_t finished = SHARED_ADD(self->finished, 1);
        if (thread == 0)
            allowed.call->progress.fraction = self->fraction_before + self->fraction_size *
                                                                          (double)finished /
                                                                          (double)self->task_count;
    }
}

static kalah_status run_pass(pass *self, memory_account *memory)
{
    const game_variant *variant = self->layer.variant;
    self->taken = self->finished = 0;
    self->task_count = self->quiet ? (size_t)self->stones / 2 : 1;
    for (int other = 2; !self->quiet && other < self->stones - 1; other++)
        self->task_count += vectors_for(row_count(variant, other));

    uint64_t size = scratch_bytes(variant, self->stones, self->quiet);
    uint64_t threads = layer_bytes(variant, self->stones) / VALUES_PER_THREAD + 1;
    if (threads > (uint64_t)self->layer.allowed.call->threads)
        threads = (uint64_t)self->layer.allowed.call->threads;
    if (threads > self->task_count)
        threads = self->task_count;
    allocation scratch = memory_take(memory, threads * size);
    while (!scratch.start && --threads)
        scratch = memory_take(memory, threads * size);
    if (!scratch.start)
        return KALAH_ERROR_MEMORY;

    self->scratch = scratch.start;
    self->scratch_size = (size_t)size;
    kalah_run_threads((int)threads, do_tasks, self);
    memory_return(memory, &scratch);
    self->fraction_before += self->fraction_size;
    return self->finished == self->task_count ? KALAH_OK : KALAH_STOPPED;
}

/* Fills the blocks in which both rows have stones. */
static kalah_status run_both_passes(pass *self, row_plan *plan, memory_account *memory)
{
    const game_variant *variant = self->layer.variant;
    *plan = (row_plan){.memory = memory_take(memory, kalah_plan_bytes(variant, self->stones - 1))};
    allocation zeros = memory_take(memory, stride_for(variant, self->stones - 1));
    self->new_plan = plan;
    self->layer.zeros = zeros.start;

    kalah_status status =
        plan->memory.start && zeros.start ? run_pass(self, memory) : KALAH_ERROR_MEMORY;
    self->quiet = true;
    if (status == KALAH_OK)
        status = run_pass(self, memory);
    memory_return(memory, &zeros);
    return status;
}

static int next_layer(const endgame_builder *builder, const game_variant *variant)
{
    return builder->table.max_stones ? builder->table.max_stones + 1 : first_layer(variant);
}

static bool lay_out(endgame_builder *builder, const game_variant *variant, int stones,
                    memory_account *memory)
{
    builder->layer[stones] = memory_take(memory, layer_bytes(variant, stones));
    int8_t *next = builder->layer[stones].start;
    for (int own = 1; next && own <= most_own_stones(variant, stones); own++) {
        size_t stride = stride_for(variant, stones - own);
        table_place_block(&builder->table, variant, own, stones - own, next, stride);
        next += row_count(variant, own) * stride;
    }
    return next != NULL;
}

/* Keeps a layer, with its plan, or else gives them back. */
static kalah_status end_layer(endgame_builder *builder, int stones, kalah_status status,
                              memory_account *memory)
{
    if (status == KALAH_OK) {
        builder->table.max_stones = stones;
    } else {
        memory_return(memory, &builder->layer[stones]);
        memory_return(memory, &builder->plan[stones - 1].memory);
    }
    return status;
}

static kalah_status add_layer(endgame_builder *builder, pass *self, memory_account *memory)
{
    const game_variant *variant = self->layer.variant;
    int stones = self->stones;
    if (!lay_out(builder, variant, stones, memory))
        return KALAH_ERROR_MEMORY;
    if (most_own_stones(variant, stones) == stones)
        kalah_fill_empty_opponent_block(&builder->table, variant, stones);
    kalah_status status =
        stones > 1 ? run_both_passes(self, &builder->plan[stones - 1], memory) : KALAH_OK;
    return end_layer(builder, stones, status, memory);
}

kalah_status kalah_builder_grow(endgame_builder *builder, const game_variant *variant,
                                const kernels *loops, memory_account *memory, budget allowed,
                                int max_stones)
{
    double total = (double)board_count(variant, max_stones);
    kalah_status status = KALAH_OK;
    while (status == KALAH_OK && builder->table.max_stones < max_stones) {
        int stones = next_layer(builder, variant);
        double before = (double)board_count(variant, stones - 1) / total;
        double after = (double)board_count(variant, stones) / total;
        pass first = {.layer = {variant, loops, builder, allowed, NULL},
                      .stones = stones,
                      .fraction_before = before,
                      .fraction_size = (after - before) / 2};
        allowed.call->progress.task = KALAH_TASK_BUILD;
        allowed.call->progress.fraction = before;
        status = add_layer(builder, &first, memory);
    }
    return status;
}

static kalah_status copy_layer(endgame_builder *builder, const game_variant *variant,
                               const endgame_file *file, memory_account *memory, budget allowed)
{
    const int stones = next_layer(builder, variant);
    if (!lay_out(builder, variant, stones, memory))
        return KALAH_ERROR_MEMORY;
    if (stones > 1) {
        row_plan *plan = &builder->plan[stones - 1];
        *plan = (row_plan){.memory = memory_take(memory, kalah_plan_bytes(variant, stones - 1))};
        if (!plan->memory.start)
            return end_layer(builder, stones, KALAH_ERROR_MEMORY, memory);
        kalah_plan_fill(plan, variant, stones - 1);
    }
    return end_layer(builder, stones,
                     kalah_copy_layer(&builder->table, file, variant, stones, allowed), memory);
}

kalah_status kalah_builder_copy_file(endgame_builder *builder, const game_variant *variant,
                                     const endgame_file *file, memory_account *memory,
                                     budget allowed)
{
    kalah_status status = KALAH_OK;
    allowed.call->progress.task = KALAH_TASK_BUILD;
    while (status == KALAH_OK && builder->table.max_stones < file->table.max_stones) {
        allowed.call->progress.fraction =
            (double)board_count(variant, builder->table.max_stones) / (double)file->value_count;
        status = copy_layer(builder, variant, file, memory, allowed);
    }
    return status;
}

void kalah_builder_clear(endgame_builder *builder, memory_account *memory)
{
    for (int stones = 1; stones <= builder->table.max_stones; stones++) {
        memory_return(memory, &builder->layer[stones]);
        memory_return(memory, &builder->plan[stones - 1].memory);
    }
    builder->table.max_stones = 0;
}
