/* A command line's words. No shell is involved, so nothing in them is expanded. */
#ifndef CLI_PLAYERS_ARGUMENTS_H
#define CLI_PLAYERS_ARGUMENTS_H

/* Splits at spaces that are not quoted or escaped. The list ends with null, and one free() releases
 * it. Returns null, with errno EINVAL, if a quote is not closed. */
char **split_arguments(const char *line);

#endif
