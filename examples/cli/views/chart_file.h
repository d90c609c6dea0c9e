/* Where --svg puts the chart. Those that return an exit status have said why if it is not DONE. */
#ifndef CLI_CHART_FILE_H
#define CLI_CHART_FILE_H

#include "study.h"

bool is_standard_output(const char *path);
int check_chart_file(const char *path);
int save_chart(const char *path, const study *game, const char *title);

#endif
