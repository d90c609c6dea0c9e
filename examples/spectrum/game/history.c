#include "history.h"

#include "board.h"
#include "settings.h"

#define MOST_MOVES 128

static kalah_position first;
static uint8_t places[MOST_MOVES];
static unsigned count;

void history_start(const kalah_position *position) FASTCALL
{
    first = *position;
    count = 0;
}

void history_add(unsigned place) FASTCALL
{
    if (count == MOST_MOVES) {
        kalah_move(&first, PIT_OF(places[0]));
        for (count = 0; count != MOST_MOVES - 1; count++)
            places[count] = places[count + 1];
    }
    places[count++] = (uint8_t)place;
}

bool history_undo(kalah_position *position) FASTCALL
{
    static unsigned kept;
    kept = count;
    do {
        if (!kept--)
            return false;
    } while (!is_human(SIDE_OF(places[kept])));
    *position = first;
    for (count = 0; count != kept; count++)
        kalah_move(position, PIT_OF(places[count]));
    return true;
}

unsigned history_last_move(void)
{
    return count ? places[count - 1] : NOWHERE;
}
