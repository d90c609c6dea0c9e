/* Starting positions other than the even one of kalah_start(). Thread safe. */
#ifndef KALAH_START_H
#define KALAH_START_H

#include "position.h"

#ifdef __cplusplus
extern "C" {
#endif

/* As kalah_start(), with the same stones spread unevenly over both rows: each pit keeps half of its
 * own, and the rest fall at random. A seed gives the same start on every machine. */
KALAH_API kalah_status kalah_start_random(kalah_position *position, kalah_rules rules, int pits,
                                          int stones, kalah_side first, uint64_t seed);

#define KALAH_FAIR_MARGIN 2

typedef struct kalah_fairness {
    double margin; /* the first player's, with best play */
    bool exact;    /* it is proved, and a whole number */
} kalah_fairness;

/* A random start within KALAH_FAIR_MARGIN stones of a draw, by proof or by estimate; or else
 * KALAH_ERROR_NO_FAIR_START. Standard Kalah(6,3) and (6,4) come without a search, from a list of
 * proved draws. Other games are searched for a few seconds, on one thread and in
 * KALAH_MIN_MEMORY_MB, and get the start that was found nearest to a draw. `fairness` (may be null)
 * tells how near, and whether that is proved. With one version of the library, a seed gives the
 * same start on every machine. */
KALAH_API kalah_status kalah_start_fair(kalah_position *position, kalah_rules rules, int pits,
                                        int stones, kalah_side first, uint64_t seed,
                                        kalah_fairness *fairness);

#ifdef __cplusplus
}
#endif

#endif
