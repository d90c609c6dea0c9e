/* The end of a match, as text for people. The players must be ranked. */
#ifndef CLI_RESULTS_REPORT_H
#define CLI_RESULTS_REPORT_H

#include "standings.h"

void print_report(const standings *table);

#endif
