/* Move generation on any board under any rules, a stone at a time. It makes the same moves as the
 * core, and its keys rank both rows as one. */
#include "board.h"

#include <string.h>

void kalah_compute_key_general(const geometry *shape, node *board)
{
    int sum = 0;
    uint64_t rank = 0;
    for (int side = 0; side < 2; side++) {
        int before = sum;
        for (int pit = 0; pit < shape->pits; pit++) {
            sum += board->board.pit[side][pit];
            rank += shape->rank_term[side * shape->pits + pit][sum];
        }
        board->stones[side] = (uint8_t)(sum - before);
    }
    board->key = sum <= shape->key_stones ? rank : NO_KEY;
}

/* `ring` is the mover's pits, the mover's kalah, then the other row. Returns the last cell sown. */
static int sow(const geometry *shape, uint8_t *ring, int at)
{
    int pits = shape->pits;
    do {
        int hand = ring[at];
        ring[at] = 0;
        for (; hand; hand--) {
            at = at == 2 * pits ? 0 : at + 1;
            ring[at]++;
        }
    } while (shape->rule.sowing == SOWING_RELAY && at != pits && ring[at] > 1);

    uint8_t *facing = &ring[2 * pits - at];
    if (at < pits && ring[at] == 1 &&
        (shape->rule.capture == CAPTURE_ALWAYS ||
         (shape->rule.capture == CAPTURE_WITH_PREY && *facing))) {
        ring[pits] = (uint8_t)(ring[pits] + *facing + 1);
        ring[at] = *facing = 0;
    }
    return at;
}

static void make_move(const geometry *shape, const node *parent, int pit, node *child)
{
    /* Whole rows are copied, which is quicker than copying just `pits`. */
    int pits = shape->pits;
    uint8_t ring[2 * KALAH_MAX_PITS + 1] = {0};
    memcpy(ring, parent->board.pit[0], KALAH_MAX_PITS);
    ring[pits] = 0;
    memcpy(ring + pits + 1, parent->board.pit[1], KALAH_MAX_PITS);

    bool again = sow(shape, ring, pit) == pits;
    memcpy(child->board.pit[!again], ring, KALAH_MAX_PITS);
    memcpy(child->board.pit[again], ring + pits + 1, KALAH_MAX_PITS);
    kalah_compute_key_general(shape, child);
    child->gain = ring[pits];
    child->pit = (uint8_t)(pit + 1);
    child->extra_turn = again;

    int own = child->stones[!again], other = child->stones[again];
    if (ends_game(shape, own, other, again)) {
        child->gain = (int16_t)(child->gain + sweep_gain(shape, own, other));
        memset(&child->board, 0, sizeof child->board);
        kalah_compute_key_general(shape, child);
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
