/* The platform in ISO C alone. */
#include "platform.h"

#if !defined(KALAH_THREADS) && !defined(__wasm__)

#include <stdlib.h>
#include <time.h>

double kalah_clock_ms(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

int kalah_core_count(void)
{
    return 1;
}

uint64_t kalah_machine_memory(void)
{
    return ASSUMED_MEMORY_BYTES; /* ISO C cannot ask */
}

void kalah_run_threads(int count, kalah_thread_work *work, void *context)
{
    (void)count;
    work(context, 0);
}

void *kalah_pages_get(size_t size)
{
    return calloc(size, 1);
}

void kalah_pages_release(void *pages, size_t size)
{
    (void)size;
    free(pages);
}

#endif
