/* best and solve, for one position or a batch. */
#include "commands.h"

#include "certificate.h"
#include "common/failure.h"
#include "common/files.h"
#include "common/lines.h"
#include "common/progress.h"
#include "common/setup.h"
#include "common/signals.h"
#include "views/answer.h"
#include "views/names.h"
#include "views/turns.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Where the answer is one line, a run this long also logs each turn as it is proved. */
#define LOG_TURNS_AFTER_MS 10000

typedef struct search_state {
    const options *given;
    kalah_engine *engine;           /* one for a whole batch, so that its tables are reused */
    kalah_certificate *certificate; /* or null */
    kalah_limits limits;
    progress_bar bar;
    answer found;
    double began_ms;     /* of the latest search */
    size_t shown_turns;  /* how many of its turns are printed or logged */
    const char *refusal; /* why the latest line of a batch could not be searched; or null */
    bool unproved;       /* a limit has stopped a solve */
} search_state;

static bool is_checkpoint_failure(kalah_status status, const options *given)
{
    return given->checkpoint &&
           (status == KALAH_ERROR_IO || status == KALAH_ERROR_FILE_KIND ||
            status == KALAH_ERROR_DISK_SPACE || status == KALAH_ERROR_FILE_BUSY);
}

static int fail_in_checkpoint(kalah_status status, const options *given)
{
    if (status == KALAH_ERROR_FILE_KIND || is_special_file(status))
        return fail(BAD_INPUT,
                    _("%s is not a checkpoint, so it is not replaced; name another file"),
                    printable(given->checkpoint).text);
    return fail_with(status, given->checkpoint);
}

/* Says how far the checkpoint has come, or why it cannot be used. Returns an exit status. */
static int check_checkpoint(const options *given, const kalah_position *position)
{
    kalah_checkpoint_info kept;
    kalah_status status = kalah_checkpoint_describe(given->checkpoint, &kept);
    /* kalah_solve_with() accepts a missing or empty file, and refuses any other kind. */
    if (status == KALAH_ERROR_IO || status == KALAH_ERROR_FILE_KIND)
        return DONE;
    if (status != KALAH_OK)
        return fail_in_checkpoint(status, given);

    const phrase held = position_text(&kept.position);
    if (strcmp(position_text(position).text, held.text) != 0 ||
        kept.position.rules != position->rules)
        return fail(BAD_INPUT, _("%s: the checkpoint is for another position or rule set: %s, %s"),
                    printable(given->checkpoint).text, held.text,
                    kalah_rules_name((kalah_rules)kept.position.rules));
    print_note("", phrase_of(_("Going on from %s: margin %+d..%+d after %.1f M nodes"),
                             printable(given->checkpoint).text, kept.lower, kept.upper,
                             (double)kept.nodes / 1e6)
                       .text);
    return DONE;
}

/* Also prints the bounds that could not be saved, if the search got as far as any. */
static int report_checkpoint_failure(const search_state *state, kalah_status status)
{
    const kalah_result *result = &state->found.result;
    const int exit_status = fail_in_checkpoint(status, state->given);
    if (result->move)
        fail(exit_status, _("the margin is between %+d and %+d"), result->lower, result->upper);
    return exit_status;
}

static bool prints_table_of_turns(const options *given)
{
    return given->turns && !given->json && !given->positions;
}

/* Shows each turn at once, so that even a run which is killed leaves what it proved. */
static bool show_turns(size_t proved, size_t total, void *context)
{
    search_state *state = context;
    const kalah_turn_margin *turns = state->found.turns;
    clear_bar(&state->bar);
    state->bar.turn = proved + 1;
    state->bar.turns = total;
    state->bar.hides_margin = state->found.pie != KALAH_PIE_NONE;
    if (prints_table_of_turns(state->given)) {
        print_turn_rows(turns, state->shown_turns, proved);
        state->shown_turns = proved;
    } else if (now_ms() - state->began_ms >= LOG_TURNS_AFTER_MS) {
        for (; state->shown_turns < proved; state->shown_turns++) {
            const kalah_turn_margin *turn = &turns[state->shown_turns];
            print_note("", phrase_of(_("turn %s: margin %s"), turn_text(&turn->turn).text,
                                     turn_margin_phrase(turn).text)
                               .text);
        }
    }
    return !output_error();
}

static kalah_status make_room_for_turns(answer *found)
{
    const kalah_status status =
        kalah_pie_count_turns(&found->position, found->pie, &found->turn_count);
    if (status != KALAH_OK)
        return status;
    free(found->turns);
    found->turns = calloc(found->turn_count + 1, sizeof *found->turns);
    return found->turns ? KALAH_OK : KALAH_ERROR_MEMORY;
}

static kalah_status call_engine(search_state *state)
{
    answer *found = &state->found;
    state->limits.scored_for = (uint8_t)found->scored_for;
    state->bar.hides_margin = found->pie != KALAH_PIE_NONE;
    if (!found->solving)
        return kalah_pie_best(state->engine, &found->position, found->pie, &state->limits,
                              &found->result);
    if (!found->turns)
        return kalah_pie_solve_with(state->engine, &found->position, found->pie, &state->limits,
                                    &found->question, &found->result);
    state->began_ms = now_ms();
    state->shown_turns = 0;
    const kalah_turn_list list = {found->turns, found->turn_count, show_turns, state};
    return kalah_pie_solve(state->engine, &found->position, found->pie, &state->limits, &list,
                           &found->result);
}

/* In a batch, it refuses only this line. Returns an exit status. */
static int refuse_turns(search_state *state, kalah_status status)
{
    if (status != KALAH_ERROR_TOO_LONG)
        return fail_with(status, NULL);
    const char *cause =
        state->found.pie == KALAH_PIE_TURN
            ? N_("the first player has more than 100,000 whole turns, which is too many to solve "
                 "under the pie rule; begin the turn with --moves")
            : N_("the mover has more than 100,000 whole turns, which is too many for "
                 "--turns; give --all, or begin the turn with --moves");
    if (!state->given->positions)
        return fail(BAD_INPUT, "%s", _(cause));
    state->refusal = cause;
    return DONE;
}

/* Searches `found.position`, and prints the answer. */
static int search(search_state *state)
{
    answer *found = &state->found;
    state->refusal = NULL;
    kalah_status status = state->given->turns ? make_room_for_turns(found) : KALAH_OK;
    if (status != KALAH_OK)
        return refuse_turns(state, status);
    bool for_a_person = isatty(STDOUT_FILENO) && !state->given->json && !state->given->positions;
    if (for_a_person)
        print_question(found);
    status = call_engine(state);
    clear_bar(&state->bar);
    if (status == KALAH_ERROR_TOO_LONG && found->pie == KALAH_PIE_TURN)
        return refuse_turns(state, status);
    if (is_checkpoint_failure(status, state->given))
        return report_checkpoint_failure(state, status);
    if (status == KALAH_ERROR_FILE_RULES && state->given->positions) {
        state->refusal = N_("the endgame file is for other rules or another board");
        return DONE;
    }
    if (status != KALAH_OK && status != KALAH_STOPPED)
        return fail_in_engine(status, state->given);

    found->stopped = status == KALAH_STOPPED;
    found->all_moves = state->limits.all_moves && !found->stopped;
    found->has_total =
        state->given->checkpoint &&
        kalah_checkpoint_describe(state->given->checkpoint, &found->total) == KALAH_OK;
    if (prints_table_of_turns(state->given))
        print_turn_rows(found->turns, state->shown_turns, found->turn_count);
    if (state->given->json)
        print_answer_json(found);
    else if (found->solving && !state->given->positions)
        print_solution(found);
    else if (for_a_person)
        print_best_turn(found);
    else
        print_answer_line(found);
    if (output_error())
        return FAILED;

    if (found->stopped && interrupted())
        return fail(INTERRUPTED, _("interrupted; the margin is between %+d and %+d"),
                    found->result.lower, found->result.upper);
    state->unproved |= found->stopped;
    if (state->certificate && !found->stopped)
        status = certify_answer(state->engine, state->certificate, found);
    clear_bar(&state->bar);
    return status == KALAH_OK || found->stopped ? DONE : fail_in_certificate(status, state->given);
}

static kalah_status read_batch_line(const options *given, const line_reader *in, answer *found,
                                    read_error *error)
{
    kalah_unit unit;
    kalah_status status = unit_on_line(&unit, in, &given->reading, error);
    if (status == KALAH_OK)
        status = check_first(&unit, given, error);
    if (status != KALAH_OK)
        return status;
    if (unit.has_bound && (!found->solving || given->all || given->turns)) {
        *error =
            (read_error){.message = N_("a bound is only for solve, and not with --all or --turns")};
        return KALAH_ERROR_SYNTAX;
    }
    found->position = unit.position;
    found->scored_for = side_scored_for(&unit);
    found->question = unit.has_bound
                          ? (kalah_question){.ask = KALAH_ASK_AT_LEAST, .at_least = unit.at_least}
                          : given->question;
    found->pie = unit.position.to_move == KALAH_NOBODY ? KALAH_PIE_NONE : given->pie;
    if (!given->moves)
        return KALAH_OK;
    kalah_game *game;
    status = play_text(&game, unit.position, given, given->moves, strlen(given->moves), error);
    found->position = current_position(game);
    found->pie = current_pie(game);
    kalah_game_destroy(game);
    return status;
}

/* A bad line gets a line of output too, so that results stay in step with the input. */
static void refuse_line(const options *given, const char *source, const read_error *error)
{
    const language *chosen = use_language(ENGLISH); /* standard output is for scripts */
    const phrase why = describe_error(source, error);
    use_language(chosen);
    if (given->json) {
        json out = begin_json_line();
        json_string(&out, "error", why.text);
        json_unsigned(&out, "input_line", error->fault.line);
        end_json_line(&out);
    } else if (!isatty(STDOUT_FILENO) || !isatty(STDERR_FILENO)) {
        print(stdout, "error: %s\n", why.text);
    }
    fail(BAD_INPUT, "%s", describe_error(source, error).text);
}

static int search_batch(search_state *state)
{
    line_reader in;
    open_input(&in, state->given->positions, state->given->encoding);
    int status = DONE;
    bool any_bad = false;
    while (status == DONE && read_line(&in)) {
        read_error error;
        kalah_status parsed = read_batch_line(state->given, &in, &state->found, &error);
        if (parsed == KALAH_OK) {
            status = search(state);
            if (!state->refusal)
                continue;
            error = (read_error){.message = state->refusal};
        }
        if (parsed == KALAH_ERROR_MEMORY) {
            status = fail_with(parsed, NULL);
        } else if (!error.fault.blank) {
            error.fault.line = in.number;
            refuse_line(state->given, in.source, &error);
            any_bad = true;
            status = output_error() ? FAILED : DONE;
        }
    }
    status = finish_lines(&in, status);
    return status == DONE && any_bad ? BAD_INPUT : status;
}

static int run_search(const options *given, bool solving)
{
    static const char *const engines[] = {"tuned", "portable", NULL};
    int engine = given->engine ? find_choice(given->engine, engines) : 0;
    if (engine < 0)
        return fail(BAD_INPUT, _("--engine must be tuned or portable, not \"%s\""),
                    printable(given->engine).text);
    search_state state = {
        .given = given,
        .limits = {.nodes = given->nodes,
                   .time_ms = (uint32_t)given->time_ms,
                   .all_moves = given->all,
                   .portable = engine == 1,
                   .depth = (uint32_t)given->depth,
                   .level = (uint32_t)given->level,
                   .seed = given->seed},
        .found = {.solving = solving, .question = given->question, .pie = given->pie}};

    int status = given->positions
                     ? check_one_start(given)
                     : set_up_position_with_pie(&state.found.position, &state.found.pie, given);
    if (status == DONE)
        state.found.scored_for = side_scored_for_given_position(given);
    if (status == DONE && (given->checkpoint || given->certificate))
        status = check_no_swap_ahead(state.found.pie,
                                     given->checkpoint ? "--checkpoint" : "--certificate");
    if (status == DONE && given->checkpoint)
        status = check_checkpoint(given, &state.found.position);
    if (status == DONE && given->certificate)
        status = open_certificate(&state.certificate, given,
                                  given->positions ? NULL : &state.found.position);
    if (status == DONE)
        status = open_engine(&state.engine, given, show_search, &state.bar);
    if (status == DONE)
        status = given->positions ? search_batch(&state) : search(&state);
    status = close_certificate(state.certificate, given, status);
    close_engine(state.engine);
    free(state.found.turns);
    if (status == DONE && state.unproved)
        return fail(FAILED, _("the limit came before the proof"));
    return status;
}

int run_best(const options *given)
{
    return run_search(given, false);
}

int run_solve(const options *given)
{
    return run_search(given, true);
}
