#include "session.h"

#include "common/failure.h"
#include "common/files.h"
#include "common/setup.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

kalah_position session_position(const session *play)
{
    return current_position(play->game);
}

kalah_pie session_pie(const session *play)
{
    return current_pie(play->game);
}

bool is_human(const session *play, int side)
{
    return play->analysing || level_of(play->game, side) == KALAH_HUMAN;
}

bool computer_to_move(const session *play)
{
    int side = session_position(play).to_move;
    return side != KALAH_NOBODY && !is_human(play, side);
}

bool has_human(const session *play)
{
    return is_human(play, KALAH_SOUTH) || is_human(play, KALAH_NORTH);
}

/* A game with no moves or comments gets no new file. */
static void save_change(session *play)
{
    const bool is_blank =
        kalah_game_total_moves(play->game) == 0 && !kalah_game_comment(play->game, 0, 0);
    if (!play->given->no_save && (!is_blank || access(play->autosave.path, F_OK) == 0))
        autosave_game(&play->autosave, play->game);
}

kalah_status change_players(session *play, seating first)
{
    kalah_status status = tag_seats(play->game, first);
    save_change(play);
    return status;
}

static bool names_start(const options *given)
{
    return given->stones || given->start || given->first || given->position || given->record ||
           given->resume;
}

static bool names_game(const options *given)
{
    return names_start(given) || given->pits || given->rules_name || given->pie_name ||
           given->moves || given->save || given->main_line || given->no_save || given->level ||
           given->seat[0] || given->seat[1] || given->has_seed;
}

/* False if the latest save is missing, damaged or finished. A new game then starts. */
static bool resume_latest(session *play)
{
    char path[PATH_MAX];
    read_error error;
    if (!find_latest_game(path, false) || load_record(&play->game, path, NULL, &error) != DONE)
        return false;
    play->resumed = session_position(play).to_move != KALAH_NOBODY;
    if (play->resumed) {
        set_autosave_path(&play->autosave, path, false);
    } else {
        kalah_game_destroy(play->game);
        play->game = NULL;
    }
    return play->resumed;
}

/* The status that saving an unrelated game to `path` would give. It also sets errno. */
static kalah_status probe_record_path(const char *path)
{
    kalah_position start;
    kalah_game *game;
    kalah_start(&start, KALAH_STANDARD, DEFAULT_PITS, DEFAULT_STONES, KALAH_SOUTH);
    kalah_status status = kalah_game_create(&game, &start);
    if (status != KALAH_OK)
        return status;
    status = check_save(game, path);
    const int cause = errno;
    kalah_game_destroy(game);
    errno = cause;
    return status;
}

/* Checks the file of --save. If it holds a game, `start` is changed to resume that game. */
static int open_named_save(session *play, options *start)
{
    const char *path = as_file_name(start->save);
    struct stat file;
    const bool has_contents = stat(path, &file) == 0 && file.st_size > 0;
    set_autosave_path(&play->autosave, path, true);
    play->autosave.overwrite = start->overwrite;

    const kalah_status status = probe_record_path(path);
    if (status == KALAH_ERROR_IO && (errno == EACCES || errno == EROFS) && has_contents)
        return fail(FAILED, _("%s: %s; --record opens a game without saving to it"),
                    printable(path).text, status_text(status));
    if (status == KALAH_ERROR_FILE_KIND && !play->autosave.overwrite)
        return fail(BAD_INPUT, "%s; %s",
                    describe_other_kind(printable(path).text, RECORD_FILE).text,
                    reads_as_record(path, start) ? _("open it with --record, or give --overwrite")
                                                 : _("name another file"));
    if (status != KALAH_OK && !is_other_file(status))
        return refuse_output(path, status, RECORD_FILE);
    if (has_contents && !names_start(start))
        start->record = path;
    else if (has_contents && !play->autosave.overwrite &&
             !(start->record && same_file(start->record, path)))
        return fail(BAD_INPUT,
                    _("%s exists; give --save alone to go on with it, name another file, or give "
                      "--overwrite"),
                    printable(path).text);
    return DONE;
}

static int find_game(session *play)
{
    char latest[PATH_MAX];
    options start = *play->given;
    int status = check_one_start(&start);
    if (status != DONE)
        return status;
    if (start.save && start.no_save)
        return fail(BAD_INPUT, _("--save and --no-save contradict each other"));
    if (start.resume) {
        if (!find_latest_game(latest, true))
            return fail(BAD_INPUT, _("--resume: there is no unfinished game"));
        set_autosave_path(&play->autosave, latest, false);
        start.record = latest;
        start.resume = false;
    }
    if (start.save && (status = open_named_save(play, &start)) != DONE)
        return status;
    play->resumed = start.record != NULL;
    play->autosave.from_record = play->given->record != NULL;
    return set_up_game(&play->game, &start);
}

/* A record may have been saved with moves undone, where the computer would start a variation. */
static void skip_undone_moves(session *play)
{
    if (computer_to_move(play))
        kalah_game_seek(play->game, kalah_game_length(play->game));
}

int open_session(session *play, const options *given, bool may_resume)
{
    *play = (session){.given = given, .analysing = given->analyse, .seed = seed_of(given)};
    int status = may_resume && !names_game(given) && resume_latest(play) ? DONE : find_game(play);
    if (status != DONE)
        return status;
    if (!given->no_save)
        remove_stale_temporary_files(play->game);
    play->start = given->start ? (start_kind)find_start_kind(given->start) : EVEN_START;
    if (!given->level && !given->seat[KALAH_SOUTH] && !given->seat[KALAH_NORTH])
        play->analysing |= is_analysis(play->game);
    status = choose_seats(play->game, given);
    skip_undone_moves(play);
    return status;
}

void note_save_conflict(session *play)
{
    if (*play->autosave.conflict_path)
        play->conflict_note = phrase_of(_("another program changed %s, so the game went to %s"),
                                        printable(play->autosave.conflict_path).text,
                                        printable(play->autosave.path).text);
}

static void replace_game(session *play, kalah_game *game)
{
    kalah_position before = session_position(play), after = current_position(game);
    if (before.rules != after.rules || before.pits != after.pits)
        kalah_endgame_open(play->engine, NULL, NULL);
    kalah_game_destroy(play->game);
    play->game = game;
    note_save_conflict(play);
    play->autosave = (autosave){0};
    play->seed++;
}

start_plan plan_of(const session *play)
{
    kalah_position start;
    kalah_game_position(play->game, 0, &start);
    int stones = stones_on(&start) / (2 * start.pits);
    return (start_plan){.kind = play->start,
                        .rules = (kalah_rules)start.rules,
                        .pie = kalah_game_pie(play->game, 0),
                        .pits = start.pits,
                        .stones = stones > 0 ? stones : 1,
                        .first = start.to_move == KALAH_NORTH ? KALAH_NORTH : KALAH_SOUTH};
}

kalah_status make_next_start(session *play, const start_plan *plan, new_start *made)
{
    const kalah_status status = make_start(made, plan, play->seed + 1);
    play->seed += status == KALAH_ERROR_NO_FAIR_START;
    return status;
}

kalah_status start_new_game(session *play, const kalah_position *start, kalah_pie pie,
                            seating first)
{
    kalah_game *game;
    kalah_status status = kalah_game_create_with_pie(&game, start, pie);
    if (status != KALAH_OK)
        return status;
    replace_game(play, game);
    return tag_seats(play->game, first);
}

kalah_pie pie_for_new_board(const session *play)
{
    return kalah_game_played(play->game) == 0 ? kalah_game_pie(play->game, 0) : KALAH_PIE_NONE;
}

/* Analysis goes to a new file, to keep the played game, unless --save named the file. */
static kalah_status tag_analysis(session *play)
{
    if (play->analysing == is_analysis(play->game))
        return KALAH_OK;
    if (!play->analysing)
        return kalah_game_remove_tag(play->game, ANALYSIS_TAG);
    if (!play->autosave.named)
        play->autosave = (autosave){0};
    return kalah_game_set_tag(play->game, ANALYSIS_TAG, "yes");
}

kalah_status set_board(session *play, const kalah_position *board, kalah_pie pie)
{
    kalah_status status = start_new_game(play, board, pie, current_seating(play->game));
    if (status == KALAH_OK)
        status = tag_analysis(play);
    if (status == KALAH_OK && !play->given->no_save)
        autosave_game(&play->autosave, play->game);
    return status;
}

void save_edit(session *play)
{
    /* If that fails, the copy is saved without its tag. */
    (void)tag_analysis(play);
    save_change(play);
}

void save_current_line(session *play)
{
    if (!play->analysing || is_analysis(play->game))
        save_change(play);
}

kalah_status make_move(session *play, int pit)
{
    const size_t total = kalah_game_total_moves(play->game);
    kalah_status status = kalah_game_play(play->game, pit);
    if (status == KALAH_OK && kalah_game_total_moves(play->game) > total)
        status = tag_analysis(play);
    if (status != KALAH_OK)
        return status;
    /* A finished variation becomes the main line if the main line is unfinished. */
    kalah_position main_end;
    kalah_game_main_end(play->game, &main_end);
    if (!play->analysing && session_position(play).to_move == KALAH_NOBODY &&
        main_end.to_move != KALAH_NOBODY)
        kalah_game_promote(play->game);
    save_change(play);
    return KALAH_OK;
}

bool step_to_human(session *play, kalah_direction direction)
{
    bool south = is_human(play, KALAH_SOUTH), north = is_human(play, KALAH_NORTH);
    kalah_side side = south == north ? KALAH_NOBODY : south ? KALAH_SOUTH : KALAH_NORTH;
    return kalah_game_step_to_side(play->game, direction, side);
}

kalah_status find_computer_move(session *play, kalah_result *result)
{
    kalah_position position = session_position(play);
    kalah_limits limits = limits_of(play->given);
    limits.level = (uint32_t)level_of(play->game, position.to_move);
    limits.seed = play->seed;
    return kalah_pie_best(play->engine, &position, session_pie(play), &limits, result);
}

kalah_status value_pits(session *play, uint32_t ms, kalah_result *result)
{
    kalah_position position = session_position(play);
    kalah_limits limits = limits_of(play->given);
    limits.all_moves = true;
    if (!limits.nodes && !limits.time_ms)
        limits.time_ms = ms;
    return kalah_pie_best(play->engine, &position, session_pie(play), &limits, result);
}

kalah_status find_hint(session *play, kalah_result *result)
{
    return value_pits(play, HINT_MS, result);
}

bool load_game(session *play, const char *path, phrase *reply)
{
    kalah_game *game;
    read_error error;
    options any_game = *play->given;
    any_game.reading.pits = 0;
    if (load_record(&game, as_file_name(path), &any_game, &error) != DONE) {
        *reply = describe_error(as_file_name(path), &error);
        return false;
    }
    replace_game(play, game);
    const kalah_status status = tag_seats(play->game, first_seating(play->game));
    play->analysing |= is_analysis(game);
    skip_undone_moves(play);
    if (is_in_state_folder(path))
        set_autosave_path(&play->autosave, path, false);
    *reply = status == KALAH_OK ? phrase_of(_("Loaded %s."), printable(path).text)
                                : phrase_of("%s", status_text(status));
    return true;
}
