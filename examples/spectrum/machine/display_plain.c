/* Ordinary colour: one pair to an 8x8 cell. */
#include "display.h"

bool display_multicolour;
const bool display_has_engine = false;

void display_start(void)
{
    interrupts_start();
}

void display_clear(bool multicolour)
{
    (void)multicolour;
    screen_clear();
}

void display_show(void)
{
}

void display_paint(const uint8_t *colours) FASTCALL
{
    screen_paint(colours[PLAIN_COLOURS]);
}

void display_swap_paper(void)
{
    screen_swap_paper();
}
