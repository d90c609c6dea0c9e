/* What each level is, and how its noise is drawn. */
#include "player.h"

#include <string.h>

/* Weak levels look only a little ahead, and misjudge each move by up to `noise_stones`, so they
 * still take a large capture, and miss a subtle one. The figures make each level clearly beat
 * the one below; `bench/run levels` measures that. */
typedef struct level {
    int depth;
    uint64_t nodes;
    double noise_stones;
} level;

static const level levels[KALAH_MAX_LEVEL - 1] = {
    {1, 1000, 60}, {1, 1000, 26}, {1, 1000, 14},  {2, 1000, 9},
    {3, 2000, 6},  {4, 4000, 4},  {6, 8000, 2.5}, {KALAH_MAX_DEPTH, 10000, 1.25},
};

static uint64_t mix(uint64_t seed, uint64_t value)
{
    seed = (seed ^ value) * 0xd1342543de82ef95 + 1;
    seed = (seed ^ seed >> 32) * 0xd1342543de82ef95;
    return seed ^ seed >> 29;
}

/* One seed serves a whole game, so the position is mixed in. */
static uint64_t seed_for(const search_context *search)
{
    const kalah_position *position = search->position;
    uint64_t seed = mix(search->limits.seed, position->to_move);
    for (int pit = 0; pit < position->pits; pit++)
        seed = mix(mix(seed, position->pit[0][pit]), position->pit[1][pit]);
    return seed;
}

/* One thread and no endgame table keep a level repeatable. */
static void choose_by_engine(search_context *search, budget allowed)
{
    const level *strength = &levels[search->limits.level - 1];
    const uint64_t seed = seed_for(search),
                   range = (uint64_t)(strength->noise_stones * EIGHTHS_PER_STONE) + 1;
    deepening plan = {
        .depth = depth_within(search, strength->depth), .threads = 1, .is_weak_level = true};
    for (int pit = 0; pit < KALAH_MAX_PITS; pit++)
        plan.noise[pit] = (eighths)(mix(seed, (uint64_t)pit) % range);
    kalah_deepen(search, at_most_nodes(allowed, strength->nodes), &plan);
}

/* The core has its own table of levels, tuned to play as well as the one above. */
static void choose_by_core(search_context *search, budget allowed)
{
    kalah_search_limits limits;
    (void)kalah_level_limits(&limits, search->position, (int)search->limits.level,
                             (uint16_t)mix(search->limits.seed, 0));
    kalah_search_portably(search, allowed, limits);
}

static void choose_move(search_context *search, budget allowed)
{
    if (search->limits.portable)
        choose_by_core(search, allowed);
    else
        choose_by_engine(search, allowed);
}

/* Each move of the turn is misjudged afresh, just as if it had been asked for on its own. */
void kalah_play_at_level(search_context *search, budget allowed)
{
    kalah_result *result = &search->result;
    kalah_position position = *search->position;
    kalah_limits limits = search->limits;
    limits.all_moves = false;
    choose_move(search, allowed);
    for (size_t made = 1; made <= result->line_length; made++) {
        if (kalah_move(&position, result->line[made - 1]) != KALAH_OK ||
            position.to_move != search->position->to_move)
            return;
        search_context next;
        kalah_context_start(&next, search->tables, &position, limits, search->call);
        choose_move(&next, allowed);
        memcpy(result->line + made, next.result.line, next.result.line_length);
        result->line_length = made + next.result.line_length;
    }
}
