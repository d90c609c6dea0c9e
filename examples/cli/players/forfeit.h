/* Why a command lost a game without playing it out. */
#ifndef CLI_PLAYERS_FORFEIT_H
#define CLI_PLAYERS_FORFEIT_H

#include "common/failure.h"

typedef enum forfeit_kind {
    NO_FORFEIT,
    NOT_STARTED, /* `number` is an errno */
    NOT_READING,
    WROTE_UNASKED,
    NO_FIRST_ANSWER, /* `number` is the limit in ms, for this and the next five */
    NO_ANSWER,
    NO_END_OF_LINE,
    OUT_OF_TIME,
    NO_MODE,
    NO_PONG,
    OTHER_MODE,
    SAID_GOODBYE,
    CLOSED_OUTPUT,
    CRASHED,         /* `number` is the signal */
    EXITED,          /* `number` is the exit status */
    ANSWER_TOO_LONG, /* `number` is the limit in bytes */
    ANSWER_REFUSED,
    ANSWER_EMPTY,
    ANSWER_PAST_TURN,
    ANSWER_MALFORMED,
    ANSWER_ILLEGAL, /* `number` is a kalah_status */
    FROM_JOURNAL    /* `output` is the whole cause, in English */
} forfeit_kind;

typedef struct forfeit {
    forfeit_kind kind;
    long long number;
    phrase output;        /* what the command wrote, in quotes */
    read_error error;     /* for ANSWER_REFUSED */
    bool could_not_start; /* it failed before it read any input */
} forfeit;

/* "Segmentation fault", translated. */
const char *signal_text(int number);

/* A clause with no subject: "exited with status 1". */
phrase describe_forfeit(const forfeit *cause);

/* For JSON and records, which are never translated. */
phrase describe_forfeit_in_english(const forfeit *cause);

#endif
