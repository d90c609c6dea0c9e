#include "schedule.h"

schedule start_schedule(match_settings *settings)
{
    return (schedule){.settings = settings,
                      .latest = {.entry = {0, 1}, .pie = settings->openings.pie},
                      .generator = seeded_rng(~settings->given.seed)};
}

bool has_next_fixture(const schedule *self)
{
    return self->latest.number < self->settings->total_games;
}

/* True if that begins a new round. */
static bool advance_pairing(fixture *plan, int players, uint64_t games)
{
    const bool has_return_game = plan->seat == KALAH_SOUTH && 2 * plan->round + 1 < games;
    plan->seat = has_return_game ? KALAH_NORTH : KALAH_SOUTH;
    if (has_return_game || ++plan->entry[1] < players)
        return false;
    plan->entry[0] = (plan->entry[0] + 1) % (players - 1);
    plan->entry[1] = plan->entry[0] + 1;
    plan->round += plan->entry[0] == 0;
    return plan->entry[0] == 0;
}

int next_fixture(schedule *self)
{
    match_settings *settings = self->settings;
    fixture *plan = &self->latest;
    const bool begins_round = plan->number++ == 0 ||
                              advance_pairing(plan, settings->players.count, settings->given.games);
    for (int which = 0; which < 2; which++)
        plan->seed[which] = random_seed(&self->generator);
    return begins_round ? next_opening(&settings->openings, &plan->opening) : DONE;
}
