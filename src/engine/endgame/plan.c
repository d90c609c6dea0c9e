#include "plan.h"

#include <string.h>

/* A plan, with what only its making needs. */
typedef struct planner {
    row_plan *plan;
    const geometry *shape;
    int stones;
    uint32_t *group_of;   /* by row */
    uint32_t *group_size; /* by group */
    uint32_t *group_skip; /* by full group: a later one, with all between full too */
    effect *effect_of[KALAH_ENDGAME_MAX_STONES][LAST_KINDS]; /* by stones passed, and `last` */
} planner;

/* One pit's move from one row, which may be a capture against some rows and quiet against others.
 */
typedef struct outcome {
    const effect *effect; /* null if the move is always quiet */
    uint32_t result;
    bool quiet;
    row_move quiet_move;
} outcome;

static void add_effect(planner *self, effect *effects, size_t *count, const sowing_delta *sown,
                       int last)
{
    int left = self->stones - sown->banked - sown->passed - (last < LAST_PLAIN);
    if (left == self->stones || self->effect_of[sown->passed][last])
        return;
    effect *added = &effects[(*count)++];
    *added = (effect){*sown, left, 0};
    added->sown.last = (uint8_t)last;
    self->effect_of[sown->passed][last] = added;
}

/* Returns the number of batches. */
static size_t list_effects(planner *self, effect *effects, size_t *count)
{
    const geometry *shape = self->shape;
    *count = 0;
    for (int pit = 0; pit < shape->pits; pit++) {
        for (int stones = 1; stones <= self->stones; stones++) {
            const sowing_delta *sown = &shape->delta[pit][stones];
            if (sown->last < LAST_PLAIN && stones <= 2 * shape->pits + 1)
                add_effect(self, effects, count, sown, sown->last);
            add_effect(self, effects, count, sown,
                       sown->last < LAST_PLAIN ? LAST_PLAIN : sown->last);
        }
    }
    size_t batches = 0;
    for (size_t i = 0; i < *count; i++) {
        effects[i].batch = batches;
        batches += vectors_for(row_count(shape, effects[i].left));
    }
    return batches;
}

static void *carve(uint8_t *memory, uint64_t *used, uint64_t bytes)
{
    void *start = memory ? memory + *used : NULL;
    *used += (bytes + 7) / 8 * 8;
    return start;
}

/* Points the plan's arrays into its memory, if it has any, and returns the bytes that they need. */
static uint64_t lay_out(planner *self)
{
    row_plan *plan = self->plan;
    uint8_t *memory = plan->memory.start;
    uint64_t batches = list_effects(self, plan->effects, &plan->effect_count);

    uint64_t pits = (uint64_t)self->shape->pits;
    uint64_t rows = plan->row_count = row_count(self->shape, self->stones);
    uint64_t moves = pits * row_count(self->shape, self->stones - 1);
    uint64_t groups = rows / LANES + pits * (uint64_t)self->stones + 1;
    uint64_t used = 0;
    carve(memory, &used, plan->effect_count * sizeof(effect)); /* listed there already */
    plan->rows = carve(memory, &used, rows * sizeof(uint64_t));
    plan->moves = carve(memory, &used, moves * sizeof(row_move));
    plan->quiet = carve(memory, &used, moves * sizeof(row_move));
    plan->batch_start = carve(memory, &used, (batches + 2) * sizeof(uint32_t));
    plan->quiet_start = carve(memory, &used, (rows + 1) * sizeof(uint32_t));
    plan->groups = carve(memory, &used, groups * LANES * sizeof(uint32_t));
    self->group_of = carve(memory, &used, rows * sizeof(uint32_t));
    self->group_size = carve(memory, &used, groups * sizeof(uint32_t));
    self->group_skip = carve(memory, &used, groups * sizeof(uint32_t));
    return used;
}

uint64_t kalah_plan_bytes(const geometry *shape, int stones)
{
    effect effects[MAX_EFFECTS];
    row_plan plan = {.effects = effects};
    planner self = {.plan = &plan, .shape = shape, .stones = stones};
    return lay_out(&self);
}

/* In rank order: the first pit that can take a stone from its successor does, and all before it. */
static void list_rows(const planner *self)
{
    uint64_t *rows = self->plan->rows;
    rows[0] = (uint64_t)self->stones << 8 * (self->shape->pits - 1);
    for (size_t rank = 1; rank < self->plan->row_count; rank++) {
        uint64_t row = rows[rank - 1];
        int giver = 1;
        while (!row_pit(row, giver))
            giver++;
        uint64_t gathered = row_pit(row, 0) + 1;
        rows[rank] = ((row >> 8 * giver) - 1) << 8 * giver | gathered << 8 * (giver - 1);
    }
}

static uint32_t rank_among(const geometry *shape, uint64_t row, int stones)
{
    return (uint32_t)(row_rank(shape, row) - first_rank(shape, stones));
}

static inline outcome outcome_of(const planner *self, uint32_t rank, int pit)
{
    const geometry *shape = self->shape;
    uint64_t row = self->plan->rows[rank];
    const sowing_delta *sown = &shape->delta[pit][row_pit(row, pit)];
    row += sown->own;
    bool captures = row_pit(row, sown->last) == 1;
    int last = captures || sown->last == LAST_IN_KALAH ? sown->last : LAST_PLAIN;

    outcome result = {.effect = self->effect_of[sown->passed][last]};
    if (result.effect)
        result.result =
            rank_among(shape, row - ((uint64_t)captures << 8 * last), result.effect->left);
    result.quiet = !sown->banked && (!captures || shape->rule.capture == CAPTURE_WITH_PREY);
    if (result.quiet)
        result.quiet_move =
            (row_move){rank, rank_among(shape, row, self->stones) & 0xffffff, (uint8_t)last};
    return result;
}

/* Puts a row in the first group with room, from `group` on. */
static void join_group(const planner *self, uint32_t rank, uint32_t group)
{
    row_plan *plan = self->plan;
    uint32_t open = group;
    while (self->group_skip[open])
        open = self->group_skip[open];
    if (open != group)
        self->group_skip[group] = open;
    if (open == plan->group_count)
        memset(plan->groups + plan->group_count++ * LANES, 0xff, LANES * sizeof(uint32_t));
    plan->groups[(size_t)open * LANES + self->group_size[open]++] = rank;
    self->group_of[rank] = open;
    if (self->group_size[open] == LANES)
        self->group_skip[open] = open + 1;
}

/* Lists the quiet moves, groups the rows, and counts each batch's moves two places on. */
static void survey(const planner *self)
{
    row_plan *plan = self->plan;
    uint32_t quiet_count = 0;
    for (uint32_t rank = 0; rank < plan->row_count; rank++) {
        uint32_t group = 0;
        for (int pit = 0; pit < self->shape->pits; pit++) {
            if (!row_pit(plan->rows[rank], pit))
                continue;
            outcome move = outcome_of(self, rank, pit);
            if (move.effect)
                plan->batch_start[move.effect->batch + move.result / LANES + 2]++;
            if (move.quiet) {
                plan->quiet[quiet_count++] = move.quiet_move;
                if (group <= self->group_of[move.quiet_move.result])
                    group = self->group_of[move.quiet_move.result] + 1;
            }
        }
        plan->quiet_start[rank + 1] = quiet_count;
        join_group(self, rank, group);
    }
}

/* A counting sort: each batch's start, one place on, moves up to its end as the batch fills. */
static void sort_moves(const planner *self)
{
    const row_plan *plan = self->plan;
    const effect *final = &plan->effects[plan->effect_count - 1];
    size_t batches = final->batch + vectors_for(row_count(self->shape, final->left));
    for (size_t batch = 0; batch < batches; batch++)
        plan->batch_start[batch + 2] += plan->batch_start[batch + 1];

    for (uint32_t rank = 0; rank < plan->row_count; rank++) {
        for (int pit = 0; pit < self->shape->pits; pit++) {
            if (!row_pit(plan->rows[rank], pit))
                continue;
            outcome move = outcome_of(self, rank, pit);
            if (!move.effect)
                continue;
            uint32_t *next = &plan->batch_start[move.effect->batch + move.result / LANES + 1];
            uint32_t result = is_extra_turn(move.effect) ? move.result : move.result % LANES;
            plan->moves[(*next)++] = (row_move){rank, result & 0xffffff, 0};
        }
    }
}

void kalah_plan_fill(row_plan *plan, const geometry *shape, int stones)
{
    planner self = {.plan = plan, .shape = shape, .stones = stones};
    plan->effects = plan->memory.start;
    lay_out(&self);
    list_rows(&self);
    survey(&self);
    sort_moves(&self);
}
