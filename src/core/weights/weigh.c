/* The sum that evaluate.h describes, for any set of weights. */
#include "../evaluate.h"

static int weigh_row(uint8_t pits, const kalah_count *row, const int8_t *pit_weights,
                     const int8_t *pattern_weights)
{
    uint8_t pattern = 0, bit = 1;
    int sum = 0;
    const int8_t *weights = pit_weights; /* sccz80 reads the last two locals fastest */
    const kalah_count *place = row;
    do {
        if (*place) {
            sum += *((*place & (WEIGHTS_PER_PIT - 1)) + weights);
            pattern |= bit;
        }
        place++;
        weights += WEIGHTS_PER_PIT;
        if (pits < PATTERN_PITS + 1)
            bit <<= 1;
    } while (--pits);
    return sum + pattern_weights[pattern];
}

int kalah_weigh(const kalah_search_walk *game, const kalah_count *cell,
                const kalah_weights *weights)
{
    const uint8_t pits = game->pits;
    if (pits != weights->pits)
        return kalah_evaluate(game, cell);
    const int8_t *table = weights->table;
    const bool is_fed = cell[(uint8_t)(pits + pits)] >= FEEDING_STONES;
    int rows = weigh_row(pits, cell, table + PIT_OFFSET(0),
                         table + (is_fed ? FED_PATTERNS : UNFED_PATTERNS));
    cell += pits;
    rows -= weigh_row(pits, cell + 1, table + PIT_OFFSET((int)pits), table + OPPONENT_PATTERNS);
    if (game->flags & weights->halved_under)
        rows /= 2;
    return (int)*cell * KALAH_SEARCH_STONE + rows;
}
