/* The game so far, judged: a chart to walk along, move by move. */
#include "table.h"

#include "views/chart.h"
#include "views/story.h"
#include "views/words.h"

#include <stdlib.h>
#include <string.h>

#define REVIEW_MS 20000
#define TEXT_ROWS 7

static bool on_judged(size_t judged, size_t total, void *context)
{
    table *game = context;
    game->reviewed = (double)judged / (double)total;
    show_scene(game);
    return game->pending_key == NO_KEY;
}

static void draw_chart(const chart *plot, int x, int y)
{
    for (int row = 0; row < plot->rows; row++) {
        for (int column = 0; column < plot->columns; column++) {
            const chart_cell *cell = &plot->cell[row][column];
            colour tone = cell->colour == CHART_FRAME ? FAINT : side_colour(cell->colour);
            bool solid = strcmp(cell->glyph, "█") == 0; /* some fonts leave a seam around it */
            put(x + column, y + row, INK(tone, solid ? tone : PANEL, PLAIN), cell->glyph);
        }
    }
}

static void draw_review(const study *judged, int chosen)
{
    int columns = screen_columns() < PAGE_COLUMNS + 2 ? screen_columns() - 4 : PAGE_COLUMNS - 2;
    int x, y;
    chart plot;
    plot_chart(&plot, judged, columns, screen_rows() - 2 - TEXT_ROWS);
    draw_panel(&x, &y, columns, plot.rows + TEXT_ROWS,
               TR("South's margin with best play", "Итог для Юга при лучшей игре"),
               columns < 70
                   ? TR("Arrows; Enter goes there; Esc", "Стрелки; Enter: к ходу; Esc")
                   : TR("Left, Right: a move   Up, Down: a mistake   Enter: go there   Esc",
                        "Влево, вправо: ход   Вверх, вниз: ошибка   Enter: к ходу   Esc"));
    draw_chart(&plot, x, y + 1);
    y += 1 + plot.rows;

    const kalah_verdict *verdict = &judged->verdicts[chosen];
    int column = x + chart_column(&plot, chosen + 1);
    phrase margin = margin_phrase(margin_after(judged, chosen + 1), verdict->exact);
    put(column, y, INK(BRIGHT, PANEL, BOLD), GLYPH("↑", "^"));
    put(column > x + columns / 2 ? column - 1 - text_width(margin.text) : column + 2, y,
        INK(BRIGHT, PANEL, PLAIN), margin.text);
    put_at_most(x, y + 2, columns, INK(gave_away(verdict) ? ALERT : BRIGHT, PANEL, BOLD),
                tell_verdict(judged, chosen).text);
    for (int side = 0; side < 2; side++)
        put_at_most(x, y + 3 + side, columns, INK(side_colour(side), PANEL, PLAIN),
                    side_summary(judged, side).text);
}

static int next_choice(const study *judged, int chosen, int key)
{
    if (key == HOME_KEY || key == END_KEY)
        return key == HOME_KEY ? 0 : judged->count - 1;
    int direction = (key == RIGHT_KEY || key == DOWN_KEY) - (key == LEFT_KEY || key == UP_KEY);
    for (int i = chosen + direction; direction && i >= 0 && i < judged->count; i += direction)
        if (key == LEFT_KEY || key == RIGHT_KEY || gave_away(&judged->verdicts[i]))
            return i;
    return chosen;
}

static void browse(table *game, const study *judged)
{
    int side = game->play->seat[KALAH_SOUTH] == HUMAN ? KALAH_SOUTH : KALAH_NORTH;
    int chosen = judged->totals[side].worst_count > 0 ? (int)judged->totals[side].worst[0] : 0;
    for (;;) {
        if (draw_scene(game))
            draw_review(judged, chosen);
        end_frame();
        int key = as_command(read_key(-1));
        if (key == ENTER_KEY)
            kalah_game_seek(game->play->game, (size_t)chosen);
        if (key == ENTER_KEY || key == ESCAPE_KEY || key == ENDING_KEY || key == 'x' || key == 'v')
            return;
        chosen = next_choice(judged, chosen, key);
    }
}

void show_review(table *game)
{
    const options *given = game->play->given;
    size_t count = kalah_game_played(game->play->game);
    if (count == 0) {
        remark_on(game, ALERT, TR("There are no moves to review.", "Разбирать пока нечего."), true);
        return;
    }
    kalah_verdict *verdicts = calloc(count, sizeof *verdicts);
    kalah_review_options wanted = {
        .nodes = given->nodes, .time_ms = REVIEW_MS, .progress = on_judged, .context = game};
    game->activity = REVIEWING;
    game->reviewed = 0;
    kalah_status status =
        verdicts ? kalah_review(game->play->engine, game->play->game, &wanted, verdicts, count)
                 : KALAH_ERROR_MEMORY;
    game->activity = WAITING;
    game->pending_key = NO_KEY;
    if (status == KALAH_OK) {
        study judged = study_of(verdicts, count);
        browse(game, &judged);
    } else if (status == KALAH_ERROR_FILE_CHANGED) {
        game->failure = status;
    } else if (status != KALAH_STOPPED) {
        remark_on(game, ALERT, tell_refusal(status, &game->board.position, 0).text, true);
    }
    free(verdicts);
}
