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

/* Earlier versions differ only in covering fewer rule sets and widths. */
#define LATEST_VERSION 3

enum {
    AT_VERSION = 8,
    AT_RULES = 12,
    AT_PITS,
    AT_MAX_STONES,
    AT_VALUE_COUNT = 16,
    AT_CHECKSUM = 24
};

static inline uint64_t chunk_count(uint64_t value_count)
{
    return (value_count + FILE_CHUNK_BYTES - 1) / FILE_CHUNK_BYTES;
}

#endif
