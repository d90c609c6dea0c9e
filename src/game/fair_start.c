/* Fair starts: from a list where there is one, and otherwise by rejection sampling. A random start
 * gets a glance, then a longer look if it seems close to a draw, and then a proof. Where none can
 * be proved, the nearest must also stand up to a far deeper search. Every limit is in nodes, so the
 * outcome is repeatable. */
#include "split_mix.h"

#include <kalah/engine.h>
#include <kalah/start.h>

#include <string.h>

#define LISTED_PITS 6

/* The first player's row, and the other. */
typedef struct fair_start {
    uint8_t row[2][LISTED_PITS];
} fair_start;

#include "fair_starts.inc"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

#define GLANCE_NODES 1000
#define LOOK_NODES 100000
#define PROOF_NODES 12000000
#define ALL_NODES 16000000
#define CHECK_NODES 2000000
#define MOST_TRIES 3000
#define MOST_CHECKS 2

/* In stones from a draw: what a glance may be out by, what is worth a proof, and what will do
 * without one. */
#define GLANCE_ERROR 1.5
#define WORTH_PROVING 0.75
#define NEAR_ENOUGH 0.25

typedef struct sampler {
    kalah_engine *engine;
    uint64_t nodes;
    bool proving; /* no proof has run out of nodes yet */
    kalah_result found;
} sampler;

static double distance(double margin)
{
    return margin < 0 ? -margin : margin;
}

static bool may_be_drawn(const kalah_position *start, const kalah_result *so_far, void *context)
{
    (void)start, (void)context;
    return so_far->lower <= 0 && so_far->upper >= 0;
}

static kalah_status look(sampler *self, const kalah_position *start, uint64_t nodes)
{
    kalah_status status =
        kalah_best(self->engine, start, &(kalah_limits){.nodes = nodes}, &self->found);
    self->nodes += self->found.nodes;
    return status;
}

/* Gives up as soon as a draw is ruled out. A proof that runs out of nodes leaves the estimate. */
static kalah_status prove(sampler *self, const kalah_position *start)
{
    kalah_result proof;
    kalah_engine_watch(self->engine, may_be_drawn, NULL);
    kalah_status status =
        kalah_solve(self->engine, start, &(kalah_limits){.nodes = PROOF_NODES}, &proof);
    kalah_engine_watch(self->engine, NULL, NULL);
    if (status != KALAH_OK && status != KALAH_STOPPED)
        return status;
    self->nodes += proof.nodes;
    self->proving = proof.exact || !may_be_drawn(start, &proof, NULL);
    if (self->proving)
        self->found = proof;
    return KALAH_OK;
}

/* Values a start, with less care if it is plainly further from a draw than `to_beat`. */
static kalah_status appraise(sampler *self, const kalah_position *start, double to_beat)
{
    const kalah_result *found = &self->found;
    kalah_status status = look(self, start, GLANCE_NODES);
    if (status == KALAH_OK && !found->exact && distance(found->score) < to_beat + GLANCE_ERROR)
        status = look(self, start, LOOK_NODES);
    if (status == KALAH_OK && !found->exact && self->proving &&
        distance(found->score) <= WORTH_PROVING)
        status = prove(self, start);
    return status;
}

/* `best` comes as a start of the game that is meant. */
static kalah_status find_nearest(kalah_engine *engine, kalah_position *best, int stones,
                                 uint64_t *seed, kalah_fairness *fairness)
{
    sampler self = {.engine = engine, .proving = true};
    kalah_status status = KALAH_OK;
    double nearest = KALAH_MAX_STONES + 1;
    for (int tries = 0; status == KALAH_OK && tries < MOST_TRIES && self.nodes < ALL_NODES;
         tries++) {
        kalah_position start;
        kalah_start_random(&start, (kalah_rules)best->rules, best->pits, stones,
                           (kalah_side)best->to_move, next_random(seed));
        status = appraise(&self, &start, nearest);
        double away = distance(self.found.score);
        if (away < nearest || (away == nearest && self.found.exact)) {
            nearest = away;
            *best = start;
            *fairness = (kalah_fairness){.margin = self.found.score, .exact = self.found.exact};
        }
        if (fairness->exact ? nearest == 0 : !self.proving && nearest <= NEAR_ENOUGH)
            break;
    }
    return status == KALAH_OK && nearest > KALAH_FAIR_MARGIN ? KALAH_ERROR_NO_FAIR_START : status;
}

/* An estimate that is stuck at its lower bound may hide a far larger margin. */
static bool seems_fair(const kalah_result *found)
{
    return distance(found->score) <= KALAH_FAIR_MARGIN &&
           (found->score > found->lower || found->lower == found->upper);
}

static bool stays_fair(const kalah_position *start, const kalah_result *so_far, void *context)
{
    (void)start, (void)context;
    return so_far->nodes < LOOK_NODES || seems_fair(so_far);
}

/* The best of many estimates may be mere luck, above all under avalanche, where they swing by
 * dozens of stones. KALAH_STOPPED unless every deeper iteration agrees that the start is fair. */
static kalah_status check_estimate(kalah_engine *engine, const kalah_position *start,
                                   kalah_fairness *fairness)
{
    kalah_result found = {0};
    kalah_engine_watch(engine, stays_fair, NULL);
    const kalah_status status =
        kalah_best(engine, start, &(kalah_limits){.nodes = CHECK_NODES}, &found);
    kalah_engine_watch(engine, NULL, NULL);
    *fairness = (kalah_fairness){.margin = found.score, .exact = found.exact};
    return status == KALAH_OK && !seems_fair(&found) ? KALAH_STOPPED : status;
}

static kalah_status sample(kalah_position *best, int stones, uint64_t seed,
                           kalah_fairness *fairness)
{
    kalah_engine *engine;
    kalah_status status =
        kalah_engine_create(&engine, &(kalah_engine_options){.memory_mb = KALAH_MIN_MEMORY_MB});
    if (status != KALAH_OK)
        return status;
    int checks = 0;
    do {
        status = find_nearest(engine, best, stones, &seed, fairness);
        if (status == KALAH_OK && !fairness->exact)
            status = check_estimate(engine, best, fairness);
    } while (status == KALAH_STOPPED && ++checks < MOST_CHECKS);
    kalah_engine_destroy(engine);
    return status == KALAH_STOPPED ? KALAH_ERROR_NO_FAIR_START : status;
}

static void take_listed(kalah_position *start, int stones, uint64_t seed)
{
    const fair_start *listed = stones == 3
                                   ? &drawn_threes[next_random(&seed) % COUNT_OF(drawn_threes)]
                                   : &drawn_fours[next_random(&seed) % COUNT_OF(drawn_fours)];
    for (int row = 0; row < 2; row++)
        memcpy(start->pit[start->to_move ^ row], listed->row[row], LISTED_PITS);
}

kalah_status kalah_start_fair(kalah_position *position, kalah_rules rules, int pits, int stones,
                              kalah_side first, uint64_t seed, kalah_fairness *fairness)
{
    kalah_position start;
    kalah_fairness found = {.exact = true};
    kalah_status status =
        position ? kalah_start(&start, rules, pits, stones, first) : KALAH_ERROR_ARGUMENT;
    if (status != KALAH_OK)
        return status;
    if (rules == KALAH_STANDARD && pits == LISTED_PITS && (stones == 3 || stones == 4))
        take_listed(&start, stones, seed);
    else if ((status = sample(&start, stones, seed, &found)) != KALAH_OK)
        return status;
    *position = start;
    if (fairness)
        *fairness = found;
    return KALAH_OK;
}
