/* Chance that a seed repeats on every machine: POSIX fixes the generator. */
#ifndef CLI_DICE_H
#define CLI_DICE_H

#include <stdint.h>

typedef struct dice {
    unsigned short state[3];
} dice;

dice dice_of(uint64_t seed);
uint64_t roll_seed(dice *chance);

/* One of a set of pits that is not empty, given as by kalah_legal_moves(). */
int roll_pit(dice *chance, unsigned pits);

#endif
