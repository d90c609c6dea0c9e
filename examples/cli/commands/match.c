/* match: two players meet over pairs of games, with each opening played from both seats. */
#include "commands.h"

#include "arena/openings.h"
#include "arena/records.h"
#include "arena/report.h"
#include "common/failure.h"
#include "common/progress.h"
#include "common/setup.h"
#include "common/signals.h"

#include <inttypes.h>
#include <stdlib.h>

#define DEFAULT_GAMES 100

/* Enough to prove a whole game of Kalah(6,4). A larger game gets a tenth of it, since only its end
 * can be proved anyway. */
#define DEFAULT_PROOF_NODES 20000000
#define MAX_PROVABLE_STONES 48

/* A seed that we choose is short, because JSON readers round long numbers. */
#define CHOSEN_SEEDS 1000000000

typedef struct match_state {
    options given; /* with the defaults filled in */
    uint64_t proof_nodes;
    contestant players[2];
    kalah_engine *prover; /* separate, so that no player gains from the proofs in its tables */
    openings source;
    kalah_position opening;
    rng generator; /* for the players' seeds */
    score total;
    progress_bar bar;
} match_state;

static void show_progress(match_state *match)
{
    const score *total = &match->total;
    draw_bar(&match->bar, _("match"), (double)total->games / (double)match->given.games,
             phrase_of("%" PRIu64 "/%" PRIu64 "  +%" PRIu64 " =%" PRIu64 " -%" PRIu64, total->games,
                       match->given.games, total->wins[0], total->draws, total->wins[1])
                 .text);
}

static int play_out(match_state *match, match_game *played)
{
    int status = DONE, side;
    while (status == DONE && !played->forfeit.kind &&
           (side = current_position(played->game).to_move) != KALAH_NOBODY) {
        show_progress(match);
        status = take_turn(&match->players[player_in(played, side)], played->game, &match->given,
                           &played->forfeit);
    }
    return status;
}

/* Without a prover, moves are only counted. */
static kalah_status judge_moves(const match_state *match, match_game *played)
{
    const size_t count = kalah_game_played(played->game);
    kalah_verdict *verdicts = calloc(count + 1, sizeof *verdicts);
    kalah_status status = verdicts ? KALAH_OK : KALAH_ERROR_MEMORY;
    cancel_on_signal(match->prover);
    if (status == KALAH_OK && match->prover)
        status =
            kalah_review(match->prover, played->game,
                         &(kalah_review_options){.nodes = match->proof_nodes}, verdicts, count);
    for (size_t i = 0; status == KALAH_OK && i < count; i++) {
        kalah_position before;
        kalah_game_position(played->game, i, &before);
        accuracy *judged = &played->judged[player_in(played, before.to_move)];
        judged->moves++;
        if (verdicts[i].exact) {
            judged->proved++;
            judged->perfect += verdicts[i].loss == 0;
            judged->loss += (uint64_t)verdicts[i].loss;
        }
    }
    free(verdicts);
    return status;
}

static int report_game(match_state *match, const match_game *played)
{
    add_to_score(&match->total, played);
    if (played->forfeit.kind)
        warn_user("%s", forfeit_message(played, match->players).text);
    if (match->given.json) {
        erase_status_line();
        if (!print_game_json(played))
            return fail_with(KALAH_ERROR_MEMORY, NULL);
    }
    if (output_error())
        return FAILED;
    return match->given.records ? save_game_record(match->given.records, played, match->players)
                                : DONE;
}

static int play_game(match_state *match)
{
    const bool is_second_of_pair = match->total.games % 2;
    int status = is_second_of_pair ? DONE : next_opening(&match->source, &match->opening);
    match_game played = {.number = match->total.games + 1,
                         .seat = is_second_of_pair ? KALAH_NORTH : KALAH_SOUTH};
    if (status == DONE && kalah_game_create(&played.game, &match->opening) != KALAH_OK)
        status = fail_with(KALAH_ERROR_MEMORY, NULL);
    for (int player = 0; player < 2; player++)
        seed_contestant(&match->players[player], random_seed(&match->generator));
    if (status == DONE)
        status = play_out(match, &played);
    if (status == DONE) {
        const kalah_status judged = judge_moves(match, &played);
        status = judged == KALAH_OK ? report_game(match, &played)
                                    : fail_in_engine(judged, &match->given);
    }
    kalah_game_destroy(played.game);
    return status;
}

static int read_settings(match_state *match)
{
    options *given = &match->given;
    given->seed = given->has_seed ? given->seed : seed_of(given) % CHOSEN_SEEDS;
    given->has_seed = true;
    given->games = given->games ? given->games : DEFAULT_GAMES;
    given->threads = given->threads ? given->threads : 1;
    match->generator = seeded_rng(~given->seed);
    int status = name_contestants(match->players, given);
    if (status == DONE)
        status = prepare_openings(&match->source, given);
    match->proof_nodes =
        DEFAULT_PROOF_NODES / (stones_on(&match->source.start) > MAX_PROVABLE_STONES ? 10 : 1);
    if (status == DONE && given->prove)
        status = read_number(&match->proof_nodes, "--prove", given->prove, 0, UINT64_MAX);
    return status;
}

/* Each level has an engine, and so has the prover. They share --memory. */
static int open_players(match_state *match)
{
    options shared = match->given;
    const unsigned engines =
        (match->players[0].level > 0) + (match->players[1].level > 0) + (match->proof_nodes > 0);
    if (shared.memory_mb && engines && (shared.memory_mb /= engines) < KALAH_MIN_MEMORY_MB)
        return fail(BAD_INPUT, _("--memory must be %u or more, for this match's %u engines"),
                    engines * KALAH_MIN_MEMORY_MB, engines);
    int status = match->proof_nodes ? open_engine(&match->prover, &shared, NULL, NULL) : DONE;
    for (int player = 0; status == DONE && player < 2; player++)
        status = open_contestant(&match->players[player], &shared);
    return status;
}

/* The score is printed however the match ends, unless a player could not start. */
static int play_match(match_state *match)
{
    if (!open_score(&match->total, match->given.games))
        return fail_with(KALAH_ERROR_MEMORY, NULL);
    int status = DONE;
    while (status == DONE && match->total.games < match->given.games)
        status = play_game(match);
    clear_bar(&match->bar);
    if (match->players[0].program.cannot_start || match->players[1].program.cannot_start)
        return status;
    if (match->given.json)
        print_score_json(&match->total, match->players, match->given.seed, status != DONE);
    else
        print_score(&match->total, match->players, match->given.seed);
    return status;
}

int run_match(const options *given)
{
    match_state match = {.given = *given};
    int status = read_settings(&match);
    if (status == DONE)
        status = open_players(&match);
    if (status == DONE && given->records)
        status = open_records_folder(given->records, match.given.games);
    if (status == DONE)
        status = play_match(&match);
    for (int player = 0; player < 2; player++)
        close_contestant(&match.players[player]);
    close_engine(match.prover);
    free(match.total.pairs);
    free_openings(&match.source);
    return status;
}
