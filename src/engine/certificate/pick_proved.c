#include "pick_proved.h"

#include "../board/movegen.h"
#include "../solve/all_node.h"
#include "../solve/mtdf.h"
#include "../solve/order.h"

/* kalah_is_proved() searches a board with at most this many stones above the solver's endgame
 * table. The solver has often forgotten such boards, and their proofs are tiny. */
#define MOST_STONES_SEARCHED 6

bool kalah_is_proved(proved_picker *self, const strategy_board *here)
{
    prover *solver = &self->solver;
    if (is_secured(here) || is_known(&self->checker, here))
        return true;
    const bounds known = probe(&solver->sources, &here->board);
    const int above_table = stones_of(&here->board) - solver->sources.endgame_stones;
    if (settles(known, here->target) || here->prover_moves || !has_exact_key(&here->board) ||
        above_table <= 0 || above_table > MOST_STONES_SEARCHED)
        return proves(known, here);
    const proof_question question = {.board = &here->board, .target = here->target};
    return kalah_prove_all_node(solver, &question, kalah_prove_board) < here->target &&
           !is_unwinding(solver);
}

/* 0 if the tables prove no move. */
static int smallest_proved_move(proved_picker *self, const strategy_board *here)
{
    const prover *solver = &self->solver;
    node children[KALAH_MAX_PITS];
    const int made = expand(solver->variant, &here->board, children);
    for (int i = 0; i < made; i++) {
        PREFETCH(probe_address(&solver->sources, &children[i]));
        PREFETCH(tt_address(self->checker.boards, children[i].key));
    }
    candidate moves[KALAH_MAX_PITS];
    int count = 0;
    for (const node *child = children; child < children + made; child++) {
        const strategy_board next = board_after(solver->variant, here, child);
        if (is_secured(&next) || is_known(&self->checker, &next))
            return child->pit;
        if (!proves(probe(&solver->sources, child), &next))
            continue;
        if (is_leaf(&self->checker, &next))
            return child->pit;
        moves[count++] = (candidate){.child = child};
    }
    if (count > 1) {
        const move_orderer orderer = {.tables = solver->tables,
                                      .table_stones = self->checker.endgame_stones};
        const proof_question question = {.board = &here->board, .target = here->target};
        kalah_order_by_networks(&orderer, &question, moves, count);
    }
    return count ? moves[0].child->pit : 0;
}

static int newly_proved_move(proved_picker *self, const strategy_board *here)
{
    prover *solver = &self->solver;
    engine_call *call = solver->counter.allowed.call;
    node board = here->board;
    compute_key(solver->variant, &board);
    proof_result found;
    if (self->search) {
        if (!kalah_test_target(self->search, whole_budget(call), &board, here->target, &found))
            return 0;
        solver->sources = proof_sources(solver->tables, call); /* they may have grown */
    } else {
        found = kalah_prove_from_root(solver, &board, here->target);
        if (is_unwinding(solver))
            return 0;
    }
    if (found.bound >= here->target)
        return found.pit;
    kalah_contradicted(solver->tables, call);
    return 0;
}

int kalah_pick_proved_move(proved_picker *self, const strategy_board *here)
{
    const int pit = smallest_proved_move(self, here);
    return pit ? pit : newly_proved_move(self, here);
}
