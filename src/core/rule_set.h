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

typedef enum {
    ENDING_EITHER_ROW /* once either row is empty; each side keeps what is left in its own */
} ending_rule;

/* In the order of kalah_rules. */
/* clang-format off */
#define FOR_EACH_RULE_SET(ROW)                                                                     \
    ROW(KALAH_STANDARD,      "standard",      SOWING_SINGLE, CAPTURE_WITH_PREY, ENDING_EITHER_ROW) \
    ROW(KALAH_EMPTY_CAPTURE, "empty-capture", SOWING_SINGLE, CAPTURE_ALWAYS,    ENDING_EITHER_ROW) \
    ROW(KALAH_NO_CAPTURE,    "no-capture",    SOWING_SINGLE, CAPTURE_NEVER,     ENDING_EITHER_ROW) \
    ROW(KALAH_AVALANCHE,     "avalanche",     SOWING_RELAY,  CAPTURE_NEVER,     ENDING_EITHER_ROW)
/* clang-format on */

#define LAST_RULE_SET KALAH_AVALANCHE

/* The core's questions. A Z80 cannot spare the time for a table, so each is one comparison that
 * gives the list's answers. engine/board/board.c does not compile if a row says otherwise. */
#define SOWS_IN_RELAY(rules) ((rules) == KALAH_AVALANCHE)
#define CAPTURES_WITH_PREY(rules) ((rules) == KALAH_STANDARD)
#define CAPTURES_ALWAYS(rules) ((rules) == KALAH_EMPTY_CAPTURE)
#define CAPTURES_NEVER(rules) ((rules) >= KALAH_NO_CAPTURE)

#endif
