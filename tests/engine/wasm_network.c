/* What `.ci/run wasm` calls in an interpreter. */
#include "same_network.h"

int simd_differences(void);

/* -1 if there are no vector kernels to try. */
int simd_differences(void)
{
    const kernels *fastest = kalah_usable_kernels()[0];
    return fastest == &kalah_plain_kernels ? -1 : count_network_differences(fastest);
}
