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

kalah_status try_moves(trial *tried, const session *play, size_t played, const char *text,
                       size_t length)
{
    /* A game cannot begin with a swap on offer, so the trial then repeats the opening. */
    const size_t from = kalah_game_pie(play->game, played) == KALAH_PIE_OFFERED ? 0 : played;
    kalah_position start;
    kalah_game_position(play->game, from, &start);
    *tried = (trial){.first = played - from};
    kalah_status status =
        kalah_game_create_with_pie(&tried->game, &start, kalah_game_pie(play->game, from));
    for (size_t i = from; i < played && status == KALAH_OK; i++)
        status = kalah_game_play(tried->game, kalah_game_move_at(play->game, i));
    return status != KALAH_OK ? status
                              : kalah_text_play_as(tried->game, &play->given->reading, text, length,
                                                   &tried->error.fault);
}

void print_players(const session *play)
{
    print_line(
        stdout, _("Kalah, %s. South: %s. North: %s."),
        rules_phrase((kalah_rules)session_position(play).rules, kalah_game_pie(play->game, 0)).text,
        player_phrase(play->game, KALAH_SOUTH).text, player_phrase(play->game, KALAH_NORTH).text);
}

void give_hint(plain_game *ui)
{
    kalah_position position = session_position(ui->play);
    const kalah_pie pie = session_pie(ui->play);
    kalah_result hint;
    if (position.to_move == KALAH_NOBODY) {
        complain(describe_refusal(KALAH_ERROR_GAME_OVER, &position, 0).text);
        return;
    }
    ui->bar.hides_margin = pie != KALAH_PIE_NONE;
    ui->failure = find_hint(ui->play, &hint);
    clear_bar(&ui->bar);
    if (ui->failure == KALAH_OK) {
        print_line(stdout, _("Hint: play %s. %s"),
                   write_moves(&position, pie, hint.line, hint.turn_length).text,
                   describe_outlook(&position, pie, &hint).text);
        say(pit_values(&position, pie, &hint).text);
    }
}
