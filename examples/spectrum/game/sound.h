/* Tunes and effects, on the AY chip if there is one and else on the beeper. Whatever sounds is
 * also shown on the equalizer. */
#ifndef SOUND_H
#define SOUND_H

#include "machine.h"

extern bool sound_has_ay;

void sound_start(void);

/* Takes a TUNE_ or null. A tune that is already playing plays on. */
void sound_tune(const uint8_t *wanted) FASTCALL;

/* Takes an EFFECT_, which cuts short any other. */
void sound_effect(const uint8_t *wanted) FASTCALL;

/* The interrupt's share of the work. */
void sound_frame(void);

/* Without an AY chip, a clean tune takes the whole processor: no interrupts, and so no
 * multicolour. This plays it until a key is pressed, and otherwise returns at once. */
void sound_sing(void);

#endif
