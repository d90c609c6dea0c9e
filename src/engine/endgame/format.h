/* What reading and writing endgame files share.
 *
 *     0       8         12      13     14           15   16            24         32
 *     | magic | version | rules | pits | max stones | 0  | value count | checksum | values | sums
 *
 * Numbers are little-endian. */
#ifndef KALAH_ENGINE_ENDGAME_FORMAT_H
#define KALAH_ENGINE_ENDGAME_FORMAT_H

#include "../files/words.h"
#include "file.h"

#define LATEST_VERSION 3

enum {
    AT_VERSION = 8,
    AT_RULES = 12,
    AT_PITS,
    AT_MAX_STONES,
    AT_VALUE_COUNT = 16,
    AT_CHECKSUM = 24
};

/* The earliest that can hold a table, so that older programs read all that they can. */
static inline uint8_t version_for(kalah_rules rules, int pits)
{
    if (pits > 6)
        return 3;
    return KALAH_ENDING_OF(rules) == KALAH_ENDING_USUAL ? 1 : 2;
}

static inline uint64_t chunk_count(uint64_t value_count)
{
    return (value_count + FILE_CHUNK_BYTES - 1) / FILE_CHUNK_BYTES;
}

#endif
