/* best and solve, for one position or a batch. */
#include "commands.h"

#include "common/failure.h"
#include "common/lines.h"
#include "common/setup.h"
#include "common/signals.h"
#include "common/work.h"
#include "views/answer.h"

#include <errno.h>
#include <fcntl.h>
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

/* Answers for `found.position`. */
static int search(searcher *job)
{
    answer *found = &job->found;
    bool for_a_person = isatty(STDOUT_FILENO) && !job->given->json && !job->given->positions;
    if (for_a_person)
        print_question(&found->position);
    kalah_status status = (found->solving ? kalah_solve : kalah_best)(job->engine, &found->position,
                                                                      &job->limits, &found->result);
    clear_bar(&job->bar);
    job->refused = status == KALAH_ERROR_FILE_RULES && job->given->positions;
    if (job->refused)
        return DONE;
    if (status != KALAH_OK && status != KALAH_STOPPED)
        return fail_in_engine(status, job->given);

    found->stopped = status == KALAH_STOPPED;
    found->all_moves = job->limits.all_moves && !found->stopped;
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
        return fail(INTERRUPTED, "interrupted; the margin is between %+d and %+d",
                    found->result.lower, found->result.upper);
    job->unproved |= found->stopped;
    return DONE;
}

static kalah_status play_moves(kalah_position *position, const options *given, kalah_fault *fault)
{
    kalah_game *game = NULL;
    kalah_text_options reading = reading_of(given);
    kalah_fault of_moves = {.cause = "not enough memory"};
    kalah_status status = kalah_game_create(&game, position);
    if (status == KALAH_OK)
        status = kalah_text_play_as(game, &reading, given->moves, strlen(given->moves), &of_moves);
    if (status != KALAH_OK || !fault->doubt)
        *fault = of_moves;
    *position = current_position(game);
    kalah_game_destroy(game);
    return status;
}

static kalah_status read_batch_line(const options *given, const line_reader *in,
                                    kalah_position *position, kalah_fault *fault)
{
    if (in->too_long) {
        *fault = (kalah_fault){0};
        snprintf(fault->cause, sizeof fault->cause, "longer than the limit of %d bytes",
                 MOST_LINE_BYTES);
        return KALAH_ERROR_TOO_LONG;
    }
    kalah_text_options reading = reading_of(given);
    kalah_status status = kalah_text_position_as(position, &reading, in->line, in->length, fault);
    return status == KALAH_OK && given->moves ? play_moves(position, given, fault) : status;
}

/* A bad line holds its place among the results too, so that a reader stays in step. */
static void refuse_line(const options *given, const char *source, const kalah_fault *fault)
{
    phrase why = describe_fault(source, fault);
    if (given->json) {
        printf("{\"error\":");
        print_json_string(why.text);
        printf(",\"input_line\":%zu}\n", fault->line);
    } else if (!isatty(STDOUT_FILENO) || !isatty(STDERR_FILENO)) {
        print(stdout, "error: %s\n", why.text);
    }
    fail(BAD_INPUT, "%s", why.text);
}

static int search_batch(searcher *job)
{
    const char *path = job->given->positions;
    bool is_input = strcmp(path, "-") == 0, any_bad = false;
    const char *source = is_input ? "standard input" : path;
    line_reader in = {.descriptor = is_input ? STDIN_FILENO : open(path, O_RDONLY)};
    if (in.descriptor < 0)
        return fail(BAD_INPUT, "%s: %s", printable(path).text, strerror(errno));

    int status = DONE;
    while (status == DONE && read_line(&in)) {
        kalah_fault fault;
        kalah_status parsed = read_batch_line(job->given, &in, &job->found.position, &fault);
        if (parsed == KALAH_OK) {
            fault.line = in.number;
            warn_of_doubt(source, &fault, job->found.position.pits);
            status = search(job);
            if (!job->refused)
                continue;
            fault = (kalah_fault){.cause = "the endgame file is for other rules or another board"};
        }
        if (parsed == KALAH_ERROR_MEMORY) {
            status = fail_with(parsed, NULL);
        } else if (!fault.blank) {
            fault.line = in.number;
            refuse_line(job->given, source, &fault);
            any_bad = true;
            status = output_error() ? FAILED : DONE;
        }
    }
    if (!is_input)
        close(in.descriptor);
    if (status != DONE)
        return status;
    if (interrupted())
        return fail_with(KALAH_STOPPED, NULL);
    errno = in.error;
    return in.error ? fail_with(KALAH_ERROR_IO, source) : any_bad ? BAD_INPUT : DONE;
}

static int run_search(const options *given, bool solving)
{
    static const char *const engines[] = {"tuned", "portable", NULL};
    int engine = given->engine ? find_choice(given->engine, engines) : 0;
    if (engine < 0)
        return fail(BAD_INPUT, "--engine must be tuned or portable, not \"%s\"",
                    printable(given->engine).text);
    searcher job = {.given = given,
                    .limits = {.nodes = given->nodes,
                               .time_ms = (uint32_t)given->time_ms,
                               .all_moves = given->all,
                               .portable = engine == 1,
                               .depth = (uint32_t)given->depth,
                               .level = (uint32_t)given->level,
                               .seed = given->seed},
                    .found = {.solving = solving}};

    int status =
        given->positions ? check_one_start(given) : set_up_position(&job.found.position, given);
    if (status == DONE)
        status = open_engine(&job.engine, given, show_search, &job.bar);
    if (status == DONE)
        status = given->positions ? search_batch(&job) : search(&job);
    close_engine(job.engine);
    if (status == DONE && job.unproved)
        return fail(FAILED, "the limit came before the proof");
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
