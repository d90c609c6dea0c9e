/* The platform under WASI or Emscripten: one thread, and all memory from the heap. */
#ifdef __wasm__
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): the C library's own switch */
#endif

#include "platform.h"

#ifdef __wasm__

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define CACHE_LINE 64

double kalah_clock_ms(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int kalah_core_count(void)
{
    return 1;
}

uint64_t kalah_machine_memory(void)
{
    return (uint64_t)512 << 20; /* a module cannot ask, and may well be on a phone */
}

void kalah_run_threads(int count, kalah_thread_work *work, void *context)
{
    (void)count;
    work(context, 0);
}

void *kalah_pages_get(size_t size)
{
    void *pages;
    return posix_memalign(&pages, CACHE_LINE, size) == 0 ? memset(pages, 0, size) : NULL;
}

void kalah_pages_release(void *pages, size_t size)
{
    (void)size;
    free(pages);
}

#endif
