/* The core on a bare Z80: the computer plays itself, and prints each move and the winner.
 *
 * docs/z80.md has the commands that build it. SDCC takes one source file at a time, so this one
 * includes the parts of the core that it uses, unless CORE_APART says that they are linked in. */
#include <kalah/kalah.h>

#ifndef CORE_APART
/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "../../src/core/evaluate.c"
#include "../../src/core/order.c"
#include "../../src/core/position.c"
#include "../../src/core/ring.c"
#include "../../src/core/search.c"
#include "../../src/core/walk.c"
/* NOLINTEND(bugprone-suspicious-include) */
#endif

#ifdef __SPECTRUM
#include <stdio.h>
#define print putchar
#else
/* Put your own machine's output here. */
static void print(char character)
{
    *(volatile char *)0x7FFF = character; /* NOLINT(performance-no-int-to-ptr) */
}
#endif

int main(void)
{
    static const char winner_marks[] = "SN=";
    static kalah_search search;
    kalah_search_limits limits = {0};
    kalah_position position;

#ifdef __SPECTRUM
    print('\f'); /* clears the screen */
#endif
    limits.nodes = 200;
    kalah_start(&position, KALAH_STANDARD, 6, 4, KALAH_SOUTH);
    while (kalah_search_start(&search, &position, &limits) == KALAH_OK) {
        while (kalah_search_run(&search, 16)) {
            /* Scan the keys, or feed the sound chip. */
        }
        kalah_move(&position, search.move);
        print((char)('0' + search.move));
    }
    print(winner_marks[kalah_winner(&position)]);
    return 0;
}
