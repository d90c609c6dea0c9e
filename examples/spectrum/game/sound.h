/* Tunes and effects, on the AY chip if there is one and else on the beeper. Whatever sounds is
 * also shown on the equalizer. */
#ifndef SOUND_H
#define SOUND_H

#include "machine.h"

/* Call it with interrupts off. */
void sound_start(void);

/* Takes a TUNE_ or 0. A tune that is already playing plays on. A machine that cannot play the tune
 * plays one that it can. */
void sound_tune(unsigned tune) FASTCALL;

/* Takes an EFFECT_, which cuts short any other. */
void sound_effect(unsigned effect) FASTCALL;

/* The interrupt's share of the work, after it has drawn `blocks_drawn` blocks. */
void sound_frame(unsigned blocks_drawn) FASTCALL;

/* Without an AY chip, a clean tune takes the whole processor, so there are no interrupts and no
 * multicolour. The first call says if that is the case. The second plays `steps` of the tune that
 * way, or until a key. */
bool sound_tune_needs_beeper(void);
void sound_play_beeper_tune(unsigned steps) FASTCALL;

#endif
