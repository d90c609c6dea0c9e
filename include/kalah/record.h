/* Games, positions and moves as people save and type them.
 *
 *     [Format "2"]
 *     [Rules "standard"]
 *     [Position "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s"]
 *     [South "human"]
 *
 *     3-6 2-1 (2-3 5) 5    # a variation, and a comment
 *     *
 *
 * Reading takes `size` bytes of UTF-8, with or without a byte-order mark and with any line ends,
 * and reads typographic quotes, dashes and spaces as the plain ones. Text that could mean more than
 * one thing is refused. `fault` may be null; it gets the cause of a failure, or else zeros. Thread
 * safety is as in game.h. */
#ifndef KALAH_RECORD_H
#define KALAH_RECORD_H

#include "fault.h"
#include "file.h"
#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Longer text is KALAH_ERROR_TOO_LONG, to read or to write. */
#define KALAH_TEXT_MAX_BYTES 1048576

/* Variations that nest deeper are KALAH_ERROR_TOO_LONG, to read or to write. */
#define KALAH_MAX_NESTING 1000

/* How a text names pits, on a board of six. */
typedef enum {
    KALAH_NUMBERING_OWN = 0,   /* 1 to 6 for each side, as in all that the library writes */
    KALAH_NUMBERING_FROM_ZERO, /* 0 to 5 for each side */
    KALAH_NUMBERING_CONTINUED, /* South's 1 to 6, North's 7 to 12 */
    KALAH_NUMBERING_RING,      /* South's 1 to 6, North's 8 to 13 */
    KALAH_NUMBERING_LETTERS,   /* a to f for each side, in either case */
    KALAH_NUMBERING_RANGES     /* as a kalah_ranges says */
} kalah_numbering;

/* What each side calls its first and its last pit, in sowing order. A range may run downwards. */
typedef struct kalah_ranges {
    uint8_t first[2], last[2]; /* [side] */
    bool letters;              /* 1 stands for a, 2 for b, and so on */
} kalah_ranges;

/* Makes a game from a record; the caller must destroy it. The game opens at the move that the
 * CurrentLine tag names, or else at the end of its main line. The current line goes on from there
 * by first branches. `rules` apply if there is no Rules tag. With no Position tag, South starts on
 * six pits of four stones. */
KALAH_API kalah_status kalah_record_read(kalah_game **game, kalah_rules rules, const void *bytes,
                                         size_t size, kalah_fault *fault);

/* Writes the tags, all moves and comments, the current move, and a zero byte. `needed` (may be
 * null) gets the size that this takes, even with KALAH_ERROR_BUFFER. If `size` is 0, `text` may be
 * null as well. */
KALAH_API kalah_status kalah_record_write(const kalah_game *game, char *text, size_t size,
                                          size_t *needed);

/* Saves the record, as file.h describes. Unless told to overwrite, it replaces only an empty file,
 * or an earlier save of this game. That is a record with a Format tag that has not changed since
 * this game was read from it or saved to it, or whose moves, comments and tags are all in the game.
 * Another record is KALAH_ERROR_FILE_OTHER_WORK or KALAH_ERROR_FILE_NEWER; any other file is
 * KALAH_ERROR_FILE_KIND. */
KALAH_API kalah_status kalah_record_save(kalah_game *game, const char *path,
                                         const kalah_save_options *options);

/* A forgiving kalah_position_read(). The position may be followed by the name of its rule set,
 * which must be `rules`. A program that reads a list can skip a line if `fault->blank` is set. A
 * finished game has no side to move: kalah_text_unit() also gives the side that the text named. */
KALAH_API kalah_status kalah_text_position(kalah_position *position, kalah_rules rules,
                                           const void *bytes, size_t size, kalah_fault *fault);

/* Plays all the moves of a text, or none. Turn numbers, comments and variations are ignored. */
KALAH_API kalah_status kalah_text_play(kalah_game *game, const void *bytes, size_t size,
                                       kalah_fault *fault);

/* Start from `= {0}`; a null pointer stands for all zeros. */
typedef struct kalah_text_options {
    /* A kalah_rules, for a text that names none. A position that names others is refused, unless
     * these are KALAH_STANDARD and `rules_are_given` is false. */
    uint8_t rules;
    bool rules_are_given;

    /* The width that the board must have, or 0 for any. Rows of exactly that many numbers are then
     * read as pits with no kalahs, unless `has_kalahs` says that every row ends in its kalah. */
    uint8_t pits;
    bool has_kalahs;

    /* A kalah_numbering. A record with a Format tag always has the library's own. If the
     * numbering names pits by their indexes in one array, from 0, a position may be written as that
     * array. */
    uint8_t numbering;
    kalah_ranges ranges;
    uint8_t first; /* a kalah_side: who moves in such an array */

    uint8_t pie; /* a kalah_pie, for a record that has neither a Pie tag nor a Format tag */
} kalah_text_options;

/* The three readers above, for other people's notation. */
KALAH_API kalah_status kalah_record_read_as(kalah_game **game, const kalah_text_options *options,
                                            const void *bytes, size_t size, kalah_fault *fault);
KALAH_API kalah_status kalah_text_position_as(kalah_position *position,
                                              const kalah_text_options *options, const void *bytes,
                                              size_t size, kalah_fault *fault);
KALAH_API kalah_status kalah_text_play_as(kalah_game *game, const kalah_text_options *options,
                                          const void *bytes, size_t size, kalah_fault *fault);

/* "own", "from-zero", "continued", "ring" or "letters", in static storage. Null for any other
 * value, so counting up from 0 lists them all. */
KALAH_API const char *kalah_numbering_name(kalah_numbering numbering);

/* Sets `numbering` and `ranges` from one of those names, or from South's range and North's, such as
 * "0-5,7-12", "6-1,6-1" or "a-f,g-l". */
KALAH_API kalah_status kalah_numbering_read(kalah_text_options *options, const char *text);

#ifdef __cplusplus
}
#endif

#endif
