/* Key presses, caught by the interrupt and queued, so that none is lost while the game is busy. */
#ifndef KEYS_H
#define KEYS_H

#include "machine.h"

/* Looks at the keyboard, so many frames after the last look. */
void keys_watch(uint8_t frames_passed) FASTCALL;

bool keys_waiting(void);

/* The next KEY_ pressed, or 0. KEY_SOUND has already changed that setting. */
uint8_t keys_next(void);

#endif
