/* Kalah for the ZX Spectrum, after White Eagle's game of 1997. */
#include "controls.h"
#include "display.h"
#include "keys.h"
#include "sound.h"
#include "title.h"

/* The screen comes first, because it must be drawn before the beam returns to the board. */
void every_frame(void)
{
    sound_frame(screen_flush());
    clock_frames++;
    keys_read();
    keys_queue_presses();
}

int main(void)
{
    sound_start(); /* first, because the bank's music may lie in the screen */
    screen_clear();
    equalizer_start();
    display_start();
    controls_start();
    for (;;)
        title_screen();
}
