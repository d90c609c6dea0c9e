/* kalah_best(): which search answers, at each level, and how the limits are shared out. */
#include "../solver/growth.h"
#include "evaluate.h"
#include "lookahead.h"
#include "portable.h"

#include <string.h>

#define DEFAULT_MS 1000
#define DEFAULT_PORTABLE_NODES 100000

/* A proof is tried if the limits cover one part in this many of its expected effort. */
#define PROOF_HOPE 4

/* After a search to a fixed depth, a proof may take as many nodes again, and these; or, where that
 * is not likely to be enough, just a token. */
#define SPARE_PROOF_NODES 100000
#define TOKEN_PROOF_NODES 500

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
static uint64_t seed_for(const question *asked)
{
    uint64_t seed = mix(asked->limits.seed, asked->position->to_move);
    for (int pit = 0; pit < asked->position->pits; pit++)
        seed = mix(mix(seed, asked->position->pit[0][pit]), asked->position->pit[1][pit]);
    return seed;
}

static int depth_within(const question *asked, int depth)
{
    int limit = (int)asked->limits.depth;
    return limit && limit < depth ? limit : depth;
}

static void play_portably(question *asked, int depth, double noise)
{
    kalah_search_limits style = {0};
    depth = depth_within(asked, depth);
    style.depth = (uint8_t)(depth < KALAH_MAX_DEPTH ? depth : 0); /* 0 lets it prune */
    style.noise = (uint8_t)(noise * KALAH_SEARCH_STONE);
    style.seed = noise > 0 ? (uint16_t)seed_for(asked) : 0;
    kalah_search_portably(asked, style);
}

/* One thread and no endgame table keep a level repeatable. */
static void move_at_level(question *asked, const level *strength)
{
    job *work = &asked->job;
    uint64_t nodes = work->nodes + strength->nodes;
    work->limit.nodes = nodes < work->whole.nodes ? nodes : work->whole.nodes;
    if (asked->limits.portable) {
        play_portably(asked, strength->depth, strength->noise);
        return;
    }
    lookahead plan = {.depth = depth_within(asked, strength->depth), .threads = 1, .unaided = true};
    uint64_t seed = seed_for(asked), range = (uint64_t)(strength->noise * STONE) + 1;
    for (int pit = 0; pit < KALAH_MAX_PITS; pit++)
        plan.whim[pit] = (int)(mix(seed, (uint64_t)pit) % range);
    kalah_look_ahead(asked, &plan);
}

/* Each move of the turn is misjudged afresh, just as if it had been asked for on its own. */
static void play_at_level(question *asked, const level *strength)
{
    kalah_result *answer = &asked->answer;
    kalah_position position = *asked->position;
    kalah_limits limits = asked->limits;
    limits.all_moves = false;
    move_at_level(asked, strength);
    for (size_t made = 1; made <= answer->line_length; made++) {
        question next;
        if (kalah_move(&position, answer->line[made - 1]) != KALAH_OK ||
            position.to_move != asked->position->to_move ||
            kalah_question_open(&next, asked->engine, &position, &limits, answer) != KALAH_OK)
            return;
        next.job = asked->job;
        move_at_level(&next, strength);
        asked->job = next.job;
        memcpy(answer->line + made, next.answer.line, next.answer.line_length);
        answer->line_length = made + next.answer.line_length;
    }
}

static deadline part_of(deadline whole, uint64_t eighths)
{
    return (deadline){whole.nodes / 8 * eighths, whole.ms / 8 * (double)eighths};
}

/* Where a proof may fit: a first guess, then the proof, and the rest looking ahead if it fails. */
static void play_at_full_strength(question *asked)
{
    job *work = &asked->job;
    const deadline whole = work->limit;
    lookahead plan = {.depth = depth_within(asked, KALAH_MAX_DEPTH), .threads = work->threads};
    uint64_t effort = kalah_expected_effort(asked->engine, &asked->root);
    double affordable = whole.ms * 1e6 / NS_PER_NODE * work->threads;
    affordable = affordable < (double)whole.nodes ? affordable : (double)whole.nodes;

    if (!asked->limits.depth && affordable * PROOF_HOPE >= (double)effort) {
        work->limit = part_of(whole, 1);
        if (work->limit.nodes > effort / 16)
            work->limit.nodes = effort / 16;
        kalah_look_ahead(asked, &plan);
        work->limit = part_of(whole, affordable >= (double)effort ? 6 : 4);
        bool solved = kalah_solve_question(asked);
        work->limit = whole;
        if (solved)
            return;
    }

    /* A move that is proved to keep the known margin cannot be bettered. */
    kalah_result *answer = &asked->answer;
    if (answer->lower < answer->upper || !asked->proved.length || asked->limits.all_moves)
        kalah_look_ahead(asked, &plan);

    /* What the lookahead has left of the limits may yet prove the answer. */
    uint64_t nodes = 2 * work->nodes + SPARE_PROOF_NODES;
    if (nodes * PROOF_HOPE < effort)
        nodes = work->nodes + TOKEN_PROOF_NODES;
    if (asked->limits.depth && nodes < whole.nodes)
        work->limit.nodes = nodes;
    kalah_solve_question(asked);
}

kalah_status kalah_best(kalah_engine *engine, const kalah_position *position,
                        const kalah_limits *limits, kalah_result *result)
{
    if (limits && (limits->level > KALAH_MAX_LEVEL || limits->depth > KALAH_MAX_DEPTH))
        return KALAH_ERROR_ARGUMENT;
    question asked;
    kalah_status status = kalah_question_open(&asked, engine, position, limits, result);
    if (status != KALAH_OK)
        return status;

    limits = &asked.limits;
    bool unlimited = !limits->nodes && !limits->time_ms && !limits->depth;
    if (asked.answer.exact) {
        /* The game is over. */
    } else if (limits->level && limits->level < KALAH_MAX_LEVEL) {
        play_at_level(&asked, &levels[limits->level - 1]);
    } else if (limits->portable) {
        if (unlimited)
            asked.job.whole.nodes = asked.job.limit.nodes = DEFAULT_PORTABLE_NODES;
        play_portably(&asked, KALAH_MAX_DEPTH, 0);
    } else {
        if (unlimited)
            asked.job.whole.ms = asked.job.limit.ms = DEFAULT_MS;
        play_at_full_strength(&asked);
    }
    return kalah_question_close(&asked, result);
}
