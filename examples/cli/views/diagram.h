/* The board as lines of text. */
#ifndef CLI_DIAGRAM_H
#define CLI_DIAGRAM_H

#include <kalah/kalah.h>

void print_diagram(const kalah_position *position);

#endif
