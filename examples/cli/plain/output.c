#include "output.h"

#include "views/answer.h"
#include "views/move_text.h"
#include "views/names.h"
#include "views/rules_text.h"

void say(const char *text)
{
    print_line(stdout, "%s", text);
}

void complain(const char *text)
{
    print_note("", text);
}

bool has_lettered_pits(const session *play)
{
    const kalah_text_options *reading = &play->given->reading;
    return reading->numbering == KALAH_NUMBERING_LETTERS || reading->ranges.letters;
}

void print_players(const session *play)
{
    print_line(stdout, _("Kalah, %s. South: %s. North: %s."),
               rules_phrase((kalah_rules)session_position(play).rules).text,
               player_phrase(play, KALAH_SOUTH).text, player_phrase(play, KALAH_NORTH).text);
}

void give_hint(plain_game *ui)
{
    kalah_position position = session_position(ui->play);
    kalah_result hint;
    if (position.to_move == KALAH_NOBODY) {
        complain(describe_refusal(KALAH_ERROR_GAME_OVER, &position, 0).text);
        return;
    }
    ui->failure = find_hint(ui->play, &hint);
    clear_bar(&ui->bar);
    if (ui->failure == KALAH_OK) {
        print_line(stdout, _("Hint: play %s. %s"),
                   write_moves(&position, hint.line, hint.turn_length).text,
                   describe_outlook(&position, &hint).text);
        say(pit_values(&position, &hint).text);
    }
}
