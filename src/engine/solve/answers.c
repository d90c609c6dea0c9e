#include "answers.h"

#include "../board/key.h"

#include <stdlib.h>
#include <string.h>

typedef struct answered_board {
    kalah_count pit[2][KALAH_MAX_PITS]; /* the mover's row first */
    bounds value;
    size_t index; /* among the answers */
} answered_board;

static answered_board unanswered(const kalah_position *position)
{
    answered_board made = {0};
    const int mover = position->to_move == KALAH_NORTH;
    for (int pit = 0; pit < position->pits; pit++) {
        made.pit[0][pit] = position->pit[mover][pit];
        made.pit[1][pit] = position->pit[!mover][pit];
    }
    made.value = (bounds){-stones_in_rows(position), stones_in_rows(position)};
    return made;
}

/* Its bounds cross if no value would fit the answer. */
static answered_board answered(const kalah_unit *unit, size_t index, int step)
{
    answered_board made = unanswered(&unit->position);
    int reaching = made.value.lower;
    while (reaching <= made.value.upper && lead_in(&unit->position) + reaching < unit->at_least)
        reaching += step;
    if (unit->answer == KALAH_HOLDS)
        made.value.lower = reaching;
    else
        made.value.upper = reaching - step;
    made.index = index;
    return made;
}

static int by_board(const void *a, const void *b)
{
    const answered_board *first = a, *second = b;
    return memcmp(first->pit, second->pit, sizeof first->pit);
}

static int by_board_and_index(const void *a, const void *b)
{
    const answered_board *first = a, *second = b;
    const int order = by_board(a, b);
    return order ? order : (first->index > second->index) - (first->index < second->index);
}

static kalah_status check_answer(const kalah_unit *unit, const game_variant *variant)
{
    const kalah_status status =
        unit->answer <= KALAH_FAILS ? kalah_check(&unit->position) : KALAH_ERROR_ARGUMENT;
    if (status != KALAH_OK)
        return status;
    return unit->position.rules == variant->rules && unit->position.pits == variant->pits
               ? KALAH_OK
               : KALAH_ERROR_FILE_RULES;
}

static kalah_status join_repeats(answer_list *list, kalah_round *round)
{
    size_t joined = 0;
    for (const answered_board *next = list->boards; next < list->boards + list->count; next++) {
        if (!joined || by_board(&list->boards[joined - 1], next) != 0)
            list->boards[joined++] = *next;
        bounds *value = &list->boards[joined - 1].value;
        *value = overlap(*value, next->value);
        if (value->lower > value->upper) {
            round->faulty_answer = next->index;
            return KALAH_ERROR_CONTRADICTION;
        }
    }
    list->count = joined;
    return KALAH_OK;
}

kalah_status kalah_gather_answers(answer_list *list, const game_variant *variant,
                                  kalah_round *round)
{
    *list = (answer_list){calloc(round->answer_count + 1, sizeof *list->boards), 0};
    if (!list->boards)
        return KALAH_ERROR_MEMORY;
    for (size_t i = 0; i < round->answer_count; i++) {
        const kalah_unit *unit = &round->answers[i];
        if (!unit->has_bound || unit->answer == KALAH_UNANSWERED)
            continue;
        const kalah_status status = check_answer(unit, variant);
        if (status != KALAH_OK) {
            round->faulty_answer = i;
            return status;
        }
        if (unit->position.to_move != KALAH_NOBODY)
            list->boards[list->count++] = answered(unit, i, variant->rule.value_step);
    }
    qsort(list->boards, list->count, sizeof *list->boards, by_board_and_index);
    return join_repeats(list, round);
}

bounds kalah_answered_bounds(const answer_list *list, const kalah_position *position)
{
    const answered_board sought = unanswered(position);
    const answered_board *found =
        bsearch(&sought, list->boards, list->count, sizeof *list->boards, by_board);
    return found ? found->value : sought.value;
}
