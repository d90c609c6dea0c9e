/* The board as lines of text. */
#ifndef CLI_VIEWS_DIAGRAM_H
#define CLI_VIEWS_DIAGRAM_H

#include <kalah/kalah.h>

void print_diagram(const kalah_position *position);

/* Columns count from 0 at the left. North sits across the board, so its pits run right to left. */
int pit_in_column(int pits, int side, int column);
int column_of_pit(int pits, int side, int pit);

#endif
