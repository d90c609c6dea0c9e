/* best and solve, for one position or a batch. */
#include "commands.h"

#include "common/checkpoint.h"
#include "common/failure.h"
#include "common/lines.h"
#include "common/setup.h"
#include "common/signals.h"
#include "common/work.h"
#include "views/answer.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

typedef struct searcher {
    const options *given;
    kalah_engine *engine; /* one for a whole batch, so that its tables are reused */
    kalah_limits limits;
    progress_bar bar;
    answer found;
    bool refused;  /* the endgame file does not fit the latest line of a batch */
    bool unproved; /* a limit has stopped a solve */
} searcher;

/* The work that could not be saved is at least told. A refused file leaves no result. */
static int fail_to_keep(const searcher *job, kalah_status status)
{
    const kalah_result *result = &job->found.result;
    const int exit_status = fail_in_checkpoint(status, job->given);
    if (result->move)
        fail(exit_status, _("the margin is between %+d and %+d"), result->lower, result->upper);
    return exit_status;
}

/* Answers for `found.position`. */
static int search(searcher *job)
{
    answer *found = &job->found;
    bool for_a_person = isatty(STDOUT_FILENO) && !job->given->json && !job->given->positions;
    if (for_a_person)
        print_question(&found->position);
    job->limits.scored_for = (uint8_t)found->scored_for;
    kalah_status status =
        found->solving ? kalah_solve_with(job->engine, &found->position, &job->limits,
                                          &found->question, &found->result)
                       : kalah_best(job->engine, &found->position, &job->limits, &found->result);
    int error = errno;
    clear_bar(&job->bar);
    errno = error;
    if (is_checkpoint_failure(status, job->given))
        return fail_to_keep(job, status);
    job->refused = status == KALAH_ERROR_FILE_RULES && job->given->positions;
    if (job->refused)
        return DONE;
    if (status != KALAH_OK && status != KALAH_STOPPED)
        return fail_in_engine(status, job->given);

    found->stopped = status == KALAH_STOPPED;
    found->all_moves = job->limits.all_moves && !found->stopped;
    found->has_total = job->given->checkpoint &&
                       kalah_checkpoint_describe(job->given->checkpoint, &found->total) == KALAH_OK;
    if (job->given->json)
        print_answer_json(found);
    else if (found->solving && !job->given->positions)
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
    job->unproved |= found->stopped;
    return DONE;
}

static kalah_status play_moves(kalah_position *position, const options *given, read_error *error)
{
    kalah_game *game = NULL;

    kalah_status status = kalah_game_create(&game, position);
    if (status == KALAH_OK)
        status = kalah_text_play_as(game, &given->reading, given->moves, strlen(given->moves),
                                    &error->fault);
    *position = current_position(game);
    kalah_game_destroy(game);
    return status;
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
    if (unit.has_bound && (!found->solving || given->all)) {
        *error = (read_error){.message = N_("a bound is only for solve, and not with --all")};
        return KALAH_ERROR_SYNTAX;
    }
    found->position = unit.position;
    found->scored_for = side_scored_for(&unit);
    found->question = unit.has_bound
                          ? (kalah_question){.ask = KALAH_ASK_AT_LEAST, .at_least = unit.at_least}
                          : given->question;
    return given->moves ? play_moves(&found->position, given, error) : KALAH_OK;
}

/* A bad line holds its place among the results too, so that a reader stays in step. */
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

static int search_batch(searcher *job)
{
    line_reader in;
    open_input(&in, job->given->positions, job->given->encoding);
    int status = DONE;
    bool any_bad = false;
    while (status == DONE && read_line(&in)) {
        read_error error;
        kalah_status parsed = read_batch_line(job->given, &in, &job->found, &error);
        if (parsed == KALAH_OK) {
            status = search(job);
            if (!job->refused)
                continue;
            error =
                (read_error){.message = N_("the endgame file is for other rules or another board")};
        }
        if (parsed == KALAH_ERROR_MEMORY) {
            status = fail_with(parsed, NULL);
        } else if (!error.fault.blank) {
            error.fault.line = in.number;
            refuse_line(job->given, in.source, &error);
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
    searcher job = {.given = given,
                    .limits = {.nodes = given->nodes,
                               .time_ms = (uint32_t)given->time_ms,
                               .all_moves = given->all,
                               .portable = engine == 1,
                               .depth = (uint32_t)given->depth,
                               .level = (uint32_t)given->level,
                               .seed = given->seed},
                    .found = {.solving = solving, .question = given->question}};

    int status =
        given->positions ? check_one_start(given) : set_up_position(&job.found.position, given);
    if (status == DONE)
        job.found.scored_for = side_scored_for_given_position(given);
    if (status == DONE && given->checkpoint)
        status = greet_checkpoint(given, &job.found.position);
    if (status == DONE)
        status = open_engine(&job.engine, given, show_search, &job.bar);
    if (status == DONE)
        status = given->positions ? search_batch(&job) : search(&job);
    close_engine(job.engine);
    if (status == DONE && job.unproved)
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
