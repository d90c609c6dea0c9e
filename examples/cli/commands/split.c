/* split and merge. A split is a merge with no answers. */
#include "commands.h"

#include "certificate.h"
#include "common/failure.h"
#include "common/lines.h"
#include "common/progress.h"
#include "common/setup.h"
#include "views/answer.h"

#include <stdlib.h>

#define DEFAULT_UNITS 100
#define MAX_ANSWER_LINES 10000000

/* One unit for each line of the file, even a bad line, so that an index gives the line number. */
typedef struct answer_lines {
    kalah_unit *lines;
    size_t count, capacity;
    const char *source;
} answer_lines;

static int append_line(answer_lines *read, kalah_unit unit)
{
    if (read->count == MAX_ANSWER_LINES)
        return fail(BAD_INPUT, _("%s: longer than the limit of %d lines"),
                    source_name(read->source).text, MAX_ANSWER_LINES);
    if (!read->lines || read->count == read->capacity) {
        read->capacity = 2 * read->capacity + DEFAULT_UNITS;
        kalah_unit *grown = realloc(read->lines, read->capacity * sizeof *grown);
        if (!grown)
            return fail_with(KALAH_ERROR_MEMORY, NULL);
        read->lines = grown;
    }
    read->lines[read->count++] = unit;
    return DONE;
}

/* A killed worker may have left half a line. It is skipped, and its unit is asked again. */
static int read_answers(answer_lines *read, const options *given)
{
    line_reader in;
    open_input(&in, given->operand, given->encoding);
    int status = DONE;
    bool warned = false;
    read->source = in.source;
    while (status == DONE && read_line(&in)) {
        kalah_unit unit = {0};
        read_error error;
        kalah_status parsed = unit_on_line(&unit, &in, &given->reading, &error);
        /* Read again under any rules, so that kalah_split() refuses it and it is not skipped. */
        if (parsed == KALAH_ERROR_RULES)
            parsed = unit_on_line(&unit, &in, NULL, &error);
        status = parsed == KALAH_ERROR_MEMORY ? fail_with(parsed, NULL) : append_line(read, unit);
        if (status == DONE && parsed != KALAH_OK && !error.fault.blank && !warned) {
            warn_user(_("%s; lines that are not answers are passed over"),
                      describe_error(in.source, &error).text);
            warned = true;
        }
    }
    return finish_lines(&in, status);
}

static int refuse_answer(kalah_status status, const answer_lines *read, size_t index)
{
    if (index == read->count)
        return status != KALAH_ERROR_CONTRADICTION
                   ? fail_with(status, NULL)
                   : fail(BAD_INPUT,
                          _("%s: some answer is false: perfect play disproves the margin that the "
                            "answers give"),
                          source_name(read->source).text);
    return fail(BAD_INPUT, _("%s: line %zu: %s"), source_name(read->source).text, index + 1,
                status == KALAH_ERROR_CONTRADICTION
                    ? _("the answer contradicts an earlier one, or the stones on its board")
                    : _("the answer is for other rules or another board"));
}

static int report(const options *given, const answer *found, const kalah_round *round)
{
    const bool merging = given->operand != NULL;
    for (const kalah_unit *unit = round->units; unit < round->units + round->unit_count; unit++) {
        print_unit(&unit->position, KALAH_SOUTH, unit->at_least);
        putchar('\n');
    }
    if (!merging)
        return DONE;
    if (!round->unit_count) {
        print_merged(found, given->json);
        return DONE;
    }
    print_note("", phrase_of(_("margin %+d..%+d  units to solve: %zu"), found->result.lower,
                             found->result.upper, round->unit_count)
                       .text);
    return UNITS_LEFT;
}

/* The solver works only on the perfect line. Splitting is quick, and shows nothing. */
static bool show_line_search(const kalah_progress *progress, void *bar)
{
    return progress->task == KALAH_TASK_SEARCH || show_search(progress, bar);
}

static int merge(const options *given, answer *found, const answer_lines *read, kalah_round *round,
                 kalah_certificate *certificate)
{
    kalah_engine *engine;
    progress_bar bar = {0};
    int status = open_engine(&engine, given, show_line_search, &bar);
    if (status != DONE)
        return status;
    const kalah_limits finished = {.scored_for = (uint8_t)side_scored_for_given_position(given)};
    found->scored_for = (kalah_side)finished.scored_for;
    kalah_status outcome =
        found->position.to_move == KALAH_NOBODY
            ? kalah_solve(engine, &found->position, &finished, &found->result)
            : kalah_split(engine, &found->position, &found->question, round, &found->result);
    clear_bar(&bar);
    status = outcome == KALAH_OK ? report(given, found, round)
                                 : refuse_answer(outcome, read, round->faulty_answer);
    if (status == DONE && certificate) {
        outcome =
            kalah_certify_split(engine, certificate, &found->position, &found->question, round);
        status = outcome == KALAH_OK ? DONE : fail_in_certificate(outcome, given);
    }
    close_engine(engine);
    return status;
}

static int next_round(const options *given, answer *found, const answer_lines *read)
{
    kalah_round round = {.answers = read->lines,
                         .answer_count = read->count,
                         .faulty_answer = read->count,
                         .unit_room = given->units ? (size_t)given->units : DEFAULT_UNITS};
    round.units = calloc(round.unit_room, sizeof *round.units);
    if (!round.units)
        return fail_with(KALAH_ERROR_MEMORY, NULL);
    /* It must replace no certificate of the position, since it proves nothing without the units'.
     */
    kalah_certificate *certificate = NULL;
    int status = given->certificate ? open_certificate(&certificate, given, NULL) : DONE;
    if (status == DONE)
        status = merge(given, found, read, &round, certificate);
    free(round.units);
    return close_certificate(certificate, given, status);
}

int run_merge(const options *given)
{
    answer found = {.question = given->question, .solving = true};
    answer_lines read = {0};
    int status = set_up_position_with_pie(&found.position, &found.pie, given);
    if (status == DONE)
        status = check_no_swap_ahead(found.pie, given->operand ? "merge" : "split");
    if (status == DONE && given->operand)
        status = read_answers(&read, given);
    if (status == DONE)
        status = next_round(given, &found, &read);
    free(read.lines);
    return status;
}
