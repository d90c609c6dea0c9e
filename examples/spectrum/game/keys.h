/* Key presses, caught by the interrupt and queued, so that none is lost while the game is busy. */
#ifndef KEYS_H
#define KEYS_H

#include "machine.h"

/* Queues what is new in keys_down. Once a frame. */
void keys_queue_presses(void);

/* The key that is down will not repeat for five seconds. */
void keys_delay_repeat(void);

/* Ignores Space until half a second has passed and the player has paused between presses, or until
 * another key is pressed. So a press meant for the last screen chooses nothing on this one. */
void keys_ignore_early_space(void);

bool keys_waiting(void);

/* The next KEY_ pressed, or 0. For KEY_SOUND, it also changes the sound setting. */
unsigned keys_next(void);

/* Drops the presses that are waiting. */
void keys_forget(void);

#endif
