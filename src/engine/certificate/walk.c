#include "walk.h"

#include "../board/movegen.h"
#include "../solve/all_node.h"
#include "file.h"

/* A branch becomes known only if this many of its moves lead to further branches. Each known board
 * costs the checker memory, and citing a smaller one saves little. */
#define LEAST_BRANCHES_IF_KNOWN 3

#define MOST_REPLY_MOVES 32

/* Some moves of one turn. */
typedef struct pit_sequence {
    int length;
    uint8_t pit[MOST_REPLY_MOVES];
} pit_sequence;

static inline void write_pit(strategy_walk *walk, int index)
{
    *walk->symbols++ = (uint8_t)(index + 1);
}

static void stop(strategy_walk *walk)
{
    walk->picker.solver.unwind_to = UNWIND_ALL;
}

static inline node child_by_pit(const game_variant *variant, const node *board, int pit)
{
    if (!variant->packed)
        return kalah_child_by_pit(variant, board, pit);
    node child;
    place_child(&child, sow_packed(variant, board->board.row[0], board->board.row[1], pit - 1),
                pit - 1);
    return child;
}

/* For a board that has its key, where the opponent is to move. */
static inline void reach_branch(strategy_walk *walk, const strategy_board *here)
{
    if (is_known(&walk->picker.checker, here)) {
        *walk->symbols++ = SYMBOL_KNOWN;
    } else {
        walk->branch = *here;
        walk->has_branch = true;
    }
}

/* Writes the prover's moves as far as a leaf or a branch. The first are the planned ones. */
static void write_line(strategy_walk *walk, strategy_board here, const pit_sequence *planned)
{
    const prover *solver = &walk->picker.solver;
    for (int made = 0; !is_leaf(&walk->picker.checker, &here); made++) {
        if (here.ply == KALAH_MAX_LINE) {
            kalah_call_fail(solver->counter.allowed.call, KALAH_ERROR_TOO_LONG);
            stop(walk);
            return;
        }
        if (!here.prover_moves) {
            compute_key(solver->variant, &here.board);
            reach_branch(walk, &here);
            return;
        }
        const int pit = made < planned->length ? planned->pit[made]
                                               : kalah_pick_proved_move(&walk->picker, &here);
        if (!pit) {
            stop(walk);
            return;
        }
        write_pit(walk, pit - 1);
        const node child = child_by_pit(solver->variant, &here.board, pit);
        here = board_after(solver->variant, &here, &child);
    }
}

void kalah_walk_from(strategy_walk *walk, const strategy_board *root)
{
    write_line(walk, *root, &(pit_sequence){0});
}

/* ---- Branches with replies from the kernel. They are most of a strategy. ---- */

static inline proof_distance distance_at(const strategy_walk *walk, const strategy_board *here)
{
    const int stones = stones_of(&here->board);
    return (proof_distance){stones - walk->picker.checker.endgame_stones,
                            (stones - here->target) / 2 + 1};
}

static bool suits_replies(const strategy_walk *walk, const strategy_board *here)
{
    const game_variant *variant = walk->picker.solver.variant;
    const int stones = stones_of(&here->board);
    /* A reply has fewer moves than stones, so it cannot make the line too long. */
    if (!variant->packed || stones > variant->key_stones || stones == PACKED_STONES ||
        here->ply + stones >= KALAH_MAX_LINE - 1)
        return false;
    const proof_distance distance = distance_at(walk, here);
    return has_relay(&variant->rule) ? distance.to_bank <= RELAY_MOST_TO_BANK
                                     : distance.stones_above_table < ALL_NODE_STONE_LIMIT;
}

/* The board after a move and its reply, where both rows have stones. */
static inline strategy_board end_of_reply(const strategy_walk *walk, const walk_frame *frame,
                                          int move)
{
    const replied_moves *moves = &frame->with.replied.moves;
    const bool same_mover = moves->same_mover[move][0];
    const int target = frame->at.target - moves->gain[move][0] + moves->loss[move][0];
    strategy_board end;
    end.board.board.row[0] = moves->row[0][move];
    end.board.board.row[1] = moves->row[1][move];
    end.board.stones[0] = moves->sums[0][move][PACKED_PITS - 1];
    end.board.stones[1] = moves->sums[1][move][PACKED_PITS - 1];
    end.board.key = frame->with.replied.key[move];
    end.target = same_mover ? target : walk->picker.solver.sources.value_step - target;
    end.ply = frame->at.ply + 1;
    end.prover_moves = !same_mover;
    return end;
}

/* Returns how many of the moves lead to branches. */
static int list_replies(strategy_walk *walk, walk_frame *frame)
{
    const prover *solver = &walk->picker.solver;
    const node *board = &frame->at.board;
    replied_moves *moves = &frame->with.replied.moves;
    frame->count =
        solver->tables->reply_to_moves(&solver->tables->replies, board->board.row[0],
                                       board->board.row[1], distance_at(walk, &frame->at), moves);
    int branches = 0;
    for (unsigned left = moves->in_table | moves->above_table; left;) {
        const unsigned move = highest_bit(left);
        left ^= 1U << move;
        frame->with.replied.key[move] =
            key_of_ranks(rank_of_sums(solver->variant, moves->sums[0][move]),
                         rank_of_sums(solver->variant, moves->sums[1][move]));
        const strategy_board end = end_of_reply(walk, frame, (int)move);
        if (moves->replied[move][0])
            PREFETCH(probe_address(&solver->sources, &end.board));
        if (moves->above_table >> move & 1) {
            PREFETCH(tt_address(walk->picker.checker.boards, end.board.key));
            branches++;
        }
    }
    return branches;
}

/* The kernel gives only the rows after its reply. Its moves were the extra turns, nearest the kalah
 * first, and then the one from the only pit that lost stones. The checker reads none after a leaf.
 */
static inline void write_policy_reply(strategy_walk *walk, const walk_frame *frame, int move)
{
    const game_variant *variant = walk->picker.solver.variant;
    const replied_moves *moves = &frame->with.replied.moves;
    const uint64_t *rows = frame->at.board.board.row;
    const proof_distance distance = distance_at(walk, &frame->at);
    const int above_table = distance.stones_above_table - moves->gain[move][0];
    int banks_to_leaf = above_table < distance.to_bank ? above_table : distance.to_bank;

    uint64_t row = sow_pit(variant, rows[0], rows[1], moves->index[move][0]).other;
    for (uint64_t pits; (pits = extra_turn_pits(variant, row));) {
        const int index = take_last_pit(&pits);
        write_pit(walk, index);
        if (--banks_to_leaf == 0)
            return;
        row = sow_pit(variant, row, 0, index).own;
    }
    const uint64_t after = moves->row[moves->same_mover[move][0] != 0][move];
    const uint64_t emptied = filled_pits(row) & ~filled_pits(after);
    int index = emptied ? (int)highest_bit(emptied) / 8 : 0;
    while (row_pit(after, index) >= row_pit(row, index)) /* a lap refills the pit */
        index++;
    write_pit(walk, index);
}

/* Any other reply's moves, by a search of the turn for those that lead to its rows. */
static bool find_reply(const game_variant *variant, sown_rows from, const sown_rows *to,
                       pit_sequence *found)
{
    if (found->length == MOST_REPLY_MOVES)
        return false;
    uint8_t *pit = &found->pit[found->length++];
    for (uint64_t pits = filled_pits(from.own); pits;) {
        const int index = take_last_pit(&pits);
        sown_rows after = sow_by_rules(variant, from.own, from.other, index);
        after.gain += from.gain;
        *pit = (uint8_t)(index + 1);
        if (after.own == to->own && after.other == to->other && after.extra_turn == to->extra_turn)
            return true;
        if (after.extra_turn && after.gain <= to->gain && after.own && after.other &&
            find_reply(variant, after, to, found))
            return true;
    }
    found->length--;
    return false;
}

/* Leaves the plan empty unless the reply is proved. */
static void plan_reply(strategy_walk *walk, const replied_moves *moves, int move,
                       const strategy_board *start, pit_sequence *planned)
{
    const game_variant *variant = walk->picker.solver.variant;
    const bool turn_passed = moves->same_mover[move][0];
    const sown_rows reply = {moves->row[turn_passed][move], moves->row[!turn_passed][move],
                             moves->loss[move][0], !turn_passed};
    node last;
    place_child(&last, sweep_if_over(variant, reply), 0);
    last.key = packed_key(variant, &last);
    const strategy_board end = board_after(variant, start, &last);
    const uint64_t *rows = start->board.board.row;
    if (kalah_is_proved(&walk->picker, &end))
        find_reply(variant, (sown_rows){rows[0], rows[1], 0, true}, &reply, planned);
}

/* For a move that is not `unusual`, without relay sowing, while the frame's endgames are still the
 * checker's. False, with nothing written, if its reply is not proved. */
static inline bool write_usual_move(strategy_walk *walk, const walk_frame *frame, int move)
{
    const replied_moves *moves = &frame->with.replied.moves;
    if (!((moves->in_table | moves->above_table) >> move & 1)) { /* the reply banks enough */
        write_policy_reply(walk, frame, move);
        return true;
    }
    strategy_board end = end_of_reply(walk, frame, move);
    if (moves->replied[move][0]) {
        if (!proves(probe(&walk->picker.solver.sources, &end.board), &end) &&
            !kalah_is_proved(&walk->picker, &end))
            return false;
        const uint8_t *first = walk->symbols;
        write_policy_reply(walk, frame, move);
        end.ply += (int)(walk->symbols - first);
    }
    if (moves->above_table >> move & 1)
        reach_branch(walk, &end);
    return true;
}

static inline void write_replied_move(strategy_walk *walk, const walk_frame *frame, int move)
{
    const game_variant *variant = walk->picker.solver.variant;
    const replied_moves *moves = &frame->with.replied.moves;
    const bool is_usual = !has_relay(&variant->rule) &&
                          frame->endgame_stones == walk->picker.checker.endgame_stones &&
                          !(moves->unusual >> move & 1);
    if (is_usual && write_usual_move(walk, frame, move))
        return;
    const node child = child_by_pit(variant, &frame->at.board, moves->index[move][0] + 1);
    const strategy_board start = board_after(variant, &frame->at, &child);
    pit_sequence planned = {0};
    if (!is_usual && moves->replied[move][0])
        plan_reply(walk, moves, move, &start, &planned);
    write_line(walk, start, &planned);
}

/* ---- Any branch ---- */

/* Returns how many of the moves lead to boards that are not leaves. */
static int list_children(const strategy_walk *walk, walk_frame *frame)
{
    const game_variant *variant = walk->picker.solver.variant;
    frame->count = expand_without_keys(variant, &frame->at.board, frame->with.children);
    int branches = 0;
    for (int i = 0; i < frame->count; i++) {
        const strategy_board next = board_after(variant, &frame->at, &frame->with.children[i]);
        branches += !is_leaf(&walk->picker.checker, &next);
    }
    return branches;
}

void kalah_walk_branch(strategy_walk *walk)
{
    node_counter *counter = &walk->picker.solver.counter;
    if (!reserve_nodes(counter, KALAH_MAX_PITS)) {
        stop(walk);
        return;
    }
    walk_frame *frame = &walk->frames[walk->depth++];
    walk->has_branch = false;
    frame->at = walk->branch;
    frame->nodes_before = nodes_counted(counter);
    frame->endgame_stones = walk->picker.checker.endgame_stones;
    frame->has_replies = suits_replies(walk, &frame->at);
    const int branches =
        frame->has_replies ? list_replies(walk, frame) : list_children(walk, frame);
    frame->left = frame->count;
    counter->credit -= frame->count;
    frame->becomes_known = has_exact_key(&frame->at.board) && branches >= LEAST_BRANCHES_IF_KNOWN;
    *walk->symbols++ = frame->becomes_known ? SYMBOL_EVERY_MOVE_THEN_KNOWN : SYMBOL_EVERY_MOVE;
}

static void leave_branch(strategy_walk *walk)
{
    const prover *solver = &walk->picker.solver;
    const walk_frame *frame = &walk->frames[--walk->depth];
    if (!frame->becomes_known)
        return;
    make_known(&walk->picker.checker, &frame->at, solver->sources.value_step,
               nodes_counted(&solver->counter) - frame->nodes_before);
    walk->made_known++;
}

bool kalah_walk_to_branch(strategy_walk *walk)
{
    const game_variant *variant = walk->picker.solver.variant;
    while (is_unfinished(walk) && walk->symbols <= walk->symbols_end) {
        if (walk->has_branch)
            return true;
        walk_frame *frame = &walk->frames[walk->depth - 1];
        if (!frame->left) {
            leave_branch(walk);
        } else if (frame->has_replies) {
            write_replied_move(walk, frame, --frame->left);
        } else {
            const node *child = &frame->with.children[frame->count - frame->left--];
            const strategy_board next = board_after(variant, &frame->at, child);
            kalah_walk_from(walk, &next);
        }
    }
    return false;
}
