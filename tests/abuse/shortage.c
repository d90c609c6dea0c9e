#include "shortage.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#define ADD(counter, amount) __atomic_add_fetch(&(counter), amount, __ATOMIC_RELAXED)

static long first_refused; /* 0 while nothing is short */
static bool refuse_the_rest;
static long requests, refusals[RESOURCE_COUNT], held[RESOURCE_COUNT];

void shortage_begin(long request, bool lasting)
{
    first_refused = request;
    refuse_the_rest = lasting;
    requests = 0;
}

bool shortage_end(void)
{
    bool refused = first_refused > 0 && requests >= first_refused;
    first_refused = 0;
    return refused;
}

long refusals_of(resource kind)
{
    return refusals[kind];
}

long held_of(resource kind)
{
    return held[kind];
}

static bool refuse(resource kind)
{
    long request = ADD(requests, 1);
    if (!first_refused || (refuse_the_rest ? request < first_refused : request != first_refused))
        return false;
    ADD(refusals[kind], 1);
    errno = ENOMEM;
    return true;
}

static void *counted(void *block)
{
    ADD(held[HEAP], block != NULL);
    return block;
}

static long in_whole_pages(size_t size)
{
    long page = sysconf(_SC_PAGESIZE);
    return ((long)size + page - 1) / page * page;
}

/* Declares the real call and its stand-in, and begins the stand-in's definition. */
#define WRAP(type, name, ...)                                                                      \
    type __real_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__)

WRAP(void *, malloc, size_t size)
{
    return refuse(HEAP) ? NULL : counted(__real_malloc(size));
}

WRAP(void *, calloc, size_t count, size_t size)
{
    return refuse(HEAP) ? NULL : counted(__real_calloc(count, size));
}

WRAP(void *, realloc, void *block, size_t size)
{
    if (refuse(HEAP))
        return NULL;
    return block ? __real_realloc(block, size) : counted(__real_realloc(NULL, size));
}

WRAP(int, posix_memalign, void **block, size_t alignment, size_t size)
{
    int error = refuse(HEAP) ? ENOMEM : __real_posix_memalign(block, alignment, size);
    ADD(held[HEAP], !error);
    return error;
}

WRAP(void, free, void *block)
{
    ADD(held[HEAP], -(block != NULL));
    __real_free(block);
}

WRAP(FILE *, fdopen, int descriptor, const char *mode)
{
    return refuse(HEAP) ? NULL : __real_fdopen(descriptor, mode);
}

/* With 64-bit file offsets, which Meson always asks for, this is the GNU C library's mmap(). */
WRAP(void *, mmap64, void *address, size_t size, int access, int flags, int file, off_t offset)
{
    void *pages =
        refuse(PAGES) ? MAP_FAILED : __real_mmap64(address, size, access, flags, file, offset);
    ADD(held[PAGES], pages == MAP_FAILED ? 0 : in_whole_pages(size));
    return pages;
}

WRAP(int, munmap, void *pages, size_t size)
{
    ADD(held[PAGES], -in_whole_pages(size));
    return __real_munmap(pages, size);
}

WRAP(int, pthread_create, pthread_t *id, const pthread_attr_t *attributes, void *(*run)(void *),
     void *argument)
{
    int error = refuse(THREAD) ? EAGAIN : __real_pthread_create(id, attributes, run, argument);
    ADD(held[THREAD], !error);
    return error;
}

WRAP(int, pthread_join, pthread_t id, void **result)
{
    ADD(held[THREAD], -1);
    return __real_pthread_join(id, result);
}
