/* A label is what kalah_best() makes of a move: exact where the solver can prove it, and otherwise
 * a search's score. A search sees few turns of a long game, so TD(lambda) adds a part of what the
 * game went on to show. */
#include "self_play.h"

#include "../../src/engine/engine.h"

#define LAMBDA 0.6
#define MEMORY_MB 64
#define MEMORY_MB_WITH_TABLE 8000
#define TABLE_STONES 29
#define MOST_MOVES 2000 /* a longer game is cut short */

/* Each board's share of the samples follows how much its rules are played. */
static const int base_share[] = {
    [KALAH_STANDARD] = 6, [KALAH_EMPTY_CAPTURE] = 2, [KALAH_NO_CAPTURE] = 3, [KALAH_AVALANCHE] = 2};
#define USUAL_ENDING_SHARE 3

typedef struct board_kind {
    kalah_rules rules;
    int pits;
} board_kind;

static double served[RULE_SETS][KALAH_MAX_PITS + 1]; /* samples so far, over the share */

static board_kind most_due(const trained_network *trained)
{
    board_kind due = {KALAH_STANDARD, 0};
    for (int rules = 0; rules < RULE_SETS; rules++)
        for (int pits = trained->fewest_pits; pits <= trained->most_pits; pits++)
            if (serves_rules(trained, (kalah_rules)rules) &&
                (!due.pits || served[rules][pits] < served[due.rules][due.pits]))
                due = (board_kind){(kalah_rules)rules, pits};
    return due;
}

/* The narrowest boards have few boards to learn. */
static double share_of_games(board_kind kind)
{
    int share = base_share[KALAH_BASE_OF(kind.rules)] * (kind.pits < 4 ? kind.pits : 8);
    return KALAH_BASE_OF(kind.rules) == kind.rules ? share * USUAL_ENDING_SHARE : share;
}

/* University courses play as many stones as pits. bench/run measures from that even start, so this
 * moves a few stones from South's row to North's, and training never has the openings that are
 * measured. */
static kalah_position nearly_even_start(board_kind kind, uint64_t *seed)
{
    kalah_position start = start_of(kind.rules, kind.pits, kind.pits);
    for (int moved = random_between(seed, 2, 4); moved; moved--) {
        start.pit[KALAH_SOUTH][random_below(seed, kind.pits)]--;
        start.pit[KALAH_NORTH][random_below(seed, kind.pits)]++;
    }
    start.to_move = (uint8_t)random_below(seed, 2);
    return start;
}

/* Mostly the usual numbers of stones, and now and then any up to twelve. Games on one or two
 * pits reach few boards, so they start from any. */
static kalah_position random_start(board_kind kind, const trained_network *trained, uint64_t *seed)
{
    if (kind.pits <= 2)
        return random_position(seed, kind.rules, kind.pits,
                               random_between(seed, 2, 24 * kind.pits));
    const bool is_wide_standard = has_one_rule_set(trained) && kind.pits > 6;
    if (is_wide_standard && random_below(seed, 3))
        return nearly_even_start(kind, seed);
    int stones = random_below(seed, 8) ? random_between(seed, 3, kind.pits > 6 ? kind.pits : 6)
                                       : random_between(seed, 1, 12);
    int most = KALAH_MAX_STONES / (2 * kind.pits);
    stones = stones < most ? stones : most;
    kalah_position start = start_of(kind.rules, kind.pits, stones);
    if (is_wide_standard || random_below(seed, 2))
        require(kalah_start_random(&start, kind.rules, kind.pits, stones, KALAH_SOUTH,
                                   random_bits(seed)),
                "a start");
    return start;
}

/* An engine that stays with one game keeps its endgame table. On six pits a large one makes most
 * labels exact or nearly so. */
static kalah_engine *engine_for(board_kind kind, const trained_network *trained)
{
    static kalah_engine *engine;
    const bool wants_table = !engine && has_one_rule_set(trained) && kind.pits == 6;
    if (!engine)
        engine = new_engine((kalah_engine_options){
            .threads = 1, .memory_mb = wants_table ? MEMORY_MB_WITH_TABLE : MEMORY_MB});
    engine_tables *tables = &engine->tables;
    kalah_tables_use_variant(tables, kind.rules, kind.pits);
    if (wants_table)
        require(kalah_tables_build_endgames(tables, kalah_engine_start_call(engine, NULL),
                                            TABLE_STONES),
                "the endgame table");
    kalah_evaluator_init(&tables->eval, &tables->variant, trained, tables->kernels.run_network);
    return engine;
}

/* One move of a game. Its margins are South's. */
typedef struct step {
    double best, played; /* as the search expected them */
    bool exact;
    size_t first_sample;
} step;

/* What a search missed after the move played, it has likely missed after the others too. */
static void learn_from_the_future(samples *set, const step *steps, size_t length)
{
    double missed = 0;
    for (size_t i = length; i > 1; i--) {
        const step *next = &steps[i - 1], *now = next - 1;
        missed = now->exact ? 0 : LAMBDA * (next->best + missed - now->played);
        for (size_t at = now->first_sample; at < next->first_sample; at++)
            set->all[at].value += (float)(set->all[at].sign * missed);
    }
}

void play_game(samples *set, const trained_network *trained, uint64_t nodes, uint64_t *seed)
{
    static step steps[MOST_MOVES];
    const board_kind kind = most_due(trained);
    kalah_engine *engine = engine_for(kind, trained);
    const kalah_limits limits = {.nodes = nodes, .all_moves = true};
    const int random_one_in = 2 << random_below(seed, 4);
    const size_t before = set->count;

    size_t length = 0;
    kalah_position position = random_start(kind, trained, seed);
    while (position.to_move != KALAH_NOBODY && length < MOST_MOVES) {
        kalah_result found;
        require(kalah_best(engine, &position, &limits, &found), "playing");
        int pit = random_below(seed, random_one_in) ? found.move : random_move(seed, &position);
        int sign = sign_of(&position);
        steps[length++] =
            (step){sign * found.score, sign * found.pit_score[pit - 1], found.exact, set->count};
        if (found.depth > 0 || found.exact)
            sample_moves(set, trained, &position, found.pit_score);
        position = after_move(&position, pit);
    }
    learn_from_the_future(set, steps, length);
    served[kind.rules][kind.pits] += (double)(set->count - before + 1) / share_of_games(kind);
}
