/* What every other header needs: the version, and the status that calls return.
 *
 * A call that can fail returns a kalah_status and, unless its comment says otherwise, changes
 * nothing when it fails. A null pointer is KALAH_ERROR_ARGUMENT unless a comment allows it. The
 * library never prints, exits or aborts, and has no global state. Any call fits in 64 KB of its
 * caller's stack, apart from what a callback uses. */
#ifndef KALAH_BASE_H
#define KALAH_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define KALAH_VERSION "2.0.0"

#if defined(KALAH_BUILDING_SHARED) && defined(_WIN32)
#define KALAH_API __declspec(dllexport)
#elif defined(KALAH_BUILDING_SHARED) && defined(__GNUC__)
#define KALAH_API __attribute__((visibility("default")))
#else
#define KALAH_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    KALAH_OK = 0,
    KALAH_STOPPED,               /* cancelled, or a limit came before the proof */
    KALAH_ERROR_ARGUMENT,        /* a null pointer, or a number outside its range */
    KALAH_ERROR_BUFFER,          /* the caller's buffer is too short */
    KALAH_ERROR_MEMORY,          /* an allocation failed, or the memory ceiling is too low */
    KALAH_ERROR_TOO_LONG,        /* past a stated limit on length */
    KALAH_ERROR_RULES,           /* no such rule set */
    KALAH_ERROR_PITS,            /* a row needs 1 to 12 pits */
    KALAH_ERROR_STONES,          /* a board holds at most KALAH_MAX_STONES */
    KALAH_ERROR_SIDE,            /* the side to move is unknown, or does not fit the board */
    KALAH_ERROR_NO_SUCH_PIT,     /* the pit's number is not on this board */
    KALAH_ERROR_EMPTY_PIT,       /* the pit has no stones to sow */
    KALAH_ERROR_GAME_OVER,       /* nobody is to move */
    KALAH_ERROR_EXPECTED_NUMBER, /* text: something else stands where a number must */
    KALAH_ERROR_SYNTAX,          /* text: an unexpected character, or an early end */
    KALAH_ERROR_UNEQUAL_ROWS,    /* text: the two rows differ in length */
    KALAH_ERROR_IO,              /* a file call failed; errno tells why */
    KALAH_ERROR_FILE_KIND,       /* not a file of the kind asked for */
    KALAH_ERROR_FILE_NEWER,      /* written in a later format than this library reads */
    KALAH_ERROR_FILE_CUT,        /* shorter than its header says */
    KALAH_ERROR_FILE_DAMAGED,    /* does not match its checksums */
    KALAH_ERROR_FILE_RULES,      /* made for other rules or another board */
    KALAH_ERROR_NO_TABLE,        /* endgame tables cover 1 to 8 pits, and not avalanche */
    KALAH_ERROR_DISK_SPACE,      /* the file would not fit on its disk */
    KALAH_ERROR_FILE_CHANGED,    /* written to by something else while it was open */
    KALAH_ERROR_INTERNAL,        /* two proofs disagree: a bug, or faulty memory */
    KALAH_ERROR_ENCODING,        /* text: it is not UTF-8 */
    KALAH_ERROR_AMBIGUOUS,       /* text: it could mean more than one thing */
    KALAH_ERROR_CONTRADICTION,   /* the answers to a split proof cannot all be true */
    KALAH_ERROR_NO_FAIR_START,   /* none was found near enough to a draw */
    KALAH_ERROR_FILE_OTHER_WORK, /* of the right kind, but holds other work that would be lost */
    KALAH_ERROR_FILE_BUSY,       /* another solve is using the checkpoint */
    KALAH_ERROR_NO_SUCH_BRANCH,  /* the game has no such move at that point */
    KALAH_ERROR_FILE_STONES,     /* a checkpoint or a certificate holds at most 255 stones */
    KALAH_ERROR_NO_SWAP          /* the pie rule offers no swap at this point */
} kalah_status;

/* A short English phrase for any value, in static storage. Thread safe. */
KALAH_API const char *kalah_status_message(kalah_status status);

/* The KALAH_VERSION of the library that is linked, in static storage. Thread safe. */
KALAH_API const char *kalah_version(void);

#ifdef __cplusplus
}
#endif

#endif
