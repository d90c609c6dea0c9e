/* What `match --json` prints. */
#ifndef CLI_RESULTS_REPORT_JSON_H
#define CLI_RESULTS_REPORT_JSON_H

#include "standings.h"

/* False if there is no memory. */
bool print_game_json(const match_game *played, const roster *players);

/* The players must be ranked. */
void print_report_json(const standings *table, bool stopped);

#endif
