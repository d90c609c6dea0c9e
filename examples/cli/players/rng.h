/* Random numbers that a seed repeats on every machine, since POSIX specifies the generator. */
#ifndef CLI_PLAYERS_RNG_H
#define CLI_PLAYERS_RNG_H

#include <stdint.h>

typedef struct rng {
    unsigned short state[3];
} rng;

rng seeded_rng(uint64_t seed);
uint64_t random_seed(rng *generator);

/* `moves` is a mask as from kalah_pie_legal_moves(), and must not be empty. */
int random_move(rng *generator, unsigned moves);

#endif
