/* Kalah for the ZX Spectrum, after White Eagle's game of 1997. */
#include "clock.h"
#include "display.h"
#include "keys.h"
#include "menus.h"
#include "sound.h"

volatile uint16_t clock_frames;

void every_frame(void)
{
    clock_frames++;
    keys_watch(1);
    sound_frame();
}

int main(void)
{
    screen_clear();
    equalizer_start();
    sound_start();
    display_start();
    for (;;)
        title_screen();
}
