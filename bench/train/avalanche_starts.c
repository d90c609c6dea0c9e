/* Prints seeded random starts of avalanche Kalah(6,4), with the most that the first turn can bank,
 * and the solver's margin. */
#include "../common.h"

#define STARTS 200

int main(void)
{
    kalah_engine *engine = new_engine((kalah_engine_options){.threads = 1, .memory_mb = 4096});
    for (uint64_t seed = 1; seed <= STARTS; seed++) {
        kalah_position start;
        kalah_result result;
        char text[KALAH_POSITION_TEXT_SIZE];
        require(kalah_start_random(&start, KALAH_AVALANCHE, 6, 4, KALAH_SOUTH, seed), "a start");
        require(kalah_solve(engine, &start, NULL, &result), "solving");
        require(kalah_position_write(&start, text, sizeof text), "a start");
        printf("avalanche\t%s\t%d\t%d\n", text, most_banked(&start), result.lower);
    }
    kalah_engine_destroy(engine);
    return fflush(stdout) != 0;
}
