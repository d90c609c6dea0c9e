/* Which kernels this build has, and this processor can run. */
#include "kernels.h"

const kernels *const *kalah_usable_kernels(void)
{
    static const kernels *const built[] = {
#ifdef KALAH_AVX2_BUILT
        &kalah_avx2_kernels,
#endif
#ifdef KALAH_SSE2_BUILT
        &kalah_sse2_kernels,
#endif
#ifdef KALAH_NEON_BUILT
        &kalah_neon_kernels,
#endif
#ifdef KALAH_WASM_SIMD_BUILT
        &kalah_wasm_simd_kernels,
#endif
        &kalah_plain_kernels,     NULL};
#ifdef KALAH_AVX2_BUILT
    if (!CPU_HAS_AVX2())
        return built + 1;
#endif
    return built;
}
