/* Games, positions and moves as people save and type them. Files are left to the caller.
 *
 *     [Format "1"]
 *     [Rules "standard"]
 *     [Position "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s"]
 *     [South "human"]
 *
 *     3-6 2-1 5    # a comment
 *
 * Reading takes `size` bytes of UTF-8, UTF-16, Windows-1251 or Windows-1252, with any line ends,
 * and reads typographic quotes, dashes and spaces as the plain ones. `fault` may be null; it is
 * filled on any failure. Writing gives UTF-8. Thread safety is as in game.h. */
#ifndef KALAH_RECORD_H
#define KALAH_RECORD_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Longer text is KALAH_ERROR_TOO_LONG, to read or to write. */
#define KALAH_TEXT_MAX_BYTES 1048576

typedef struct kalah_fault {
    size_t line, column; /* from 1, in characters; 0 where the fault has no one place */
    size_t move;         /* which move of the text is at fault, from 1; or 0 */
    int pit;             /* the pit that it names, if from 1 to KALAH_MAX_PITS; or 0 */
    bool blank;          /* there were only spaces and comments where a position must be */
    char cause[256];     /* English, safe to print: "move 12: North's pit 3 is empty" */
    uint64_t reserved[2];
} kalah_fault;

/* Makes a game from a record, with all its moves played; the caller must destroy it. `rules` hold
 * if there is no Rules tag. With no Position tag, South starts on six pits of four stones. */
KALAH_API kalah_status kalah_record_read(kalah_game **game, kalah_rules rules, const void *bytes,
                                         size_t size, kalah_fault *fault);

/* Writes the tags, the moves that stand, their comments and a zero byte. `needed` (may be null)
 * gets the size that takes, also with KALAH_ERROR_BUFFER; `text` may be null if `size` is 0. */
KALAH_API kalah_status kalah_record_write(const kalah_game *game, char *text, size_t size,
                                          size_t *needed);

/* A forgiving kalah_position_read(). A reader of lists can pass over a line that is `blank`. */
KALAH_API kalah_status kalah_text_position(kalah_position *position, kalah_rules rules,
                                           const void *bytes, size_t size, kalah_fault *fault);

/* Plays all the moves of a text, or none. Turn numbers and comments are passed over. */
KALAH_API kalah_status kalah_text_play(kalah_game *game, const void *bytes, size_t size,
                                       kalah_fault *fault);

#ifdef __cplusplus
}
#endif

#endif
