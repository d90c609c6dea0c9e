/* Move generation on up to eight pits, in SIMD within a register: a row is one
 * word with a byte for each pit, and sowing is two additions from a table. */
#ifndef KALAH_ENGINE_BOARD_PACKED_H
#define KALAH_ENGINE_BOARD_PACKED_H

#include "board.h"

/* The rows after a move, as its maker sees them. Both are empty if it ended the game. */
typedef struct sown_rows {
    uint64_t own, other;
    int gain;
    bool extra_turn;
} sown_rows;

static inline bool is_in_play(sown_rows rows)
{
    return (rows.own | rows.other) != 0;
}

/* The top bit of every byte that is not 0. */
static inline uint64_t filled_pits(uint64_t row)
{
    const uint64_t low = 0x7f7f7f7f7f7f7f7f;
    return (((row & low) + low) | row) & ~low;
}

/* The top bit of every pit whose last stone falls in the kalah, short of a lap. */
static inline uint64_t extra_turn_pits(const game_variant *variant, uint64_t row)
{
    return filled_pits(row ^ variant->extra_turn_counts) ^ 0x8080808080808080;
}

/* The size of a set of pits, such as filled_pits() gives. */
static inline int count_pits(uint64_t pits)
{
    return (int)row_stones(pits >> 7);
}

/* Takes the pit nearest the kalah out of a set of them, and returns its index. */
static inline int take_last_pit(uint64_t *pits)
{
    unsigned bit = highest_bit(*pits);
    *pits ^= (uint64_t)1 << bit;
    return (int)(bit / 8);
}

/* The capture on a packed board, for move generation and for the endgame builder. It takes the
 * opposite stones out of `other`, and returns all the stones captured, with the last one sown; or
 * 0. It has no branch, because one could not be predicted. */
static inline unsigned capture_packed(const sowing_delta *sown, bool ends_in_empty_pit,
                                      uint64_t *other)
{
    const uint64_t opposite = *other >> sown->facing_shift & 0xff;
    const uint64_t captures = ends_in_empty_pit & (opposite >= sown->least_opposite);
    const uint64_t taken = opposite & (0 - captures);
    *other -= taken << sown->facing_shift;
    return (unsigned)(captures + taken);
}

/* Sows a pit, and captures. It does not notice the game's end. */
static inline sown_rows sow_pit(const game_variant *variant, uint64_t own, uint64_t other,
                                int index)
{
    const sowing_delta *sown = &variant->delta[index][row_pit(own, index)];
    own += sown->own;
    other += sown->other;

    const unsigned captured = capture_packed(sown, (own >> sown->last_shift & 0xff) == 1, &other);
    own -= (uint64_t)(captured != 0) << sown->last_shift;
    return (sown_rows){own, other, sown->banked + (int)captured, sown->last == LAST_IN_KALAH};
}

/* The same with relay sowing, which has no captures. */
static inline sown_rows sow_relay(const game_variant *variant, uint64_t own, uint64_t other,
                                  int index)
{
    int place = index, banked = 0;
    unsigned hand = row_pit(own, index);
    do {
        const sowing_delta *sown = &variant->delta[place][hand];
        own += sown->own;
        other += sown->other;
        banked += sown->banked;
        place = sown->last_place;
        hand = (unsigned)((place < variant->pits ? own : other) >> sown->last_shift) & 0xff;
    } while ((place != variant->pits) & (hand > 1));
    return (sown_rows){own, other, banked, place == variant->pits};
}

static inline sown_rows sow_by_rules(const game_variant *variant, uint64_t own, uint64_t other,
                                     int index)
{
    return has_relay(&variant->rule) ? sow_relay(variant, own, other, index)
                                     : sow_pit(variant, own, other, index);
}

static inline sown_rows sweep_if_over(const game_variant *variant, sown_rows rows)
{
    if (!rows.own || !rows.other) {
        const int own = (int)row_stones(rows.own), other = (int)row_stones(rows.other);
        if (ends_game(variant, own, other, rows.extra_turn))
            return (sown_rows){0, 0, rows.gain + sweep_gain(variant, own, other), false};
    }
    return rows;
}

/* A whole move. */
static inline sown_rows sow_packed(const game_variant *variant, uint64_t own, uint64_t other,
                                   int index)
{
    return sweep_if_over(variant, sow_by_rules(variant, own, other, index));
}

/* Fills in a node, all but its key. The rows change places unless the move keeps the turn. */
static inline void place_child(node *child, sown_rows after, int index)
{
    uint64_t swap = (after.own ^ after.other) & ((uint64_t)after.extra_turn - 1);
    child->board.row[0] = after.own ^ swap;
    child->board.row[1] = after.other ^ swap;
    child->stones[0] = (uint16_t)row_stones(after.own ^ swap);
    child->stones[1] = (uint16_t)row_stones(after.other ^ swap);
    child->gain = (int16_t)after.gain;
    child->pit = (uint8_t)(index + 1);
    child->extra_turn = after.extra_turn;
}

#endif
