/* The chart of South's margin through a game: as characters, and as a picture. */
#ifndef CLI_VIEWS_CHART_H
#define CLI_VIEWS_CHART_H

#include "review.h"

#define CHART_MAX_COLUMNS 78
#define CHART_MAX_ROWS 16

/* A cell's colour is a side's, or this. */
#define CHART_FRAME KALAH_NOBODY

typedef struct chart_cell {
    char glyph[4];
    uint8_t colour;
} chart_cell;

typedef struct chart {
    int columns, rows;
    int points, plot_columns;
    chart_cell cell[CHART_MAX_ROWS][CHART_MAX_COLUMNS];
} chart;

/* Draws in at most `columns` (20 or more) and `rows` (6 or more). */
void plot_chart(chart *plot, const game_review *review, int columns, int rows);

/* The first column of the bar for the position after `played` moves. */
int chart_column(const chart *plot, int played);

void print_chart(const chart *plot, bool coloured);

/* A picture begins with this, then its `subject`, then an apostrophe. */
#define CHART_SVG_OPENING "<svg xmlns='http://www.w3.org/2000/svg' data-kalah-game='"

/* `title` may be any text. `subject` names the game, and must need no escaping. */
void write_chart_svg(FILE *file, const game_review *review, const char *title, const char *subject);

#endif
