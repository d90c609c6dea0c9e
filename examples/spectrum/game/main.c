/* Kalah for the ZX Spectrum, after White Eagle's game of 1997. */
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
    screen_clear();
    equalizer_start();
    sound_start();
    display_start();
    kempston_find();
    for (;;)
        title_screen();
}
