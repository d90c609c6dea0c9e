/* What each rule set is: a way of sowing, a capture and an ending. Code asks about those parts, and
 * never compares one kalah_rules with another. Private to the library. */
#ifndef KALAH_CORE_RULE_SET_H
#define KALAH_CORE_RULE_SET_H

#include <kalah/position.h>

typedef enum {
    SOWING_SINGLE, /* a move ends with its last stone */
    SOWING_RELAY   /* a last stone in an occupied pit lifts that pit, and sows on */
} sowing_rule;

/* What a last stone takes when it falls in an empty pit of the mover's. */
typedef enum {
    CAPTURE_WITH_PREY, /* itself and the stones opposite, if there are any */
    CAPTURE_ALWAYS,    /* itself, and any stones opposite */
    CAPTURE_NEVER
} capture_rule;

/* The bases, in the order of kalah_rules. Each goes with every kalah_ending. */
/* clang-format off */
#define FOR_EACH_BASE(ROW)                                                                         \
    ROW(KALAH_STANDARD,      "standard",      SOWING_SINGLE, CAPTURE_WITH_PREY)                    \
    ROW(KALAH_EMPTY_CAPTURE, "empty-capture", SOWING_SINGLE, CAPTURE_ALWAYS)                       \
    ROW(KALAH_NO_CAPTURE,    "no-capture",    SOWING_SINGLE, CAPTURE_NEVER)                        \
    ROW(KALAH_AVALANCHE,     "avalanche",     SOWING_RELAY,  CAPTURE_NEVER)
/* clang-format on */

#define LAST_RULE_SET KALAH_AVALANCHE_UNCOUNTED

/* The core's questions. A Z80 cannot spare the time for a table, so each is a test of a few bits
 * that gives the list's answers. engine/board/board.c does not compile if a row says otherwise.
 * Bits 0 and 1 of a rule set are its base, and bits 2 and 3 its ending. */
#define BASE_BITS(rules) ((uint8_t)((rules)&3))
#define SOWS_IN_RELAY(rules) (BASE_BITS(rules) == KALAH_AVALANCHE)
#define CAPTURES_WITH_PREY(rules) (BASE_BITS(rules) == KALAH_STANDARD)
#define CAPTURES_ALWAYS(rules) (BASE_BITS(rules) == KALAH_EMPTY_CAPTURE)
#define CAPTURES_NEVER(rules) (((rules)&KALAH_NO_CAPTURE) != 0)

#define ENDS_WHEN_STUCK(rules) ((uint8_t)((rules)&12) == KALAH_STANDARD_STUCK)
#define OWNER_KEEPS_THE_REST(rules) ((rules) < KALAH_STANDARD_FINISHER)
#define NOBODY_GETS_THE_REST(rules) ((rules) >= KALAH_STANDARD_UNCOUNTED)

#endif
