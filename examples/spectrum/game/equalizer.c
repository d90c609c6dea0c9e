#include "equalizer.h"

#include <string.h>

#define FIRST_ROW 21

/* A square wave's third and fifth harmonics lie 19 and 28 semitones above it. */
#define BARS_TO_THIRD 9
#define BARS_TO_FIFTH 14

static const uint8_t height_of_volume[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 10, 11, 11, 12, 12};

/* Statics, as this runs in the interrupt, and Z80 compilers are slow with locals. */
static uint8_t centre, height;

void equalizer_start(void)
{
    static const uint8_t row_colours[3] = {0x42, 0x46, 0x44}; /* red, yellow, green */
    for (uint8_t line = 0; line != 8; line++)
        memset(SCREEN_PIXELS + 4096 + (FIRST_ROW - 16) * 32 + line * 256, 0, 3 * 32);
    for (uint8_t row = 0; row != 3; row++)
        memset(SCREEN_COLOURS + (FIRST_ROW + row) * 32, row_colours[row], 32);
}

static void reach(uint8_t bar) FASTCALL
{
    static uint8_t *target;
    if (bar >= BARS)
        return;
    target = bar_targets + bar;
    if (*target < height)
        *target = height;
}

void equalizer_hear(uint8_t note, uint8_t volume)
{
    height = height_of_volume[volume];
    if (!height)
        return;
    centre = (uint8_t)(note - 1) >> 1;
    reach(centre);
    height -= height >> 2;
    reach((uint8_t)(centre + BARS_TO_THIRD));
    height -= height >> 2;
    reach((uint8_t)(centre - 1));
    reach((uint8_t)(centre + 1));
    height >>= 1;
    reach((uint8_t)(centre + BARS_TO_FIFTH));
}
