/* What reading and writing checkpoints share: a header, the moves in progress, and then the
 * entries. Numbers are little-endian. Format 1 has the same header, and other records. */
#ifndef KALAH_ENGINE_SOLVE_CHECKPOINT_FORMAT_H
#define KALAH_ENGINE_SOLVE_CHECKPOINT_FORMAT_H

#include "../../platform/checksum.h"
#include "../../platform/save.h"
#include "checkpoint.h"

#define CHECKPOINT_MAGIC "\x89KALCK\r\n"
#define CHECKPOINT_VERSION 2

/* Margins and values are stored with this added, and the guess in 64ths of a stone. */
#define MARGIN_BIAS 256
#define GUESS_PARTS 64

#define TURN_BYTES (MOST_STONES_IN_FILE + 1)

enum {
    AT_FORMAT = MAGIC_BYTES,
    AT_RULE_SET = 12,
    AT_WIDTH,
    AT_TO_MOVE,
    AT_ROWS = 16,
    AT_KALAHS = AT_ROWS + 2 * KALAH_MAX_PITS,
    AT_LOWER = AT_KALAHS + 2,
    AT_UPPER = AT_LOWER + 2,
    AT_GUESS = AT_UPPER + 2,
    AT_NODES = AT_GUESS + 2,
    AT_MS = AT_NODES + WORD_BYTES,
    AT_IN_PROGRESS_COUNT = AT_MS + WORD_BYTES,
    AT_BODY_BYTES = AT_IN_PROGRESS_COUNT + WORD_BYTES, /* in format 1, the number of entries */
    AT_TURN = AT_BODY_BYTES + WORD_BYTES,
    AT_BODY_SUM = AT_TURN + TURN_BYTES,
    AT_HEADER_SUM = AT_BODY_SUM + WORD_BYTES,
    HEADER_BYTES = AT_HEADER_SUM + WORD_BYTES
};

/* A record is a board in stars and bars: for each pit, a 0 bit for each stone and then a 1 bit. It
 * is padded to whole bytes, and three bytes of numbers follow:
 *
 *     23    18 17     9 8      0
 *     | weight | upper  | lower  |    an entry
 *     | weight |  pit   | target |    a move in progress */
#define NUMBER_BYTES 3
#define NUMBER_BITS 9
#define NUMBER_MASK ((1 << NUMBER_BITS) - 1)
#define MOST_WEIGHT 63 /* all that its six bits hold */

static inline size_t record_bytes(int stones, int pits)
{
    return (size_t)(stones + 2 * pits + 7) / 8 + NUMBER_BYTES;
}

/* The body's checksum is made block by block, each with the one before as its seed. */
#define BLOCK_BYTES 4096

static inline uint64_t sum_of_blocks(const uint8_t *body, size_t size)
{
    uint64_t sum = 0;
    for (size_t at = 0; at < size; at += BLOCK_BYTES)
        sum = checksum(body + at, size - at < BLOCK_BYTES ? size - at : BLOCK_BYTES, sum);
    return sum;
}

static inline unsigned read_short(const uint8_t *bytes)
{
    return bytes[0] | (unsigned)bytes[1] << 8;
}

static inline void write_short(uint8_t *bytes, unsigned number)
{
    bytes[0] = (uint8_t)number;
    bytes[1] = (uint8_t)(number >> 8);
}

/* The step between one possible value of a board and the next. */
static inline int value_step_of(const kalah_position *board)
{
    return kalah_rule_set((kalah_rules)board->rules).value_step;
}

/* Whether a board could have these bounds, and has no more than `most_stones`. */
static inline bool has_possible_bounds(const kalah_position *board, bounds value, int most_stones)
{
    const int stones = stones_in_rows(board), step = value_step_of(board);
    return stones <= most_stones && value.lower <= value.upper &&
           is_possible_value(stones, value.lower, step) &&
           is_possible_value(stones, value.upper, step);
}

static inline bool is_possible_move(const move_in_progress *move, int most_stones)
{
    return has_possible_bounds(&move->board, (bounds){move->target, move->target}, most_stones) &&
           move->pit >= 1 && move->pit <= move->board.pits && move->board.pit[0][move->pit - 1];
}

#endif
