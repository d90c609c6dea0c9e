/* A spectrum of what is sounding, two semitones to a bar. */
#ifndef EQUALIZER_H
#define EQUALIZER_H

#include "machine.h"

void equalizer_start(void);

/* Notes a tone, as it goes to the speaker, for the next bars_draw(). `volume` is 0 to 15. */
void equalizer_hear(uint8_t note, uint8_t volume);

#endif
