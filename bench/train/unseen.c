/* Copies solved positions, but for those that would teach the answer to a test. Random games do
 * repeat early positions.
 *
 *     unseen TEST_FILE... < solved.tsv > training.tsv
 *
 * A position is dropped if it, or one a move on, is a test's position or one a move on. */
#include "../common.h"

#include <stdlib.h>
#include <string.h>

#define MOST_BOARDS 100000

/* All that an evaluation sees: the pits, the mover's first. */
typedef struct board {
    uint8_t pit[2][KALAH_MAX_PITS];
} board;

static int compare_boards(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(board));
}

/* Lists a position's board and those after each move, and returns how many. */
static size_t boards_around(const kalah_position *position, board *boards)
{
    size_t count = 0;
    for (int pit = 0; pit <= position->pits; pit++) {
        kalah_position next = *position;
        if ((pit && kalah_move(&next, pit) != KALAH_OK) || next.to_move == KALAH_NOBODY)
            continue;
        memset(&boards[count], 0, sizeof *boards);
        memcpy(boards[count].pit[0], next.pit[next.to_move], next.pits);
        memcpy(boards[count++].pit[1], next.pit[!next.to_move], next.pits);
    }
    return count;
}

int main(int count, char **argument)
{
    static board tested[MOST_BOARDS + KALAH_MAX_PITS + 1];
    size_t tested_count = 0;
    for (int i = 1; i < count; i++) {
        cases rows = {.file = open_file(argument[i], "r")};
        for (solved row; read_solved(&rows, &row);) {
            require(tested_count <= MOST_BOARDS ? KALAH_OK : KALAH_ERROR_TOO_LONG, argument[i]);
            tested_count += boards_around(&row.position, tested + tested_count);
        }
    }
    qsort(tested, tested_count, sizeof *tested, compare_boards);

    cases input = {.file = stdin};
    for (solved row; read_solved(&input, &row);) {
        board around[KALAH_MAX_PITS + 1];
        size_t left = boards_around(&row.position, around);
        while (left &&
               !bsearch(&around[left - 1], tested, tested_count, sizeof *tested, compare_boards))
            left--;
        if (!left)
            write_solved(stdout, &row);
    }
    return fflush(stdout) != 0;
}
