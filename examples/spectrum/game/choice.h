/* A row of choices, where the game has its status line. */
#ifndef CHOICE_H
#define CHOICE_H

#include "machine.h"

/* Offers two or four texts from `first_text` on, the first of them chosen. */
void choice_offer(uint8_t first_text, uint8_t count);

/* The number of the one that the player takes; or this, for M. */
#define CHOICE_NONE 255
uint8_t choice_await(void);

#endif
