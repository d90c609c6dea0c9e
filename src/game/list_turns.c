#include "list_turns.h"

#include "pie_moves.h"

typedef struct turn_lister {
    kalah_turn_margin *turns; /* null to only count them */
    size_t room, count;
    size_t length;   /* of the turns that are wanted; 0 for any */
    bool has_longer; /* some turn is longer than that */
    kalah_turn made;
    kalah_turn_margin *winner; /* if not null, gets the best turn that wins outright */
    int mover, winning_lead;
} turn_lister;

static void add_turn(turn_lister *self, const kalah_position *after)
{
    if (self->length && self->made.length != self->length)
        return;
    if (self->turns) {
        self->turns[self->count].turn = self->made;
        self->turns[self->count].after = *after;
    }
    const int lead = after->kalah[self->mover] - after->kalah[!self->mover];
    if (self->winner && after->to_move == KALAH_NOBODY && lead > self->winning_lead) {
        *self->winner = (kalah_turn_margin){.turn = self->made, .after = *after};
        self->winning_lead = lead;
    }
    self->count++;
}

/* Depth first, which gives the order of the pits. */
static void extend_turn(turn_lister *self, const kalah_position *position, kalah_pie pie)
{
    for (int pit = 1; pit <= position->pits && self->count < self->room; pit++) {
        kalah_position after = *position;
        kalah_pie pie_after = pie;
        if (kalah_pie_move(&after, &pie_after, pit) != KALAH_OK)
            continue;
        self->made.pit[self->made.length++] = (uint8_t)pit;
        if (after.to_move != position->to_move)
            add_turn(self, &after);
        else if (self->made.length == self->length)
            self->has_longer = true;
        else
            extend_turn(self, &after, pie_after);
        self->made.pit[--self->made.length] = 0;
    }
}

size_t kalah_list_turns(const kalah_position *position, kalah_pie pie, kalah_turn_margin *turns,
                        size_t room)
{
    turn_lister lister = {.turns = turns, .room = room};
    extend_turn(&lister, position, pie);
    return lister.count;
}

size_t kalah_list_shortest_turns(const kalah_position *position, kalah_pie pie,
                                 kalah_turn_margin *turns, size_t room)
{
    turn_lister lister = {.turns = turns, .room = room};
    do {
        lister.length++;
        lister.has_longer = false;
        extend_turn(&lister, position, pie);
    } while (lister.has_longer);
    return lister.count;
}

void kalah_find_winning_turn(const kalah_position *position, kalah_pie pie, size_t most,
                             kalah_turn_margin *found)
{
    turn_lister lister = {.room = most, .winner = found, .mover = position->to_move};
    extend_turn(&lister, position, pie);
}

kalah_status kalah_pie_count_turns(const kalah_position *position, kalah_pie pie, size_t *count)
{
    const kalah_status status = count ? kalah_pie_check(position, pie) : KALAH_ERROR_ARGUMENT;
    if (status != KALAH_OK)
        return status;
    const size_t sown = kalah_list_turns(position, pie, NULL, KALAH_MAX_TURNS + 1);
    if (sown > KALAH_MAX_TURNS)
        return KALAH_ERROR_TOO_LONG;
    *count = sown + (sown && pie == KALAH_PIE_OFFERED);
    return KALAH_OK;
}

kalah_status kalah_count_turns(const kalah_position *position, size_t *count)
{
    return kalah_pie_count_turns(position, KALAH_PIE_NONE, count);
}
