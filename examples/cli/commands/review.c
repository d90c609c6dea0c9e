#include "commands.h"

#include "common/failure.h"
#include "common/files.h"
#include "common/progress.h"
#include "common/setup.h"
#include "views/chart.h"
#include "views/chart_file.h"
#include "views/names.h"
#include "views/review_text.h"

#include <string.h>
#include <unistd.h>

#define CHART_ROWS 14
#define MAX_NAME_COLUMNS 24
#define REASON_COLUMN 44

typedef struct progress_state {
    progress_bar bar;
    size_t judged, total;
} progress_state;

static bool show_thinking(const kalah_progress *progress, void *context)
{
    progress_state *state = context;
    phrase detail = phrase_of(_("move %zu of %zu"), state->total - state->judged, state->total);
    if (progress)
        append(&detail, "  %+d..%+d", progress->lower, progress->upper);
    draw_bar(&state->bar, _("reviewing"), (double)state->judged / (double)state->total,
             detail.text);
    return true;
}

static bool show_judged(size_t judged, size_t total, void *context)
{
    ((progress_state *)context)->judged = judged;
    return judged == total || show_thinking(NULL, context);
}

static void print_json(const game_review *review, int index)
{
    const kalah_verdict *verdict = &review->verdicts[index];
    const kalah_lesson *lesson = &review->lessons[index];
    const int decimals = verdict->exact ? 0 : 2;
    json out = begin_json_line();
    json_integer(&out, "number", index + 1);
    json_string(&out, "side", side_in_json(verdict->side));
    json_move(&out, "move", verdict->move);
    json_move(&out, "best", verdict->best);
    json_fixed(&out, "loss", verdict->loss, decimals);
    json_bool(&out, "exact", verdict->exact);
    json_fixed(&out, "margin", verdict->margin, decimals);
    json_string(&out, "grade", kalah_grade_name(kalah_verdict_grade(verdict)));
    if (verdict->changes_seat)
        json_bool(&out, "changes_seat", true);
    if (is_faulty(verdict)) {
        json_string(&out, "better", turn_text(&lesson->better).text);
        json_string(&out, "rest", turn_text(&lesson->rest).text);
        json_string(&out, "reply", turn_text(&lesson->reply).text);
        json_string(&out, "reason", kalah_reason_name((kalah_reason)lesson->reason));
        json_integer(&out, "stones", lesson->stones);
        json_string(&out, "slip", kalah_slip_name((kalah_slip)lesson->slip));
    }
    end_json_line(&out);
}

static void print_columns(const char *const cells[6])
{
    static const int widths[6] = {4, -7, 6, 7, 7, 7};
    for (int i = 0; i < 6; i++) {
        fputs(i == 1 ? "  " : "", stdout);
        print(stdout, "%s", padded(cells[i], widths[i]).text);
    }
}

static void print_table(const game_review *review, int first)
{
    print_columns(
        (const char *[]){_("Move"), _("Side"), _("Pit"), _("Best"), _("Cost"), _("Margin")});
    putchar('\n');
    for (int i = first; i < review->count; i++) {
        const kalah_verdict *verdict = &review->verdicts[i];
        print_columns((const char *[]){
            phrase_of("%d", i + 1).text, side_name(verdict->side), move_word(verdict->move).text,
            move_word(verdict->best).text, loss_phrase(verdict).text,
            margin_phrase(margin_after(review, i + 1), exact_after(review, i + 1)).text});
        phrase reason =
            brief_reason(&review->lessons[i], phrase_of(";\n%*s", REASON_COLUMN, "").text);
        if (is_faulty(verdict))
            print(stdout, "  %*s%s", *reason.text ? -3 : 0,
                  grade_mark(kalah_verdict_grade(verdict)), reason.text);
        putchar('\n');
    }
    putchar('\n');
    for (kalah_grade grade = KALAH_GRADE_BLUNDER; grade > KALAH_GRADE_BEST; grade--)
        print(stdout, "%-3s%s\n", grade_mark(grade), explain_grade(grade));
}

static void print_lesson(const game_review *review, int side, int index)
{
    print(stdout, "  %s ", side == KALAH_SOUTH ? GLYPH("▼", "v") : GLYPH("▲", "^"));
    print_wrapped(phrase_of("%s %s", describe_played(review, index).text,
                            describe_verdict(review, index).text)
                      .text,
                  4);
    printf("    ");
    print_wrapped(describe_lesson(review, index).text, 4);
}

static void print_conclusion(const game_review *review)
{
    chart plot;
    plot_chart(&plot, review, CHART_MAX_COLUMNS, CHART_ROWS);
    print(stdout, "\n%s\n\n", _("South's final margin with best play, after each move:"));
    print_chart(&plot, isatty(STDOUT_FILENO) && may_use_colour());
    if (has_estimates(review))
        print(stdout, "\n%s\n",
              phrase_of(_("~ and %s mark estimates; more --time proves more."), GLYPH("▒", ":"))
                  .text);
    for (int side = 0; side < 2; side++) {
        const kalah_totals *totals = &review->totals[side];
        print(stdout, "\n%s\n", side_summary(review, side).text);
        for (uint32_t i = 0; i < totals->worst_count; i++)
            print_lesson(review, side, (int)totals->worst[i]);
    }
}

/* The tags name the seats at the start, and a review those at the end. */
static phrase side_with_name(const kalah_game *game, int side)
{
    const bool swapped = kalah_game_swapped(game, kalah_game_played(game));
    const char *name = kalah_game_tag(game, side_in_record(side ^ swapped));
    phrase text = phrase_of("%s", side_name(side));
    if (name && *name)
        append(&text, " (%.*s)", wrapped_length(name, MAX_NAME_COLUMNS), name);
    return text;
}

static phrase title_of(const kalah_game *game)
{
    phrase title = phrase_of(_("%s against %s"), side_with_name(game, KALAH_SOUTH).text,
                             side_with_name(game, KALAH_NORTH).text);
    kalah_position end = current_position(game);
    if (end.to_move == KALAH_NOBODY)
        append(&title, ", %d:%d", end.kalah[KALAH_SOUTH], end.kalah[KALAH_NORTH]);
    return title;
}

static int save_record(const options *given, kalah_game *record, bool check_only)
{
    const char *path = as_file_name(given->save);
    const kalah_save_options saving = {.overwrite = given->overwrite, .check_only = check_only};
    const kalah_status status = kalah_record_save(record, path, &saving);
    return status == KALAH_OK ? DONE : refuse_output(path, status, RECORD_FILE);
}

static int check_chart_path(const options *given)
{
    const bool is_record = same_file(given->svg, given->operand) ||
                           (given->save && (strcmp(given->svg, given->save) == 0 ||
                                            same_file(given->svg, given->save)));
    return is_record ? fail(BAD_INPUT, _("--svg would replace the record itself")) : DONE;
}

static int check_outputs(const options *given, kalah_game *record)
{
    int status = given->svg ? check_chart_path(given) : DONE;
    if (status == DONE && given->svg)
        status = check_chart_file(given, record);
    return status == DONE && given->save ? save_record(given, record, true) : status;
}

static int save_outputs(const options *given, kalah_game *record, const game_review *review)
{
    int status = DONE;
    if (given->save) {
        const kalah_status annotated = annotate(record, review);
        status =
            annotated == KALAH_OK ? save_record(given, record, false) : fail_with(annotated, NULL);
    }
    /* Checked again, since same_file() works only once the file exists. */
    if (status == DONE && given->svg && (status = check_chart_path(given)) == DONE)
        status = save_chart(given, record, review, title_of(record).text);
    return status;
}

/* After an interruption this prints only the last moves, which are judged first. */
static int report(const options *given, kalah_game *record, const game_review *review,
                  kalah_status outcome)
{
    int first = 0;
    while (first < review->count && review->verdicts[first].best == 0)
        first++;
    for (int i = first; given->json && i < review->count; i++)
        print_json(review, i);
    bool as_text = !given->json && !(given->svg && is_standard_output(given->svg));
    if (as_text && first < review->count) {
        const size_t shared = kalah_game_shared_with_main(record);
        print_line(stdout, "%s", title_of(record).text);
        if (kalah_game_played(record) > shared)
            print_line(stdout,
                       _("This is a variation, from move %zu; --main-line reviews the main line."),
                       shared + 1);
        if (has_swap(review))
            print_wrapped(describe_swap(review).text, 0);
        putchar('\n');
        print_table(review, first);
    }
    if (outcome != KALAH_OK)
        return fail_in_engine(outcome, given);
    if (as_text)
        print_conclusion(review);
    return save_outputs(given, record, review);
}

static int review_record(const options *given, kalah_game *record)
{
    progress_state state = {.total = kalah_game_played(record)};
    if (state.total == 0)
        return fail(BAD_INPUT, _("%s: there are no moves to review"),
                    source_name(given->operand).text);
    int status = check_outputs(given, record);
    if (status != DONE)
        return status;

    kalah_engine *engine;
    status = open_engine(&engine, given, show_thinking, &state);
    if (status == DONE) {
        kalah_review_options wanted = {.nodes = given->nodes,
                                       .time_ms = (uint32_t)given->time_ms,
                                       .progress = show_judged,
                                       .context = &state};
        game_review review;
        kalah_status outcome = run_game_review(&review, engine, record, &wanted);
        clear_bar(&state.bar);
        status = report(given, record, &review, outcome);
        free_game_review(&review);
    }
    close_engine(engine);
    return status;
}

int run_review(const options *given)
{
    options source = *given;
    kalah_game *record;
    source.record = given->operand;
    int status = set_up_game(&record, &source);
    /* The record may have been saved with moves undone. */
    kalah_game_seek(record, kalah_game_length(record));
    if (status == DONE)
        status = review_record(given, record);
    kalah_game_destroy(record);
    return status;
}
