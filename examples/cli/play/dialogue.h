/* The game line by line: for pipes, screen readers and terminals that can only scroll.
 *
 *     plain.c           the loop that shows the board, reads a line and plays moves
 *     plain_commands.c  every other line: hints, settings and files
 *     plain_lines.c     the commands for variations and comments */
#ifndef CLI_DIALOGUE_H
#define CLI_DIALOGUE_H

#include "branches.h"
#include "common/lines.h"
#include "common/work.h"

typedef struct dialogue {
    match *play;
    line_reader in;
    progress_bar bar;
    bool board_is_stale, warned, quit;
    kalah_status failure;
} dialogue;

/* plain.c: a line on standard output, and one on standard error. */
void say(const char *text);
void object(const char *text);
bool has_lettered_pits(const match *play);
void introduce(const match *play);
void give_hint(dialogue *talk);

/* plain_commands.c: false if the line in hand is no command. */
bool obey_command(dialogue *talk);

/* plain_lines.c */
void list_lines(dialogue *talk);
void change_line(dialogue *talk, branch_action action, bool forced, const char *move_text,
                 const char *pit_text);
void add_comment(dialogue *talk, const char *text);

#endif
