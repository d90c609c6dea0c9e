/* The table of rule sets. A rule set is a base, which says how to sow and capture, and an ending.
 * Its name and its flags both come from the table. Code that makes moves tests only those flags.
 * Data for particular rule sets, such as the book and the networks, is chosen by kalah_rules.
 * Private to the library. */
#ifndef KALAH_CORE_RULE_SET_H
#define KALAH_CORE_RULE_SET_H

#include <kalah/position.h>

/* The flags share one byte, because the search tests them at every node and a Z80 tests a bit
 * quickly. With none set, a move ends with its last stone and captures nothing, the game ends once
 * either row is empty, and each side keeps the stones that are left in its own row. */
enum {
    LEAST_OPPOSITE_MASK = 3, /* a number: the fewest stones opposite that allow a capture */
    CAPTURES = 4,            /* a last stone in an empty pit of the mover's may capture */
    RELAY_SOWING = 8,        /* a last stone in an occupied pit lifts that pit, and sows on */
    ENDS_WHEN_STUCK = 16,    /* the game ends only once the side to move has no stones */
    LEFTOVERS_TO_OTHER = 32, /* the stones left in a row at the end go to the other side */
    LEFTOVERS_TO_NOBODY = 64 /* the stones left in a row at the end do not count */
};

#define CAPTURES_IF_OPPOSITE_HAS(least_stones) (CAPTURES | (least_stones))

/* The table. Each base goes with every ending. Bases are in the order of kalah_rules, and endings
 * in the order of kalah_ending. ROW is called with each rule set's name and flags.
 *
 * To add a base, add a row here. In kalah/position.h, append its four values to kalah_rules, and
 * make KALAH_BASE_OF and the two macros after it cover them: from 16 up, the low two bits are the
 * ending. tests/core/test_notation.c fails until they do. A new kind of capture also needs a
 * flag above, and its code in events.c, ring.c and engine/board/movegen.c. Messages name rule sets
 * in game/text/fault_templates.c and status.c, and the programs in examples/ have their own words.
 * docs/architecture.md has the steps. */
/* clang-format off */
#define FOR_EACH_RULE_SET(ROW)                                                                     \
    WITH_EACH_ENDING(ROW, "standard",      CAPTURES_IF_OPPOSITE_HAS(1))                            \
    WITH_EACH_ENDING(ROW, "empty-capture", CAPTURES_IF_OPPOSITE_HAS(0))                            \
    WITH_EACH_ENDING(ROW, "no-capture",    0)                                                      \
    WITH_EACH_ENDING(ROW, "avalanche",     RELAY_SOWING)

#define WITH_EACH_ENDING(ROW, name, flags)                                                         \
    ROW(name,              flags)                                                                  \
    ROW(name "+stuck",     (flags) | ENDS_WHEN_STUCK)                                              \
    ROW(name "+finisher",  (flags) | LEFTOVERS_TO_OTHER)                                           \
    ROW(name "+uncounted", (flags) | LEFTOVERS_TO_NOBODY)
/* clang-format on */

#define COUNT_ROW(name, flags) +1 /* NOLINT(bugprone-macro-parentheses) */
enum { RULE_SET_COUNT = 0 FOR_EACH_RULE_SET(COUNT_ROW) };

/* Where a valid rule set is in the table, which goes base by base. kalah_rules numbers its first
 * sixteen ending by ending, and any later ones in the table's order. */
#define ROW_OF(rules) ((rules) < 16 ? (uint8_t)(((rules)&3) << 2 | (rules) >> 2) : (rules))

/* The flags of a valid rule set. */
uint8_t kalah_rule_flags(uint8_t rules);

#endif
