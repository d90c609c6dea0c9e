/* Plays seeded games, and prints their positions with the solver's value of each move.
 * What it prints depends on the arguments alone, not on the engine's evaluation.
 *
 *     positions RULES PITS SEED COUNT MOST LEAST [one]
 *
 * They have MOST down to LEAST stones in the pits. For training, each game gives all that it has.
 * For testing, `one` takes one a game, reached by random moves, where the choice of move matters.
 */
#include "../../src/engine/engine.h"
#include "../common.h"

#include <string.h>

#define MEMORY_MB 10000
#define TABLE_STONES 28

typedef struct recipe {
    kalah_rules rules;
    int pits;
    int most, least; /* stones in the pits */
} recipe;

static solved solve(kalah_engine *engine, const kalah_position *position)
{
    kalah_limits limits = {.all_moves = true};
    kalah_result result;
    require(kalah_solve(engine, position, &limits, &result), "solving");
    solved row = {*position, (int)result.score, {0}};
    for (int pit = 0; pit < position->pits; pit++)
        row.pit_margin[pit] =
            position->pit[position->to_move][pit] ? (int)result.pit_score[pit] : NO_MARGIN;
    return row;
}

/* An extra turn, or else the most stones. */
static int greedy_move(const kalah_position *position)
{
    int best = 0, best_gain = NO_MARGIN;
    for (int pit = position->pits; pit >= 1; pit--) {
        kalah_position next = *position;
        if (kalah_move(&next, pit) != KALAH_OK)
            continue;
        int gain = lead_of(&next, position->to_move) + (next.to_move == position->to_move ? 3 : 0);
        if (gain > best_gain) {
            best_gain = gain;
            best = pit;
        }
    }
    return best;
}

static int perfect_move(const solved *row)
{
    int pit = row->position.pits;
    while (row->pit_margin[pit - 1] != row->margin)
        pit--;
    return pit;
}

/* `care` in every four moves are sensible, and the rest random. */
static kalah_position open_game(uint64_t *seed, recipe game, int most, int care)
{
    kalah_position position = start_of(game.rules, game.pits, 4 + random_below(seed, 3));
    while (stones_in_pits(&position) > most) {
        bool careful = random_below(seed, 4) < care;
        require(
            kalah_move(&position, careful ? greedy_move(&position) : random_move(seed, &position)),
            "move");
    }
    return position;
}

/* Returns how many positions are still wanted. */
static long print_game(kalah_engine *engine, uint64_t *seed, recipe game, long wanted)
{
    int care = random_below(seed, 3);
    kalah_position position = open_game(seed, game, game.most, care);
    for (; wanted && stones_in_pits(&position) >= game.least; wanted--) {
        solved row = solve(engine, &position);
        write_solved(stdout, &row);
        bool careful = random_below(seed, 4) <= care;
        require(kalah_move(&position, careful ? perfect_move(&row) : random_move(seed, &position)),
                "move");
    }
    return wanted;
}

static bool print_puzzle(kalah_engine *engine, uint64_t *seed, recipe game)
{
    int most = game.most - random_below(seed, game.most - game.least + 1);
    kalah_position position = open_game(seed, game, most, 0);
    if (stones_in_pits(&position) < game.least)
        return false;
    solved row = solve(engine, &position);
    bool matters = false;
    for (int pit = 0; pit < game.pits; pit++)
        matters |= row.pit_margin[pit] != NO_MARGIN && row.pit_margin[pit] < row.margin;
    if (matters)
        write_solved(stdout, &row);
    return matters;
}

/* The engine would size its table for one position. So many repay a far larger one. */
static void build_large_table(kalah_engine *engine, recipe game)
{
    engine_tables *tables = &engine->tables;
    const budget allowed = kalah_engine_start_call(engine, NULL);
    kalah_tables_use_variant(tables, game.rules, game.pits);
    if (!has_file_format(game.rules, game.pits))
        return;
    int stones = TABLE_STONES;
    while (kalah_builder_bytes(&tables->variant, stones) > tables->memory.ceiling / 2)
        stones--;
    require(kalah_tables_build_endgames(tables, allowed, stones), "the endgame table");
}

int main(int count, char **argument)
{
    bool puzzles = count == 8 && strcmp(argument[7], "one") == 0;
    if (count != 7 && !puzzles) {
        (void)fputs("usage: positions RULES PITS SEED COUNT MOST LEAST [one]\n", stderr);
        return 2;
    }
    recipe game = {rules_from(argument[1]), (int)number_argument(argument[2]),
                   (int)number_argument(argument[5]), (int)number_argument(argument[6])};
    uint64_t seed = (uint64_t)number_argument(argument[3]);
    long wanted = number_argument(argument[4]);
    require(game.least >= 2 && game.most >= game.least ? KALAH_OK : KALAH_ERROR_ARGUMENT,
            "MOST and LEAST");

    kalah_engine *engine;
    kalah_engine_options options = {.threads = 1, .memory_mb = MEMORY_MB};
    require(kalah_engine_create(&engine, &options), "engine");
    build_large_table(engine, game);
    while (wanted > 0)
        wanted = puzzles ? wanted - print_puzzle(engine, &seed, game)
                         : print_game(engine, &seed, game, wanted);
    kalah_engine_destroy(engine);
    return fflush(stdout) != 0;
}
