/* Which set each game uses. bench/weights.c measures what a choice gains. */
#include <kalah/search.h>

static const kalah_weights *for_six_pits(uint8_t rules)
{
    if (KALAH_ENDING_OF(rules) == KALAH_ENDING_FINISHER)
        return kalah_weights_finisher();
    if (KALAH_ENDING_OF(rules) == KALAH_ENDING_UNCOUNTED)
        return kalah_weights_uncounted();
    if (KALAH_BASE_OF(rules) == KALAH_NO_CAPTURE)
        return kalah_weights_no_capture();
    return NULL;
}

const kalah_weights *kalah_weights_for(const kalah_position *position)
{
    if (kalah_check(position) != KALAH_OK)
        return NULL;
    if (KALAH_BASE_OF(position->rules) == KALAH_AVALANCHE)
        return NULL; /* no set plays it better, even one trained for it */
    if (position->pits == 6)
        return for_six_pits(position->rules);
    switch (position->pits) {
    case 3:
        return kalah_weights_pits_3();
    case 4:
        return kalah_weights_pits_4();
    case 5:
        return kalah_weights_pits_5();
    case 7:
        return kalah_weights_pits_7();
    case 8:
        return kalah_weights_pits_8();
    case 9:
        return kalah_weights_pits_9();
    case 10:
        return kalah_weights_pits_10();
    case 11:
        return kalah_weights_pits_11();
    case 12:
        return kalah_weights_pits_12();
    default:
        return NULL;
    }
}
