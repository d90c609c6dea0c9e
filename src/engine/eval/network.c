/* The trained weights, which bench/train/run writes. */
#include "network.h"

/* A vector that straddles two cache lines is slow to load. */
#ifdef __GNUC__
__attribute__((aligned(64)))
#endif
const network kalah_network = {
#include "network_weights.inc"
};
