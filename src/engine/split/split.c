#include "split.h"

#include "../solver/forecast.h"
#include "../solver/growth.h"
#include "../solver/order.h"
#include "../solver/window.h"

/* A unit may have this many even shares of the work, which makes about as many as there is room
 * for. */
#define SHARES_PER_UNIT 3.0

/* A move that is expected to do gets this much of its board's work. */
#define CUT_SHARE 0.9
#define MOST_PLIES 32

/* A board's search gets one part in this many of the nodes expected of its proof. */
#define SCOUT_SHARE 512
#define LEAST_SCOUT_NODES 500
#define MOST_SCOUT_NODES 10000000

/* Whoever answers a unit is taken to have an endgame table for this part of the root's stones. */
#define TABLE_PERCENT 40

typedef struct splitter {
    prover orderer; /* only ever sorts moves */
    const answer_list *answers;
    kalah_round *round;
    double root_nodes, finest;
    int root_pit;
} splitter;

/* A board of the tree. */
typedef struct branch {
    frame at;
    kalah_position position;
    double share; /* of the root's work */
} branch;

typedef struct split_frame {
    move_list moves;
    branch next[KALAH_MAX_PITS];
} split_frame;
FRAMES_FIT(split_frame, MOST_PLIES, solver);

static int scout(splitter *self, const node *board, double share)
{
    const proof *whole = self->orderer.proof;
    const double nodes = self->root_nodes * share / SCOUT_SHARE + LEAST_SCOUT_NODES;
    return whole->scout(whole->tables, &self->orderer.meter, board,
                        (uint64_t)(nodes < MOST_SCOUT_NODES ? nodes : MOST_SCOUT_NODES));
}

static kalah_answer recall(const splitter *self, const branch *here)
{
    const bounds known =
        stones_of(here->at.board) ? kalah_recall(self->answers, &here->position) : (bounds){0, 0};
    return known.lower >= here->at.target  ? KALAH_HOLDS
           : known.upper < here->at.target ? KALAH_FAILS
                                           : KALAH_UNANSWERED;
}

/* Those that find no room wait for a later round. */
static void add_unit(splitter *self, const branch *here)
{
    kalah_round *round = self->round;
    if (round->unit_count < round->unit_room)
        round->units[round->unit_count++] =
            (kalah_unit){.position = here->position,
                         .has_bound = true,
                         .at_least = lead_in(&here->position) + here->at.target};
}

static double work_of(const splitter *self, const branch *next)
{
    const prover *orderer = &self->orderer;
    const frame *at = &next->at;
    if (orderer->shape->pits > EFFORT_PITS || height_above_table(orderer, at->board) <= 0)
        return 1;
    const int score = kalah_evaluate_board(orderer->eval, at->board).score;
    const proof_task task = {at->board, at->target, surplus_over(orderer->shape, at->target, score),
                             height_above_table(orderer, at->board)};
    return (double)work_of_effort(estimate_effort(orderer->eval, task));
}

/* In the solver's own order, which no answer changes. */
static int list_branches(splitter *self, const branch *here, move_list *moves, branch *next)
{
    const geometry *shape = self->orderer.shape;
    const int count = moves->count = expand(shape, here->at.board, moves->children);
    for (int i = 0; i < count; i++)
        moves->open[i] = (candidate){.child = &moves->children[i]};
    kalah_sort_statically(&self->orderer, &here->at, moves);
    kalah_refine_order(&self->orderer, &here->at, moves->open, count);

    double work = 0;
    for (int i = 0; i < count; i++) {
        const node *child = moves->open[i].child;
        next[i] = (branch){
            {&here->at, child, child_target(shape, child, here->at.target), here->at.ply + 1, 0},
            here->position,
            0};
        (void)kalah_move(&next[i].position, child->pit);
        work += next[i].share = work_of(self, &next[i]);
    }
    for (int i = 0; i < count; i++)
        next[i].share = here->share * (here->at.surplus < 0 ? next[i].share / work : CUT_SHARE);
    return count;
}

static void scout_surplus(splitter *self, branch *here)
{
    const node *board = here->at.board;
    const int score = stones_of(board) ? scout(self, board, here->share) : 0;
    here->at.surplus = surplus_over(self->orderer.shape, here->at.target, score);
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
    return (next->at.board->extra_turn ? next->at.surplus : -next->at.surplus) >= 0;
}

/* Promising moves go first, one at a time; then all the others at once. */
static kalah_answer walk_branches(splitter *self, branch *next, int count)
{
    const size_t units_before = self->round->unit_count;
    kalah_answer whole = KALAH_FAILS;
    for (int first_pass = 1; first_pass >= 0; first_pass--) {
        for (int i = 0; i < count; i++) {
            branch *move = &next[i];
            if (first_pass)
                scout_surplus(self, move);
            if (is_promising(move) != first_pass)
                continue;
            const kalah_answer answer = walk_branch(self, move);
            if (answer == KALAH_HOLDS) {
                self->round->unit_count = units_before;
                self->root_pit = move->at.board->pit;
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
static kalah_answer walk(splitter *self, const branch *here)
{
    const kalah_answer known = here->at.parent ? recall(self, here) : KALAH_UNANSWERED;
    if (known != KALAH_UNANSWERED || !kalah_job_poll(self->orderer.meter.job, 0))
        return known;
    if (here->at.parent && (here->share <= self->finest || here->at.ply == MOST_PLIES)) {
        add_unit(self, here);
        return KALAH_UNANSWERED;
    }
    split_frame *frames = (void *)self->orderer.proof->tables->frames->solver;
    split_frame *own = &frames[here->at.ply];
    return walk_branches(self, own->next, list_branches(self, here, &own->moves, own->next));
}

static splitter new_splitter(proof *whole, const answer_list *answers, kalah_round *round)
{
    const tables *kept = whole->tables;
    splitter made = {.orderer = {.proof = whole,
                                 .shape = &kept->shape,
                                 .eval = &kept->eval,
                                 .meter = {.job = whole->job}},
                     .answers = answers,
                     .round = round,
                     .root_nodes = (double)kalah_expected_effort(kept, whole->root),
                     .finest = SHARES_PER_UNIT / (double)round->unit_room};
    if (kept->shape.packed)
        made.orderer.known.endgame_stones = stones_of(whole->root) * TABLE_PERCENT / 100;
    return made;
}

void kalah_split_root(search_context *search, bounds window, const answer_list *answers,
                      kalah_round *round)
{
    const geometry *shape = &search->tables->shape;
    kalah_result *result = &search->result;
    proof whole = {.tables = search->tables,
                   .job = &search->job,
                   .root = &search->root,
                   .scout = search->scout};
    splitter self = new_splitter(&whole, answers, round);
    const int score = scout(&self, &search->root, 1);
    result->score = search->lead + (double)score / STONE;

    for (bounds open; is_open(open = overlap(root_bounds(search), window));) {
        const int target = next_target((double)score / STONE, open, shape->rule.value_step);
        const branch root = {{NULL, &search->root, target, 0, surplus_over(shape, target, score)},
                             *search->position,
                             1};
        const kalah_answer answer = walk(&self, &root);
        if (answer == KALAH_UNANSWERED)
            break;
        if (answer == KALAH_HOLDS) {
            result->lower = search->lead + target;
            result->line[0] = (uint8_t)self.root_pit;
            result->line_length = 1;
        } else {
            result->upper = search->lead + target - shape->rule.value_step;
        }
    }
    kalah_meter_close(&self.orderer.meter);
}
