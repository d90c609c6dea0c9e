/* A command line's words. No shell is involved, so nothing in them is expanded. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

/* Spaces part the words, except inside quotes or after a backslash. The list ends with null, and
 * one free() releases it. Null, with errno EINVAL, if a quote is not closed. */
char **split_arguments(const char *line);

#endif
