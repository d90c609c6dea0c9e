/* Positions and the rules that change them.
 *
 *     kalah_position position;
 *     kalah_start(&position, KALAH_STANDARD, 6, 4, KALAH_SOUTH);
 *     kalah_move(&position, 3);
 *
 * A position is a plain value: the caller owns it, and may read, copy or fill it by hand. Every
 * call checks it first. Calls name a pit by its number, 1 to `pits` in its owner's sowing order.
 * All calls here are thread safe on separate positions. */
#ifndef KALAH_POSITION_H
#define KALAH_POSITION_H

#include "base.h"

#include <limits.h>

#ifdef __cplusplus
extern "C" {
#endif

#define KALAH_MAX_PITS 12

/* A number of stones or of pits. On a small processor it is a byte: one whose int has 16 bits, such
 * as a Z80, or an Arm Cortex-M. */
#if INT_MAX == 32767 || (defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M')
typedef uint8_t kalah_count;
#define KALAH_MAX_STONES 255
#else
typedef uint16_t kalah_count;
#define KALAH_MAX_STONES 288
#endif

/* A rule set is a base, which says how to sow and capture, and an ending. The values run from 0
 * with no gap. src/core/rule_set.h has the name and the parts of each. */
typedef enum {
    KALAH_STANDARD = 0,
    KALAH_EMPTY_CAPTURE, /* a capture needs no stones opposite */
    KALAH_NO_CAPTURE,
    KALAH_AVALANCHE, /* no captures; a last stone in an occupied pit lifts it and sows on */

    KALAH_STANDARD_STUCK,
    KALAH_EMPTY_CAPTURE_STUCK,
    KALAH_NO_CAPTURE_STUCK,
    KALAH_AVALANCHE_STUCK,

    KALAH_STANDARD_FINISHER,
    KALAH_EMPTY_CAPTURE_FINISHER,
    KALAH_NO_CAPTURE_FINISHER,
    KALAH_AVALANCHE_FINISHER,

    KALAH_STANDARD_UNCOUNTED,
    KALAH_EMPTY_CAPTURE_UNCOUNTED,
    KALAH_NO_CAPTURE_UNCOUNTED,
    KALAH_AVALANCHE_UNCOUNTED
} kalah_rules;

typedef enum {
    KALAH_ENDING_USUAL = 0, /* once either row is empty; each side keeps what is left in its own */
    KALAH_ENDING_STUCK,     /* the same, but only once the side to move has no stones */
    KALAH_ENDING_FINISHER,  /* once either row is empty; its owner takes what is left */
    KALAH_ENDING_UNCOUNTED  /* once either row is empty; what is left goes to nobody */
} kalah_ending;

/* A rule set's base, which is the rule set that has the same play and the usual ending. */
#define KALAH_BASE_OF(rules) ((kalah_rules)((rules) & ~12))

#define KALAH_ENDING_OF(rules) ((kalah_ending)((rules) >> 2 & 3))

/* The rule set that has the base of `rules`, and this ending. */
#define KALAH_WITH_ENDING(rules, ending) ((kalah_rules)(((rules) & ~12) | (ending) << 2))

typedef enum { KALAH_SOUTH = 0, KALAH_NORTH, KALAH_NOBODY } kalah_side;

/* The pie rule, which pie.h explains. A game begins with one of the first three. */
typedef enum {
    KALAH_PIE_NONE = 0, /* nobody may swap, now or later */
    KALAH_PIE_TURN,     /* a swap will be on offer after this whole turn */
    KALAH_PIE_MOVE,     /* after this move, which earns no extra turn */
    KALAH_PIE_OFFERED   /* the player to move may swap */
} kalah_pie;

/* Under that rule, a move is a pit's number or this. */
#define KALAH_SWAP (KALAH_MAX_PITS + 1)
#define KALAH_MAX_MOVES KALAH_SWAP

typedef struct kalah_position {
    kalah_count pit[2][KALAH_MAX_PITS]; /* [side][number - 1]; entries past `pits` are ignored */
    kalah_count kalah[2];               /* [side] */
    kalah_count pits;                   /* in each row */
    uint8_t rules;                      /* a kalah_rules */
    uint8_t to_move;                    /* a kalah_side; KALAH_NOBODY once the game is over */
} kalah_position;

/* Sets up a new game with `stones` (1 or more) in every pit. */
KALAH_API kalah_status kalah_start(kalah_position *position, kalah_rules rules, int pits,
                                   int stones, kalah_side first);

/* Says what is wrong with a position, if anything. A game in play has stones in both rows, or
 * under KALAH_ENDING_STUCK in the mover's at least; a finished one has none in either. */
KALAH_API kalah_status kalah_check(const kalah_position *position);

/* Bit `number - 1` is set for each pit that may be sown. 0 for a finished or invalid position. */
KALAH_API unsigned kalah_legal_moves(const kalah_position *position);

/* Sows one pit of the side to move, with any capture and final sweep. After an extra turn,
 * `to_move` is unchanged. */
KALAH_API kalah_status kalah_move(kalah_position *position, int pit);

/* The side whose kalah holds more than half of all stones: the winner of a finished game, and the
 * certain winner of one in play. KALAH_NOBODY for a draw, an open game or an invalid position. */
KALAH_API kalah_side kalah_winner(const kalah_position *position);

#ifdef __cplusplus
}
#endif

#endif
