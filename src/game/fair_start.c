/* Fair starts: from a list where there is one, and otherwise by rejection sampling. A random start
 * gets a short search. If it seems close to a draw it gets a longer one, and then a proof. If no
 * start can be proved, the one nearest to a draw must also pass a much deeper search. Every limit
 * is in nodes, so the outcome is repeatable. */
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

#define SHORT_SEARCH_NODES 1000
#define LONG_SEARCH_NODES 100000
#define PROOF_NODES 12000000
#define ROUND_NODES 16000000  /* for all the tries of one round */
#define CONFIRM_NODES 2000000 /* to confirm a start that was not proved */
#define MAX_TRIES 3000        /* random starts in one round */
#define MAX_ROUNDS 4          /* another round follows if the confirmation fails */

/* In stones. */
#define SHORT_SEARCH_ERROR 1.5 /* how wrong a short search may be */
#define MARGIN_TO_PROVE 0.75   /* a start that is estimated this near to a draw gets a proof */
#define MARGIN_TO_ACCEPT 0.25  /* once proofs have failed, an estimate this near ends the round */

typedef struct sampler {
    kalah_engine *engine;
    uint64_t nodes;
    bool proving; /* no proof has run out of nodes yet */
    kalah_result found;
} sampler;

static double distance_from_draw(double margin)
{
    return margin < 0 ? -margin : margin;
}

static bool may_be_drawn(const kalah_position *start, const kalah_result *so_far, void *context)
{
    (void)start, (void)context;
    return so_far->lower <= 0 && so_far->upper >= 0;
}

static kalah_status estimate(sampler *self, const kalah_position *start, uint64_t nodes)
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

/* Values a start. It stops after the short search if the start is clearly further from a draw than
 * `to_beat`. */
static kalah_status value_start(sampler *self, const kalah_position *start, double to_beat)
{
    const kalah_result *found = &self->found;
    kalah_status status = estimate(self, start, SHORT_SEARCH_NODES);
    if (status == KALAH_OK && !found->exact &&
        distance_from_draw(found->score) < to_beat + SHORT_SEARCH_ERROR)
        status = estimate(self, start, LONG_SEARCH_NODES);
    if (status == KALAH_OK && !found->exact && self->proving &&
        distance_from_draw(found->score) <= MARGIN_TO_PROVE)
        status = prove(self, start);
    return status;
}

/* One round of sampling. On entry, `best` gives the rules, the width and the first player. */
static kalah_status find_nearest(kalah_engine *engine, kalah_position *best, int stones,
                                 uint64_t *seed, kalah_fairness *fairness)
{
    sampler self = {.engine = engine, .proving = true};
    kalah_status status = KALAH_OK;
    double nearest = KALAH_MAX_STONES + 1;
    for (int tries = 0; status == KALAH_OK && tries < MAX_TRIES && self.nodes < ROUND_NODES;
         tries++) {
        kalah_position start;
        kalah_start_random(&start, (kalah_rules)best->rules, best->pits, stones,
                           (kalah_side)best->to_move, next_random(seed));
        status = value_start(&self, &start, nearest);
        double away = distance_from_draw(self.found.score);
        if (away < nearest || (away == nearest && self.found.exact)) {
            nearest = away;
            *best = start;
            *fairness = (kalah_fairness){.margin = self.found.score, .exact = self.found.exact};
        }
        if (fairness->exact ? nearest == 0 : !self.proving && nearest <= MARGIN_TO_ACCEPT)
            break;
    }
    return status == KALAH_OK && nearest > KALAH_FAIR_MARGIN ? KALAH_ERROR_NO_FAIR_START : status;
}

/* An estimate that equals its proved lower bound is not trusted: the margin may be far larger. */
static bool seems_fair(const kalah_result *found)
{
    return distance_from_draw(found->score) <= KALAH_FAIR_MARGIN &&
           (found->score > found->lower || found->lower == found->upper);
}

static bool stays_fair(const kalah_position *start, const kalah_result *so_far, void *context)
{
    (void)start, (void)context;
    return so_far->nodes < LONG_SEARCH_NODES || seems_fair(so_far);
}

/* The nearest of many estimates may be near only by chance, above all under avalanche, where they
 * vary by dozens of stones. KALAH_STOPPED unless every deeper iteration agrees that the start is
 * fair. */
static kalah_status confirm_estimate(kalah_engine *engine, const kalah_position *start,
                                     kalah_fairness *fairness)
{
    kalah_result found = {0};
    kalah_engine_watch(engine, stays_fair, NULL);
    const kalah_status status =
        kalah_best(engine, start, &(kalah_limits){.nodes = CONFIRM_NODES}, &found);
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
    int rounds = 0;
    do {
        status = find_nearest(engine, best, stones, &seed, fairness);
        if (status == KALAH_OK && !fairness->exact)
            status = confirm_estimate(engine, best, fairness);
    } while (status == KALAH_STOPPED && ++rounds < MAX_ROUNDS);
    kalah_engine_destroy(engine);
    return status == KALAH_STOPPED ? KALAH_ERROR_NO_FAIR_START : status;
}

static void take_listed(kalah_position *start, int stones, uint64_t seed)
{
    const fair_start *listed = stones == 3
                                   ? &drawn_threes[next_random(&seed) % COUNT_OF(drawn_threes)]
                                   : &drawn_fours[next_random(&seed) % COUNT_OF(drawn_fours)];
    for (int row = 0; row < 2; row++)
        for (int pit = 0; pit < LISTED_PITS; pit++)
            start->pit[start->to_move ^ row][pit] = listed->row[row][pit];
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
