/* One piece of work for the core, with its results. It is all bytes, so the host and a Z80 lay it
 * out alike; wider numbers are little-endian. */
#ifndef TESTS_Z80_JOB_H
#define TESTS_Z80_JOB_H

#include <kalah/notation.h>
#include <kalah/search.h>

/* Where a Z80 program finds its job: clear of code, data and stack under every compiler. */
#define JOB_ADDRESS 0x7000

/* A kalah_position as a Z80 has it. The host's counts are wider. */
#define Z80_MAX_STONES 255
typedef struct job_position {
    uint8_t pit[2][KALAH_MAX_PITS], kalah[2], pits, rules, to_move;
} job_position;

typedef struct job {
    /* Reading `text`, playing `moves` on it, and writing both. */
    char text[KALAH_POSITION_TEXT_SIZE];
    char moves[32];
    uint8_t rules;
    uint8_t error_at;
    uint8_t legal_moves[2], winner, opening_move, events_hash[2];

    /* Searching `position`, if `slice` is not 0. */
    job_position position;
    uint8_t slice, node_limit[2], depth_limit, noise, seed[2];
    uint8_t level;       /* if not 0, it sets the limits, and `node_limit` may lower them */
    uint8_t own_weights; /* whether to use the set of kalah_weights_for() */
    uint8_t nodes[4], score[2], move, depth, exact, line[KALAH_SEARCH_MAX_LINE];
    uint8_t search_bytes[2]; /* the size of a kalah_search, which varies with the target */

    uint8_t status;
} job;

void job_play(job *work);
void job_search(job *work);

void job_put_position(job_position *bytes, const kalah_position *position);

uint16_t job_word(const uint8_t *bytes);
void job_put_word(uint8_t *bytes, uint16_t word);

#endif
