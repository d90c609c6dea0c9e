#include "split.h"

#include "../board/movegen.h"
#include "growth.h"
#include "mtdf.h"
#include "order.h"

#include <stdlib.h>
#include <string.h>

/* A unit may be this many times the root's work divided by the room for units. Units differ in
 * size, and this makes about as many as there is room for. */
#define UNIT_SIZE_FACTOR 3.0

/* Where a cutoff is expected, the move that gives it gets this fraction of its board's work. */
#define CUTOFF_FRACTION 0.9

/* A board this deep becomes a unit, whatever its size. */
#define MOST_PLIES 32

/* A board's shallow search gets BASE_SHALLOW_NODES plus its proof's expected nodes divided by
 * SHALLOW_DIVISOR, up to a maximum. That keeps the splitting a small part of the whole. */
#define SHALLOW_DIVISOR 512
#define BASE_SHALLOW_NODES 500
#define MOST_SHALLOW_NODES 10000000

/* Whoever answers a unit is taken to have an endgame table for this part of the root's stones. */
#define TABLE_PERCENT 40

typedef struct splitter {
    move_orderer orderer;
    const answer_list *answers;
    kalah_round *round;
    double root_nodes; /* expected of the whole proof */
    double unit_share; /* a board with no more of the root's work than this is a unit */

    split_node *tree; /* of the present target. It means nothing while a board is unanswered */
    size_t tree_size, tree_room;
} splitter;

/* A board of the tree. */
typedef struct branch {
    proof_question at;
    kalah_position position;
    double share; /* of the root's work */
} branch;

typedef struct split_frame {
    node children[KALAH_MAX_PITS];
    branch next[KALAH_MAX_PITS];
} split_frame;
FRAMES_FIT(split_frame, MOST_PLIES, solver);

static eighths shallow_score(splitter *self, const node *board, double share)
{
    const double nodes = self->root_nodes * share / SHALLOW_DIVISOR + BASE_SHALLOW_NODES;
    return kalah_repeatable_shallow_search(
        self->orderer.tables, self->orderer.counter, board,
        (uint64_t)(nodes < MOST_SHALLOW_NODES ? nodes : MOST_SHALLOW_NODES));
}

static kalah_answer known_answer(const splitter *self, const branch *here)
{
    const bounds known = stones_of(here->at.board)
                             ? kalah_answered_bounds(self->answers, &here->position)
                             : (bounds){0, 0};
    return known.lower >= here->at.target  ? KALAH_HOLDS
           : known.upper < here->at.target ? KALAH_FAILS
                                           : KALAH_UNANSWERED;
}

/* A unit that does not fit is left for a later round. */
static void add_unit(splitter *self, const branch *here)
{
    kalah_round *round = self->round;
    if (round->unit_count < round->unit_room)
        round->units[round->unit_count++] =
            (kalah_unit){.position = here->position,
                         .has_bound = true,
                         .at_least = lead_in(&here->position) + here->at.target};
}

/* Only to compare the moves of one board. */
static double predicted_size(const splitter *self, const proof_question *at)
{
    const engine_tables *tables = self->orderer.tables;
    const int stones_above = stones_of(at->board) - self->orderer.table_stones;
    if (tables->variant.pits > PROOF_SIZE_PITS || stones_above <= 0)
        return 1;
    const eighths score = kalah_evaluate_board(&tables->eval, at->board).score;
    const proof_task task = {at->board, at->target,
                             score_over_target(&tables->variant, at->target, score), stones_above};
    return (double)from_log(predict_log_size(&tables->eval, &tables->proof_sizes, task));
}

/* In the solver's own order, which no answer changes. */
static int list_branches(splitter *self, const branch *here, node *children, branch *next)
{
    const game_variant *variant = &self->orderer.tables->variant;
    const int count = expand(variant, here->at.board, children);
    candidate moves[KALAH_MAX_PITS];
    for (int i = 0; i < count; i++)
        moves[i] = (candidate){.child = &children[i]};
    kalah_order_by_networks(&self->orderer, &here->at, moves, count);
    kalah_refine_order(&self->orderer, &here->at, moves, count);

    double total = 0;
    for (int i = 0; i < count; i++) {
        next[i] =
            (branch){question_after(variant, &here->at, moves[i].child, 0), here->position, 0};
        (void)kalah_move(&next[i].position, moves[i].child->pit);
        total += next[i].share = predicted_size(self, &next[i].at);
    }
    for (int i = 0; i < count; i++)
        next[i].share =
            here->share * (here->at.over_target < 0 ? next[i].share / total : CUTOFF_FRACTION);
    return count;
}

static void estimate_branch(splitter *self, branch *here)
{
    const node *board = here->at.board;
    const eighths score = stones_of(board) ? shallow_score(self, board, here->share) : 0;
    here->at.over_target =
        score_over_target(&self->orderer.tables->variant, here->at.target, score);
}

static kalah_answer walk(splitter *self, const branch *here);

/* For the player who makes the move. */
static kalah_answer walk_branch(splitter *self, const branch *next)
{
    const kalah_answer answer = walk(self, next);
    if (next->at.board->extra_turn || answer == KALAH_UNANSWERED)
        return answer;
    return answer == KALAH_HOLDS ? KALAH_FAILS : KALAH_HOLDS;
}

static bool is_promising(const branch *next)
{
    return (next->at.board->extra_turn ? next->at.over_target : -next->at.over_target) >= 0;
}

/* Moves a board's last subtree down over its others. */
static void keep_only_child(splitter *self, size_t first_child, size_t child)
{
    const size_t size = self->tree_size - child;
    memmove(&self->tree[first_child], &self->tree[child], size * sizeof *self->tree);
    self->tree_size = first_child + size;
}

/* Promising moves go first, one at a time; then all the others at once. */
static kalah_answer walk_branches(splitter *self, branch *next, int count)
{
    const size_t units_before = self->round->unit_count, first_child = self->tree_size;
    kalah_answer whole = KALAH_FAILS;
    for (int first_pass = 1; first_pass >= 0; first_pass--) {
        for (int i = 0; i < count; i++) {
            branch *move = &next[i];
            if (first_pass)
                estimate_branch(self, move);
            if (is_promising(move) != first_pass)
                continue;
            const size_t child = self->tree_size;
            const kalah_answer answer = walk_branch(self, move);
            if (answer == KALAH_HOLDS) {
                self->round->unit_count = units_before;
                keep_only_child(self, first_child, child);
                return answer;
            }
            if (answer == KALAH_UNANSWERED && first_pass)
                return answer;
            whole = answer == KALAH_UNANSWERED ? answer : whole;
        }
    }
    return whole;
}

/* Adds the units that a board still needs. The root is never one, since it must name a move. */
static kalah_answer answer_board(splitter *self, const branch *here)
{
    const kalah_answer known = here->at.parent ? known_answer(self, here) : KALAH_UNANSWERED;
    if (known != KALAH_UNANSWERED || !kalah_poll(self->orderer.counter->allowed, 0))
        return known;
    if (here->at.parent && (here->share <= self->unit_share || here->at.ply == MOST_PLIES)) {
        add_unit(self, here);
        return KALAH_UNANSWERED;
    }
    split_frame *frames = (void *)self->orderer.tables->frames->solver;
    split_frame *own = &frames[here->at.ply];
    return walk_branches(self, own->next, list_branches(self, here, own->children, own->next));
}

static bool make_room_in_tree(splitter *self)
{
    if (self->tree_size < self->tree_room)
        return true;
    const size_t room = 2 * self->tree_room + MOST_PLIES;
    split_node *grown = realloc(self->tree, room * sizeof *grown);
    if (!grown) {
        kalah_call_fail(self->orderer.counter->allowed.call, KALAH_ERROR_MEMORY);
        return false;
    }
    self->tree = grown;
    self->tree_room = room;
    return true;
}

/* answer_board(), which also puts the board in the tree. */
static kalah_answer walk(splitter *self, const branch *here)
{
    if (!make_room_in_tree(self))
        return KALAH_UNANSWERED;
    const size_t index = self->tree_size++;
    const kalah_answer answer = answer_board(self, here);
    self->tree[index] = (split_node){(uint32_t)(self->tree_size - index), here->at.board->pit};
    return answer;
}

/* Replaces a bound's tree with the present one. */
static void keep_tree(splitter *self, split_node **kept)
{
    free(*kept);
    *kept = self->tree;
    self->tree = NULL;
    self->tree_size = self->tree_room = 0;
}

split_proof kalah_split_root(search_context *search, budget allowed, bounds window,
                             const answer_list *answers, kalah_round *round)
{
    const game_variant *variant = &search->tables->variant;
    kalah_result *result = &search->result;
    node_counter counter = {.allowed = allowed};
    const int table_stones = variant->packed ? stones_of(&search->root) * TABLE_PERCENT / 100 : 0;
    splitter self = {
        .orderer = {search->tables, table_stones, &counter, kalah_repeatable_shallow_search},
        .answers = answers,
        .round = round,
        .root_nodes = (double)kalah_rough_proof_nodes(search->tables, &search->root),
        .unit_share = UNIT_SIZE_FACTOR / (double)round->unit_room};
    const eighths score = shallow_score(&self, &search->root, 1);
    result->score = search->lead + (double)score / EIGHTHS_PER_STONE;

    split_proof proof = {NULL, NULL};
    for (bounds open; is_open(open = overlap(root_bounds(search), window));) {
        const int target =
            next_target((double)score / EIGHTHS_PER_STONE, open, variant->rule.value_step);
        const branch root = {
            {NULL, &search->root, target, 0, score_over_target(variant, target, score)},
            *search->position,
            1};
        const kalah_answer answer = walk(&self, &root);
        if (answer == KALAH_UNANSWERED)
            break;
        if (answer == KALAH_HOLDS) {
            result->lower = search->lead + target;
            keep_tree(&self, &proof.lower);
            result->line[0] = proof.lower[1].pit;
            result->line_length = 1;
        } else {
            result->upper = search->lead + target - variant->rule.value_step;
            keep_tree(&self, &proof.upper);
        }
    }
    kalah_counter_close(&counter);
    free(self.tree);
    return proof;
}
