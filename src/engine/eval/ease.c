/* The trained weights, which bench/train/run writes, and the boards that each set serves. */
#include "ease.h"

#include <string.h>

const ease_weights kalah_ease_weights[EASE_SETS] = {
#include "weights/ease.inc"
};

int kalah_ease_set(const geometry *shape)
{
    const rule_set rule = shape->rule;
    int kind = rule.ending == KALAH_ENDING_FINISHER ? 3
               : rule.capture == CAPTURE_NEVER      ? 2
                                                    : rule.capture == CAPTURE_ALWAYS;
    return shape->pits > 6 ? EASE_KINDS + kind : kind;
}

static void spread(int16_t *to, const int16_t *from)
{
    for (int count = 0; count <= KALAH_MAX_STONES; count++)
        to[count] = from[count < EASE_STEPS ? count : EASE_STEPS - 1];
}

void kalah_ease_init(ease_table *table, const geometry *shape, const ease_weights weights)
{
    memset(table, 0, sizeof *table);
    for (int pit = 0, back = shape->pits - 1; back >= 0; pit++, back--) {
        spread(table->weight[EASE_OWN_PIT + pit], weights[EASE_OWN_PIT + back]);
        spread(table->weight[EASE_OTHER_PIT + pit], weights[EASE_OTHER_PIT + back]);
    }
    for (int row = EASE_HEIGHT; row < EASE_ROWS; row++)
        spread(table->weight[row], weights[row]);
}
