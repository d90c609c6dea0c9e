#include "key.h"

#include <string.h>

static kalah_position empty_position(const game_variant *variant)
{
    return (kalah_position){.pits = (kalah_count)variant->pits, .rules = (uint8_t)variant->rules};
}

kalah_position kalah_position_of_rows(const game_variant *variant, const board_rows *rows)
{
    kalah_position position = empty_position(variant);
    for (int side = 0; side < 2; side++)
        for (int pit = 0; pit < variant->pits; pit++)
            position.pit[side][pit] = (kalah_count)(variant->packed ? row_pit(rows->row[side], pit)
                                                                    : rows->pit[side][pit]);
    return position;
}

/* The largest sum, up to `most`, for which term[sum] <= rank. It compares several terms at once,
 * since the end of a plain loop could not be predicted. */
#define TERMS_AT_ONCE 8
static inline int largest_sum(const uint64_t *term, int most, uint64_t rank)
{
    int least = most - (TERMS_AT_ONCE - 1);
    while (least > 0 && term[least] > rank)
        least -= TERMS_AT_ONCE;
    least = least > 0 ? least : 0;
    int sum = least;
    for (int i = 1; i < TERMS_AT_ONCE; i++)
        sum += term[least + i] <= rank;
    return sum;
}

/* The last pit's term is the largest that fits in the rank, which gives the stones up to and in
 * that pit. The rest of the rank is that of the pits before it. */
static void unrank(const game_variant *variant, uint64_t rank, kalah_count *pits, int count)
{
    int sum = largest_sum(variant->rank_term[count - 1], variant->key_stones, rank);
    for (int pit = count - 1; pit > 0; pit--) {
        rank -= variant->rank_term[pit][sum];
        const int before = largest_sum(variant->rank_term[pit - 1], sum, rank);
        pits[pit] = (kalah_count)(sum - before);
        sum = before;
    }
    pits[0] = (kalah_count)sum;
}

kalah_position kalah_position_of_key(const game_variant *variant, uint64_t key)
{
    kalah_position position = empty_position(variant);
    const int pits = variant->pits;
    if (variant->packed) {
        unrank(variant, key >> ROW_KEY_BITS, position.pit[0], pits);
        unrank(variant, key & ROW_KEY_MASK, position.pit[1], pits);
    } else {
        kalah_count both[2 * KALAH_MAX_PITS];
        unrank(variant, key, both, 2 * pits);
        memcpy(position.pit[0], both, (size_t)pits * sizeof *both);
        memcpy(position.pit[1], both + pits, (size_t)pits * sizeof *both);
    }
    return position;
}
