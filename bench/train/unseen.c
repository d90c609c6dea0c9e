/* Copies solved positions, but for those that are tested, or lead in one move to one that is.
 *
 *     unseen TEST_FILE... < solved.tsv > training.tsv */
#include "tested.h"

static bool touches_a_test(const kalah_position *position)
{
    bool touches = is_tested(position);
    for (int pit = 1; pit <= position->pits; pit++) {
        kalah_position next = *position;
        touches |= kalah_move(&next, pit) == KALAH_OK && is_tested(&next);
    }
    return touches;
}

int main(int count, char **argument)
{
    read_tested(argument + 1, count - 1);
    cases input = {.file = stdin};
    for (solved row; read_solved(&input, &row);)
        if (!touches_a_test(&row.position))
            write_solved(stdout, &row);
    return fflush(stdout) != 0;
}
