/* Why a text was refused. The readers of record.h and proof.h fill a kalah_fault.
 *
 * To show a fault in English, print its `cause`. To act on one, test its `code`. To show it in
 * another language, give kalah_fault_write() a function that translates, such as gettext().
 *
 * A fault's message is one or more clauses, written one after another with nothing between them.
 * A clause is a template and its values:
 *
 *     "move %1$s: North's pit %2$s is empty"                       "4", "2"
 *     ", in the variation that opens on line %1$s, column %2$s"    "1", "9"
 *
 * Values need no translation, and are safe to print. All calls are thread safe. */
#ifndef KALAH_FAULT_H
#define KALAH_FAULT_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One code for each template. The comment beside a code lists its values. */
typedef enum {
    KALAH_FAULT_NONE = 0,
    KALAH_FAULT_STATUS, /* no values: the template is kalah_status_message() of `status` */

    /* Any text. */
    KALAH_FAULT_TEXT_TOO_LONG, /* limit in bytes */
    KALAH_FAULT_NOT_UTF8,
    KALAH_FAULT_SPREADSHEET_ERROR,

    /* Something else was expected. The next clause is FOUND_TEXT or FOUND_LINE_END. */
    KALAH_FAULT_EXPECTED_STONES,
    KALAH_FAULT_EXPECTED_POSITION,
    KALAH_FAULT_EXPECTED_RULES,
    KALAH_FAULT_EXPECTED_RULES_OR_END,
    KALAH_FAULT_EXPECTED_PIE,
    KALAH_FAULT_EXPECTED_BOUND,
    KALAH_FAULT_EXPECTED_ANSWER_OR_END,
    KALAH_FAULT_EXPECTED_PIT_NUMBER,
    KALAH_FAULT_EXPECTED_PIT_LETTER,
    KALAH_FAULT_EXPECTED_END_AFTER_LIST,

    /* Positions. */
    KALAH_FAULT_OTHER_RULES,     /* rule set named, rule set asked for */
    KALAH_FAULT_OTHER_WIDTH,     /* width found, width asked for */
    KALAH_FAULT_WIDTH_OF_ONE,    /* width asked for */
    KALAH_FAULT_AMBIGUOUS_WIDTH, /* width, position, width, position, rules */
    KALAH_FAULT_AMBIGUOUS_ARRAY,
    KALAH_FAULT_ARRAY_LENGTH, /* length needed, length found */

    /* Moves. A pit is given as it was written. */
    KALAH_FAULT_SOUTH_PIT_EMPTY,      /* move, pit */
    KALAH_FAULT_NORTH_PIT_EMPTY,      /* move, pit */
    KALAH_FAULT_NO_SUCH_SOUTH_PIT,    /* move, pit, first pit, last pit */
    KALAH_FAULT_NO_SUCH_NORTH_PIT,    /* move, pit, first pit, last pit */
    KALAH_FAULT_MOVE_AFTER_END,       /* move, pit */
    KALAH_FAULT_SWAP_WITHOUT_PIE,     /* move */
    KALAH_FAULT_SWAP_OUT_OF_TURN,     /* move */
    KALAH_FAULT_HYPHEN_BETWEEN_TURNS, /* move, pit */
    KALAH_FAULT_TURNS_JOINED,         /* move, pit */
    KALAH_FAULT_NUMBERING_WIDTH,      /* the numbering's width, the board's */
    KALAH_FAULT_UNCLOSED_LIST,        /* closing bracket */

    /* Turn numbers. A number is given as it was written. */
    KALAH_FAULT_TURN_WITHOUT_MOVE,            /* number */
    KALAH_FAULT_WRONG_TURN_NUMBER,            /* number */
    KALAH_FAULT_MOVE_OR_TURN_NUMBER,          /* number */
    KALAH_FAULT_TURN_NUMBER_OR_VARIATION_END, /* number */
    KALAH_FAULT_NUMBERED_LINES,

    /* Variations. */
    KALAH_FAULT_VARIATION_WITHOUT_MOVE_BEFORE,
    KALAH_FAULT_VARIATION_WITHOUT_LAST_MOVE,
    KALAH_FAULT_UNOPENED_VARIATION,
    KALAH_FAULT_UNCLOSED_VARIATION,
    KALAH_FAULT_VARIATIONS_TOO_DEEP, /* limit */
    KALAH_FAULT_VARIATION_PAST_END,

    /* The end of a record. */
    KALAH_FAULT_EARLY_RESULT,
    KALAH_FAULT_WRONG_RESULT, /* result written, right kalahs, right points */
    KALAH_FAULT_TEXT_AFTER_END_MARK,
    KALAH_FAULT_NO_END_MARK,

    /* Tags, and whole records. */
    KALAH_FAULT_MALFORMED_TAG,
    KALAH_FAULT_CONFLICTING_TAGS, /* tag name, line of the first */
    KALAH_FAULT_UNKNOWN_TAG,      /* tag name */
    KALAH_FAULT_TAG_AFTER_MOVES,
    KALAH_FAULT_NEWER_FORMAT,   /* format written, newest format known */
    KALAH_FAULT_UNKNOWN_FORMAT, /* format written, newest format known */
    KALAH_FAULT_NO_SUCH_CURRENT_LINE,
    KALAH_FAULT_EMPTY_RECORD,
    KALAH_FAULT_NO_MOVES_OR_TAGS,

    /* Further clauses. These only follow another clause, so they are never a fault's `code`. */
    KALAH_FAULT_FOUND_TEXT, /* the word that was found */
    KALAH_FAULT_FOUND_LINE_END,
    KALAH_FAULT_POSITION_FORM,
    KALAH_FAULT_IN_VARIATION,       /* line, column */
    KALAH_FAULT_POSSIBLE_NUMBERING, /* ranges, such as 0-5,7-12 */
    KALAH_FAULT_ANOTHER_NUMBERING,  /* ranges, such as 0-5,7-12 */
    KALAH_FAULT_NUMBERING_IS_FIXED
} kalah_fault_code;

/* All zeros if nothing failed. It holds no pointers, so it may be copied and kept. */
typedef struct kalah_fault {
    size_t line, column;     /* from 1, in characters; 0 where the fault has no one place */
    size_t move;             /* which move is at fault, from 1, along its line; or 0 */
    int pit;                 /* the pit that it names, if from 1 to KALAH_MAX_PITS; or 0 */
    bool blank;              /* there were only spaces and comments where a position must be */
    char cause[384];         /* the message in English: "move 12: North's pit 3 is empty" */
    uint8_t status;          /* the kalah_status that the reader returned */
    uint8_t code;            /* the kalah_fault_code of the first clause */
    bool suggests_numbering; /* the message lists numberings under which the text could be read */
    uint8_t row_length;      /* with KALAH_FAULT_AMBIGUOUS_WIDTH: the numbers in each row */

    /* Private: read these through kalah_fault_clause(). */
    struct {
        uint8_t count, codes[20];
        char values[384];
    } clauses;
} kalah_fault;

#define KALAH_CLAUSE_MAX_VALUES 5

typedef struct kalah_clause {
    kalah_fault_code code;
    const char *msgid; /* the English template, in static storage */
    size_t value_count;
    const char *values[KALAH_CLAUSE_MAX_VALUES]; /* for %1$s onwards; they point into the fault */
} kalah_clause;

/* Lists a fault's clauses, counting from 0. False past the last, or if a pointer is null. */
KALAH_API bool kalah_fault_clause(const kalah_fault *fault, size_t index, kalah_clause *clause);

/* Gives the translation of an English template, in UTF-8, or null if there is none. */
typedef const char *(*kalah_translator)(const char *msgid, void *context);

/* Writes a fault's message and a zero byte. Like snprintf(), it returns the length of the whole
 * message, and cuts one that does not fit; but it never cuts inside a character. A null `text` has
 * no room, and a null `fault` has an empty message.
 *
 * With a null `translate` the message is English. A translation may hold %1$s to %5$s, %s and %%.
 * English is used in place of one that is empty, has any other % directive, or asks for a value
 * that the clause lacks. */
KALAH_API size_t kalah_fault_write(const kalah_fault *fault, kalah_translator translate,
                                   void *context, char *text, size_t size);

#ifdef __cplusplus
}
#endif

#endif
