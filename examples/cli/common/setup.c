#include "setup.h"

#include "failure.h"
#include "files.h"
#include "signals.h"
#include "starts.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

kalah_position current_position(const kalah_game *game)
{
    kalah_position position = {0};
    kalah_game_current(game, &position);
    return position;
}

kalah_position final_position(const kalah_game *game)
{
    kalah_position position = {0};
    kalah_game_position(game, kalah_game_length(game), &position);
    return position;
}

kalah_pie current_pie(const kalah_game *game)
{
    return current_position(game).to_move == KALAH_NOBODY
               ? KALAH_PIE_NONE
               : kalah_game_pie(game, kalah_game_played(game));
}

int stones_on(const kalah_position *board)
{
    int stones = board->kalah[KALAH_SOUTH] + board->kalah[KALAH_NORTH];
    for (int i = 0; i < board->pits; i++)
        stones += board->pit[KALAH_SOUTH][i] + board->pit[KALAH_NORTH][i];
    return stones;
}

void default_to_mankalah_board(options *given)
{
    given->pits = given->pits ? given->pits : 7;
    given->stones = given->stones ? given->stones : "7";
}

uint64_t seed_of(const options *given)
{
    return given->has_seed ? given->seed : (uint64_t)time(NULL) << 24 ^ (uint64_t)getpid();
}

kalah_limits limits_of(const options *given)
{
    return (kalah_limits){.nodes = given->nodes, .time_ms = (uint32_t)given->time_ms};
}

kalah_status play_text(kalah_game **game, kalah_position from, const options *given,
                       const char *text, size_t length, read_error *error)
{
    *game = NULL;
    *error = (read_error){0};
    const kalah_status status = kalah_game_create_with_pie(game, &from, given->pie);
    if (status == KALAH_OK)
        return kalah_text_play_as(*game, &given->reading, text, length, &error->fault);
    error->message = kalah_status_message(status);
    return status;
}

int check_one_start(const options *given)
{
    /* --pits only checks a position or a record, and --first may say who moves in an array. */
    const bool may_be_array = given->numbering_name && (given->position || given->positions);
    const char *board = given->first && !may_be_array  ? "--first"
                        : given->stones                ? "--stones"
                        : given->start                 ? "--start"
                        : given->pits && given->resume ? "--pits"
                                                       : NULL;
    const char *starts[] = {board, given->position ? "--position" : NULL,
                            given->record ? "--record" : NULL, given->resume ? "--resume" : NULL,
                            given->positions ? "--positions" : NULL};
    const char *seen = NULL;
    for (int i = 0; i < COUNT_OF(starts); i++) {
        if (seen && starts[i])
            return fail(BAD_INPUT, _("%s and %s both say where to start; give one"), seen,
                        starts[i]);
        if (starts[i])
            seen = starts[i];
    }
    return DONE;
}

static int report_reading(kalah_status status, const char *name, const char *text,
                          read_error *error)
{
    if (status == KALAH_OK)
        return DONE;
    if (!strpbrk(text, "\r\n"))
        error->fault.line = 0;
    return fail(status == KALAH_ERROR_MEMORY ? FAILED : BAD_INPUT, "%s",
                describe_error(name, error).text);
}

kalah_status check_first(const kalah_unit *read, const options *given, read_error *error)
{
    if (!given->first || read->scored_for == given->reading.first)
        return KALAH_OK;
    *error = (read_error){.message = N_("it names another side to move than --first does")};
    return KALAH_ERROR_SIDE;
}

static int read_stones(int *stones, const char *text, int pits)
{
    int most = KALAH_MAX_STONES / (2 * pits);
    uint64_t number = DEFAULT_STONES;
    bool is_number = !text || parse_number(&number, text);
    *stones = (int)number;
    if (is_number && number >= 1 && number <= (uint64_t)most)
        return DONE;
    const phrase cause = phrase_of(_("--stones must be a whole number from 1 to %d, not \"%s\""),
                                   most, printable(text).text);
    if (!is_number)
        return fail(BAD_INPUT, _("%s; for an uneven start, give --start random"), cause.text);
    if (number < 1 || number > KALAH_MAX_STONES)
        return fail(BAD_INPUT, "%s", cause.text);
    const int total = 2 * pits * *stones;
    return fail(BAD_INPUT,
                ngettext("%s: %d pits would hold %d stone, and a board holds at most %d stones",
                         "%s: %d pits would hold %d stones, and a board holds at most %d stones",
                         total),
                cause.text, 2 * pits, total, KALAH_MAX_STONES);
}

static int lay_out_board(kalah_position *start, const options *given)
{
    int kind = given->start ? find_start_kind(given->start) : EVEN_START;
    if (kind < 0)
        return fail(BAD_INPUT, _("--start must be even, random or fair, not \"%s\""),
                    printable(given->start).text);
    start_plan plan = {.kind = (start_kind)kind,
                       .rules = given->rules,
                       .pits = given->pits ? (int)given->pits : DEFAULT_PITS,
                       .first = (kalah_side)given->reading.first};
    int status = read_stones(&plan.stones, given->stones, plan.pits);
    if (status != DONE)
        return status;

    new_start made;
    uint64_t seed = seed_of(given);
    kalah_status laid = make_start(&made, &plan, seed);
    for (int left = given->further_seeds; laid == KALAH_ERROR_NO_FAIR_START && left > 0; left--)
        laid = interrupted() ? KALAH_STOPPED : make_start(&made, &plan, ++seed);
    if (laid == KALAH_ERROR_NO_FAIR_START)
        return fail(BAD_INPUT, _("%s; try fewer stones, or another --seed"), status_text(laid));
    if (laid != KALAH_OK)
        return fail_with(laid, NULL);
    *start = made.position;
    if (kind != EVEN_START && !given->has_seed)
        warn_user(_("to repeat this start, give --seed %" PRIu64), seed);
    return DONE;
}

static int read_position(kalah_unit *read, const options *given)
{
    read_error error = {0};
    kalah_status status = kalah_text_unit(read, &given->reading, given->position,
                                          strlen(given->position), &error.fault);
    if (status == KALAH_OK && read->has_bound)
        return fail(BAD_INPUT, _("--position takes no bound; give that as --at-least"));
    if (status == KALAH_OK)
        status = check_first(read, given, &error);
    return report_reading(status, "--position", given->position, &error);
}

kalah_side side_scored_for(const kalah_unit *read)
{
    return read->position.to_move == KALAH_NOBODY ? (kalah_side)read->scored_for : KALAH_SOUTH;
}

kalah_side side_scored_for_given_position(const options *given)
{
    kalah_unit read;
    return given->position && read_position(&read, given) == DONE ? side_scored_for(&read)
                                                                  : KALAH_SOUTH;
}

static int start_game(kalah_game **game, const options *given)
{
    if (given->main_line && !given->record)
        return fail(BAD_INPUT, _("--main-line needs a record to take it from"));
    if (!given->record) {
        kalah_unit start = {0};
        int status =
            given->position ? read_position(&start, given) : lay_out_board(&start.position, given);
        if (status == DONE &&
            kalah_game_create_with_pie(game, &start.position, given->pie) != KALAH_OK)
            return fail_with(KALAH_ERROR_MEMORY, NULL);
        return status;
    }
    read_error error = {0};
    int status = load_record(game, given->record, given, &error);
    if (status != DONE)
        return fail(status, "%s", describe_error(given->record, &error).text);
    if (given->main_line) {
        kalah_game_enter_main(*game);
        kalah_game_seek(*game, kalah_game_length(*game));
    }
    if (given->rules_name && current_position(*game).rules != given->rules)
        return fail(BAD_INPUT, _("%s: its Rules are %s, but --rules says %s"),
                    source_name(given->record).text, kalah_game_tag(*game, "Rules"),
                    kalah_rules_name(given->rules));
    if (given->pie_name && kalah_game_pie(*game, 0) != given->pie)
        return fail(BAD_INPUT, _("%s: its pie rule is %s, but --pie says %s"),
                    source_name(given->record).text, kalah_pie_name(kalah_game_pie(*game, 0)),
                    kalah_pie_name(given->pie));
    return DONE;
}

int set_up_game(kalah_game **game, const options *given)
{
    *game = NULL;
    int status = check_one_start(given);
    if (status == DONE)
        status = start_game(game, given);
    if (status == DONE && given->moves) {
        read_error error = {0};
        kalah_status played = kalah_text_play_as(*game, &given->reading, given->moves,
                                                 strlen(given->moves), &error.fault);
        status = report_reading(played, "--moves", given->moves, &error);
    }
    if (status != DONE) {
        kalah_game_destroy(*game);
        *game = NULL;
    }
    return status;
}

int set_up_position_with_pie(kalah_position *position, kalah_pie *pie, const options *given)
{
    kalah_game *game;
    int status = set_up_game(&game, given);
    *position = current_position(game);
    *pie = current_pie(game);
    kalah_game_destroy(game);
    return status;
}

int set_up_position(kalah_position *position, const options *given)
{
    kalah_pie pie;
    return set_up_position_with_pie(position, &pie, given);
}

int check_no_swap_ahead(kalah_pie pie, const char *name)
{
    if (pie == KALAH_PIE_NONE)
        return DONE;
    return fail(BAD_INPUT,
                _("%s does not work while the pie rule may still allow a swap; give --moves that "
                  "end with swap, as in --moves '1 swap': the margin there, without its sign, is "
                  "what the second player gets after that opening"),
                name);
}

int open_engine(kalah_engine **engine, const options *given, kalah_progress_fn progress,
                void *context)
{
    kalah_engine_options wanted = {.threads = (uint32_t)given->threads,
                                   .memory_mb = (uint32_t)given->memory_mb,
                                   .progress = progress,
                                   .context = context,
                                   .no_vectors = given->no_vectors,
                                   .whole_machine = true};
    *engine = NULL;
    kalah_status status = kalah_engine_create(engine, &wanted);
    if (status != KALAH_OK)
        return fail_with(status, NULL);
    cancel_on_signal(*engine);
    if (given->endgame)
        guard_mapped_file(given->endgame);
    status = given->endgame ? kalah_endgame_open(*engine, given->endgame, NULL) : KALAH_OK;
    if (status == KALAH_ERROR_MEMORY)
        return fail(FAILED, _("%s: not enough memory to open it; see --memory"),
                    printable(given->endgame).text);
    return status == KALAH_OK ? DONE : fail_with(status, given->endgame);
}

void close_engine(kalah_engine *engine)
{
    cancel_on_signal(NULL);
    kalah_engine_destroy(engine);
}

int fail_in_engine(kalah_status status, const options *given)
{
    bool in_file = status == KALAH_ERROR_FILE_DAMAGED || status == KALAH_ERROR_FILE_RULES ||
                   status == KALAH_ERROR_FILE_CHANGED;
    return fail_with(status, in_file ? given->endgame : NULL);
}
