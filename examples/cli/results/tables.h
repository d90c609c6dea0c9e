/* The tables of a round robin, with a row for each player. The players must be ranked. */
#ifndef CLI_RESULTS_TABLES_H
#define CLI_RESULTS_TABLES_H

#include "standings.h"

void print_standings(const standings *table);
void print_cross_table(const standings *table);
void print_accuracies(const standings *table);

/* The moves proved, the share that were perfect, and the mean loss. */
void describe_accuracy(const accuracy *judged, phrase cells[3]);

#endif
