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

/* How a text names pits, on a board of six. */
typedef enum {
    KALAH_NUMBERING_OWN = 0,   /* 1 to 6 for each side, as in all that the library writes */
    KALAH_NUMBERING_FROM_ZERO, /* 0 to 5 for each side */
    KALAH_NUMBERING_CONTINUED, /* South's 1 to 6, North's 7 to 12 */
    KALAH_NUMBERING_RING,      /* South's 1 to 6, North's 8 to 13 */
    KALAH_NUMBERING_LETTERS    /* a to f for each side, in either case */
} kalah_numbering;

/* A sign that a text does not say what its writer meant. */
typedef enum {
    KALAH_DOUBT_NONE = 0,
    KALAH_DOUBT_KALAHS,    /* the rows may have been written without their kalahs */
    KALAH_DOUBT_NUMBERING, /* the pits may be named in another way */
    KALAH_DOUBT_COUNTING,  /* a move may have been taken for a turn's number, or the reverse */
    KALAH_DOUBT_TAG,       /* a tag seems to describe the game, but is not one that is read */
    KALAH_DOUBT_NO_GAME    /* a record has no moves, and no tag that records use */
} kalah_doubt;

typedef struct kalah_fault {
    size_t line, column; /* from 1, in characters; 0 where the fault has no one place */
    size_t move;         /* which move of the text is at fault, from 1; or 0 */
    int pit;             /* the pit that it names, if from 1 to KALAH_MAX_PITS; or 0 */
    bool blank;          /* there were only spaces and comments where a position must be */
    char cause[256];     /* English, safe to print: "move 12: North's pit 3 is empty" */
    uint8_t doubt;       /* a kalah_doubt; with a failure, its likely reason */
    uint8_t numberings;  /* with KALAH_DOUBT_NUMBERING: bit N is set if numbering N fits the text */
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

/* Start from `= {0}`; a null pointer stands for all zeros. */
typedef struct kalah_text_options {
    uint8_t rules;        /* a kalah_rules */
    uint8_t pits;         /* the width that the board must have, or 0 for any. Rows of just so many
                             numbers are then pits alone, with empty kalahs */
    uint8_t numbering;    /* a kalah_numbering. A record with a Format tag always has its own */
} kalah_text_options;

/* The three readers above, for other people's notation. These fill `fault` on success too: with the
 * first doubt, for the caller to show as a warning, or else with zeros. A doubt changes no result.
 */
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

typedef enum { KALAH_UNITS_BYTES = 0, KALAH_UNITS_UTF16LE, KALAH_UNITS_UTF16BE } kalah_units;

/* The units in which the readers take a text that begins with these bytes, of which two decide: for
 * a caller that cuts a stream into lines. */
KALAH_API kalah_units kalah_text_units(const void *bytes, size_t size);

#ifdef __cplusplus
}
#endif

#endif
