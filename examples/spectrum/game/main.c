/* Kalah for the ZX Spectrum, after White Eagle's game of 1997. */
#include "display.h"
#include "keys.h"
#include "sound.h"
#include "title.h"

/* The screen comes first, since the beam will not wait. */
void every_frame(void)
{
    sound_frame(screen_flush());
    clock_frames++;
    keys_read();
    keys_watch();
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
