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

#ifdef __cplusplus
}
#endif

#endif
