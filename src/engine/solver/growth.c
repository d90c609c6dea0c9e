/* Each table is bought once the nodes spent without it would have paid for it. */
#include "growth.h"

#include "prover.h"

/* Roughly what a board of an endgame table costs to build, on one core. */
#define NS_PER_BOARD 2.0

/* Time spent building the endgame table, for each unit spent on proofs without it. */
#define BUILD_SHARE 0.3

/* Until a proof has taken the effort expected of it, its nodes count this many times more. A hard
 * position then gets its table early, and one that only looked hard still costs little. */
#define HEAD_START 15

/* For turning the effort network's estimate into nodes. */
#define NODES_PER_WORK 3
#define NEAR_SURPLUS (2 * STONE)

/* Tables this small take next to no time. */
#define FREE_BOARDS 2000

static uint64_t smaller(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

/* This and grow_endgame() return the effort after which to ask again. */
static uint64_t grow_proof_table(tables *kept, job *work)
{
    transposition_table *proofs = &kept->proofs;
    uint64_t size = proofs->entries.size, wanted = size ? size * TT_GROWTH : TT_FIRST_BYTES;
    const uint64_t due = size; /* a node for each byte */
    if (kept->proof_effort < due)
        return size * 2 <= largest_proof_table(kept) ? due - kept->proof_effort : NO_NODE_LIMIT;

    if (size && !job_has_time_to_fill(work, wanted))
        return NO_NODE_LIMIT;
    kalah_tables_grow_proofs(kept, work, smaller(wanted, largest_proof_table(kept)));
    return proofs->entries.size > size ? grow_proof_table(kept, work) : NO_NODE_LIMIT;
}

/* The effort at which a table that costs as much as `nodes` is due. */
static uint64_t due_after(double nodes, uint64_t expected)
{
    double effort = nodes / BUILD_SHARE, hastened = effort / (1 + HEAD_START);
    return (uint64_t)(hastened * HEAD_START < (double)expected ? hastened
                                                               : effort - (double)expected);
}

uint64_t kalah_likely_nodes(const tables *kept, const node *board, int target)
{
    const geometry *shape = &kept->shape;
    if (!shape->packed)
        return kalah_expected_effort(kept, board);
    /* A target this near the static score was chosen for being near the value. */
    int surplus = surplus_over(shape, target, kalah_evaluate_board(&kept->eval, board).score);
    surplus = surplus > NEAR_SURPLUS    ? surplus - NEAR_SURPLUS
              : surplus < -NEAR_SURPLUS ? surplus + NEAR_SURPLUS
                                        : 0;
    const int height = stones_of(board) - endgame_stones(kept);
    if (height <= 0)
        return 0;
    return work_of_effort(
               estimate_effort(&kept->eval, (proof_task){board, target, surplus, height})) *
           NODES_PER_WORK / BOARD_PARTS;
}

/* On top of the file's layers, if there is one. */
static bool build_up_to(tables *kept, job *work, int stones)
{
    kalah_status status = KALAH_OK;
    if (kept->file)
        status = kalah_builder_seed(&kept->builder, &kept->shape, kept->file, &kept->memory, work);
    if (status == KALAH_ERROR_FILE_DAMAGED)
        kalah_job_fail(work, status);
    return status == KALAH_OK &&
           kalah_builder_grow(&kept->builder, &kept->shape, kept->kernels->tables, &kept->memory,
                              work, stones) == KALAH_OK;
}

static uint64_t grow_endgame(tables *kept, job *work, const node *board, int target)
{
    const int stones = stones_of(board);
    const geometry *shape = &kept->shape;
    int next = endgame_stones(kept) + 1;
    for (next = next < 2 ? 2 : next; next < stones && next <= most_table_stones(shape->pits);
         next++) {
        uint64_t boards = board_count(shape, next);
        double ns = (double)boards * NS_PER_BOARD;
        uint64_t due = boards > FREE_BOARDS
                           ? due_after(ns / NS_PER_NODE, kalah_likely_nodes(kept, board, target))
                           : 0;
        if (kept->proof_effort < due)
            return due - kept->proof_effort;

        uint64_t built = board_count(shape, kept->builder.table.max_stones);
        double ms = ns * (double)(boards - built) / (double)boards / 1e6 / work->threads;
        uint64_t others = largest_proof_table(kept) + kept->scores.entries.size;
        if (ms > (work->limit.ms - kalah_job_ms(work)) / 2 ||
            kalah_builder_bytes(shape, next) + others > kept->memory.ceiling ||
            !build_up_to(kept, work, next))
            break;
    }
    return NO_NODE_LIMIT;
}

kalah_status kalah_grow_tables(tables *kept, job *work, const node *board, int target,
                               uint64_t *nodes)
{
    *nodes = grow_proof_table(kept, work);
    if (kept->proofs.entries.start && kept->shape.packed)
        *nodes = smaller(*nodes, grow_endgame(kept, work, board, target));
    return work->failure;
}

uint64_t kalah_expected_effort(const tables *kept, const node *board)
{
    /* Fitted to starting positions: each stone multiplies the work, the more so on wide boards. */
    int pace = is_slow_to_bank(&kept->shape) ? 9 : 6;
    int doublings = 7 + stones_of(board) * kept->shape.pits * pace / 100;
    if (stones_of(board) <= endgame_stones(kept) + 2)
        doublings = 7;
    return (uint64_t)1 << (doublings < 62 ? doublings : 62);
}
