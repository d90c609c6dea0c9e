#include "diagram.h"

#include "names.h"

#define CELL 4

int pit_in_column(int pits, int side, int column)
{
    return side == KALAH_NORTH ? pits - column : column + 1;
}

int column_of_pit(int pits, int side, int pit)
{
    return side == KALAH_NORTH ? pits - pit : pit - 1;
}

static void print_numbers(const kalah_position *position, int side)
{
    print(stdout, "%s", padded(side == KALAH_NORTH ? side_name(side) : "", -(CELL + 1)).text);
    for (int column = 0; column < position->pits; column++)
        printf(" %*d", CELL - (column == 0), pit_in_column(position->pits, side, column));
    if (side == KALAH_SOUTH)
        print(stdout, "   %s", side_name(side));
    putchar('\n');
}

static void print_rule(int cells, const char *left, const char *joint, const char *right)
{
    for (int cell = 0; cell < cells; cell++)
        print(stdout, "%s%s", GLYPH(cell == 0 ? left : joint, "+"), GLYPH("────", "----"));
    print(stdout, "%s", GLYPH(right, "+"));
}

static void print_row(const kalah_position *position, int side)
{
    const char *wall = GLYPH("│", "|");
    print(stdout, "%s%*s", wall, CELL, "");
    for (int column = 0; column < position->pits; column++)
        print(stdout, "%s%*d ", wall, CELL - 1,
              position->pit[side][pit_in_column(position->pits, side, column) - 1]);
    print(stdout, "%s%*s%s\n", wall, CELL, "", wall);
}

void print_diagram(const kalah_position *position)
{
    const char *wall = GLYPH("│", "|");
    print_numbers(position, KALAH_NORTH);
    print_rule(position->pits + 2, "╭", "┬", "╮");
    putchar('\n');
    print_row(position, KALAH_NORTH);
    print(stdout, "%s%*d ", wall, CELL - 1, position->kalah[KALAH_NORTH]);
    print_rule(position->pits, "├", "┼", "┤");
    print(stdout, "%*d %s\n", CELL - 1, position->kalah[KALAH_SOUTH], wall);
    print_row(position, KALAH_SOUTH);
    print_rule(position->pits + 2, "╰", "┴", "╯");
    putchar('\n');
    print_numbers(position, KALAH_SOUTH);
}
