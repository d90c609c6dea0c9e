/* Each table grows once the proofs so far have cost enough to justify the time to build it. */
#include "growth.h"

/* Roughly what a board of an endgame table costs to build, on one core. */
#define NS_PER_BOARD 2.0
#define RELAY_NS_PER_BOARD 80.0

/* A build gains little from more threads than this. The quiet pass has only stones / 2 tasks, one
 * for each pair of blocks, and the few largest hold most of the layer's boards. */
#define MOST_BUILD_THREADS 10

/* The time to spend on building the endgame table, as a fraction of that spent on proofs. Each
 * stone more makes a proof about a sixth shorter; where the rules bank slowly, over a third. */
#define BUILD_FRACTION 0.6
#define SLOW_BUILD_FRACTION 1.2

/* The memory divided by one of these is reserved for the table of proofs. A large endgame table
 * saves more nodes for its size, so where there can be one, it gets the rest first. */
#define PROOFS_DIVISOR 2
#define PROOFS_DIVISOR_WITH_ENDGAMES 16

/* A layer is built this many times sooner if the proof's predicted nodes would pay for it. A hard
 * position then gets its table early, and one that only looked hard still costs little. */
#define HEAD_START_FACTOR 16

/* The network predicts boards visited. The search counts about this many nodes for every two. */
#define NODES_PER_TWO_BOARDS 3

/* In eighths. MTD(f) picks targets near the true value. So if a target is this near the static
 * score, the difference is taken to be the score's error, and not a sign of an easy proof. */
#define STATIC_SCORE_TOLERANCE (2 * EIGHTHS_PER_STONE)

/* An endgame table of so few boards takes next to no time, and is built at once. */
#define FREE_BOARDS 2000

/* The endgame table that the player builds may take the budget divided by this. */
#define PLAYER_ENDGAMES_DIVISOR 6

/* Limits on that table's size. A smaller table takes several times NS_PER_BOARD for each board, and
 * would overrun its share of the budget, so the player builds none. */
#define PLAYER_ENDGAMES_FEWEST_BOARDS 500000
#define PLAYER_ENDGAMES_MOST_BOARDS 4000000

/* Nor does it if the position has over this many times the table's stones: no line would reach the
 * table. */
#define PLAYER_ENDGAMES_REACH 6

/* Fitted to starting positions. The base-2 logarithm of a solve's nodes is about
 * ROUGH_LEAST_DOUBLINGS + stones * pits * ROUGH_DOUBLINGS_PER_100 / 100. */
#define ROUGH_LEAST_DOUBLINGS 6
#define ROUGH_DOUBLINGS_PER_100 6
#define SLOW_ROUGH_DOUBLINGS_PER_100 8 /* where the rules bank slowly */
#define ROUGH_MOST_DOUBLINGS 62

/* A board this few stones above the endgame table is solved almost at once. */
#define TRIVIAL_STONES_ABOVE_TABLE 2

static uint64_t smaller(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

uint64_t kalah_rough_proof_nodes(const engine_tables *tables, const node *board)
{
    const int rate = banks_slowly(&tables->variant.rule) ? SLOW_ROUGH_DOUBLINGS_PER_100
                                                         : ROUGH_DOUBLINGS_PER_100;
    int doublings = ROUGH_LEAST_DOUBLINGS;
    if (stones_of(board) > endgame_stones(tables) + TRIVIAL_STONES_ABOVE_TABLE)
        doublings += stones_of(board) * tables->variant.pits * rate / 100;
    return (uint64_t)1 << (doublings < ROUGH_MOST_DOUBLINGS ? doublings : ROUGH_MOST_DOUBLINGS);
}

/* The network's prediction for one target, with the present endgame table. For packed boards. */
static uint64_t predicted_proof_nodes(const engine_tables *tables, const node *board, int target)
{
    const int stones_above = stones_of(board) - endgame_stones(tables);
    if (stones_above <= 0)
        return 0;
    eighths over = score_over_target(&tables->variant, target,
                                     kalah_evaluate_board(&tables->eval, board).score);
    over = over > STATIC_SCORE_TOLERANCE    ? over - STATIC_SCORE_TOLERANCE
           : over < -STATIC_SCORE_TOLERANCE ? over + STATIC_SCORE_TOLERANCE
                                            : 0;
    const proof_task task = {board, target, over, stones_above};
    return from_log(predict_log_size(&tables->eval, &tables->proof_sizes, task)) *
           NODES_PER_TWO_BOARDS / (2 * LINEAR_ONE);
}

static bool can_build_large_table(const game_variant *variant)
{
    return variant->packed && !has_relay(&variant->rule);
}

static uint64_t reserved_proof_table_bytes(const engine_tables *tables)
{
    return tables->engine_bytes / (can_build_large_table(&tables->variant)
                                       ? PROOFS_DIVISOR_WITH_ENDGAMES
                                       : PROOFS_DIVISOR);
}

/* Whether an endgame table would leave the two transposition tables their memory. */
static bool endgame_table_fits(const engine_tables *tables, int stones)
{
    const uint64_t reserved = reserved_proof_table_bytes(tables), now = tables->proofs.entries.size;
    return stones <= most_table_stones(tables->variant.pits) &&
           kalah_builder_bytes(&tables->variant, stones) + (now > reserved ? now : reserved) +
                   tables->scores.entries.size <=
               tables->memory.ceiling;
}

/* Its own share; or what the largest endgame table would leave, if that is more. */
uint64_t kalah_most_proof_table_bytes(const engine_tables *tables)
{
    const uint64_t reserved = reserved_proof_table_bytes(tables);
    if (!can_build_large_table(&tables->variant))
        return reserved;
    int stones = 2;
    while (endgame_table_fits(tables, stones + 1))
        stones++;
    const uint64_t taken =
        kalah_builder_bytes(&tables->variant, stones) + kalah_tables_most_score_bytes(tables);
    return taken + reserved < tables->memory.ceiling
               ? smaller(tables->memory.ceiling - taken, tables->engine_bytes / PROOFS_DIVISOR)
               : reserved;
}

/* This and grow_endgame_table() return the nodes after which to ask again. */
static uint64_t grow_proof_table(engine_tables *tables, budget allowed)
{
    /* It grows once there has been a node for each byte. About one node in four stores an entry of
     * eight bytes, so by then it has been filled twice over. */
    const uint64_t bytes = tables->proofs.entries.size;
    if (tables->growth_nodes < bytes)
        return bytes - tables->growth_nodes;

    uint64_t wanted = bytes ? bytes * TT_GROWTH : TT_FIRST_BYTES;
    if (bytes && !has_time_to_fill(allowed, wanted))
        return NO_NODE_LIMIT;
    if (wanted > reserved_proof_table_bytes(tables)) {
        if (!tables->most_proof_bytes) /* it takes a millisecond to work out */
            tables->most_proof_bytes = kalah_most_proof_table_bytes(tables);
        wanted = smaller(wanted, tables->most_proof_bytes);
    }
    kalah_tables_grow_proofs(tables, allowed, wanted);
    return tables->proofs.entries.size > bytes ? grow_proof_table(tables, allowed) : NO_NODE_LIMIT;
}

/* The proof nodes after which a table is due, if building it takes as long as `cost_nodes`. */
static uint64_t due_after(const rule_set *rule, double cost_nodes, uint64_t predicted_nodes)
{
    const double due = cost_nodes / (banks_slowly(rule) ? SLOW_BUILD_FRACTION : BUILD_FRACTION);
    return (uint64_t)((double)predicted_nodes >= due ? due / HEAD_START_FACTOR : due);
}

/* On top of the file's layers, if there is one. */
static bool build_up_to(engine_tables *tables, budget allowed, int stones)
{
    kalah_status status = KALAH_OK;
    if (tables->file)
        status = kalah_builder_copy_file(&tables->builder, &tables->variant, &tables->kernels,
                                         tables->file, &tables->memory, allowed);
    if (status == KALAH_ERROR_FILE_DAMAGED)
        kalah_call_fail(allowed.call, status);
    return status == KALAH_OK && kalah_tables_build_endgames(tables, allowed, stones) == KALAH_OK;
}

/* Adds each layer that is due, if it fits in the memory and in half of the time left. */
static uint64_t grow_endgame_table(engine_tables *tables, budget allowed, const node *board,
                                   int target)
{
    const int stones = stones_of(board);
    const game_variant *variant = &tables->variant;
    const int threads = allowed.call->threads;
    const double wall_ns_per_board =
        (has_relay(&variant->rule) ? RELAY_NS_PER_BOARD : NS_PER_BOARD) /
        (threads < MOST_BUILD_THREADS ? threads : MOST_BUILD_THREADS);
    int next = endgame_stones(tables) + 1;
    for (next = next < 2 ? 2 : next; next < stones && next <= most_table_stones(variant->pits);
         next++) {
        const uint64_t boards = board_count(variant, next);
        const double cost_nodes = (double)boards * wall_ns_per_board * threads / NS_PER_SOLVER_NODE;
        const uint64_t due = boards > FREE_BOARDS
                                 ? due_after(&variant->rule, cost_nodes,
                                             predicted_proof_nodes(tables, board, target))
                                 : 0;
        if (tables->growth_nodes < due)
            return due - tables->growth_nodes;

        const uint64_t new_boards = boards - board_count(variant, tables->builder.table.max_stones);
        if ((double)new_boards * wall_ns_per_board / 1e6 > ms_left(allowed) / 2 ||
            !endgame_table_fits(tables, next) || !build_up_to(tables, allowed, next))
            break;
    }
    return NO_NODE_LIMIT;
}

uint64_t kalah_grow_tables(engine_tables *tables, budget allowed, const node *board, int target)
{
    const uint64_t nodes = grow_proof_table(tables, allowed);
    if (!tables->proofs.entries.start || !tables->variant.packed)
        return nodes;
    return smaller(nodes, grow_endgame_table(tables, allowed, board, target));
}

void kalah_grow_player_endgames(engine_tables *tables, budget allowed, const node *board)
{
    /* The table repays its building time only under +finisher, unless the rules bank slowly. */
    const rule_set *rule = &tables->variant.rule;
    const bool is_finisher = rule->leftover_sign < 0;
    if (!is_finisher || banks_slowly(rule) || !can_build_large_table(&tables->variant))
        return;
    const double budget_ns =
        (double)affordable_nodes(allowed, NS_PER_PLAYER_NODE, 1) * NS_PER_PLAYER_NODE;
    int stones = 1;
    for (int next = 2; next < stones_of(board) && endgame_table_fits(tables, next); next++) {
        const uint64_t boards = board_count(&tables->variant, next);
        if (boards > PLAYER_ENDGAMES_MOST_BOARDS ||
            (double)boards * NS_PER_BOARD > budget_ns / PLAYER_ENDGAMES_DIVISOR)
            break;
        stones = next;
    }
    if (board_count(&tables->variant, stones) >= PLAYER_ENDGAMES_FEWEST_BOARDS &&
        stones > endgame_stones(tables) && stones * PLAYER_ENDGAMES_REACH >= stones_of(board))
        (void)build_up_to(tables, allowed, stones); /* the player can do without it */
}
