#include <kalah/kalah.h>
#include <stdio.h>

int main(void)
{
    kalah_position position;
    kalah_start(&position, KALAH_STANDARD, 6, 4, KALAH_SOUTH);

    kalah_engine *engine = NULL;
    kalah_limits limits = {.time_ms = 100};
    kalah_result result;
    kalah_status status = kalah_engine_create(&engine, NULL);
    if (status == KALAH_OK)
        status = kalah_best(engine, &position, &limits, &result);
    if (status == KALAH_OK)
        printf("Sow pit %d, and expect a margin of %+.1f\n", result.move, result.score);
    else
        fprintf(stderr, "%s\n", kalah_status_message(status));
    kalah_engine_destroy(engine);
    return status != KALAH_OK;
}
