#include "names.h"

#include <stdlib.h>
#include <string.h>

const char *side_name(int side)
{
    return side == KALAH_NORTH ? _("North") : _("South");
}

const char *side_in_record(int side)
{
    return side == KALAH_SOUTH ? "South" : "North";
}

const char *side_in_json(int side)
{
    return (const char *[]){"south", "north", NULL}[side];
}

const char *pie_in_json(kalah_pie pie)
{
    return pie == KALAH_PIE_OFFERED ? "offered" : kalah_pie_name(pie);
}

phrase margin_phrase(double margin, bool exact)
{
    if (margin > -KALAH_SCORE_TOLERANCE && margin < KALAH_SCORE_TOLERANCE)
        return phrase_of("%s", exact ? "0" : "~0.0");
    return exact ? phrase_of("%+.0f", margin) : phrase_of("~%+.1f", margin);
}

const char *winner_name(int side, kalah_pie pie, int margin)
{
    if (pie == KALAH_PIE_NONE)
        return side_name(margin > 0 ? side : !side);
    return (pie == KALAH_PIE_OFFERED) == (margin > 0) ? _("the second player")
                                                      : _("the first player");
}

phrase outcome_phrase(int side, kalah_pie pie, int margin)
{
    if (margin == 0)
        return phrase_of("%s", _("a draw"));
    return phrase_of(_("%s wins by %d"), winner_name(side, pie, margin), abs(margin));
}

phrase state_phrase(const kalah_position *position)
{
    if (position->to_move != KALAH_NOBODY)
        return phrase_of(_("%s to move."), side_name(position->to_move));
    if (kalah_position_outcome(position) == KALAH_OUTCOME_DRAW)
        return phrase_of(_("Game over: a draw, %d to %d."), position->kalah[0], position->kalah[1]);
    kalah_side winner = kalah_winner(position);
    return phrase_of(_("Game over: %s wins, %d to %d."), side_name(winner), position->kalah[winner],
                     position->kalah[!winner]);
}

phrase swapped_seats_phrase(const kalah_game *game)
{
    kalah_position start;
    kalah_game_position(game, 0, &start);
    if (!kalah_game_swapped(game, kalah_game_played(game)))
        return (phrase){""};
    return phrase_of(_("Since the swap, the first player is %s."), side_name(!start.to_move));
}

phrase game_state_phrase(const kalah_game *game)
{
    kalah_position now;
    kalah_game_current(game, &now);
    phrase told = state_phrase(&now);
    if (kalah_game_swapped(game, kalah_game_played(game)))
        add_sentence(&told, swapped_seats_phrase(game).text);
    return told;
}

phrase position_text(const kalah_position *position)
{
    phrase made = {""};
    kalah_position_write(position, made.text, sizeof made.text);
    return made;
}

phrase move_word(int move)
{
    return move == KALAH_SWAP ? phrase_of("swap") : phrase_of("%d", move);
}

void json_move(json *out, const char *key, int move)
{
    if (move == KALAH_SWAP)
        json_string(out, key, move_word(move).text);
    else if (move)
        json_integer(out, key, move);
    else
        json_null(out, key);
}

moves_text write_moves(const kalah_position *from, kalah_pie pie, const uint8_t *moves,
                       size_t count)
{
    moves_text made = {""};
    kalah_pie_moves_write(from, pie, moves, count, made.text, sizeof made.text);
    return made;
}

moves_text turn_text(const kalah_turn *turn)
{
    moves_text made = {""};
    for (size_t i = 0, at = 0; i < turn->length; i++)
        at += (size_t)snprintf(made.text + at, sizeof made.text - at, "%s%s", i ? "-" : "",
                               move_word(turn->pit[i]).text);
    return made;
}

kalah_turn turn_of(const kalah_result *result)
{
    kalah_turn turn = {.length = (uint16_t)result->turn_length};
    memcpy(turn.pit, result->line, turn.length);
    return turn;
}

moves_text game_moves(const kalah_game *game)
{
    uint8_t moves[KALAH_MAX_LINE];
    kalah_position from;
    size_t played = kalah_game_played(game);
    size_t count = played < KALAH_MAX_LINE ? played : KALAH_MAX_LINE;
    kalah_game_position(game, played - count, &from);
    for (size_t i = 0; i < count; i++)
        moves[i] = (uint8_t)kalah_game_move_at(game, played - count + i);
    return write_moves(&from, kalah_game_pie(game, played - count), moves, count);
}
