#include "starts.h"

#include "options.h"

int find_start_kind(const char *name)
{
    return find_choice(name, (const char *[]){"even", "random", "fair", NULL});
}

static phrase describe_fairness(const kalah_fairness *found)
{
    double margin = found->margin;
    if (!found->exact)
        return phrase_of(_("This start is estimated to be %.1f from a draw."),
                         margin < 0 ? -margin : margin);
    if (margin != 0)
        return phrase_of(_("This start is proved to be %+.0f for the first player."), margin);
    return phrase_of("%s", _("This start is proved to be a draw with perfect play."));
}

kalah_status make_start(new_start *made, const start_plan *plan, uint64_t seed)
{
    kalah_position *start = &made->position;
    *made = (new_start){0};
    if (plan->kind == EVEN_START)
        return kalah_start(start, plan->rules, plan->pits, plan->stones, plan->first);
    if (plan->kind == RANDOM_START)
        return kalah_start_random(start, plan->rules, plan->pits, plan->stones, plan->first, seed);

    kalah_fairness found = {0};
    kalah_status status =
        kalah_start_fair(start, plan->rules, plan->pits, plan->stones, plan->first, seed, &found);
    if (plan->pie == KALAH_PIE_NONE)
        made->fairness = describe_fairness(&found);
    return status;
}

const char *no_fair_start_message(void)
{
    return _("No start within 2 stones of a draw was found. Try again, or with fewer stones.");
}
