/* What reading and writing checkpoints share: a header, the moves in progress, and then the
 * entries. Numbers are little-endian. */
#ifndef KALAH_ENGINE_SOLVE_CHECKPOINT_FORMAT_H
#define KALAH_ENGINE_SOLVE_CHECKPOINT_FORMAT_H

#include "../../platform/checksum.h"
#include "../../platform/save.h"
#include "checkpoint.h"

#define CHECKPOINT_MAGIC "\x89KALCK\r\n"
#define CHECKPOINT_VERSION 1

/* Margins are stored with this added, and the guess in 64ths of a stone. */
#define MARGIN_BIAS 256
#define GUESS_PARTS 64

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
    AT_ENTRY_COUNT = AT_IN_PROGRESS_COUNT + WORD_BYTES,
    AT_TURN = AT_ENTRY_COUNT + WORD_BYTES,
    AT_BODY_SUM = AT_TURN + KALAH_MAX_STONES + 1,
    AT_HEADER_SUM = AT_BODY_SUM + WORD_BYTES,
    HEADER_BYTES = AT_HEADER_SUM + WORD_BYTES
};

/* The body is all records: a word, and 16 bits. For an entry, those are the bits of its hash that
 * the word lacks. For a move in progress they are 0. */
#define RECORD_BYTES (WORD_BYTES + 2)

static inline unsigned read_short(const uint8_t *bytes)
{
    return bytes[0] | (unsigned)bytes[1] << 8;
}

static inline void write_short(uint8_t *bytes, unsigned number)
{
    bytes[0] = (uint8_t)number;
    bytes[1] = (uint8_t)(number >> 8);
}

static inline uint64_t absorb_record(uint64_t sum, const uint8_t *record)
{
    return absorb(absorb(sum, read_word(record)), read_short(record + WORD_BYTES));
}

#endif
