/* Saving the chart of --svg. The last two calls return an exit status. */
#ifndef CLI_VIEWS_CHART_FILE_H
#define CLI_VIEWS_CHART_FILE_H

#include "common/options.h"
#include "review.h"

bool is_standard_output(const char *path);
int check_chart_file(const options *given, const kalah_game *record);
int save_chart(const options *given, const kalah_game *record, const game_review *review,
               const char *title);

#endif
