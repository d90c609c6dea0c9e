/* Moves on up to six pits without avalanche: a row is one word, and sowing is two additions. */
#include "board.h"

static inline void place(const geometry *shape, node *child, uint64_t mover, uint64_t waiter)
{
    int mover_stones = (int)row_stones(mover), waiter_stones = (int)row_stones(waiter);
    child->board.row[0] = mover;
    child->board.row[1] = waiter;
    child->stones[0] = (uint8_t)mover_stones;
    child->stones[1] = (uint8_t)waiter_stones;
    child->key = mover_stones + waiter_stones > shape->key_stones &&
                         (mover_stones > shape->key_stones || waiter_stones > shape->key_stones)
                     ? NO_KEY
                     : row_rank(shape, mover) << ROW_KEY_BITS | row_rank(shape, waiter);
}

void kalah_name_packed(const geometry *shape, node *board)
{
    place(shape, board, board->board.row[0], board->board.row[1]);
}

int kalah_expand_packed(const geometry *shape, const node *parent, node *children)
{
    const uint64_t own_before = parent->board.row[0], other_before = parent->board.row[1];
    const unsigned least_capture = shape->rules == KALAH_STANDARD;
    const int pits = shape->pits;

    /* Listing the pits first keeps an unpredictable branch out of the loop below. */
    uint8_t legal[PACKED_PITS + 1] = {0};
    int count = 0;
    for (int pit = PACKED_PITS - 1; pit >= 0; pit--) {
        legal[count] = (uint8_t)pit;
        count += row_pit(own_before, pit) != 0;
    }

    for (int i = 0; i < count; i++) {
        int pit = legal[i];
        const sowing *sown = &shape->sowing[pit][row_pit(own_before, pit)];
        uint64_t own = own_before + sown->own, other = other_before + sown->other;

        /* Past the row's end both pits read as empty, so nothing is captured there. */
        int facing = (pits - 1 - sown->last) & 7;
        uint64_t prey = row_pit(other, facing);
        uint64_t captures = (row_pit(own, sown->last) == 1) & (prey >= least_capture);
        prey &= 0 - captures;
        own -= captures << 8 * sown->last;
        other -= prey << 8 * facing;
        int gain = sown->banked + (int)(captures + prey);

        if (!own || !other) {
            gain += (int)row_stones(own) - (int)row_stones(other);
            own = other = 0;
        }
        bool again = sown->last == LAST_IN_KALAH;
        uint64_t swap = (own ^ other) & ((uint64_t)again - 1);
        node *child = &children[i];
        place(shape, child, own ^ swap, other ^ swap);
        child->gain = (int16_t)gain;
        child->pit = (uint8_t)(pit + 1);
        child->again = again;
    }
    return count;
}
