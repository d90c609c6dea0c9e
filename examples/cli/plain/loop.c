#include "loop.h"

#include "commands.h"
#include "common/failure.h"
#include "common/setup.h"
#include "common/signals.h"
#include "play/saving.h"
#include "views/diagram.h"
#include "views/move_text.h"
#include "views/names.h"

#include <unistd.h>

static void sow(plain_game *ui, int pit)
{
    kalah_position before = session_position(ui->play);
    const kalah_pie pie = session_pie(ui->play);
    ui->failure = make_move(ui->play, pit);
    if (ui->failure != KALAH_OK)
        return;
    move_text told = describe_move(&before, pie, pit);
    say(told.move.text);
    if (*told.sweep.text)
        say(told.sweep.text);
    if (pit == KALAH_SWAP)
        print_players(ui->play);
    ui->board_is_stale = true;
}

static void play_computer(plain_game *ui)
{
    kalah_result result;
    fflush(stdout);
    ui->bar.hides_margin = session_pie(ui->play) != KALAH_PIE_NONE;
    ui->failure = find_computer_move(ui->play, &result);
    clear_bar(&ui->bar);
    for (size_t i = 0; ui->failure == KALAH_OK && i < result.turn_length; i++)
        sow(ui, result.line[i]);
}

static bool all_by_humans(const session *play, const trial *tried)
{
    for (size_t i = tried->first; i < kalah_game_played(tried->game); i++) {
        kalah_position position;
        kalah_game_position(tried->game, i, &position);
        if (!is_human(play, position.to_move ^ kalah_game_swapped(tried->game, i)))
            return false;
    }
    return true;
}

static void play_typed(plain_game *ui)
{
    kalah_position position = session_position(ui->play);
    const options *given = ui->play->given;
    trial tried;
    const kalah_status status =
        try_moves(&tried, ui->play, kalah_game_played(ui->play->game), ui->in.line, ui->in.length);
    const read_error error = tried.error;
    if (status == KALAH_ERROR_MEMORY)
        ui->failure = status;
    else if (status == KALAH_ERROR_NO_SWAP)
        complain(describe_refusal(status, &position, KALAH_SWAP).text);
    else if (status == KALAH_ERROR_AMBIGUOUS || status == KALAH_ERROR_PITS ||
             (error.fault.move > 0 && given->reading.numbering != KALAH_NUMBERING_OWN))
        complain(describe_cause(&error).text); /* it names pits in the player's numbering */
    else if (status != KALAH_OK && error.fault.move > 0)
        complain(describe_refusal(status, &position, error.fault.pit).text);
    else if (status != KALAH_OK && has_lettered_pits(ui->play))
        complain(_("That is neither a pit's letter nor a command; ? lists them."));
    else if (status != KALAH_OK)
        complain(_("That is neither a pit's number nor a command; ? lists them."));
    else if (!all_by_humans(ui->play, &tried))
        complain(_("That goes on past the end of your turn."));
    else
        for (size_t i = tried.first; i < kalah_game_played(tried.game) && ui->failure == KALAH_OK;
             i++)
            sow(ui, kalah_game_move_at(tried.game, i));
    kalah_game_destroy(tried.game);

    /* Quit if a script sends a move after the end, since it may never stop sending. */
    ui->quit = status == KALAH_ERROR_GAME_OVER && error.fault.move == 1 && !isatty(STDIN_FILENO);
}

static void print_comments_and_branches(const kalah_game *game)
{
    const char *comment;
    for (size_t i = 0; (comment = kalah_game_comment(game, kalah_game_played(game), i)) != NULL;
         i++)
        print(stdout, "# %s\n", comment);
    const phrase branching = describe_branching(game);
    if (*branching.text)
        say(branching.text);
}

static void print_state(const session *play)
{
    const kalah_position position = session_position(play);
    const kalah_pie pie = session_pie(play);
    phrase offer = describe_pie(&position, pie);
    if (pie == KALAH_PIE_OFFERED)
        add_sentence(&offer, _("To do so, type swap."));
    say(game_state_phrase(play->game).text);
    if (*offer.text)
        say(offer.text);
}

static void ask(plain_game *ui)
{
    kalah_position position = session_position(ui->play);
    if (ui->board_is_stale) {
        putchar('\n');
        print_diagram(&position);
        print_state(ui->play);
        print_comments_and_branches(ui->play->game);
        ui->board_is_stale = false;
        if (ui->play->analysing && position.to_move != KALAH_NOBODY)
            give_hint(ui);
        if (ui->failure != KALAH_OK)
            return;
    }
    phrase warning = save_warning(ui->play);
    if (*warning.text && !ui->warned)
        complain(warning.text);
    ui->warned = *warning.text != '\0';

    bool prompts = isatty(STDIN_FILENO) && has_human(ui->play);
    if (prompts)
        fputs("> ", stdout);
    ui->quit = output_error() || !has_human(ui->play) || !read_line(&ui->in);
    if (ui->quit && prompts)
        putchar('\n');
    else if (!ui->quit && ui->in.too_long)
        complain(_("That line is too long."));
    else if (!ui->quit && !run_command(ui))
        play_typed(ui);
}

int play_line_by_line(session *play)
{
    plain_game ui = {.play = play, .in = {.descriptor = STDIN_FILENO}, .board_is_stale = true};
    int status = open_engine(&play->engine, play->given, show_search, &ui.bar);
    if (status != DONE)
        return status;
    print_players(play);
    if (play->resumed)
        say(_("The saved game goes on; 'new' starts another."));
    if (has_human(play) && has_lettered_pits(play))
        say(_("Type a pit's letter, or ? for help."));
    else if (has_human(play))
        say(_("Type a pit's number, or ? for help."));

    while (!ui.quit && ui.failure == KALAH_OK && !interrupted() && !output_error())
        (computer_to_move(play) ? play_computer : ask)(&ui);
    return ui.failure == KALAH_OK || interrupted() ? DONE : fail_in_engine(ui.failure, play->given);
}
