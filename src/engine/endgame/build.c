/* Lays out each layer, and shares its work between threads. */
#include "build.h"

/* Starting a thread costs about as much as building this many bytes. */
#define BYTES_PER_THREAD 120000
#define RELAY_BYTES_PER_THREAD 4000

/* A layer takes the first two; or under relay sowing, only the third. */
typedef enum { BANKING_MOVES, QUIET_MOVES, BOARD_BY_BOARD } pass_kind;

/* One pass over a layer: tasks that threads take in turn, each with its own scratch memory. */
typedef struct pass {
    layer_work layer;
    int stones;
    row_plan *new_plan; /* of the rows with all the stones but one */
    pass_kind kind;
    size_t task_count;
    double fraction_before, fraction_size; /* of the whole build */
    int8_t *scratch;
    size_t scratch_size;

    /* Shared. */
    size_t taken, finished;
} pass;

/* The bits that a layer's highest code needs. The kernels take no fewer than four. */
static unsigned code_bits(const game_variant *variant, int stones)
{
    return highest_bit((uint64_t)highest_code(variant, stones) | 8) + 1;
}

static uint64_t block_bytes(const game_variant *variant, int own, int other)
{
    return (uint64_t)row_count(variant, own) * strip_count(variant, other) *
               packed_vector_size(code_bits(variant, own + other)) +
           PACKED_PADDING;
}

static uint64_t layer_bytes(const game_variant *variant, int stones)
{
    uint64_t bytes = 0;
    for (int own = 1; own <= most_own_stones(variant, stones); own++)
        bytes += block_bytes(variant, own, stones - own);
    return bytes;
}

static uint64_t scratch_bytes(const game_variant *variant, int stones, pass_kind kind)
{
    if (kind == BOARD_BY_BOARD)
        return 0;
    if (kind == BANKING_MOVES)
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
    const bool has_plans = !has_relay(&variant->rule);
    uint64_t bytes = has_plans ? scratch_bytes(variant, max_stones, QUIET_MOVES) : 0;
    for (int stones = 1; stones <= max_stones; stones++)
        bytes += layer_bytes(variant, stones) +
                 (has_plans && stones > 1 ? kalah_plan_bytes(variant, stones - 1) : 0);
    return bytes;
}

/* The first task makes the layer's new plan, and does the only two blocks that need it, [most][1]
 * and [1][most]. So the other threads need not wait for the plan. */
static void plan_and_do_one_stone_blocks(const pass *self, int8_t *scratch)
{
    int most = self->stones - 1;
    kalah_plan_fill(self->new_plan, self->layer.variant, most);
    kalah_try_banking_moves(&self->layer, most, 1, 0, scratch);
    for (size_t strip = 0; most > 1 && strip < strip_count(self->layer.variant, most); strip++)
        kalah_try_banking_moves(&self->layer, 1, most, strip, scratch);
}

/* The largest tasks come first, so that the threads end at about the same time. */
static bool do_task(const pass *self, size_t task, int8_t *scratch, int thread)
{
    if (self->kind != BANKING_MOVES) {
        int fewer = self->stones / 2 - (int)task;
        if (self->kind == BOARD_BY_BOARD)
            return kalah_fill_board_by_board(&self->layer, self->stones - fewer, fewer, thread);
        return kalah_try_quiet_moves(&self->layer, self->stones - fewer, fewer, scratch, thread);
    }
    if (task-- == 0) {
        plan_and_do_one_stone_blocks(self, scratch);
        return true;
    }
    int other = 2;
    while (task >= strip_count(self->layer.variant, other))
        task -= strip_count(self->layer.variant, other++);
    kalah_try_banking_moves(&self->layer, self->stones - other, other, task, scratch);
    return true;
}

static void do_tasks(void *context, int thread)
{
    pass *self = context;
    const budget allowed = self->layer.allowed;
    int8_t *scratch = self->scratch ? self->scratch + (size_t)thread * self->scratch_size : NULL;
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

static kalah_status run_pass(pass *self, pass_kind kind, memory_account *memory)
{
    const game_variant *variant = self->layer.variant;
    self->taken = self->finished = 0;
    self->kind = kind;
    self->task_count = kind == BANKING_MOVES ? 1 : (size_t)self->stones / 2;
    for (int other = 2; kind == BANKING_MOVES && other < self->stones - 1; other++)
        self->task_count += strip_count(variant, other);

    uint64_t size = scratch_bytes(variant, self->stones, kind);
    uint64_t threads = layer_bytes(variant, self->stones) /
                           (kind == BOARD_BY_BOARD ? RELAY_BYTES_PER_THREAD : BYTES_PER_THREAD) +
                       1;
    if (threads > (uint64_t)self->layer.allowed.call->threads)
        threads = (uint64_t)self->layer.allowed.call->threads;
    if (threads > self->task_count)
        threads = self->task_count;
    allocation scratch = {0};
    while (size && !(scratch = memory_take(memory, threads * size)).start)
        if (!--threads)
            return KALAH_ERROR_MEMORY;

    self->scratch = scratch.start;
    self->scratch_size = (size_t)size;
    kalah_run_threads((int)threads, do_tasks, self);
    memory_return(memory, &scratch);
    self->fraction_before += self->fraction_size;
    return self->finished == self->task_count ? KALAH_OK : KALAH_STOPPED;
}

/* Takes the memory for the plan that a layer adds: that of the rows with one stone fewer. */
static bool start_plan(row_plan *plan, const game_variant *variant, int stones,
                       memory_account *memory)
{
    *plan = (row_plan){.memory = memory_take(memory, kalah_plan_bytes(variant, stones - 1))};
    return plan->memory.start != NULL;
}

/* Fills the blocks in which both rows have stones. */
static kalah_status run_passes(pass *self, row_plan *plan, memory_account *memory)
{
    const game_variant *variant = self->layer.variant;
    if (has_relay(&variant->rule))
        return run_pass(self, BOARD_BY_BOARD, memory);
    if (!start_plan(plan, variant, self->stones, memory))
        return KALAH_ERROR_MEMORY;
    self->new_plan = plan;
    const kalah_status status = run_pass(self, BANKING_MOVES, memory);
    return status == KALAH_OK ? run_pass(self, QUIET_MOVES, memory) : status;
}

static int next_layer(const endgame_builder *builder, const game_variant *variant)
{
    return builder->table.max_stones ? builder->table.max_stones + 1 : first_layer(variant);
}

static bool lay_out(endgame_builder *builder, const game_variant *variant, int stones,
                    memory_account *memory)
{
    builder->layer[stones] = memory_take(memory, layer_bytes(variant, stones));
    uint8_t *next = builder->layer[stones].start;
    for (int own = 1; next && own <= most_own_stones(variant, stones); own++) {
        block *placed = &builder->table.block[own][stones - own];
        *placed = block_of(variant, own, stones - own);
        placed->bytes = next;
        placed->run_stride = LANES;
        placed->strip_stride = row_count(variant, own) * LANES;
        placed->bits = code_bits(variant, stones);
        next += block_bytes(variant, own, stones - own);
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
    kalah_status status = KALAH_OK;
    if (most_own_stones(variant, stones) == stones &&
        !kalah_fill_board_by_board(&self->layer, stones, 0, 0))
        status = KALAH_STOPPED;
    if (status == KALAH_OK && stones > 1)
        status = run_passes(self, &builder->plan[stones - 1], memory);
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
        pass first = {.layer = {variant, loops, builder, allowed},
                      .stones = stones,
                      .fraction_before = before,
                      .fraction_size = (after - before) / (has_relay(&variant->rule) ? 1 : 2)};
        allowed.call->progress.task = KALAH_TASK_BUILD;
        allowed.call->progress.fraction = before;
        status = add_layer(builder, &first, memory);
    }
    return status;
}

static kalah_status copy_layer(endgame_builder *builder, const game_variant *variant,
                               const kernels *loops, const endgame_file *file,
                               memory_account *memory, budget allowed)
{
    const int stones = next_layer(builder, variant);
    if (!lay_out(builder, variant, stones, memory))
        return KALAH_ERROR_MEMORY;
    if (stones > 1) {
        row_plan *plan = &builder->plan[stones - 1];
        if (!start_plan(plan, variant, stones, memory))
            return end_layer(builder, stones, KALAH_ERROR_MEMORY, memory);
        kalah_plan_fill(plan, variant, stones - 1);
    }
    return end_layer(builder, stones,
                     kalah_copy_layer(&builder->table, file, variant, loops, stones, allowed),
                     memory);
}

kalah_status kalah_builder_copy_file(endgame_builder *builder, const game_variant *variant,
                                     const kernels *loops, const endgame_file *file,
                                     memory_account *memory, budget allowed)
{
    kalah_status status = KALAH_OK;
    allowed.call->progress.task = KALAH_TASK_BUILD;
    while (status == KALAH_OK && builder->table.max_stones < file->table.max_stones) {
        allowed.call->progress.fraction =
            (double)board_count(variant, builder->table.max_stones) / (double)file->value_count;
        status = copy_layer(builder, variant, loops, file, memory, allowed);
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
