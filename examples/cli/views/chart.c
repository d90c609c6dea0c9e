/* A bar for each position, up for South and down for North, in steps of half a character. */
#include "chart.h"

#include <string.h>

#define GUTTER 6 /* for the scale */
#define WIDEST_BAR 3

static void put(chart *plot, int column, int row, const char *glyph, int colour)
{
    if (column < CHART_MAX_COLUMNS) {
        chart_cell *cell = &plot->cell[row][column];
        snprintf(cell->glyph, sizeof cell->glyph, "%s", glyph);
        cell->colour = (uint8_t)colour;
    }
}

static void put_label(chart *plot, int column, int row, const char *ascii)
{
    for (; *ascii && column < plot->columns; ascii++)
        put(plot, column++, row, (char[]){*ascii, '\0'}, CHART_FRAME);
}

/* Half-rows in a bar: even a small lead gets one. */
static int halves(double margin, int row_stones)
{
    double size = margin < 0 ? -margin : margin;
    int count = (int)(2 * size / row_stones + 0.5);
    return count == 0 && size >= 0.25 ? 1 : count;
}

static int rows_for(double margin, int row_stones)
{
    return (halves(margin, row_stones) + 1) / 2;
}

int chart_column(const chart *plot, int played)
{
    return GUTTER + played * plot->plot_columns / plot->points;
}

static void put_bar(chart *plot, const game_review *review, int column, int axis, int row_stones)
{
    /* Where positions share a column, the last of them shows. */
    int played = ((column + 1) * plot->points - 1) / plot->plot_columns;
    double margin = margin_after(review, played);
    int side = margin < 0 ? KALAH_NORTH : KALAH_SOUTH, direction = margin < 0 ? 1 : -1;
    const char *whole = exact_after(review, played) ? GLYPH("█", "#") : GLYPH("▒", ":");
    const char *half = margin < 0 ? GLYPH("▀", "'") : GLYPH("▄", ".");
    int row = axis + direction;
    for (int left = halves(margin, row_stones); left > 0; left -= 2, row += direction)
        put(plot, GUTTER + column, row, left > 1 ? whole : half, side);
}

static void put_frame(chart *plot, int axis, int row_stones)
{
    for (int row = 0; row < plot->rows - 1; row++) {
        bool marked = (axis - row) % 2 == 0;
        if (marked)
            put_label(plot, 0, row,
                      row == axis ? "   0" : phrase_of("%+4d", (axis - row) * row_stones).text);
        put(plot, GUTTER - 1, row,
            row == axis ? GLYPH("┼", "+")
            : marked    ? GLYPH("┤", "+")
                        : GLYPH("│", "|"),
            CHART_FRAME);
    }
    for (int column = GUTTER; column < GUTTER + plot->plot_columns; column++)
        put(plot, column, axis, GLYPH("─", "-"), CHART_FRAME);

    int stride = 5;
    while (stride * plot->plot_columns < 5 * plot->points)
        stride *= 2;
    for (int played = 0; played < plot->points; played += stride)
        put_label(plot, chart_column(plot, played), plot->rows - 1, phrase_of("%d", played).text);
}

void plot_chart(chart *plot, const game_review *review, int columns, int rows)
{
    double low, high;
    margin_range(review, &low, &high);
    rows = rows < CHART_MAX_ROWS ? rows : CHART_MAX_ROWS;
    int row_stones = 1;
    while (rows_for(high, row_stones) + rows_for(low, row_stones) + 2 > rows)
        row_stones += row_stones < 2 ? 1 : 2;
    int axis = rows_for(high, row_stones);

    memset(plot, 0, sizeof *plot);
    plot->columns = columns < CHART_MAX_COLUMNS ? columns : CHART_MAX_COLUMNS;
    plot->rows = axis + rows_for(low, row_stones) + 2;
    plot->points = review->count + 1;
    int room = plot->columns - GUTTER - 2;
    plot->plot_columns = room < plot->points * WIDEST_BAR ? room : plot->points * WIDEST_BAR;

    put_frame(plot, axis, row_stones);
    for (int column = 0; column < plot->plot_columns; column++)
        put_bar(plot, review, column, axis, row_stones);
    for (int side = 0; side < 2; side++) {
        const kalah_totals *totals = &review->totals[side];
        for (uint32_t i = totals->worst_count; i-- > 0;)
            put(plot, chart_column(plot, (int)totals->worst[i] + 1), axis,
                side == KALAH_SOUTH ? GLYPH("▼", "v") : GLYPH("▲", "^"), side);
    }
}

void print_chart(const chart *plot, bool coloured)
{
    static const char *const colours[] = {"\033[33m", "\033[36m", "\033[0m"};
    for (int row = 0; row < plot->rows; row++) {
        int end = plot->columns, colour = CHART_FRAME;
        while (end > 0 && !*plot->cell[row][end - 1].glyph)
            end--;
        for (const chart_cell *cell = plot->cell[row]; cell < plot->cell[row] + end; cell++) {
            if (coloured && *cell->glyph && cell->colour != colour)
                fputs(colours[colour = cell->colour], stdout);
            fputs(*cell->glyph ? cell->glyph : " ", stdout);
        }
        puts(colour == CHART_FRAME ? "" : colours[CHART_FRAME]);
    }
}
