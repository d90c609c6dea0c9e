/* What each level is, and how its noise is drawn. */
#include "levels.h"

#include "deepening.h"
#include "portable.h"

#include <string.h>

/* Weak levels look only a little ahead, and misjudge each move by up to `noise` stones, so they
 * still take a large capture, and miss a subtle one. */
typedef struct level {
    int depth;
    uint64_t nodes;
    double noise;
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
static void choose_move(search_context *search)
{
    const level *strength = &levels[search->limits.level - 1];
    job *work = &search->job;
    uint64_t nodes = work->nodes + strength->nodes, seed = seed_for(search);
    work->limit.nodes = nodes < work->whole.nodes ? nodes : work->whole.nodes;
    deepening plan = {
        .depth = depth_within(search, strength->depth), .threads = 1, .unaided = true};
    if (search->limits.portable) {
        kalah_search_portably(search, plan.depth, strength->noise, (uint16_t)seed);
        return;
    }
    uint64_t range = (uint64_t)(strength->noise * STONE) + 1;
    for (int pit = 0; pit < KALAH_MAX_PITS; pit++)
        plan.noise[pit] = (int)(mix(seed, (uint64_t)pit) % range);
    kalah_deepen(search, &plan);
}

/* Each move of the turn is misjudged afresh, just as if it had been asked for on its own. */
void kalah_play_at_level(search_context *search)
{
    kalah_result *result = &search->result;
    kalah_position position = *search->position;
    kalah_limits limits = search->limits;
    limits.all_moves = false;
    choose_move(search);
    for (size_t made = 1; made <= result->line_length; made++) {
        if (kalah_move(&position, result->line[made - 1]) != KALAH_OK ||
            position.to_move != search->position->to_move)
            return;
        search_context next;
        kalah_context_start(&next, search->tables, &position, limits, search->job);
        choose_move(&next);
        search->job = next.job;
        memcpy(result->line + made, next.result.line, next.result.line_length);
        result->line_length = made + next.result.line_length;
    }
}
