/* Trains one set of weights for the portable search, and prints its table.
 *
 *     core_table RULES PITS TEST_FILE... > table.inc
 *
 * The engine plays seeded games, and values every move in them. The weights are first fitted to
 * those values, and then refined so that the portable search chooses the engine's moves. No sample
 * is a position of the test files, though a move from one may lead to such a position. The same
 * arguments give the same weights. */
#include "../../src/core/evaluate.h"
#include "tested.h"

#include <math.h>
#include <stdlib.h>

#define SAMPLES 150000
#define ENGINE_NODES 3000

#define FITTING_STEPS 1500000
#define FITTING_RATE 0.006

#define REFINING_STEPS 200000
#define REFINING_RATE 0.01
#define FEWEST_NODES 20 /* of the search after each move */
#define MOST_NODES 200
#define TEMPERATURE 0.8    /* in stones: a move that scores this much less is e times less likely */
#define FITTING_SHARE 0.02 /* of the regression term, which keeps scores scaled in stones */
#define STEPS_IN_BATCH 64

#define HUBER_DELTA 3.0 /* stones; a larger error counts only linearly */
#define MOST_WEIGHT 7.0 /* stones, for a pit, so that rare counts stay in bounds */

/* Counts this large are rare, so they share a weight. From 32 up the search takes a count modulo
 * 32, which is too rare to train for. */
#define LARGE_COUNT 17

#define MOST_WEIGHTS TABLE_SIZE(KALAH_MAX_PITS)

/* A position, and the engine's margin after each pit. */
typedef struct sample {
    kalah_position position;
    float margin[KALAH_MAX_PITS];
} sample;

static sample samples[SAMPLES];
static uint64_t seed = 1;
static int pits;

static double weight[MOST_WEIGHTS]; /* in stones */
static int8_t table[MOST_WEIGHTS];  /* rounded, for the search */

static double clamp(double value, double most)
{
    return value > most ? most : value < -most ? -most : value;
}

/* Games have the usual numbers of stones, and from half to all of their moves are random. They stop
 * where few stones are left, since the search needs little evaluation there. */
static int sample_game(kalah_engine *engine, kalah_rules rules, int count)
{
    const kalah_limits limits = {.nodes = ENGINE_NODES, .all_moves = true};
    const int best_moves_in_four = random_below(&seed, 3);
    kalah_position position = start_of(rules, pits, random_between(&seed, 4, pits > 6 ? pits : 6));
    while (stones_in_pits(&position) >= 3 * pits && count < SAMPLES) {
        kalah_result found;
        require(kalah_best(engine, &position, &limits, &found), "playing");
        if (!is_tested(&position) && (found.depth > 0 || found.exact)) {
            sample *added = &samples[count++];
            added->position = position;
            for (int pit = 0; pit < pits; pit++)
                added->margin[pit] = (float)found.pit_score[pit];
        }
        const bool good = random_below(&seed, 4) < best_moves_in_four;
        position = after_move(&position, good ? found.move : random_move(&seed, &position));
    }
    return count;
}

/* Adds `change` to every weight that a side's row uses, and gives their sum. */
static double adjust_row(const kalah_position *position, int side, bool has_moved, double change)
{
    const bool is_fed = position->pit[!side][pits - 1] >= FEEDING_STONES;
    const int further_pits = pits > PATTERN_PITS ? pits - PATTERN_PITS : 0;
    int pattern = !has_moved ? OPPONENT_PATTERNS : is_fed ? FED_PATTERNS : UNFED_PATTERNS;
    double sum = 0;
    for (int pit = 0; pit < pits; pit++) {
        const int stones = position->pit[side][pit];
        if (stones == 0)
            continue;
        pattern |= 1 << (pit > further_pits ? pit - further_pits : 0);
        double *used = &weight[PIT_OFFSET(has_moved ? pit : pits + pit) +
                               (stones < LARGE_COUNT ? stones : LARGE_COUNT)];
        sum += *used = clamp(*used + change, MOST_WEIGHT);
    }
    return sum + (weight[pattern] += change);
}

/* Gives the estimated margin of the side that has just moved, after adding `change` in its favour
 * to every weight. */
static double adjust_and_evaluate(const kalah_position *position, int side, double change)
{
    return lead_of(position, side) + adjust_row(position, side, true, change) -
           adjust_row(position, !side, false, -change);
}

/* Takes the position after each move, good or bad, since a search meets both. */
static void fit(void)
{
    for (int step = 0; step < FITTING_STEPS; step++) {
        const sample *at = &samples[random_below(&seed, SAMPLES)];
        const int mover = at->position.to_move;
        const double rate = FITTING_RATE * (1 - (double)step / FITTING_STEPS);
        for (int pit = 0; pit < pits; pit++) {
            kalah_position next = at->position;
            if (kalah_move(&next, pit + 1) == KALAH_OK && next.to_move == !mover)
                adjust_and_evaluate(
                    &next, mover,
                    rate *
                        clamp(at->margin[pit] - adjust_and_evaluate(&next, mover, 0), HUBER_DELTA));
        }
    }
}

/* `bias` goes to every pattern, so it cancels between the rows. */
static void round_weights(int bias)
{
    for (int i = 0; i < PIT_OFFSET(0); i++)
        table[i] = (int8_t)lround(clamp(weight[i] * KALAH_SEARCH_STONE + bias, INT8_MAX));
    for (int pit = 0; pit < 2 * pits; pit++) {
        for (int count = 0; count < WEIGHTS_PER_PIT; count++) {
            /* Entry 0 is read only for a multiple of 32 stones. */
            const int trained = count == 0 || count > LARGE_COUNT ? LARGE_COUNT : count;
            table[PIT_OFFSET(pit) + count] =
                (int8_t)lround(weight[PIT_OFFSET(pit) + trained] * KALAH_SEARCH_STONE);
        }
    }
}

/* The highest total of any row of six pits, or with a `sign` of -1 the lowest. */
static int extreme_total(int sign)
{
    int extreme = INT16_MIN;
    for (int pattern = 0; pattern < PIT_OFFSET(0); pattern++) {
        int total = sign * table[pattern];
        for (int pit = 0; pit < pits; pit++) {
            const int8_t *weights =
                &table[PIT_OFFSET(pattern < OPPONENT_PATTERNS ? pit : pits + pit)];
            int most = INT16_MIN;
            for (int count = 0; count < WEIGHTS_PER_PIT; count++)
                most = (int)fmax(most, sign * weights[count]);
            total += pattern >> pit & 1 ? most : 0;
        }
        extreme = total > extreme ? total : extreme;
    }
    return sign * extreme;
}

/* evaluate.c adds up each row of the default set in one byte. */
static void centre_row_totals(void)
{
    round_weights(-(extreme_total(-1) + extreme_total(1)) / 2);
    const bool fits = extreme_total(-1) >= INT8_MIN && extreme_total(1) <= INT8_MAX;
    require(fits ? KALAH_OK : KALAH_ERROR_TOO_LONG, "a row's total in one byte");
}

/* What the search makes of one move. */
typedef struct choice {
    kalah_position leaf; /* where its line ends */
    int last_mover;
    double score, margin, chance;
} choice;

static void search_move(choice *move, int mover, uint16_t nodes)
{
    const kalah_weights trained = {kalah_weigh, table, (uint8_t)pits, 0};
    kalah_search search;
    move->last_mover = mover;
    if (kalah_search_start(&search, &move->leaf, NULL) != KALAH_OK) {
        move->score = lead_of(&move->leaf, mover);
        return;
    }
    kalah_search_run_with(&search, nodes, &trained);
    move->score = (move->leaf.to_move == mover ? 1.0 : -1.0) * search.score / KALAH_SEARCH_STONE;
    for (int i = 0; i < KALAH_SEARCH_MAX_LINE && search.line[i]; i++) {
        move->last_mover = move->leaf.to_move;
        move->leaf = after_move(&move->leaf, search.line[i]);
    }
}

/* Supposes that the search picks moves by a softmax of their scores, and lowers the loss expected.
 * A move's score is the estimate of its leaf, so it is the leaf's weights that change. */
static void refine_by(const sample *at, double rate)
{
    const int mover = at->position.to_move;
    const uint16_t nodes = (uint16_t)random_between(&seed, FEWEST_NODES, MOST_NODES);
    choice moves[KALAH_MAX_PITS];
    int count = 0;
    double chances = 0, weighed_margins = 0, errors = 0;
    for (int pit = 0; pit < pits; pit++) {
        choice *move = &moves[count];
        move->leaf = at->position;
        if (kalah_move(&move->leaf, pit + 1) != KALAH_OK)
            continue;
        count++;
        search_move(move, mover, nodes);
        move->margin = at->margin[pit];
        move->chance = exp(move->score / TEMPERATURE);
        chances += move->chance;
        weighed_margins += move->chance * move->margin;
        errors += move->margin - move->score;
    }
    for (const choice *move = moves; move < moves + count; move++) {
        const double policy_gradient =
            move->chance / chances * (move->margin - weighed_margins / chances);
        const double error = clamp(move->margin - move->score - errors / count, HUBER_DELTA);
        const double change = rate * (policy_gradient + FITTING_SHARE * error);
        if (move->leaf.to_move != KALAH_NOBODY)
            adjust_and_evaluate(&move->leaf, move->last_mover,
                                move->last_mover == mover ? change : -change);
    }
}

static void refine(void)
{
    for (int step = 0; step < REFINING_STEPS; step++) {
        if (step % STEPS_IN_BATCH == 0)
            round_weights(0);
        refine_by(&samples[random_below(&seed, SAMPLES)],
                  REFINING_RATE * (1 - (double)step / REFINING_STEPS));
    }
}

static void print_table(const char *rules)
{
    printf("/* Made by bench/train/core_table.c, for %s on %d pits. Do not edit. */\n", rules,
           pits);
    for (int i = 0; i < TABLE_SIZE(pits); i++)
        printf("%d,%s", table[i], (i + 1) % WEIGHTS_PER_PIT ? "" : "\n");
}

int main(int count, char **argument)
{
    if (count < 3) {
        (void)fputs("usage: core_table RULES PITS TEST_FILE...\n", stderr);
        return 2;
    }
    const kalah_rules rules = rules_from(argument[1]);
    pits = (int)number_argument(argument[2]);
    read_tested(argument + 3, count - 3);
    kalah_engine *engine = new_engine((kalah_engine_options){.threads = 1, .memory_mb = 64});
    for (int sampled = 0; sampled < SAMPLES;)
        sampled = sample_game(engine, rules, sampled);
    kalah_engine_destroy(engine);

    fit();
    refine();
    round_weights(0);
    if (pits == 6 && rules == KALAH_STANDARD)
        centre_row_totals();
    print_table(argument[1]);
    return fflush(stdout) != 0;
}
