#include "tested.h"

#include <stdlib.h>
#include <string.h>

#define MOST_BOARDS 200000

/* All that an evaluation sees: the pits, the mover's first. */
typedef struct board {
    kalah_count pits, pit[2][KALAH_MAX_PITS];
} board;

static board tested[MOST_BOARDS];
static size_t tested_count;

static int compare_boards(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(board));
}

static board board_of(const kalah_position *position)
{
    board seen = {.pits = position->pits};
    for (int side = 0; side < 2; side++)
        memcpy(seen.pit[side], position->pit[position->to_move ^ side],
               position->pits * sizeof(kalah_count));
    return seen;
}

void read_tested(char *const *paths, int count)
{
    for (int i = 0; i < count; i++) {
        for (cases rows = {.file = open_file(paths[i], "r")}; cases_next(&rows);) {
            const kalah_position position = position_from(rows.field[0], rows.field[1]);
            for (int pit = 0; pit <= position.pits; pit++) {
                kalah_position next = position;
                if ((pit && kalah_move(&next, pit) != KALAH_OK) || next.to_move == KALAH_NOBODY)
                    continue;
                require(tested_count < MOST_BOARDS ? KALAH_OK : KALAH_ERROR_TOO_LONG, paths[i]);
                tested[tested_count++] = board_of(&next);
            }
        }
    }
    qsort(tested, tested_count, sizeof *tested, compare_boards);
}

bool is_tested(const kalah_position *position)
{
    if (position->to_move == KALAH_NOBODY)
        return false;
    board seen = board_of(position);
    return bsearch(&seen, tested, tested_count, sizeof *tested, compare_boards) != NULL;
}
