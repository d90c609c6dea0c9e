/* The replies in SSSE3, for x86-64 processors that can shuffle bytes but lack AVX2. */
#include "kernels.h"

#if defined(__GNUC__) && defined(__x86_64__) && !defined(KALAH_NO_VECTORS)

#include <tmmintrin.h>

/* What vector_replies.h needs. */
#define VECTOR_CODE __attribute__((target("ssse3")))
typedef uint8_t vector __attribute__((vector_size(16)));

VECTOR_CODE static inline vector shuffle(vector bytes, vector index)
{
    return (vector)_mm_shuffle_epi8((__m128i)bytes, (__m128i)index);
}

static inline vector load_table(const void *bytes)
{
    return (vector)_mm_loadu_si128((const __m128i *)bytes);
}

static inline vector smaller(vector a, vector b)
{
    return (vector)_mm_min_epu8((__m128i)a, (__m128i)b);
}

static inline vector subtract_saturated(vector a, vector b)
{
    return (vector)_mm_subs_epu8((__m128i)a, (__m128i)b);
}

static inline bool is_any_set(vector mask)
{
    return _mm_movemask_epi8((__m128i)mask) != 0;
}

static inline unsigned lane_bits(vector mask)
{
    return (unsigned)_mm_movemask_pd((__m128d)mask);
}

#include "vector_replies.h"

const kernels *kalah_ssse3_kernels(void)
{
    static const kernels set = {.name = "SSSE3", .reply_to_moves = reply_to_moves};
    return __builtin_cpu_supports("ssse3") ? &set : NULL;
}

#else

const kernels *kalah_ssse3_kernels(void)
{
    return NULL;
}

#endif
