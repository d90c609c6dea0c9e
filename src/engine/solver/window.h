/* A question as a window on a board's value: it is answered once the value is known, or is shown to
 * lie at or beyond either end. */
#ifndef KALAH_ENGINE_SOLVER_WINDOW_H
#define KALAH_ENGINE_SOLVER_WINDOW_H

#include "../search/context.h"

#include <kalah/proof.h>

#define WHOLE_WINDOW ((bounds){-KALAH_MAX_STONES, KALAH_MAX_STONES})

/* The least value of the root that gives this margin or more; a step too many if none does. */
static inline int value_reaching(const search_context *search, int32_t margin)
{
    int value = -stones_of(&search->root);
    while (value <= stones_of(&search->root) && search->lead + value < margin)
        value += search->tables->shape.rule.value_step;
    return value;
}

static inline bounds window_of(const search_context *search, const kalah_question *question)
{
    const int step = search->tables->shape.rule.value_step;
    if (question->ask == KALAH_ASK_OUTCOME)
        return (bounds){value_reaching(search, 0) - step, value_reaching(search, 1)};
    if (question->ask == KALAH_ASK_MARGIN)
        return WHOLE_WINDOW;
    const int value = value_reaching(search, question->at_least);
    return (bounds){value - step, value};
}

static inline bool is_open(bounds value)
{
    return value.lower < value.upper;
}

/* The root's value, as far as it is proved. */
static inline bounds root_bounds(const search_context *search)
{
    return (bounds){search->result.lower - search->lead, search->result.upper - search->lead};
}

/* A value whose proof would move a bound: above the lower, and not above the upper. Of the two
 * around the guess it is the higher, which must be tested whichever of them is true. */
static inline int next_target(double guess, bounds value, int step)
{
    int target = value.lower + step;
    while (target < value.upper && target < guess)
        target += step;
    return target;
}

#endif
