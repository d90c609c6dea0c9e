#include "seats.h"

#include "common/failure.h"

int level_of(const kalah_game *game, int side)
{
    return kalah_game_level(game, (kalah_side)side);
}

/* Where the player who began on `side` sits now, and the reverse. */
static int across_swap(const kalah_game *game, int side)
{
    return side ^ kalah_game_swapped(game, kalah_game_played(game));
}

seating current_seating(const kalah_game *game)
{
    return (seating){{level_of(game, KALAH_SOUTH), level_of(game, KALAH_NORTH)}};
}

seating first_seating(const kalah_game *game)
{
    return (seating){{level_of(game, across_swap(game, KALAH_SOUTH)),
                      level_of(game, across_swap(game, KALAH_NORTH))}};
}

phrase seat_phrase(int seat)
{
    return seat == KALAH_HUMAN ? phrase_of("%s", _("human"))
                               : phrase_of(_("computer, level %d"), seat);
}

phrase player_phrase(const kalah_game *game, int side)
{
    const char *name = kalah_game_player_name(game, (kalah_side)side);
    return name && level_of(game, side) == KALAH_HUMAN ? phrase_of("%s", name)
                                                       : seat_phrase(level_of(game, side));
}

kalah_status tag_seats(kalah_game *game, seating first)
{
    kalah_status status = KALAH_OK;
    for (int side = 0; side < 2 && status == KALAH_OK; side++)
        status = kalah_game_set_level(game, (kalah_side)across_swap(game, side), first.level[side]);
    return status;
}

int choose_seats(kalah_game *game, const options *given)
{
    seating first = first_seating(game);
    int *const seat = first.level;
    const int level = given->level ? (int)given->level : KALAH_DEFAULT_LEVEL;
    for (int side = 0; side < 2; side++) {
        if (seat[side] != KALAH_HUMAN && given->level)
            seat[side] = level;
        if (given->seat[side] && (seat[side] = kalah_player_read(given->seat[side], level)) < 0)
            return fail(BAD_INPUT,
                        _("--%s must be human, computer or a level from 1 to %d, not \"%s\""),
                        side == KALAH_SOUTH ? "south" : "north", KALAH_MAX_LEVEL,
                        printable(given->seat[side]).text);
    }
    kalah_status status = tag_seats(game, first);
    return status == KALAH_OK ? DONE : fail_with(status, NULL);
}
