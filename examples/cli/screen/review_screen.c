#include "review_screen.h"

#include "views/chart.h"
#include "views/names.h"
#include "views/review_text.h"

#include <string.h>

#define TEXT_ROWS 3
#define MIN_CHART_ROWS 6

kalah_position position_before(const review_screen *view)
{
    kalah_position position;
    kalah_game_position(view->screen->play->game, (size_t)view->chosen, &position);
    return position;
}

kalah_pie pie_before(const review_screen *view)
{
    return kalah_game_pie(view->screen->play->game, (size_t)view->chosen);
}

static void draw_title(const review_screen *view, const page *at, int y)
{
    int number = 0, count = 0;
    for (int i = 0; i < view->judged.count; i++) {
        count += is_faulty(&view->judged.verdicts[i]);
        number = i == view->chosen ? count : number;
    }
    const kalah_verdict *verdict = &view->judged.verdicts[view->chosen];
    int x = put(at->x, y, INK(side_colour(verdict->side), BACKDROP, BOLD),
                describe_played(&view->judged, view->chosen).text);
    phrase tally = phrase_of(_("slip %d of %d"), number, count);
    int left = at->x + at->width - text_width(tally.text);
    if (is_faulty(verdict) && left > x)
        put(left, y, INK(FAINT, BACKDROP, PLAIN), tally.text);
}

static void draw_move(const review_screen *view, int y)
{
    const kalah_verdict *verdict = &view->judged.verdicts[view->chosen];
    int pit = view->tried ? view->tried : view->answered[view->chosen] ? verdict->best : 0;
    board_view board = {.position = position_before(view),
                        .cursor = pit ? (place){verdict->side, pit} : NOWHERE,
                        .highlighted = {verdict->side, verdict->move},
                        .highlight_colour = is_faulty(verdict) ? HOLLOW_TAKEN : HOLLOW_TOUCHED};
    draw_board(&board, y, SHORT_BOARD);
}

static phrase retry_prompt(const review_screen *view)
{
    if (*view->answer.text)
        return phrase_of("%s", _("Try again; H shows the answer."));
    phrase prompt = phrase_of(
        "%s", view->screen->board.position.pits > 9
                  ? _("Try a better pit: type its number (0 - = : 10 11 12). H shows the answer.")
                  : _("Try a better pit: type its number. H shows the answer."));
    if (pie_before(view) == KALAH_PIE_OFFERED &&
        view->judged.verdicts[view->chosen].move != KALAH_SWAP)
        add_sentence(&prompt, _("W swaps."));
    return prompt;
}

/* Draws at most `rows` rows, and returns how many the whole text needs. */
static int draw_words(const review_screen *view, const page *at, int y, int rows)
{
    const game_review *judged = &view->judged;
    bool faulty = is_faulty(&judged->verdicts[view->chosen]);
    message lines[TEXT_ROWS] = {{describe_verdict(judged, view->chosen), faulty ? ALERT : GOOD}};
    if (!faulty) {
        for (int side = 0; side < 2; side++)
            lines[1 + side] = (message){side_summary(judged, side), side_colour(side)};
    } else if (view->answered[view->chosen]) {
        if (*view->answer.text)
            lines[0] = (message){view->answer, view->right ? GOOD : TEXT};
        lines[1] = (message){describe_lesson(judged, view->chosen), BRIGHT};
    } else {
        lines[1] = (message){view->answer, BRIGHT};
        lines[2] = (message){retry_prompt(view), TEXT};
    }
    int used = 0;
    for (int i = 0; i < TEXT_ROWS; i++)
        used +=
            put_wrapped(at->x, y + used, at->width, rows - used,
                        INK(lines[i].tone, BACKDROP, i == 0 ? BOLD : PLAIN), lines[i].words.text);
    return used;
}

/* A pointer to the chosen move stands in place of the chart's row of move numbers. */
static void draw_chart(const review_screen *view, const chart *plot, int x, int y)
{
    for (int row = 0; row < plot->rows - 1; row++) {
        for (int column = 0; column < plot->columns; column++) {
            const chart_cell *cell = &plot->cell[row][column];
            colour tone = cell->colour == CHART_FRAME ? FAINT : side_colour(cell->colour);
            bool solid = strcmp(cell->glyph, "█") == 0; /* some fonts leave a seam around it */
            put(x + column, y + row, INK(tone, solid ? tone : BACKDROP, PLAIN), cell->glyph);
        }
    }
    y += plot->rows - 1;
    int played = view->chosen + 1, column = chart_column(plot, played);
    phrase margin = phrase_of(_("%s for South"), margin_phrase(margin_after(&view->judged, played),
                                                               exact_after(&view->judged, played))
                                                     .text);
    put(x + column, y, INK(BRIGHT, BACKDROP, BOLD), GLYPH("↑", "^"));
    put(x + column + (column > plot->columns / 2 ? -1 - text_width(margin.text) : 2), y,
        INK(TEXT, BACKDROP, PLAIN), margin.text);
}

static void draw_footer(void)
{
    const char *keys =
        screen_columns() < PAGE_COLUMNS
            ? _("Arrows  Enter: go there  ?: grades  Esc")
            : _("Left, Right: a move   Up, Down: a slip   Enter: go there   ?: grades   Esc");
    put_repeated(0, screen_rows() - 1, screen_columns(), INK(TEXT, PANEL, PLAIN), " ");
    put_centred(0, screen_rows() - 1, screen_columns(), INK(TEXT, PANEL, PLAIN), keys);
}

/* The text gets the rows that it needs, and the chart gets the rest. */
bool draw_review(const review_screen *view)
{
    page at;
    if (!open_page(&at, view->screen->board.position.pits))
        return false;
    int room = screen_rows() - 2 - SHORT_BOARD;
    int spare = room - TEXT_ROWS - CHART_MAX_ROWS, y = spare > 0 ? spare / 2 : 0;
    draw_title(view, &at, y);
    draw_move(view, y + 1);
    y += 1 + SHORT_BOARD;
    int text_rows = draw_words(view, &at, y, room);
    text_rows = text_rows > TEXT_ROWS ? text_rows : TEXT_ROWS;
    if (room - text_rows >= MIN_CHART_ROWS) {
        chart plot;
        plot_chart(&plot, &view->judged, at.width, room - text_rows);
        draw_chart(view, &plot, at.x, y + text_rows);
    }
    draw_footer();
    return true;
}

/* Returns how many rows it needs. `rows` is either 0, to measure, or enough for all. */
static int draw_grades(const game_review *judged, int x, int y, int columns, int rows)
{
    int used = 0;
    for (kalah_grade grade = KALAH_GRADE_BLUNDER; grade > KALAH_GRADE_BEST; grade--)
        used += put_wrapped(x, y + used, columns, rows, INK(BRIGHT, PANEL, PLAIN),
                            explain_grade(grade));
    used += put_wrapped(x, y + used, columns, rows, INK(TEXT, PANEL, PLAIN),
                        _("The margin is the final lead if both play their best from there; ~ "
                          "marks an estimate."));
    if (has_swap(judged))
        used += put_wrapped(x, y + used, columns, rows, INK(TEXT, PANEL, PLAIN),
                            describe_swap(judged).text);
    used++;
    for (int side = 0; side < 2; side++)
        used += put_wrapped(x, y + used, columns, rows, INK(side_colour(side), PANEL, PLAIN),
                            side_summary(judged, side).text);
    return used;
}

void explain_grades(const review_screen *view)
{
    do {
        if (draw_review(view)) {
            int x, y, columns = panel_columns(PAGE_COLUMNS - 2);
            int rows = draw_grades(&view->judged, 0, 0, columns, 0);
            draw_panel(&x, &y, columns, rows, _("Grades"), _("Any key closes"));
            draw_grades(&view->judged, x, y, columns, rows);
        }
        end_frame();
    } while (read_key(-1) == RESIZE_KEY);
}
