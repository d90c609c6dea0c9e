#include "variations.h"

#include "common/failure.h"
#include "views/move_text.h"
#include "views/names.h"

#include <string.h>
#include <strings.h>

void list_lines(plain_game *ui)
{
    branch found;
    int count = 0;
    for (; branch_at(ui->play->game, count, &found); count++)
        say(describe_branch(ui->play->game, found).text);
    say(count == 0 ? no_variations()
                   : _("'line MOVE PIT' goes to one, and 'main' to the main line."));
}

/* The pit is typed in the player's numbering, as moves are. Returns 0 after printing an error. */
static int read_correction(plain_game *ui, size_t played, const char *text)
{
    kalah_position before;
    trial tried;
    kalah_game_position(ui->play->game, played, &before);
    const kalah_status status = try_moves(&tried, ui->play, played, text, strlen(text));
    const kalah_fault *fault = &tried.error.fault;
    const int pit = kalah_game_length(tried.game) == tried.first + 1
                        ? kalah_game_move_at(tried.game, tried.first)
                        : 0;
    kalah_game_destroy(tried.game);
    if (status == KALAH_ERROR_MEMORY)
        ui->failure = status;
    else if (status != KALAH_OK && fault->move == tried.first + 1)
        complain(describe_refusal(status, &before, fault->pit).text);
    else if (!pit)
        complain(_("Name one pit."));
    return pit;
}

/* A move as the list of lines shows it. */
static bool parse_move(uint64_t *move, const char *text)
{
    *move = KALAH_SWAP;
    return strcasecmp(text, move_word(KALAH_SWAP).text) == 0 ||
           (parse_number(move, text) && *move <= KALAH_MAX_PITS);
}

void change_line(plain_game *ui, branch_action action, bool forced, const char *number_text,
                 const char *pit_text)
{
    const size_t length = kalah_game_length(ui->play->game);
    uint64_t number = 0, pit = 0;
    if (!parse_number(&number, number_text) ||
        (action != CORRECT_TO_BRANCH && !parse_move(&pit, pit_text))) {
        complain(_("Give a move's number and a pit, as in: line 4 3. 'lines' lists them."));
        return;
    }
    if (number < 1 || number > length) {
        complain(phrase_of(_("This line has no move %s."), printable(number_text).text).text);
        return;
    }
    branch chosen = {(size_t)number - 1, (int)pit};
    if (action == CORRECT_TO_BRANCH &&
        (chosen.pit = read_correction(ui, chosen.played, pit_text)) == 0)
        return;
    if (action == DELETE_BRANCH && !forced && is_on_main_line(ui->play->game, chosen)) {
        complain(
            _("That is the main line; 'delete! MOVE PIT' deletes this move and all after it."));
        return;
    }
    phrase reply;
    ui->board_is_stale = act_on_branch(ui->play, action, chosen, &reply);
    (ui->board_is_stale ? say : complain)(reply.text);
}

void add_comment(plain_game *ui, const char *text)
{
    kalah_game *game = ui->play->game;
    const kalah_status status =
        *text ? kalah_game_add_comment(game, kalah_game_played(game), text) : KALAH_ERROR_ARGUMENT;
    if (status == KALAH_ERROR_ARGUMENT) {
        complain(_("A comment is a line of UTF-8 text, with no control characters."));
        return;
    }
    ui->failure = status;
    save_edit(ui->play);
}
