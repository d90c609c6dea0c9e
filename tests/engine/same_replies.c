#include "same_replies.h"

#include "../../src/game/split_mix.h"

#include <string.h>

#define BOARDS_TRIED 400

static int random_from_one(uint64_t *seed, int most)
{
    return 1 + (int)(next_random(seed) % (uint64_t)most);
}

/* Small rows have many captures and extra turns. Large ones go round the board many times. */
static uint64_t random_row(uint64_t *seed, int pits, int largest)
{
    const int most_stones[] = {3, 10, 20, 40, largest};
    uint64_t row = 0;
    for (int left = random_from_one(seed, most_stones[next_random(seed) % 5]); left;) {
        const int stones = next_random(seed) % 2 ? 1 : random_from_one(seed, left);
        row += (uint64_t)stones << 8 * (random_from_one(seed, pits) - 1);
        left -= stones;
    }
    return row;
}

static bool is_same_move(const replied_moves *a, const replied_moves *b, int move)
{
    for (int side = 0; side < 2; side++)
        if (a->row[side][move] != b->row[side][move] ||
            memcmp(a->sums[side][move], b->sums[side][move], sizeof(lane_bytes)) != 0)
            return false;
    return a->index[move][0] == b->index[move][0] && a->gain[move][0] == b->gain[move][0] &&
           a->loss[move][0] == b->loss[move][0] && a->replied[move][0] == b->replied[move][0] &&
           a->same_mover[move][0] == b->same_mover[move][0];
}

static bool agrees_on_a_board(const kernels *tried, const reply_rules *rules, uint64_t *seed)
{
    const int pits = rules->variant->pits;
    const int own_largest = 40 + 174 * (int)(next_random(seed) % 2); /* 254 stones in all */
    const uint64_t own = random_row(seed, pits, own_largest);
    const uint64_t other =
        next_random(seed) % 16 ? random_row(seed, pits, 254 - own_largest) : 0; /* as +stuck may */
    const int stones = (int)row_stones(own + other);
    const int above_table = random_from_one(seed, stones), to_bank = random_from_one(seed, stones);
    const proof_distance distance = {above_table, to_bank};
    replied_moves found, plain;
    const int count = kalah_plain_reply_to_moves(rules, own, other, distance, &plain);
    bool same = tried->reply_to_moves(rules, own, other, distance, &found) == count &&
                found.least_refuting_loss == plain.least_refuting_loss &&
                found.in_table == plain.in_table && found.above_table == plain.above_table &&
                found.unusual == plain.unusual;
    for (int move = 0; same && move < count; move++)
        same = is_same_move(&found, &plain, move);
    return same;
}

int count_reply_differences(const kernels *tried)
{
    static game_variant variant;
    static reply_rules rules;
    uint64_t seed = 1;
    int differences = 0;
    for (int set = 0; set < RULE_SET_COUNT; set++) {
        for (int pits = 1; kalah_is_packed((kalah_rules)set, pits); pits++) {
            kalah_variant_init(&variant, (kalah_rules)set, pits);
            kalah_reply_rules_init(&rules, &variant);
            for (int i = 0; i < BOARDS_TRIED && !has_relay(&variant.rule); i++)
                differences += !agrees_on_a_board(tried, &rules, &seed);
        }
    }
    return differences;
}
