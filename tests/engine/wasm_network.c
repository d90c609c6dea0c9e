/* What `.ci/run wasm` calls in an interpreter. */
#include "same_network.h"
#include "same_replies.h"

int simd_differences(void);

/* -1 if there are no vector kernels to try. */
int simd_differences(void)
{
    const kernel_list usable = kalah_usable_kernels();
    return usable.count == 1 ? -1
                             : count_network_differences(&usable.set[0]) +
                                   count_reply_differences(&usable.set[0]);
}
