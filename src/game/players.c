/* Who plays each side, as a game's tags say. */
#include "span.h"

#include <kalah/engine.h>
#include <kalah/game.h>

#include <stdio.h>
#include <string.h>

/* [side at the start] */
static const char *const player_tags[] = {"South", "North"};
static const char *const takeover_tags[] = {"SouthSeat", "NorthSeat"};

/* Where the player who now has `side` sat at the start. */
static int first_seat(const kalah_game *game, kalah_side side)
{
    return (int)side ^ kalah_game_swapped(game, kalah_game_played(game));
}

int kalah_player_read(const char *text, int computer_level)
{
    if (!text)
        return -1;
    if (kalah_same_name(kalah_span(text), "human"))
        return KALAH_HUMAN;
    if (kalah_same_name(kalah_span(text), "computer"))
        return computer_level;
    const size_t word_length = strlen("level");
    if (strlen(text) > word_length && kalah_same_name((span){text, word_length}, "level"))
        text += word_length + strspn(text + word_length, " -");
    const int level = text[0] - '0';
    return level >= 1 && level <= KALAH_MAX_LEVEL && !text[1] ? level : -1;
}

const char *kalah_game_player_name(const kalah_game *game, kalah_side side)
{
    const char *tag = (unsigned)side <= KALAH_NORTH
                          ? kalah_game_tag(game, player_tags[first_seat(game, side)])
                          : NULL;
    return tag && *tag && kalah_player_read(tag, KALAH_DEFAULT_LEVEL) < 0 ? tag : NULL;
}

int kalah_game_level(const kalah_game *game, kalah_side side)
{
    if (!game || (unsigned)side > KALAH_NORTH)
        return KALAH_HUMAN;
    const bool has_name = kalah_game_player_name(game, side) != NULL;
    const char *tag =
        kalah_game_tag(game, (has_name ? takeover_tags : player_tags)[first_seat(game, side)]);
    if (!tag && !has_name && first_seat(game, side) == KALAH_NORTH)
        return KALAH_DEFAULT_LEVEL;
    const int level = kalah_player_read(tag, KALAH_DEFAULT_LEVEL);
    return level < 0 ? KALAH_HUMAN : level;
}

kalah_status kalah_game_set_level(kalah_game *game, kalah_side side, int level)
{
    if (!game || level < KALAH_HUMAN || level > KALAH_MAX_LEVEL)
        return KALAH_ERROR_ARGUMENT;
    if ((unsigned)side > KALAH_NORTH)
        return KALAH_ERROR_SIDE;
    char value[sizeof "level 9"] = "human";
    if (level != KALAH_HUMAN)
        snprintf(value, sizeof value, "level %c", '0' + level);
    if (!kalah_game_player_name(game, side))
        return kalah_game_set_tag(game, player_tags[first_seat(game, side)], value);
    return level == KALAH_HUMAN
               ? kalah_game_remove_tag(game, takeover_tags[first_seat(game, side)])
               : kalah_game_set_tag(game, takeover_tags[first_seat(game, side)], value);
}
