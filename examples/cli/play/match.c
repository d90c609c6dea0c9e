#include "match.h"

#include "common/failure.h"
#include "common/files.h"
#include "common/setup.h"
#include "common/work.h"
#include "saving.h"
#include "views/names.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

kalah_position match_position(const match *play)
{
    return current_position(play->game);
}

bool is_human(const match *play, int side)
{
    return play->analysing || play->seat[side] == HUMAN;
}

bool computer_to_move(const match *play)
{
    int side = match_position(play).to_move;
    return side != KALAH_NOBODY && !is_human(play, side);
}

bool has_human(const match *play)
{
    return is_human(play, KALAH_SOUTH) || is_human(play, KALAH_NORTH);
}

int read_seat(const char *text, int computer_level)
{
    int found = find_choice(text, (const char *[]){"human", "computer", NULL});
    if (found >= 0)
        return found == 0 ? HUMAN : computer_level;
    if (strncasecmp(text, "level", 5) == 0)
        text += 5 + strspn(text + 5, " -");
    return text[0] >= '1' && text[0] <= '0' + KALAH_MAX_LEVEL && !text[1] ? text[0] - '0' : -1;
}

/* A seat's tag that names no kind of player is a person's name. */
static const char *person_in(const kalah_game *game, int side)
{
    const char *tag = kalah_game_tag(game, side_in_record(side));
    return tag && *tag && read_seat(tag, DEFAULT_LEVEL) < 0 ? tag : NULL;
}

phrase seat_phrase(int seat)
{
    return seat == HUMAN ? phrase_of("%s", _("human")) : phrase_of(_("computer, level %d"), seat);
}

phrase player_phrase(const match *play, int side)
{
    const char *name = person_in(play->game, side);
    return name && play->seat[side] == HUMAN ? phrase_of("%s", name)
                                             : seat_phrase(play->seat[side]);
}

/* Where a side's own tag holds a name, this one holds the level that has taken over. */
static const char *seat_tag(int side)
{
    return side == KALAH_SOUTH ? "SouthSeat" : "NorthSeat";
}

static void seats_in(const kalah_game *game, int seat[2])
{
    for (int side = 0; side < 2; side++) {
        const bool has_name = person_in(game, side);
        const char *tag = kalah_game_tag(game, has_name ? seat_tag(side) : side_in_record(side));
        seat[side] = tag                               ? read_seat(tag, DEFAULT_LEVEL)
                     : has_name || side == KALAH_SOUTH ? HUMAN
                                                       : DEFAULT_LEVEL;
        if (seat[side] < 0)
            seat[side] = HUMAN;
    }
}

static kalah_status tag_seats(match *play, const int seat[2])
{
    kalah_status status = KALAH_OK;
    for (int side = 0; side < 2 && status == KALAH_OK; side++) {
        play->seat[side] = seat[side];
        const bool has_name = person_in(play->game, side);
        const char *name = has_name ? seat_tag(side) : side_in_record(side);
        if (has_name && seat[side] == HUMAN)
            status = kalah_game_remove_tag(play->game, name);
        else
            status = kalah_game_set_tag(
                play->game, name, seat[side] ? phrase_of("level %d", seat[side]).text : "human");
    }
    return status;
}

/* A game that nobody has moved in or commented on is not worth a new file. */
static void save_change(match *play)
{
    const bool is_blank =
        kalah_game_total_moves(play->game) == 0 && !kalah_game_comment(play->game, 0, 0);
    if (!play->given->no_save && (!is_blank || access(play->keep.path, F_OK) == 0))
        keep_game(&play->keep, play->game);
}

kalah_status take_seats(match *play, const int seat[2])
{
    kalah_status status = tag_seats(play, seat);
    save_change(play);
    return status;
}

static int choose_seats(match *play)
{
    const options *given = play->given;
    int seat[2], level = given->level ? (int)given->level : DEFAULT_LEVEL;
    seats_in(play->game, seat);
    for (int side = 0; side < 2; side++) {
        if (seat[side] != HUMAN && given->level)
            seat[side] = level;
        if (given->seat[side] && (seat[side] = read_seat(given->seat[side], level)) < 0)
            return fail(BAD_INPUT,
                        _("--%s must be human, computer or a level from 1 to %d, not \"%s\""),
                        side == KALAH_SOUTH ? "south" : "north", KALAH_MAX_LEVEL,
                        printable(given->seat[side]).text);
    }
    kalah_status status = tag_seats(play, seat);
    return status == KALAH_OK ? DONE : fail_with(status, NULL);
}

static bool names_start(const options *given)
{
    return given->stones || given->start || given->first || given->position || given->record ||
           given->resume;
}

static bool names_game(const options *given)
{
    return names_start(given) || given->pits || given->rules_name || given->moves || given->save ||
           given->main_line || given->no_save || given->level || given->seat[0] || given->seat[1] ||
           given->has_seed;
}

/* A damaged or finished save is no reason not to play. */
static bool resume_unasked(match *play)
{
    char path[PATH_MAX];
    read_error error;
    if (!find_latest_game(path, false) || load_record(&play->game, path, NULL, &error) != DONE)
        return false;
    play->resumed = match_position(play).to_move != KALAH_NOBODY;
    if (play->resumed) {
        keep_in(&play->keep, path, false);
    } else {
        kalah_game_destroy(play->game);
        play->game = NULL;
    }
    return play->resumed;
}

/* What saving some other game to `path` would meet. */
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

/* Makes `start` go on with the game that the file holds, if it holds one. */
static int open_named_save(match *play, options *start)
{
    const char *path = as_file_name(start->save);
    struct stat file;
    const bool has_contents = stat(path, &file) == 0 && file.st_size > 0;
    keep_in(&play->keep, path, true);
    play->keep.overwrite = start->overwrite;

    const kalah_status status = probe_record_path(path);
    if (status == KALAH_ERROR_IO && (errno == EACCES || errno == EROFS) && has_contents)
        return fail(FAILED, _("%s: %s; --record opens a game without saving to it"),
                    printable(path).text, status_text(status));
    if (status == KALAH_ERROR_FILE_KIND && !play->keep.overwrite)
        return fail(
            BAD_INPUT, "%s; %s",
            phrase_of(_("%s is not a game's record with a Format tag, so it is not replaced"),
                      printable(path).text)
                .text,
            reads_as_record(path, start) ? _("open it with --record, or give --overwrite")
                                         : _("name another file"));
    if (status != KALAH_OK && !is_other_file(status))
        return refuse_output(path, status, RECORD_FILE);
    if (has_contents && !names_start(start))
        start->record = path;
    else if (has_contents && !play->keep.overwrite &&
             !(start->record && same_file(start->record, path)))
        return fail(BAD_INPUT,
                    _("%s exists; give --save alone to go on with it, name another file, or give "
                      "--overwrite"),
                    printable(path).text);
    return DONE;
}

static int find_game(match *play)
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
        keep_in(&play->keep, latest, false);
        start.record = latest;
        start.resume = false;
    }
    if (start.save && (status = open_named_save(play, &start)) != DONE)
        return status;
    play->resumed = start.record != NULL;
    play->keep.from_record = play->given->record != NULL;
    return set_up_game(&play->game, &start);
}

/* A record may have been left in the middle of a line, where the computer would branch off. */
static void skip_undone_moves(match *play)
{
    if (computer_to_move(play))
        kalah_game_seek(play->game, kalah_game_length(play->game));
}

int open_match(match *play, const options *given, bool unasked)
{
    *play = (match){.given = given, .analysing = given->analyse, .seed = seed_of(given)};
    int status = unasked && !names_game(given) && resume_unasked(play) ? DONE : find_game(play);
    if (status != DONE)
        return status;
    if (!given->no_save)
        clear_abandoned_drafts(play->game);
    play->start = given->start ? (start_kind)find_start_kind(given->start) : EVEN_START;
    if (!given->level && !given->seat[KALAH_SOUTH] && !given->seat[KALAH_NORTH])
        play->analysing |= is_analysis(play->game);
    status = choose_seats(play);
    skip_undone_moves(play);
    return status;
}

int close_match(match *play, int status)
{
    status = finish_saving(play, status);
    close_engine(play->engine);
    kalah_game_destroy(play->game);
    return status;
}

static kalah_status adopt(match *play, kalah_game *game, const int seat[2])
{
    kalah_position before = match_position(play), after = current_position(game);
    if (before.rules != after.rules || before.pits != after.pits)
        kalah_endgame_open(play->engine, NULL, NULL);
    kalah_game_destroy(play->game);
    play->game = game;
    note_displacement(play);
    play->keep = (keeper){0};
    play->seed++;
    return tag_seats(play, seat);
}

start_plan plan_of(const match *play)
{
    kalah_position start;
    kalah_game_position(play->game, 0, &start);
    int stones = stones_on(&start) / (2 * start.pits);
    return (start_plan){.kind = play->start,
                        .rules = (kalah_rules)start.rules,
                        .pits = start.pits,
                        .stones = stones > 0 ? stones : 1,
                        .first = start.to_move == KALAH_NORTH ? KALAH_NORTH : KALAH_SOUTH};
}

kalah_status restart_match(match *play, const kalah_position *start, const int seat[2])
{
    kalah_game *game;
    kalah_status status = kalah_game_create(&game, start);
    return status == KALAH_OK ? adopt(play, game, seat) : status;
}

/* A game becomes an analysis in a copy, so that what was played stays. A named file is the player's
 * to decide about. */
static kalah_status tag_analysis(match *play)
{
    if (play->analysing == is_analysis(play->game))
        return KALAH_OK;
    if (!play->analysing)
        return kalah_game_remove_tag(play->game, ANALYSIS_TAG);
    if (!play->keep.named)
        play->keep = (keeper){0};
    return kalah_game_set_tag(play->game, ANALYSIS_TAG, "yes");
}

kalah_status set_board(match *play, const kalah_position *board)
{
    kalah_status status = restart_match(play, board, play->seat);
    if (status == KALAH_OK)
        status = tag_analysis(play);
    if (status == KALAH_OK && !play->given->no_save)
        keep_game(&play->keep, play->game);
    return status;
}

void save_edit(match *play)
{
    /* If that fails, the copy is saved without its tag. */
    (void)tag_analysis(play);
    save_change(play);
}

void save_current_line(match *play)
{
    if (!play->analysing || is_analysis(play->game))
        save_change(play);
}

kalah_status make_move(match *play, int pit)
{
    const size_t total = kalah_game_total_moves(play->game);
    kalah_status status = kalah_game_play(play->game, pit);
    if (status == KALAH_OK && kalah_game_total_moves(play->game) > total)
        status = tag_analysis(play);
    if (status != KALAH_OK)
        return status;
    /* After moves were taken back, the line that was played to its end is the game. */
    kalah_position main_end;
    kalah_game_main_end(play->game, &main_end);
    if (!play->analysing && match_position(play).to_move == KALAH_NOBODY &&
        main_end.to_move != KALAH_NOBODY)
        kalah_game_promote(play->game);
    save_change(play);
    return KALAH_OK;
}

bool step_to_human(match *play, kalah_direction direction)
{
    bool south = is_human(play, KALAH_SOUTH), north = is_human(play, KALAH_NORTH);
    kalah_side side = south == north ? KALAH_NOBODY : south ? KALAH_SOUTH : KALAH_NORTH;
    return kalah_game_step_to_side(play->game, direction, side);
}

kalah_status think(match *play, kalah_result *result)
{
    kalah_position position = match_position(play);
    kalah_limits limits = {.nodes = play->given->nodes,
                           .time_ms = (uint32_t)play->given->time_ms,
                           .level = (uint32_t)play->seat[position.to_move],
                           .seed = play->seed};
    return kalah_best(play->engine, &position, &limits, result);
}

kalah_status value_pits(match *play, uint32_t ms, kalah_result *result)
{
    kalah_position position = match_position(play);
    kalah_limits limits = {
        .nodes = play->given->nodes, .time_ms = (uint32_t)play->given->time_ms, .all_moves = true};
    if (!limits.nodes && !limits.time_ms)
        limits.time_ms = ms;
    return kalah_best(play->engine, &position, &limits, result);
}

kalah_status find_hint(match *play, kalah_result *result)
{
    return value_pits(play, HINT_MS, result);
}

bool load_match(match *play, const char *path, phrase *said)
{
    kalah_game *game;
    read_error error;
    options any_game = *play->given;
    any_game.reading.pits = 0;
    if (load_record(&game, as_file_name(path), &any_game, &error) != DONE) {
        *said = describe_error(as_file_name(path), &error);
        return false;
    }
    int seat[2];
    seats_in(game, seat);
    kalah_status status = adopt(play, game, seat);
    play->analysing |= is_analysis(game);
    skip_undone_moves(play);
    if (is_in_state_folder(path))
        keep_in(&play->keep, path, false);
    *said = status == KALAH_OK ? phrase_of(_("Loaded %s."), printable(path).text)
                               : phrase_of("%s", status_text(status));
    return true;
}
