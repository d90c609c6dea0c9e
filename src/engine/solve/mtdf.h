/* Exact values by MTD(f): a series of proofs (prove.h), each of which moves one bound on the value,
 * starting at a guess. A good guess needs just two: one reaches it, and one fails to pass it.
 *
 * A question is a window on the root's value. It is answered once the value is known, or is shown
 * to lie at or beyond either end of the window. */
#ifndef KALAH_ENGINE_SOLVE_MTDF_H
#define KALAH_ENGINE_SOLVE_MTDF_H

#include "prove.h"

#include <kalah/proof.h>

#define WHOLE_WINDOW ((bounds){-KALAH_MAX_STONES, KALAH_MAX_STONES})

/* The least value of the root that gives this margin or more; one step above the highest if none
 * does. */
static inline int value_reaching(const search_context *search, int32_t margin)
{
    int value = -stones_of(&search->root);
    while (value <= stones_of(&search->root) && search->lead + value < margin)
        value += search->tables->variant.rule.value_step;
    return value;
}

static inline bounds window_of(const search_context *search, const kalah_question *question)
{
    const int step = search->tables->variant.rule.value_step;
    if (question->ask == KALAH_ASK_OUTCOME)
        return (bounds){value_reaching(search, 0) - step, value_reaching(search, 1)};
    if (question->ask == KALAH_ASK_MARGIN)
        return WHOLE_WINDOW;
    const int value = value_reaching(search, question->at_least);
    return (bounds){value - step, value};
}

/* Of bounds on the root's value, as much as a certificate must claim to answer the question. */
static inline bounds claim_for(const search_context *search, const kalah_question *question,
                               bounds value)
{
    const bounds window = window_of(search, question);
    const int stones = stones_of(&search->root);
    if (question->ask != KALAH_ASK_MARGIN && value.lower >= window.upper)
        return (bounds){window.upper, stones};
    if (question->ask != KALAH_ASK_MARGIN && value.upper <= window.lower)
        return (bounds){-stones, window.lower};
    return value;
}

/* The root's value, as far as it is proved. */
static inline bounds root_bounds(const search_context *search)
{
    return (bounds){search->result.lower - search->lead, search->result.upper - search->lead};
}

/* A target whose proof will move a bound: above the lower, and not above the upper. It is the
 * lowest possible value at or above the guess. Proving a value v takes tests at v and at v + step,
 * so that target is needed whichever of the two values around the guess is true.
 */
static inline int next_target(double guess, bounds value, int step)
{
    int target = value.lower + step;
    while (target < value.upper && target < guess)
        target += step;
    return target;
}

/* kalah_prove(), in slices so that the tables can grow between them. It makes the tables if there
 * are none. */
bool kalah_test_target(search_context *search, budget allowed, const node *board, int target,
                       proof_result *found);

/* Fails the call, because two proofs disagree. Returns false. */
bool kalah_contradicted(const engine_tables *tables, engine_call *call);

/* Narrows the result's bounds until they answer the window. The result's score is the guess. False
 * if the budget ends or the call fails first. */
bool kalah_bound_root(search_context *search, budget allowed, bounds window);

/* Makes the result exact, with a perfect line. Its scores so far are the guesses. False if the
 * budget ends or the call fails first; the bounds may then be narrower. */
bool kalah_solve_root(search_context *search, budget allowed);

#endif
