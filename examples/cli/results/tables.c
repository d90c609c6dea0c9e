#include "tables.h"

#include <inttypes.h>
#include <math.h>

#define MAX_COLUMNS MAX_PLAYERS
#define HEADING (-1)

/* The cell of the player at place `row` in the standings, or else the column's heading. */
typedef phrase cell_fn(const standings *table, int row, int column);

/* The names come last, so that a long one moves no column. */
static void print_table(const standings *table, int columns, cell_fn *cell)
{
    const int rows = table->players->count, place_width = text_width(phrase_of("%d", rows).text);
    int widths[MAX_COLUMNS] = {0};
    for (int column = 0; column < columns; column++)
        for (int row = HEADING; row < rows; row++)
            widths[column] = (int)fmax(widths[column], text_width(cell(table, row, column).text));
    putchar('\n');
    for (int row = HEADING; row < rows; row++) {
        printf("%*s", place_width, row == HEADING ? "" : phrase_of("%d", row + 1).text);
        for (int column = 0; column < columns; column++)
            print(stdout, "  %s", padded(cell(table, row, column).text, widths[column]).text);
        print_line(stdout, "  %s",
                   row == HEADING ? _("Player")
                                  : table->players->entry[table->ranked[row]->entry].name.text);
    }
}

static const char *const standing_headings[] = {
    N_("Points"), N_("Won"), N_("Drawn"), N_("Lost"), N_("Forfeits"), N_("Elo"), N_("Interval")};

static phrase standing_cell(const standings *table, int row, int column)
{
    if (row == HEADING)
        return phrase_of("%s", _(standing_headings[column]));
    const standing *own = table->ranked[row];
    const bool is_rated = own->elo.has_mean;
    const phrase cells[] = {phrase_of("%.1f", own->points),
                            phrase_of("%" PRIu64, own->wins),
                            phrase_of("%" PRIu64, own->draws),
                            phrase_of("%" PRIu64, own->games - own->wins - own->draws),
                            phrase_of("%" PRIu64, own->forfeits),
                            is_rated ? phrase_of("%+ld", lround(own->elo.mean)) : phrase_of("-"),
                            is_rated ? phrase_of(_("%+.0f to %+.0f"), own->elo.low, own->elo.high)
                                     : phrase_of("-")};
    return cells[column];
}

void print_standings(const standings *table)
{
    print_table(table, COUNT_OF(standing_headings), standing_cell);
}

static phrase cross_cell(const standings *table, int row, int column)
{
    if (row == HEADING)
        return phrase_of("%d", column + 1);
    const double points =
        points_against(table, table->ranked[row]->entry, table->ranked[column]->entry);
    return isnan(points) ? phrase_of("-") : phrase_of("%.1f", points);
}

void print_cross_table(const standings *table)
{
    print_table(table, table->players->count, cross_cell);
}

void describe_accuracy(const accuracy *judged, phrase cells[3])
{
    cells[0] = phrase_of(_("%" PRIu64 " of %" PRIu64), judged->proved, judged->moves);
    cells[1] = cells[2] = phrase_of("-");
    if (judged->proved) {
        cells[1] = phrase_of("%.1f%%", 100 * per_proved_move(judged->perfect, judged));
        cells[2] = phrase_of("%.3f", per_proved_move(judged->loss, judged));
    }
}

static phrase accuracy_cell(const standings *table, int row, int column)
{
    const char *const headings[] = {_("Moves proved"), _("perfect"), _("mean loss")};
    if (row == HEADING)
        return phrase_of("%s", headings[column]);
    phrase cells[3];
    describe_accuracy(&table->ranked[row]->judged, cells);
    return cells[column];
}

void print_accuracies(const standings *table)
{
    print_table(table, 3, accuracy_cell);
}
