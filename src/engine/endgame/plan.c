/* Makes a plan, in four steps: list the effects; list the rows; make every move, to list the quiet
 * ones and count the banking ones; and make them again, to put the banking ones in their batches.
 */
#include "plan.h"

#include <string.h>

#define RESULT_MASK 0xffffff /* of row_move's field; see most_table_stones() */

/* For packing rows into groups of LANES, so that every quiet move leads to an earlier group. It is
 * first fit in order of rank, which works because quiet moves lower a row's rank. Starts zeroed. */
typedef struct grouping {
    uint32_t *group_of; /* by row */
    uint32_t *size;     /* by group */
    uint32_t *skip_to;  /* by full group: a later one, with all between full too; else 0 */
} grouping;

/* A group is left part empty only where a quiet move forces a new one. Each such move carries a
 * stone at least a pit nearer the kalah, which bounds the longest chain of them. */
static uint64_t most_groups(uint64_t rows, int pits, int stones)
{
    return rows / LANES + (uint64_t)(pits * stones) + 1;
}

static uint32_t first_group_with_room(const grouping *groups, uint32_t from)
{
    uint32_t open = from;
    while (groups->skip_to[open])
        open = groups->skip_to[open];
    if (open != from)
        groups->skip_to[from] = open; /* path compression */
    return open;
}

/* The row's quiet moves are listed, and all rows of lower rank are grouped. */
static void group_row(row_plan *plan, const grouping *groups, uint32_t rank)
{
    uint32_t earliest = 0;
    for (uint32_t i = plan->quiet_start[rank]; i < plan->quiet_start[rank + 1]; i++) {
        INVARIANT(plan->quiet[i].result < rank);
        uint32_t after = groups->group_of[plan->quiet[i].result] + 1;
        earliest = after > earliest ? after : earliest;
    }
    uint32_t group = first_group_with_room(groups, earliest);
    uint32_t *lanes = plan->groups + (size_t)group * LANES;
    if (group == plan->group_count) {
        memset(lanes, 0xff, LANES * sizeof *lanes); /* NO_ROW */
        plan->group_count++;
    }
    lanes[groups->size[group]++] = rank;
    groups->group_of[rank] = group;
    if (groups->size[group] == LANES)
        groups->skip_to[group] = group + 1;
}

/* A plan, with the scratch data that making it needs. */
typedef struct planner {
    row_plan *plan;
    const game_variant *variant;
    int stones;
    size_t batch_count;
    effect *effect_of[KALAH_ENDGAME_MAX_STONES][LAST_KINDS]; /* by stones passed, and `last` */
    grouping grouping;
} planner;

/* One pit's move from one row. It may be a capture against some rows, and quiet against others. */
typedef struct planned_move {
    const effect *effect; /* null if it never banks */
    uint32_t banking_result;
    bool may_be_quiet;
    row_move quiet;
} planned_move;

/* Sowing always enters the other row at its first pit, so the stones passed and the place of the
 * last one tell all that a move does outside its own row. */
static void add_effect(planner *self, const sowing_delta *sown, int last)
{
    bool captures = last < LAST_PLAIN;
    int left = self->stones - sown->banked - sown->passed - captures;
    if (left == self->stones || self->effect_of[sown->passed][last])
        return;
    effect *added = &self->plan->effects[self->plan->effect_count++];
    *added = (effect){*sown, left, self->batch_count};
    added->sown.last = (uint8_t)last;
    self->effect_of[sown->passed][last] = added;
    self->batch_count += vectors_for(row_count(self->variant, left));
}

static void list_effects(planner *self)
{
    const game_variant *variant = self->variant;
    const int lap = 2 * variant->pits + 1; /* after more than this, no pit is empty */
    for (int pit = 0; pit < variant->pits; pit++) {
        for (int stones = 1; stones <= self->stones; stones++) {
            const sowing_delta *sown = &variant->delta[pit][stones];
            bool ends_in_own_pit = sown->last < LAST_PLAIN;
            if (ends_in_own_pit && stones <= lap)
                add_effect(self, sown, sown->last);
            add_effect(self, sown, ends_in_own_pit ? LAST_PLAIN : sown->last);
        }
    }
}

/* Takes the next array out of `memory`; or with none, only counts its bytes. */
static void *take_array(uint8_t *memory, uint64_t *used, uint64_t bytes)
{
    void *start = memory ? memory + *used : NULL;
    *used += (bytes + 7) / 8 * 8;
    return start;
}

/* Points the plan's arrays into its memory, if it has any, and returns the bytes that they need.
 * The effects are listed already, at its start. */
static uint64_t lay_out(planner *self)
{
    row_plan *plan = self->plan;
    uint8_t *memory = plan->memory.start;
    int pits = self->variant->pits;
    uint64_t rows = plan->row_count = row_count(self->variant, self->stones);
    /* Taking a stone from the sown pit pairs each move with a pit and a row of one stone fewer. */
    uint64_t moves = (uint64_t)pits * row_count(self->variant, self->stones - 1);
    uint64_t groups = most_groups(rows, pits, self->stones), used = 0;

    take_array(memory, &used, plan->effect_count * sizeof(effect));
    plan->rows = take_array(memory, &used, rows * sizeof(uint64_t));
    plan->moves = take_array(memory, &used, moves * sizeof(row_move));
    plan->quiet = take_array(memory, &used, moves * sizeof(row_move));
    plan->batch_start = take_array(memory, &used, (self->batch_count + 2) * sizeof(uint32_t));
    plan->quiet_start = take_array(memory, &used, (rows + 1) * sizeof(uint32_t));
    plan->groups = take_array(memory, &used, groups * LANES * sizeof(uint32_t));
    self->grouping.group_of = take_array(memory, &used, rows * sizeof(uint32_t));
    self->grouping.size = take_array(memory, &used, groups * sizeof(uint32_t));
    self->grouping.skip_to = take_array(memory, &used, groups * sizeof(uint32_t));
    return used;
}

static void list_rows(const planner *self)
{
    uint64_t *rows = self->plan->rows;
    rows[0] = first_row(self->variant, self->stones);
    for (size_t rank = 1; rank < self->plan->row_count; rank++)
        rows[rank] = next_row(rows[rank - 1]);
}

static uint32_t rank_among(const game_variant *variant, uint64_t row, int stones)
{
    return (uint32_t)(row_rank(variant, row) - first_rank(variant, stones));
}

/* An empty pit gives a move that is of neither kind. */
static inline planned_move plan_move(const planner *self, uint32_t rank, int pit)
{
    const game_variant *variant = self->variant;
    uint64_t row = self->plan->rows[rank];
    if (!row_pit(row, pit))
        return (planned_move){0};
    const sowing_delta *sown = &variant->delta[pit][row_pit(row, pit)];
    row += sown->own;
    bool ends_in_empty_pit = sown->last < LAST_PLAIN && row_pit(row, sown->last) == 1;
    int last = ends_in_empty_pit || sown->last == LAST_IN_KALAH ? sown->last : LAST_PLAIN;

    planned_move move = {.effect = self->effect_of[sown->passed][last]};
    if (move.effect) {
        uint64_t captured = (uint64_t)ends_in_empty_pit << sown->last_shift;
        move.banking_result = rank_among(variant, row - captured, move.effect->left);
    }
    move.may_be_quiet = !sown->banked && (!ends_in_empty_pit || !is_capture(&variant->rule, 0));
    if (move.may_be_quiet)
        move.quiet =
            (row_move){rank, rank_among(variant, row, self->stones) & RESULT_MASK, (uint8_t)last};
    return move;
}

static size_t batch_of(const planned_move *move)
{
    return move->effect->first_batch + move->banking_result / LANES;
}

/* `batch_size` gets each batch's count of moves. */
static void list_quiet_moves(const planner *self, uint32_t *batch_size)
{
    row_plan *plan = self->plan;
    uint32_t count = 0;
    for (uint32_t rank = 0; rank < plan->row_count; rank++) {
        for (int pit = 0; pit < self->variant->pits; pit++) {
            planned_move move = plan_move(self, rank, pit);
            if (move.effect)
                batch_size[batch_of(&move)]++;
            if (move.may_be_quiet)
                plan->quiet[count++] = move.quiet;
        }
        plan->quiet_start[rank + 1] = count;
        group_row(plan, &self->grouping, rank);
    }
}

/* Each move goes to its batch's `next_place`, which moves on. */
static void list_banking_moves(const planner *self, uint32_t *next_place)
{
    const row_plan *plan = self->plan;
    for (uint32_t rank = 0; rank < plan->row_count; rank++) {
        for (int pit = 0; pit < self->variant->pits; pit++) {
            planned_move move = plan_move(self, rank, pit);
            if (!move.effect)
                continue;
            uint32_t result =
                is_extra_turn(move.effect) ? move.banking_result : move.banking_result % LANES;
            plan->moves[next_place[batch_of(&move)]++] = (row_move){rank, result & RESULT_MASK, 0};
        }
    }
}

uint64_t kalah_plan_bytes(const game_variant *variant, int stones)
{
    effect effects[MAX_EFFECTS];
    row_plan plan = {.effects = effects};
    planner self = {.plan = &plan, .variant = variant, .stones = stones};
    list_effects(&self);
    return lay_out(&self);
}

void kalah_plan_fill(row_plan *plan, const game_variant *variant, int stones)
{
    planner self = {.plan = plan, .variant = variant, .stones = stones};
    plan->effects = plan->memory.start;
    list_effects(&self);
    lay_out(&self);
    list_rows(&self);

    /* A counting sort inside `batch_start`. The size of batch b goes in [b + 2]. Prefix sums put
     * its start in [b + 1]. Filling it advances that to its end, which is the start of batch b + 1.
     */
    uint32_t *batch_size = plan->batch_start + 2, *next_place = plan->batch_start + 1;
    list_quiet_moves(&self, batch_size);
    for (size_t batch = 0; batch < self.batch_count; batch++)
        next_place[batch + 1] = next_place[batch] + batch_size[batch];
    list_banking_moves(&self, next_place);
}
