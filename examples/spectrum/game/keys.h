/* Key presses, caught by the interrupt and queued, so that none is lost while the game is busy. */
#ifndef KEYS_H
#define KEYS_H

#include "machine.h"

/* Queues what is new in keys_down. Once a frame. */
void keys_watch(void);

/* The key that is down will not repeat for five seconds. */
void keys_put_off_repeat(void);

/* Makes Space count for nothing until half a second and a break in its presses have passed, or
 * another key is pressed: presses that were meant for what went before must not choose anything
 * now. */
void keys_guard(void);

bool keys_waiting(void);

/* The next KEY_ pressed, or 0. KEY_SOUND has already changed that setting. */
uint8_t keys_next(void);
uint8_t keys_await(void);

#endif
