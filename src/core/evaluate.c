/* Without a set of weights, six pits use the default table. On other boards only safe pits count:
 * those whose stones would not reach the opponent. */
#include "evaluate.h"

#include "ring.h"

/* The scores of a safe pit, and of each stone in it. A row's total fits a byte. */
#define SAFE_PIT 4
#define SAFE_STONE 2

static const int8_t default_table[TABLE_SIZE(6)] = {
#include "weights/standard.inc"
};

/* A row is added up in one unsigned byte, starting at this bias, which cancels between the rows.
 * The trainer makes sure that every total fits. */
#define ROW_BIAS 128

/* Macros, so that each pit's weights lie at a constant address. sccz80 is quickest with the index
 * first, and with `place` declared last. */
#define WEIGHT(offset, index) (*((index) + (const uint8_t *)&default_table[offset]))

#define WEIGH_PIT(first_pit, pit)                                                                  \
    if (*place) {                                                                                  \
        sum = (uint8_t)(WEIGHT(PIT_OFFSET((first_pit) + (pit)), *place & (WEIGHTS_PER_PIT - 1)) +  \
                        sum);                                                                      \
        pattern |= 1 << (pit);                                                                     \
    }

/* It leaves `place` at the last pit. */
#define WEIGH_ROW(first_pit)                                                                       \
    WEIGH_PIT(first_pit, 0)                                                                        \
    place++;                                                                                       \
    WEIGH_PIT(first_pit, 1)                                                                        \
    place++;                                                                                       \
    WEIGH_PIT(first_pit, 2)                                                                        \
    place++;                                                                                       \
    WEIGH_PIT(first_pit, 3)                                                                        \
    place++;                                                                                       \
    WEIGH_PIT(first_pit, 4)                                                                        \
    place++;                                                                                       \
    WEIGH_PIT(first_pit, 5)

static uint8_t weigh_other_row(const kalah_count *row)
{
    uint8_t pattern = OPPONENT_PATTERNS, sum = ROW_BIAS;
    const kalah_count *place = row;
    WEIGH_ROW(6)
    return (uint8_t)(WEIGHT(0, pattern) + sum);
}

int kalah_evaluate_six_pits(const kalah_count *cell)
{
    uint8_t pattern = UNFED_PATTERNS, sum = ROW_BIAS;
    const kalah_count *place = cell;
    WEIGH_ROW(0)
    place++;
    if (place[6] >= FEEDING_STONES) /* the other row's last pit */
        pattern |= FED_PATTERNS;
    return (int)(uint8_t)(WEIGHT(0, pattern) + sum) + (int)*place * KALAH_SEARCH_STONE -
           (int)weigh_other_row(place + 1);
}

/* `distance` counts the cells from a pit to its kalah, so it starts as the number of pits. */
static int score_safe_pits(uint8_t distance, const kalah_count *cell)
{
    uint8_t score = 0;
    do {
        kalah_count stones = *cell++;
        if (stones && stones <= distance)
            score += (uint8_t)(SAFE_PIT + stones * SAFE_STONE);
    } while (--distance);
    return (int)score;
}

static int evaluate_at_full_worth(uint8_t pits, const kalah_count *cell)
{
    if (pits == 6)
        return kalah_evaluate_six_pits(cell);
    int score = score_safe_pits(pits, cell);
    cell += pits;
    return score + (int)*cell * KALAH_SEARCH_STONE - score_safe_pits(pits, cell + 1);
}

/* It halves the rows, but not the gain. */
static int evaluate_at_half_worth(uint8_t pits, const kalah_count *cell)
{
    int gain = (int)cell[pits] * KALAH_SEARCH_STONE;
    return (evaluate_at_full_worth(pits, cell) - gain) / 2 + gain;
}

int kalah_evaluate(const kalah_search_walk *game, const kalah_count *cell)
{
    if (game->flags & ROW_IS_NOT_KEPT)
        return evaluate_at_half_worth(game->pits, cell);
    return evaluate_at_full_worth(game->pits, cell);
}

int kalah_final_score(uint8_t pits, const kalah_count *cell, uint8_t flags)
{
    int leftovers = (int)kalah_sum(pits, cell);
    cell += pits;
    leftovers -= (int)kalah_sum(pits, cell + 1);
    int score = (int)*cell;
    if (flags & LEFTOVERS_TO_OTHER)
        score -= leftovers;
    else if (!(flags & LEFTOVERS_TO_NOBODY))
        score += leftovers;
    return score * KALAH_SEARCH_STONE;
}
