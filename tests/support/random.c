#include "kit.h"

int random_below(uint64_t *seed, int count)
{
    return (int)(random_bits(seed) % (uint64_t)count);
}

int random_between(uint64_t *seed, int least, int most)
{
    return least + random_below(seed, most - least + 1);
}

void random_bytes(uint64_t *seed, void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)random_bits(seed);
}

int random_move(uint64_t *seed, const kalah_position *position)
{
    unsigned legal = kalah_legal_moves(position);
    require(legal ? KALAH_OK : KALAH_ERROR_GAME_OVER, "a random move");
    for (;;) {
        int pit = random_between(seed, 1, position->pits);
        if (legal >> (pit - 1) & 1)
            return pit;
    }
}

kalah_position random_position(uint64_t *seed, kalah_rules rules, int pits, int stones)
{
    kalah_position position = {0};
    position.pits = (uint8_t)pits;
    position.rules = (uint8_t)rules;
    position.to_move = (uint8_t)random_between(seed, KALAH_SOUTH, KALAH_NORTH);

    int spare = KALAH_MAX_STONES - stones;
    for (int side = 0; side < 2; side++) {
        position.kalah[side] = (kalah_count)random_between(seed, 0, spare < 20 ? spare : 20);
        spare -= position.kalah[side];
        position.pit[side][random_between(seed, 0, pits - 1)] = 1;
    }
    for (int left = stones - 2; left > 0;) {
        int side = random_between(seed, KALAH_SOUTH, KALAH_NORTH);
        int index = random_between(seed, 0, pits - 1);
        int handful = random_between(seed, 1, 1 + left / 4);
        position.pit[side][index] += (kalah_count)handful;
        left -= handful;
    }
    require(kalah_check(&position), "a random position");
    return position;
}

kalah_position random_any_position(uint64_t *seed, int most_stones)
{
    kalah_rules rules = (kalah_rules)random_between(seed, 0, RULE_SETS - 1);
    int pits = random_between(seed, 1, KALAH_MAX_PITS);
    return random_position(seed, rules, pits, random_between(seed, 2, most_stones));
}
