/* The typed commands for variations and comments. */
#ifndef CLI_PLAIN_VARIATIONS_H
#define CLI_PLAIN_VARIATIONS_H

#include "output.h"

void list_lines(plain_game *ui);
void change_line(plain_game *ui, branch_action action, bool forced, const char *number_text,
                 const char *pit_text);
void add_comment(plain_game *ui, const char *text);

#endif
