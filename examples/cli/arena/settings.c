#include "settings.h"

#include "common/setup.h"

#include <inttypes.h>

#define DEFAULT_GAMES 100
#define DEFAULT_TEST_GAMES 20000

/* Enough to prove a whole game of Kalah(6,4). A larger game gets a tenth of it, since only its end
 * can be proved anyway. */
#define DEFAULT_PROOF_NODES 20000000
#define MAX_PROVABLE_STONES 48

/* For each engine. With the usual default, half of the machine's memory, they would not all fit. */
#define PARALLEL_MEMORY_MB 256

/* A seed that we choose is short, because JSON readers round long numbers. */
#define CHOSEN_SEEDS 1000000000

static void default_to_mankalah_game(options *given)
{
    if (!given->position && !given->record)
        default_to_mankalah_board(given);
    given->opening = given->opening ? given->opening : "0";
    if (!given->pie_name)
        given->pie = given->reading.pie = KALAH_PIE_MOVE;
}

int read_settings(match_settings *settings, const options *given)
{
    options *filled = &settings->given;
    *filled = *given;
    const int status = read_roster(&settings->players, given);
    const uint64_t count = (uint64_t)settings->players.count;
    if (status != DONE)
        return status;
    if (given->sprt && count > 2)
        return fail(BAD_INPUT, _("--sprt compares two players, not more"));
    if (!given->games)
        filled->games = given->sprt ? DEFAULT_TEST_GAMES : DEFAULT_GAMES;
    settings->total_games = filled->games * (count * (count - 1) / 2);
    if (settings->total_games > MAX_GAMES)
        return fail(BAD_INPUT,
                    _("--games is for each pair of players, which makes %" PRIu64
                      " in all; the limit is %d"),
                    settings->total_games, MAX_GAMES);

    filled->seed = given->has_seed ? given->seed : seed_of(given) % CHOSEN_SEEDS;
    filled->has_seed = true;
    filled->threads = given->threads ? given->threads : 1;
    filled->concurrency = given->concurrency ? given->concurrency : 1;
    if (filled->concurrency > settings->total_games)
        filled->concurrency = settings->total_games;
    if (find_by_protocol(&settings->players, &mankalah_protocol))
        default_to_mankalah_game(filled);
    return DONE;
}

static bool is_even_start(const kalah_position *start)
{
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < start->pits; i++)
            if (start->kalah[side] || start->pit[side][i] != start->pit[0][0])
                return false;
    return start->to_move == KALAH_SOUTH;
}

static int check_protocols(const match_settings *settings)
{
    const kalah_position *start = &settings->openings.start;
    const contestant *mankalah = find_by_protocol(&settings->players, &mankalah_protocol);
    const contestant *either =
        mankalah ? mankalah : find_by_protocol(&settings->players, &kgp_protocol);
    if (either && start->rules != KALAH_STANDARD)
        return fail(BAD_INPUT, _("%s can play only the standard rules: its protocol has no others"),
                    either->name.text);
    if (mankalah && settings->openings.pie != KALAH_PIE_MOVE && is_even_start(start))
        return fail(BAD_INPUT, _("%s can play only with --pie move, which is part of ManKalah"),
                    mankalah->name.text);
    if (mankalah &&
        (settings->openings.moves || has_uneven_starts(&settings->given) || !is_even_start(start)))
        return fail(BAD_INPUT,
                    _("%s can play only from an even start, with South to move and --opening 0: "
                      "ManKalah cannot give it another"),
                    mankalah->name.text);
    return DONE;
}

/* Each game in play has an engine for each level in it, and one for its proofs. */
static int share_memory(match_settings *settings)
{
    options *given = &settings->given;
    unsigned levels = 0;
    for (int i = 0; i < settings->players.count; i++)
        levels += levels < 2 && settings->players.entry[i].level;
    const unsigned engines = (unsigned)given->concurrency * (levels + (settings->proof_nodes > 0));
    if (!given->memory_mb)
        given->memory_mb = given->concurrency > 1 ? PARALLEL_MEMORY_MB : 0;
    else if (engines && (given->memory_mb /= engines) < KALAH_MIN_MEMORY_MB)
        return fail(BAD_INPUT, _("--memory must be %u or more, for this match's %u engines"),
                    engines * KALAH_MIN_MEMORY_MB, engines);
    return DONE;
}

/* So that a bad file is reported once, and before any game. */
static int check_endgame_file(const options *given)
{
    kalah_engine *engine = NULL;
    const int status = given->endgame ? open_engine(&engine, given, NULL, NULL) : DONE;
    close_engine(engine);
    return status;
}

int finish_settings(match_settings *settings)
{
    const options *given = &settings->given;
    int status = prepare_openings(&settings->openings, given);
    settings->proof_nodes =
        DEFAULT_PROOF_NODES / (stones_on(&settings->openings.start) > MAX_PROVABLE_STONES ? 10 : 1);
    if (status == DONE && given->prove)
        status = read_number(&settings->proof_nodes, "--prove", given->prove, 0, UINT64_MAX);
    if (status == DONE)
        status = check_protocols(settings);
    if (status == DONE)
        status = share_memory(settings);
    return status == DONE ? check_endgame_file(given) : status;
}

void free_settings(match_settings *settings)
{
    free_openings(&settings->openings);
    free_roster(&settings->players);
}
