/* Endgame files. docs/formats.md gives the format in full. Numbers are little-endian.
 *
 *     0       8         12      13     14           15   16            24         32
 *     | magic | version | rules | pits | max stones | 0  | value count | checksum | values | sums
 */
#ifndef KALAH_ENGINE_ENDGAME_FILE_H
#define KALAH_ENGINE_ENDGAME_FILE_H

#include "../../platform/memory.h"
#include "../call.h"
#include "table.h"

#define FILE_MAGIC "\x89KALAH\r\n"
#define FILE_HEADER_BYTES 32
#define FILE_CHUNK_BYTES 16384 /* values under one checksum */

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

/* Under relay sowing only small tables are worth their time, and a search builds those at once. */
static inline bool has_file_format(kalah_rules rules, int pits)
{
    return kalah_is_packed(rules, pits) && !(kalah_rule_flags((uint8_t)rules) & RELAY_SOWING);
}

static inline uint64_t chunk_count(uint64_t value_count)
{
    return (value_count + FILE_CHUNK_BYTES - 1) / FILE_CHUNK_BYTES;
}

typedef struct endgame_file {
    mapped_file map;
    kalah_rules rules;
    int pits;
    uint64_t value_count;
    uint64_t seed;    /* of the chunks' checksums */
    uint8_t *checked; /* shared: a flag for each chunk that was found intact */
    endgame_table table;
} endgame_file;

uint64_t kalah_endgame_file_bytes(uint64_t value_count);

/* Writes a table's first layers as a file. */
kalah_status kalah_endgame_file_write(FILE *stream, const endgame_table *table,
                                      const game_variant *variant, const kernels *loops,
                                      int max_stones, budget allowed);

/* Checks the header and the size, and leaves the values to kalah_check_chunk(). Where files are
 * copied and not mapped, the copy counts against `memory`, and must leave `spare` bytes of it. */
kalah_status kalah_endgame_file_open(endgame_file **file, const char *path, memory_account *memory,
                                     uint64_t spare);

/* A kalah_replace_fn: whether the table that a kalah_endgame_info describes covers the file's. */
kalah_status kalah_may_replace_endgame_file(const char *path, const void *info);

/* Null is allowed. */
void kalah_endgame_file_close(endgame_file *file, memory_account *memory);

/* Whether a chunk matches its checksum. If so, that is remembered. */
bool kalah_check_chunk(const endgame_file *file, size_t chunk);

/* Copies the values of one layer into the blocks of `to`, checking them all. */
kalah_status kalah_copy_layer(const endgame_table *to, const endgame_file *file,
                              const game_variant *variant, const kernels *loops, int stones,
                              budget allowed);

static inline bool byte_is_intact(const endgame_file *file, const uint8_t *byte)
{
    size_t offset = (size_t)(byte - file->map.bytes) - FILE_HEADER_BYTES;
    return SHARED_LOAD(file->checked[offset / FILE_CHUNK_BYTES]) ||
           kalah_check_chunk(file, offset / FILE_CHUNK_BYTES);
}

#endif
