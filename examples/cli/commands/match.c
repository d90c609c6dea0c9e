/* match: every two players meet over pairs of games. Workers play the games. This process hands
 * them out, and keeps, scores and prints the results. */
#include "commands.h"

#include "arena/early_forfeits.h"
#include "arena/player_stderr.h"
#include "arena/records.h"
#include "arena/schedule.h"
#include "arena/worker.h"
#include "common/progress.h"
#include "common/setup.h"
#include "common/signals.h"
#include "results/report.h"
#include "results/report_json.h"
#include "views/names.h"

#include <inttypes.h>

/* A program cannot start if it forfeits this many games before its first move. */
#define MAX_EARLY_FORFEITS 10

#define REDRAW_MICROSECONDS 100000

typedef struct match_state {
    match_settings settings;
    schedule schedule;
    journal journal;
    early_forfeits early;
    player_stderr errors;
    worker workers[MAX_CONCURRENCY];
    int worker_count;
    standings table;
    sprt test;
    progress_bar bar;
    bool was_silent[MAX_PLAYERS];
    bool cannot_start;
} match_state;

static void show_progress(match_state *match)
{
    const standings *table = &match->table;
    const uint64_t total = match->settings.total_games;
    phrase detail = phrase_of("%" PRIu64 "/%" PRIu64, table->games, total);
    if (table->players->count == 2)
        append(&detail, "  +%" PRIu64 " =%" PRIu64 " -%" PRIu64, table->of[0].wins, table->draws,
               table->of[1].wins);
    if (table->test)
        append(&detail, "  LLR %+.2f", table->test->llr);
    draw_bar(&match->bar, _("match"), (double)table->games / (double)total, detail.text);
}

static int save_record(const match_state *match, const match_game *played)
{
    const char *folder = match->settings.given.records;
    return folder ? save_game_record(folder, played, &match->settings.players) : DONE;
}

static int keep_game(match_state *match, const match_game *played)
{
    add_to_journal(&match->journal, played);
    return save_record(match, played);
}

static int keep_early_forfeits(match_state *match, bool all)
{
    int status = DONE;
    for (match_game played; status == DONE && release_forfeit(&match->early, all, &played);) {
        status = keep_game(match, &played);
        free_match_game(&played);
    }
    return status;
}

static const char *name_of(const match_state *match, int entry)
{
    return match->settings.players.entry[entry].name.text;
}

static int count_game(match_state *match, const match_game *played)
{
    if (played->forfeit.kind) {
        const kalah_position last = current_position(played->game);
        fail(DONE, _("game %" PRIu64 ": %s forfeits at %s: it %s"), played->plan.number,
             name_of(match, forfeiter_of(played)), position_text(&last).text,
             describe_forfeit(&played->forfeit).text);
    }
    add_to_standings(&match->table, played);
    if (match->settings.given.json) {
        erase_status_line();
        if (!print_game_json(played, &match->settings.players))
            return fail_with(KALAH_ERROR_MEMORY, NULL);
    }
    return output_error() ? FAILED : DONE;
}

/* In a round robin, a program that does not work only loses its games, unless it worked before the
 * match was resumed. */
static bool is_early_forfeit(const match_state *match, const match_game *played)
{
    const int entry = forfeiter_of(played);
    return entry >= 0 && !match->early.has_moved[entry] &&
           (match->settings.players.count == 2 || match->table.of[entry].judged.moves > 0);
}

static int take_early_forfeit(match_state *match, match_game *played)
{
    const int entry = forfeiter_of(played);
    match->cannot_start =
        played->forfeit.could_not_start || match->early.forfeits[entry] + 1 >= MAX_EARLY_FORFEITS;
    if (match->cannot_start)
        return fail(BAD_INPUT, _("%s cannot start playing: it %s"), name_of(match, entry),
                    describe_forfeit(&played->forfeit).text);
    const int status = count_game(match, played);
    return status != DONE || hold_forfeit(&match->early, played)
               ? status
               : fail_with(KALAH_ERROR_MEMORY, NULL);
}

static int take_game(match_state *match, match_game *played)
{
    note_movers(&match->early, played);
    int status = keep_early_forfeits(match, false);
    if (status == DONE && is_early_forfeit(match, played))
        return take_early_forfeit(match, played);
    if (status == DONE)
        status = keep_game(match, played);
    return status == DONE ? count_game(match, played) : status;
}

static int take_restored_game(match_state *match, match_game *played)
{
    int status = restore_game(&match->journal, played);
    if (status == DONE)
        status = save_record(match, played);
    return status == DONE ? count_game(match, played) : status;
}

static int collect_game(match_state *match, int table)
{
    match_game played;
    int status = receive_game(&match->workers[table], &played);
    if (status == DONE) {
        end_game_stderr(&match->errors, table, forfeiter_of(&played));
        status = take_game(match, &played);
    }
    free_match_game(&played);
    return status;
}

static void warn_of_silence(match_state *match, int entry)
{
    if (!match->was_silent[entry])
        warn_user(_("still waiting for the first answer of %s; does it end and flush each line? "
                    "--time limits the wait"),
                  name_of(match, entry));
    match->was_silent[entry] = true;
}

static int take_news(match_state *match, int table)
{
    worker_news news;
    const int status = receive_news(&match->workers[table], &news);
    if (status != DONE)
        return status;
    if (news.kind == GAME_ENDED)
        return collect_game(match, table);
    if (news.kind == PLAYER_SILENT) {
        warn_of_silence(match, news.entry[0]);
    } else {
        reseat_stderr(&match->errors, table, news.entry);
        confirm_seats(&match->workers[table]);
    }
    return DONE;
}

static bool is_decided(const match_state *match)
{
    return match->test.result != SPRT_OPEN;
}

/* Games that an earlier run finished are counted on the way. */
static int give_work(match_state *match, worker *to)
{
    int status = DONE;
    while (status == DONE && !to->is_busy && has_next_fixture(&match->schedule) &&
           !is_decided(match) && (status = next_fixture(&match->schedule)) == DONE) {
        match_game played = {.plan = match->schedule.latest};
        if (!is_in_journal(&match->journal, played.plan.number))
            send_fixture(to, &played.plan);
        else
            status = take_restored_game(match, &played);
        free_match_game(&played);
    }
    return status;
}

/* Waits briefly for a game to end or a player to write, and deals with any that did. */
static int take_results(match_state *match)
{
    fd_set ready;
    FD_ZERO(&ready);
    watch_stderr(&match->errors, &ready);
    for (int i = 0; i < match->worker_count; i++)
        if (match->workers[i].is_busy)
            FD_SET(match->workers[i].socket, &ready);
    struct timeval wait = {.tv_usec = REDRAW_MICROSECONDS};
    int status = DONE;
    if (select(FD_SETSIZE, &ready, NULL, NULL, &wait) <= 0)
        FD_ZERO(&ready);
    pass_on_stderr(&match->errors, &ready);
    for (int i = 0; status == DONE && !is_decided(match) && i < match->worker_count; i++)
        if (match->workers[i].is_busy && FD_ISSET(match->workers[i].socket, &ready))
            status = take_news(match, i);
    return interrupted() && (status == DONE || status == INTERRUPTED)
               ? fail_with(KALAH_STOPPED, NULL)
               : status;
}

static bool is_over(const match_state *match)
{
    return match->table.games == match->settings.total_games || is_decided(match);
}

static int play_games(match_state *match)
{
    match->schedule = start_schedule(&match->settings);
    match->worker_count = (int)match->settings.given.concurrency;
    int status = start_workers(match->workers, match->worker_count, &match->settings);
    if (status == DONE)
        status = open_stderr(&match->errors, &match->settings.players, match->workers,
                             match->worker_count);
    while (status == DONE && !is_over(match)) {
        for (int i = 0; status == DONE && i < match->worker_count; i++)
            status = give_work(match, &match->workers[i]);
        show_progress(match);
        if (status == DONE && !is_over(match))
            status = take_results(match);
    }
    stop_workers(match->workers, match->worker_count);
    close_stderr(&match->errors);
    clear_bar(&match->bar);
    return status == DONE ? keep_early_forfeits(match, true) : status;
}

static void offer_to_resume(const match_state *match)
{
    if (match->journal.games && !output_error())
        warn_user(_("the finished games are kept; to go on, run the same command with --resume"));
}

/* The score is printed however the match ends, unless a player could not start. */
static int play_match(match_state *match)
{
    const int status = play_games(match);
    if (match->cannot_start && match->settings.given.resume_match)
        offer_to_resume(match);
    if (match->cannot_start)
        return status;
    if (!rank_players(&match->table))
        return fail_with(KALAH_ERROR_MEMORY, NULL);
    if (match->settings.given.json)
        print_report_json(&match->table, status != DONE);
    else
        print_report(&match->table);
    if (status == INTERRUPTED || status == FAILED)
        offer_to_resume(match);
    return status;
}

static void print_warnings(const match_state *match, const options *given)
{
    const roster *players = &match->settings.players;
    if (!given->resume_match && has_interrupted_match(&match->journal, given))
        warn_user(_("starting afresh; --resume would go on with an interrupted run of this match"));
    for (int i = 0; match->settings.openings.pie != KALAH_PIE_NONE && i < players->count; i++)
        if (players->entry[i].protocol && !players->entry[i].protocol->knows_pie)
            warn_user(_("%s is not told of the pie rule, which may count against it"),
                      players->entry[i].name.text);
}

static int prepare_match(match_state *match, const options *given)
{
    match_settings *settings = &match->settings;
    int status = read_settings(settings, given);
    if (status == DONE && given->sprt) {
        match->table.test = &match->test;
        status = open_sprt(&match->test, given->sprt, settings->total_games);
    }
    if (status == DONE && given->resume_match)
        status = resume_journal(&match->journal, given, &settings->given.seed);
    if (status == DONE)
        status = finish_settings(settings);
    if (status == DONE && given->records)
        status = open_records_folder(given->records, settings->total_games, &match->journal);
    match->table.seed = settings->given.seed;
    if (status == DONE && !open_standings(&match->table, &settings->players, settings->given.games))
        return fail_with(KALAH_ERROR_MEMORY, NULL);
    return status;
}

int run_match(const options *given)
{
    match_state match = {0};
    match.journal = new_journal(given, &match.settings);
    int status = prepare_match(&match, given);
    if (status == DONE) {
        print_warnings(&match, given);
        status = play_match(&match);
    }
    close_journal(&match.journal,
                  match.cannot_start ? !given->resume_match : status == DONE && !output_error());
    free_early_forfeits(&match.early);
    close_standings(&match.table);
    close_sprt(&match.test);
    free_settings(&match.settings);
    return status;
}
