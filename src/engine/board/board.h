/* Boards as the engine sees them, their keys, and their values.
 *
 * A board is the pits alone, the mover's row first. Its value is the gain still to come with
 * perfect play: what the mover will bank of those stones, less what the opponent will. (To bank a
 * stone is to get it into one's kalah.) So positions that differ only in their kalahs or seats are
 * one board, and negamax changes a value's sign only when the turn passes.
 *
 * A value lies within plus or minus the stones on the board. It has the parity of those stones,
 * unless the ending leaves some uncounted. A margin, which the public calls speak in, is a value
 * plus the mover's lead in the kalahs.
 *
 * There are two forms. Games of up to eight pits and 255 stones are packed, a row to a word
 * (packed.h), if kalah_is_packed() allows their rules. All others are general, an array for each
 * row (movegen.c). */
#ifndef KALAH_ENGINE_BOARD_BOARD_H
#define KALAH_ENGINE_BOARD_BOARD_H

#include "../../core/rule_set.h"
#include "../../platform/platform.h"

#define PACKED_PITS 8
#define PACKED_STONES 255

/* A key names a board in KEY_BITS. For a packed board it is the rank of each row among
 * all rows, those with fewer stones first:
 *
 *     55             28 27              0
 *     |  mover's row   |  opponent's row |
 *
 * For a general board it is the rank of both rows, read as one. Where a rank would not fit, the key
 * is only a hash: good enough for a heuristic search, but not for a proof. */
#define KEY_BITS 56
#define ROW_KEY_BITS 28
#define ROW_KEY_MASK (((uint64_t)1 << ROW_KEY_BITS) - 1)
#define INEXACT_KEY ((uint64_t)1 << 63) /* marks such a key */

/* What is known of a value: it is at least `lower` and at most `upper`. */
typedef struct bounds {
    int lower, upper;
} bounds;

static inline bounds overlap(bounds a, bounds b)
{
    return (bounds){a.lower > b.lower ? a.lower : b.lower, a.upper < b.upper ? a.upper : b.upper};
}

static inline bool is_open(bounds value)
{
    return value.lower < value.upper;
}

/* Whether the bounds answer the question "is the value at least the target?" */
static inline bool settles(bounds known, int target)
{
    return known.lower >= target || known.upper < target;
}

/* Of bounds that settle a target: the one that does. */
static inline int settling_bound(bounds known, int target)
{
    return known.lower >= target ? known.lower : known.upper;
}

#define GENERAL_ROW_WORDS (KALAH_MAX_PITS / 4)

/* Name the members at each use: C lets them alias only through the union, not through pointers. */
typedef union board_rows {
    uint64_t row[2];                     /* packed: pit i in bits 8i to 8i + 7 */
    uint16_t pit[2][KALAH_MAX_PITS];     /* general: 0 past the row's end */
    uint64_t word[2][GENERAL_ROW_WORDS]; /* the same, to work on four pits at once */
} board_rows;

/* A board in a search tree, with the move that led to it. */
typedef struct node {
    board_rows board;
    uint64_t key;
    uint16_t stones[2]; /* in each row; both 0 once the game is over */

    /* The move. */
    int16_t gain;    /* stones won by the player who made it, with any final sweep */
    uint8_t pit;     /* its number, from 1. An index into a row counts from 0 */
    bool extra_turn; /* the same player is to move; meaningless once the game is over */
} node;

/* What sowing some number of stones from one place does to a packed board. */
typedef struct sowing_delta {
    uint64_t own, other; /* to add to each row, less the stones lifted */
    uint8_t banked;      /* stones that fall in the kalah */
    uint8_t passed;      /* stones that fall in the other row */
    uint8_t last; /* where the last one falls: an own pit's index, LAST_PLAIN or LAST_IN_KALAH */

    /* Where the last stone's pit starts in its row; and the pit facing it, if it may capture. */
    uint8_t last_shift, facing_shift;

    uint8_t last_place; /* for relay sowing, numbered as in ring_tables */

    /* The rule set's, if the last stone falls in an own pit; otherwise NO_CAPTURE. */
    uint16_t least_opposite;
} sowing_delta;

/* LAST_PLAIN is any place from which neither a capture nor an extra turn can follow. */
enum { LAST_PLAIN = PACKED_PITS, LAST_IN_KALAH, LAST_KINDS };

/* The places round the board are numbered on for lap after lap: the mover's
 * pits, the mover's kalah, the other row, and so on, as far as one handful can reach. */
#define RING_PLACES (2 * KALAH_MAX_PITS + 2 + KALAH_MAX_STONES)

typedef struct ring_tables {
    board_rows sown_before[RING_PLACES]; /* the rows with a stone sown in each earlier place */
    uint8_t first_lap[RING_PLACES];      /* the same place's lowest number */
} ring_tables;

/* More stones than any pit holds. */
#define NO_CAPTURE (KALAH_MAX_STONES + 1)

/* What a rule set does. board.c makes it from the flags in core/rule_set.h. */
typedef struct rule_set {
    unsigned flags;     /* the fields below are numbers that follow from these */
    int least_opposite; /* the stones that a capture needs in the opposite pit; or NO_CAPTURE */
    int leftover_sign;  /* a stone left at the end counts for its row's owner (1), against (-1), or
                           not (0) */
    int value_step; /* between one possible value of a board and the next: 2, or without parity 1 */
} rule_set;

rule_set kalah_rule_set(kalah_rules rules);

/* Whether a last stone in an empty pit of the mover's captures, with so many stones opposite. */
static inline bool is_capture(const rule_set *rule, int opposite)
{
    return opposite >= rule->least_opposite;
}

static inline bool has_relay(const rule_set *rule)
{
    return rule->flags & RELAY_SOWING;
}

static inline bool has_captures(const rule_set *rule)
{
    return rule->least_opposite != NO_CAPTURE;
}

/* With no captures and no relay, a move banks about a stone at most. Games are then long, and
 * estimates less reliable, so some of the solver's constants differ. */
static inline bool banks_slowly(const rule_set *rule)
{
    return !has_captures(rule) && !has_relay(rule);
}

/* A rule set and a number of pits, with the lookup tables that follow from them. */
typedef struct game_variant {
    kalah_rules rules; /* only to tell one rule set from another; ask `rule` what it does */
    rule_set rule;
    int pits;
    bool packed;
    int key_stones; /* the most with an exact key: in a row if packed, otherwise in all */
    uint64_t extra_turn_counts; /* the counts that reach just the kalah; 255 past the row's end */
    sowing_delta delta[2 * PACKED_PITS + 1][PACKED_STONES + 1]; /* if packed; by place */
    ring_tables ring;                                           /* if not */

    /* A row's rank is the sum over its pits of rank_term[pit][stones up to and in that pit]. So a
     * move that only carries stones along a row lowers its rank. No board with an exact key has
     * more than PACKED_STONES. */
    uint64_t rank_term[2 * KALAH_MAX_PITS][PACKED_STONES + 1];
} game_variant;

/* Whether such boards are packed in a game of up to PACKED_STONES. Only packed boards have endgame
 * tables. */
bool kalah_is_packed(kalah_rules rules, int pits);

/* For boards of up to PACKED_STONES, which it packs if it can. */
void kalah_variant_init(game_variant *variant, kalah_rules rules, int pits);

/* For boards of any number of stones, which it never packs. */
void kalah_general_variant_init(game_variant *variant, kalah_rules rules, int pits);

/* The board of a game in play. */
node kalah_node_of(const game_variant *variant, const kalah_position *position);

uint64_t kalah_general_key(const game_variant *variant, const node *board);

static inline bool has_exact_key(const node *board)
{
    return !(board->key & INEXACT_KEY);
}

static inline int stones_of(const node *board)
{
    return board->stones[0] + board->stones[1];
}

/* Whether a board with so many stones could have this value. */
static inline bool is_possible_value(int stones, int value, int value_step)
{
    return value >= -stones && value <= stones && ((value + stones) & (value_step - 1)) == 0;
}

/* Whether a move has ended the game, given the stones that it left in its maker's row and the
 * other. */
static inline bool ends_game(const game_variant *variant, int own, int other, bool extra_turn)
{
    if (variant->rule.flags & ENDS_WHEN_STUCK)
        return !(extra_turn ? own : other);
    return !own || !other;
}

/* What the final sweep then gains for the move's maker. */
static inline int sweep_gain(const game_variant *variant, int own, int other)
{
    return variant->rule.leftover_sign * (own - other);
}

/* What a move is worth to the player who made it, given the value of the board that it left. */
static inline int move_value(const node *child, int value)
{
    return child->gain + (child->extra_turn ? value : -value);
}

static inline bounds move_bounds(const node *child, bounds value)
{
    return child->extra_turn ? (bounds){child->gain + value.lower, child->gain + value.upper}
                             : (bounds){child->gain - value.upper, child->gain - value.lower};
}

/* The inverse of move_value(): the value that the board must have for the move to have this one. */
static inline int child_value(const node *child, int value)
{
    return child->extra_turn ? value - child->gain : child->gain - value;
}

/* The target that a move's board is tested against, to learn whether the move reaches `target`.
 * After an extra turn, the move reaches it if the board does. Once the turn passes, the move is
 * worth gain - value, and reaches it if the opponent's board does not. */
static inline int child_target(const game_variant *variant, const node *child, int target)
{
    return child_value(child, target) + (child->extra_turn ? 0 : variant->rule.value_step);
}

static inline unsigned row_pit(uint64_t row, int pit)
{
    return (unsigned)(row >> 8 * pit) & 0xff;
}

/* Compilers turn this loop into one store. */
static inline void unpack_row(uint8_t *pits, uint64_t row)
{
    for (int pit = 0; pit < 8; pit++)
        pits[pit] = (uint8_t)row_pit(row, pit);
}

/* Pit i of the result holds the stones of pits 0 to i. */
static inline uint64_t row_sums(uint64_t row)
{
    return row * 0x0101010101010101;
}

static inline unsigned row_stones(uint64_t row)
{
    return (unsigned)(row_sums(row) >> 56);
}

/* A row's rank, from the bytes of its row_sums(). */
static inline uint64_t rank_of_sums(const game_variant *variant, const uint8_t *sums)
{
    uint64_t rank = variant->rank_term[0][sums[0]] + variant->rank_term[1][sums[1]] +
                    variant->rank_term[2][sums[2]] + variant->rank_term[3][sums[3]] +
                    variant->rank_term[4][sums[4]] + variant->rank_term[5][sums[5]];
    if (variant->pits > 6)
        rank += variant->rank_term[6][sums[6]] + variant->rank_term[7][sums[7]];
    return rank;
}

static inline uint64_t row_rank(const game_variant *variant, uint64_t row)
{
    uint8_t sums[PACKED_PITS];
    unpack_row(sums, row_sums(row));
    return rank_of_sums(variant, sums);
}

static inline uint64_t key_of_ranks(uint64_t own, uint64_t other)
{
    return own << ROW_KEY_BITS ^ other;
}

static inline uint64_t packed_key(const game_variant *variant, const node *board)
{
    const uint64_t *row = board->board.row;
    uint64_t key = key_of_ranks(row_rank(variant, row[0]), row_rank(variant, row[1]));
    bool fits = board->stones[0] <= variant->key_stones && board->stones[1] <= variant->key_stones;
    return fits ? key : key | INEXACT_KEY;
}

static inline void compute_key(const game_variant *variant, node *board)
{
    board->key = variant->packed ? packed_key(variant, board) : kalah_general_key(variant, board);
}

/* The lowest rank of a packed row with this many stones. */
static inline uint64_t first_rank(const game_variant *variant, int stones)
{
    return variant->rank_term[variant->pits - 1][stones];
}

#endif
