/* A row of choices, in the place of the status line. */
#ifndef CHOICE_H
#define CHOICE_H

#include "machine.h"

/* Offers two or four texts from `first_text` on, the first of them chosen. */
void choice_offer(uint8_t first_text, uint8_t count);

/* Waits for the player to choose. Returns the index of the choice, or CHOICE_NONE for the M key. */
#define CHOICE_NONE 255
uint8_t choice_await(void);

#endif
