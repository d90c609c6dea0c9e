/* A sequential probability ratio test between two players: does the first gain `elo[1]` (H1), or
 * only `elo[0]` (H0)? One observation is a pair of games, as in the pentanomial model of computer
 * chess. Start from `= {0}`. */
#ifndef CLI_RESULTS_SPRT_H
#define CLI_RESULTS_SPRT_H

#include "score.h"

typedef enum sprt_result {
    SPRT_OPEN,
    SPRT_H0,
    SPRT_H1,
    SPRT_REPEATING /* the players only repeat their games, so more would tell nothing */
} sprt_result;

typedef struct sprt {
    double elo[2], alpha, beta;
    double llr, lower, upper; /* the log-likelihood ratio, and the bounds that end the test */
    sprt_result result;

    /* Private. */
    double pairs, total, squares;
    uint64_t *seen; /* a hash table of the pairs' hashes */
    size_t slots, repeats;
} sprt;

/* Reads "ELO0,ELO1" or "ELO0,ELO1,ALPHA,BETA", and returns an exit status. */
int open_sprt(sprt *test, const char *text, uint64_t games);
void close_sprt(sprt *test);

/* Takes a pair once both of its games are over. It does nothing after the test has ended. */
void add_to_sprt(sprt *test, const pair *both);

#endif
