/* Move generation on any board under any rules. A handful is sown eight pits at a time, as the
 * difference of two prefix sums round the ring. Keys rank both rows as one. */
#include "board.h"

uint64_t kalah_general_key(const geometry *shape, const node *board)
{
    int sum = 0;
    uint64_t rank = 0;
    for (int side = 0; side < 2; side++) {
        for (int pit = 0; pit < shape->pits; pit++) {
            sum += board->board.pit[side][pit];
            rank += shape->rank_term[side * shape->pits + pit][sum];
        }
    }
    return sum <= shape->key_stones ? rank : rank | INEXACT_KEY;
}

/* Of a place in the first lap, but for the kalah. */
static inline unsigned stones_at(const geometry *shape, const board_rows *rows, int place)
{
    int side = place > shape->pits;
    return rows->pit[side][place - side * (shape->pits + 1)];
}

/* Lifts the `hand` stones of a place and sows them. Returns where the last falls. */
static inline int sow_handful(const ring_tables *ring, board_rows *rows, int place, unsigned hand)
{
    const board_rows *sown = &ring->sown_before[place];
    for (int side = 0; side < 2; side++) {
        for (int half = 0; half < 2; half++) {
            uint64_t to_here = sown[1].word[side][half], here = to_here - sown[0].word[side][half];
            rows->word[side][half] += sown[1 + hand].word[side][half] - to_here - here * hand;
        }
    }
    return ring->first_lap[place + hand];
}

static inline void capture(const geometry *shape, board_rows *rows, int last)
{
    uint8_t *own = &rows->pit[0][last], *prey = &rows->pit[1][shape->pits - 1 - last];
    if (*own == 1 && (*prey || shape->rule.capture == CAPTURE_ALWAYS))
        *own = *prey = 0;
}

static inline void make_move(const geometry *shape, const node *parent, int pit, node *child)
{
    const int pits = shape->pits;
    board_rows rows = parent->board;
    int last = pit;
    unsigned hand = parent->board.pit[0][pit];
    do
        last = sow_handful(&shape->ring, &rows, last, hand);
    while (shape->rule.sowing == SOWING_RELAY && last != pits &&
           (hand = stones_at(shape, &rows, last)) > 1);
    if (shape->rule.capture != CAPTURE_NEVER && last < pits)
        capture(shape, &rows, last);

    const bool again = last == pits;
    const int own = (int)row_stones(rows.word[0][0] + rows.word[0][1]);
    const int other = (int)row_stones(rows.word[1][0] + rows.word[1][1]);
    child->gain = (int16_t)(stones_of(parent) - own - other);
    child->pit = (uint8_t)(pit + 1);
    child->extra_turn = again;
    for (int half = 0; half < 2; half++) {
        child->board.word[!again][half] = rows.word[0][half];
        child->board.word[again][half] = rows.word[1][half];
    }
    child->stones[!again] = (uint8_t)own;
    child->stones[again] = (uint8_t)other;
    if (ends_game(shape, own, other, again)) {
        child->gain = (int16_t)(child->gain + sweep_gain(shape, own, other));
        child->board = (board_rows){.word = {{0}}};
        child->stones[0] = child->stones[1] = 0;
    }
}

int kalah_expand_general(const geometry *shape, const node *parent, node *children)
{
    int count = 0;
    for (int pit = shape->pits - 1; pit >= 0; pit--)
        if (parent->board.pit[0][pit])
            make_move(shape, parent, pit, &children[count++]);
    return count;
}
