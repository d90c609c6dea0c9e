/* The commands for variations and comments. */
#include "dialogue.h"

#include "common/failure.h"
#include "views/move_text.h"

#include <string.h>

void list_lines(dialogue *talk)
{
    branch found;
    int count = 0;
    for (; branch_at(talk->play->game, count, &found); count++)
        say(describe_branch(talk->play->game, found).text);
    say(count == 0 ? no_variations()
                   : _("'line MOVE PIT' goes to one, and 'main' to the main line."));
}

/* A correction is a move, so it is typed in the player's numbering. 0 once it has said why not. */
static int read_correction(dialogue *talk, size_t played, const char *text)
{
    kalah_position before;
    kalah_game *trial;
    kalah_fault fault;
    kalah_game_position(talk->play->game, played, &before);
    talk->failure = kalah_game_create(&trial, &before);
    if (talk->failure != KALAH_OK)
        return 0;
    const kalah_status status =
        kalah_text_play_as(trial, &talk->play->given->reading, text, strlen(text), &fault);
    const int pit = kalah_game_length(trial) == 1 ? kalah_game_move_at(trial, 0) : 0;
    kalah_game_destroy(trial);
    if (status != KALAH_OK && fault.move == 1)
        object(tell_refusal(status, &before, fault.pit).text);
    else if (!pit)
        object(_("Name one pit."));
    return pit;
}

void change_line(dialogue *talk, branch_action action, bool forced, const char *move_text,
                 const char *pit_text)
{
    const size_t length = kalah_game_length(talk->play->game);
    uint64_t number = 0, pit = 0;
    if (!parse_number(&number, move_text) ||
        (action != CORRECT_TO_BRANCH && (!parse_number(&pit, pit_text) || pit > KALAH_MAX_PITS))) {
        object(_("Give a move's number and a pit, as in: line 4 3. 'lines' lists them."));
        return;
    }
    if (number < 1 || number > length) {
        object(phrase_of(_("This line has no move %s."), printable(move_text).text).text);
        return;
    }
    branch chosen = {(size_t)number - 1, (int)pit};
    if (action == CORRECT_TO_BRANCH &&
        (chosen.pit = read_correction(talk, chosen.played, pit_text)) == 0)
        return;
    if (action == DELETE_BRANCH && !forced && is_on_main_line(talk->play->game, chosen)) {
        object(_("That is the main line; 'delete! MOVE PIT' deletes this move and all after it."));
        return;
    }
    phrase said;
    talk->board_is_stale = act_on_branch(talk->play, action, chosen, &said);
    (talk->board_is_stale ? say : object)(said.text);
}

void add_comment(dialogue *talk, const char *text)
{
    kalah_game *game = talk->play->game;
    const kalah_status status =
        *text ? kalah_game_add_comment(game, kalah_game_played(game), text) : KALAH_ERROR_ARGUMENT;
    if (status == KALAH_ERROR_ARGUMENT) {
        object(_("A comment is a line of UTF-8 text, with no control characters."));
        return;
    }
    talk->failure = status;
    save_edit(talk->play);
}
