/* Move generation for general boards, which works under any rules; and the loops over packed
 * moves. A handful is sown four pits at a time, as the difference of two prefix sums round the
 * ring. */
#include "movegen.h"

#include "packed.h"

/* `place` is a pit's, in the first lap. */
static inline unsigned stones_at(const game_variant *variant, const board_rows *rows, int place)
{
    int side = place > variant->pits;
    return rows->pit[side][place - side * (variant->pits + 1)];
}

/* The multiplication adds up a word's four pits in its top 16 bits. */
static inline int stones_in_row(const board_rows *rows, int side)
{
    const uint64_t sums = rows->word[side][0] + rows->word[side][1] + rows->word[side][2];
    return (int)(sums * 0x0001000100010001 >> 48);
}

/* Lifts the `hand` stones of a place and sows them. Returns where the last falls. Below, `here`
 * is one stone in that place, so subtracting `here * hand` empties it. */
static inline int sow_handful(const ring_tables *ring, board_rows *rows, int place, unsigned hand)
{
    const board_rows *sown = &ring->sown_before[place];
    for (int side = 0; side < 2; side++) {
        for (int at = 0; at < GENERAL_ROW_WORDS; at++) {
            uint64_t to_here = sown[1].word[side][at], here = to_here - sown[0].word[side][at];
            rows->word[side][at] += sown[1 + hand].word[side][at] - to_here - here * hand;
        }
    }
    return ring->first_lap[place + hand];
}

/* Takes the captured stones off the board, if the last stone captures. The caller counts them.
 * A new kind of capture goes here, under a test of its flag in `variant->rule.flags`. */
static inline void capture(const game_variant *variant, board_rows *rows, int last)
{
    const int opposite = variant->pits - 1 - last;
    if (rows->pit[0][last] == 1 && is_capture(&variant->rule, rows->pit[1][opposite]))
        rows->pit[0][last] = rows->pit[1][opposite] = 0;
}

static inline void make_move(const game_variant *variant, const node *parent, int index,
                             node *child)
{
    const int pits = variant->pits;
    board_rows rows = parent->board;
    int last = index;
    unsigned hand = parent->board.pit[0][index];
    do
        last = sow_handful(&variant->ring, &rows, last, hand);
    while (has_relay(&variant->rule) && last != pits &&
           (hand = stones_at(variant, &rows, last)) > 1);
    if (has_captures(&variant->rule) && last < pits)
        capture(variant, &rows, last);

    const bool again = last == pits;
    const int own = stones_in_row(&rows, 0);
    const int other = stones_in_row(&rows, 1);
    child->gain = (int16_t)(stones_of(parent) - own - other);
    child->pit = (uint8_t)(index + 1);
    child->extra_turn = again;
    for (int at = 0; at < GENERAL_ROW_WORDS; at++) {
        child->board.word[!again][at] = rows.word[0][at];
        child->board.word[again][at] = rows.word[1][at];
    }
    child->stones[!again] = (uint16_t)own;
    child->stones[again] = (uint16_t)other;
    if (ends_game(variant, own, other, again)) {
        child->gain = (int16_t)(child->gain + sweep_gain(variant, own, other));
        child->board = (board_rows){.word = {{0}}};
        child->stones[0] = child->stones[1] = 0;
    }
}

int kalah_expand_general(const game_variant *variant, const node *parent, node *children)
{
    int count = 0;
    for (int pit = variant->pits - 1; pit >= 0; pit--)
        if (parent->board.pit[0][pit])
            make_move(variant, parent, pit, &children[count++]);
    return count;
}

int kalah_expand_packed(const game_variant *variant, const node *parent, node *children)
{
    const uint64_t own = parent->board.row[0], other = parent->board.row[1];
    int count = 0;
    for (uint64_t pits = filled_pits(own); pits; count++) {
        int index = take_last_pit(&pits);
        place_child(&children[count], sow_packed(variant, own, other, index), index);
    }
    return count;
}

node kalah_child_by_pit(const game_variant *variant, const node *parent, int pit)
{
    node children[KALAH_MAX_PITS];
    int count = expand(variant, parent, children);
    while (count > 1 && children[count - 1].pit != pit)
        count--;
    return children[count - 1];
}
