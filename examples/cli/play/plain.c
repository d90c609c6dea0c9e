#include "dialogue.h"

#include "common/failure.h"
#include "common/signals.h"
#include "front_ends.h"
#include "saving.h"
#include "views/answer.h"
#include "views/diagram.h"
#include "views/move_text.h"
#include "views/names.h"
#include "views/rules_text.h"

#include <unistd.h>

void say(const char *text)
{
    print(stdout, "%s\n", text);
}

void object(const char *text)
{
    print_aside("", text);
}

bool has_lettered_pits(const match *play)
{
    const kalah_text_options *reading = &play->given->reading;
    return reading->numbering == KALAH_NUMBERING_LETTERS || reading->ranges.letters;
}

void introduce(const match *play)
{
    print_line(stdout, _("Kalah, %s. South: %s. North: %s."),
               rules_phrase((kalah_rules)match_position(play).rules).text,
               player_phrase(play, KALAH_SOUTH).text, player_phrase(play, KALAH_NORTH).text);
}

static void sow(dialogue *talk, int pit)
{
    kalah_position before = match_position(talk->play);
    talk->failure = make_move(talk->play, pit);
    if (talk->failure != KALAH_OK)
        return;
    story told = tell_move(&before, pit);
    say(told.move.text);
    if (*told.sweep.text)
        say(told.sweep.text);
    talk->board_is_stale = true;
}

static void play_computer(dialogue *talk)
{
    kalah_result result;
    fflush(stdout);
    talk->failure = think(talk->play, &result);
    clear_bar(&talk->bar);
    for (size_t i = 0; talk->failure == KALAH_OK && i < result.turn_length; i++)
        sow(talk, result.line[i]);
}

static bool all_by_humans(const match *play, const kalah_game *trial)
{
    for (size_t i = 0; i < kalah_game_played(trial); i++) {
        kalah_position position;
        kalah_game_position(trial, i, &position);
        if (!is_human(play, position.to_move))
            return false;
    }
    return true;
}

/* The whole line is tried first, so that a slip in it plays nothing. */
static void play_typed(dialogue *talk)
{
    kalah_position position = match_position(talk->play);
    kalah_game *trial;
    read_error error = {0};
    talk->failure = kalah_game_create(&trial, &position);
    if (talk->failure != KALAH_OK)
        return;
    const kalah_text_options *reading = &talk->play->given->reading;
    kalah_status status =
        kalah_text_play_as(trial, reading, talk->in.line, talk->in.length, &error.fault);
    if (status == KALAH_ERROR_AMBIGUOUS || status == KALAH_ERROR_PITS ||
        (error.fault.move > 0 && reading->numbering != KALAH_NUMBERING_OWN))
        object(describe_cause(&error).text); /* it names pits as the player does */
    else if (status != KALAH_OK && error.fault.move > 0)
        object(tell_refusal(status, &position, error.fault.pit).text);
    else if (status != KALAH_OK && has_lettered_pits(talk->play))
        object(_("That is neither a pit's letter nor a command; ? lists them."));
    else if (status != KALAH_OK)
        object(_("That is neither a pit's number nor a command; ? lists them."));
    else if (!all_by_humans(talk->play, trial))
        object(_("That goes on past the end of your turn."));
    else
        for (size_t i = 0; i < kalah_game_played(trial) && talk->failure == KALAH_OK; i++)
            sow(talk, kalah_game_move_at(trial, i));
    kalah_game_destroy(trial);

    /* A script that feeds moves without end is done when the game is. */
    talk->quit = status == KALAH_ERROR_GAME_OVER && error.fault.move == 1 && !isatty(STDIN_FILENO);
}

void give_hint(dialogue *talk)
{
    kalah_position position = match_position(talk->play);
    kalah_result hint;
    if (position.to_move == KALAH_NOBODY) {
        object(tell_refusal(KALAH_ERROR_GAME_OVER, &position, 0).text);
        return;
    }
    talk->failure = find_hint(talk->play, &hint);
    clear_bar(&talk->bar);
    if (talk->failure == KALAH_OK) {
        print_line(stdout, _("Hint: play %s. %s"),
                   write_moves(&position, hint.line, hint.turn_length).text,
                   tell_outlook(&position, &hint).text);
        say(pit_values(&position, &hint).text);
    }
}

static void tell_place_in_tree(const kalah_game *game)
{
    const char *comment;
    for (size_t i = 0; (comment = kalah_game_comment(game, kalah_game_played(game), i)) != NULL;
         i++)
        print(stdout, "# %s\n", comment);
    const phrase branching = tell_branching(game);
    if (*branching.text)
        say(branching.text);
}

static void ask(dialogue *talk)
{
    kalah_position position = match_position(talk->play);
    if (talk->board_is_stale) {
        putchar('\n');
        print_diagram(&position);
        say(state_phrase(&position).text);
        tell_place_in_tree(talk->play->game);
        talk->board_is_stale = false;
        if (talk->play->analysing && position.to_move != KALAH_NOBODY)
            give_hint(talk);
        if (talk->failure != KALAH_OK)
            return;
    }
    phrase warning = save_warning(talk->play);
    if (*warning.text && !talk->warned)
        object(warning.text);
    talk->warned = *warning.text != '\0';

    bool prompts = isatty(STDIN_FILENO) && has_human(talk->play);
    if (prompts)
        fputs("> ", stdout);
    talk->quit = output_error() || !has_human(talk->play) || !read_line(&talk->in);
    if (talk->quit && prompts)
        putchar('\n');
    else if (!talk->quit && talk->in.too_long)
        object(_("That line is too long."));
    else if (!talk->quit && !obey_command(talk))
        play_typed(talk);
}

int play_line_by_line(match *play)
{
    dialogue talk = {.play = play, .in = {.descriptor = STDIN_FILENO}, .board_is_stale = true};
    int status = open_engine(&play->engine, play->given, show_search, &talk.bar);
    if (status != DONE)
        return status;
    introduce(play);
    if (play->resumed)
        say(_("The saved game goes on; 'new' starts another."));
    if (has_human(play) && has_lettered_pits(play))
        say(_("Type a pit's letter, or ? for help."));
    else if (has_human(play))
        say(_("Type a pit's number, or ? for help."));

    while (!talk.quit && talk.failure == KALAH_OK && !interrupted() && !output_error())
        (computer_to_move(play) ? play_computer : ask)(&talk);
    return talk.failure == KALAH_OK || interrupted() ? DONE
                                                     : fail_in_engine(talk.failure, play->given);
}
