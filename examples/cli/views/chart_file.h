/* Where --svg puts the chart. Those that return an exit status have said why if it is not DONE. */
#ifndef CLI_CHART_FILE_H
#define CLI_CHART_FILE_H

#include "common/options.h"
#include "study.h"

bool is_standard_output(const char *path);
int check_chart_file(const options *given, const kalah_game *record);
int save_chart(const options *given, const kalah_game *record, const study *game,
               const char *title);

#endif
