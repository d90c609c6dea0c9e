/* Endgame files: the exact value of every position with few enough stones in its pits, for one
 * rule set and board. They cover 1 to 8 pits and every rule set but avalanche.
 *
 * An engine builds such a table in memory whenever it pays, on top of its file's if it has one. So
 * a file only saves that time, and lets processes share one copy. Calls that take an engine follow
 * engine.h on threads, progress and cancelling. After KALAH_ERROR_IO, errno tells why. */
#ifndef KALAH_ENDGAME_H
#define KALAH_ENDGAME_H

#include "engine.h"

#ifdef __cplusplus
extern "C" {
#endif

#define KALAH_ENDGAME_MAX_STONES 42

typedef struct kalah_endgame_info {
    kalah_rules rules;
    int pits;
    int max_stones; /* in the pits of both rows together */
    uint64_t positions;
    uint64_t file_bytes;
    uint64_t build_memory_mb; /* the least `memory_mb` with which an engine can build it */
} kalah_endgame_info;

/* Describes the file that kalah_endgame_build() would make, for 2 to KALAH_ENDGAME_MAX_STONES
 * stones; on eight pits, 32. Thread safe. */
KALAH_API kalah_status kalah_endgame_describe(kalah_rules rules, int pits, int max_stones,
                                              kalah_endgame_info *info);

/* Builds a table, and saves it as file.h describes; but if no file was there, it does not wait for
 * the disk. It replaces only an empty file, a table of the same rules and pits with no more stones,
 * or one whose header is broken. These are refused at once: any other table, with
 * KALAH_ERROR_FILE_OTHER_WORK or KALAH_ERROR_FILE_NEWER; another kind of file, with
 * KALAH_ERROR_FILE_KIND; and what cannot fit, with KALAH_ERROR_MEMORY or, except in an ISO C build,
 * KALAH_ERROR_DISK_SPACE. */
KALAH_API kalah_status kalah_endgame_build(kalah_engine *engine, const char *path,
                                           kalah_rules rules, int pits, int max_stones);

/* The same, but it replaces the old file whatever that holds. */
KALAH_API kalah_status kalah_endgame_overwrite(kalah_engine *engine, const char *path,
                                               kalah_rules rules, int pits, int max_stones);

/* Maps a file for the engine's later searches, in place of any earlier one; a null `path` just
 * closes that. `info` may be null. An ISO C build reads the file instead, within `memory_mb`.
 *
 * Replace an open file only by renaming another onto it, as kalah_endgame_build() does. If it is
 * written to in place, searches return KALAH_ERROR_FILE_CHANGED until it is opened again; and if it
 * is cut short during one, POSIX raises SIGBUS in a searching thread, which kills a program that
 * has no handler. Windows lets nothing write to or replace an open file.
 *
 * Each part is checked when first used, so a search may return KALAH_ERROR_FILE_DAMAGED, but never
 * a wrong value. A search under other rules or pits returns KALAH_ERROR_FILE_RULES. */
KALAH_API kalah_status kalah_endgame_open(kalah_engine *engine, const char *path,
                                          kalah_endgame_info *info);

/* Checks every byte of a file. `info` may be null. */
KALAH_API kalah_status kalah_endgame_verify(kalah_engine *engine, const char *path,
                                            kalah_endgame_info *info);

#ifdef __cplusplus
}
#endif

#endif
