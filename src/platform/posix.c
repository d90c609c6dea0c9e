/* The platform on POSIX, with Linux's extras where they exist. */
#ifdef KALAH_POSIX
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): the C library's own switch */
#endif

#include "platform.h"

#ifdef KALAH_POSIX

#include "cgroup.h"

#include <kalah/engine.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#define LARGE_PAGE ((size_t)2 << 20)
#define CACHE_LINE 64

double kalah_clock_ms(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static long cores_allowed(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

int kalah_core_count(void)
{
    long cores = cores_allowed();
    return cores > 1 ? (int)kalah_cgroup_cores("", (uint64_t)cores) : 1;
}

uint64_t kalah_machine_memory(void)
{
    long pages = sysconf(_SC_PHYS_PAGES);
    uint64_t bytes = ASSUMED_MEMORY_BYTES;
    if (pages > 0)
        bytes = (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE);
    return kalah_cgroup_memory("", bytes);
}

typedef struct helper {
    pthread_t id;
    kalah_thread_work *work;
    void *context;
    int thread;
} helper;

static void *run_helper(void *argument)
{
    const helper *self = argument;
    self->work(self->context, self->thread);
    return NULL;
}

/* The program's handlers should run on its own threads. But a fault goes to the thread that caused
 * it, and if it is blocked there, it kills the process without calling any handler. */
static void block_all_but_faults(sigset_t *before)
{
    static const int faults[] = {SIGBUS, SIGSEGV, SIGFPE, SIGILL, SIGTRAP, SIGSYS};
    sigset_t blocked;
    sigfillset(&blocked);
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        sigdelset(&blocked, faults[i]);
    pthread_sigmask(SIG_SETMASK, &blocked, before);
}

void kalah_run_threads(int count, kalah_thread_work *work, void *context)
{
    helper helpers[KALAH_MAX_THREADS];
    int started = 1;
    pthread_attr_t attributes;
    if (count > 1 && pthread_attr_init(&attributes) == 0) {
        sigset_t before;
        block_all_but_faults(&before);
        pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
        for (; started < count; started++) {
            helper *next = &helpers[started];
            *next = (helper){.work = work, .context = context, .thread = started};
            if (pthread_create(&next->id, &attributes, run_helper, next) != 0)
                break;
        }
        pthread_sigmask(SIG_SETMASK, &before, NULL);
        pthread_attr_destroy(&attributes);
    }
    work(context, 0);
    while (--started)
        pthread_join(helpers[started].id, NULL);
}

void *kalah_pages_get(size_t size)
{
    if (size < LARGE_PAGE) {
        void *small;
        return posix_memalign(&small, CACHE_LINE, size) == 0 ? memset(small, 0, size) : NULL;
    }
    if (size > SIZE_MAX - 2 * LARGE_PAGE)
        return NULL;

    /* Large pages need an aligned address: map too much, and trim both ends. */
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size = (size + page - 1) / page * page;
    char *wide =
        mmap(NULL, size + LARGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (wide == MAP_FAILED)
        return NULL;
    size_t head = (0 - (uintptr_t)wide) % LARGE_PAGE;
    if (head)
        munmap(wide, head);
    munmap(wide + head + size, LARGE_PAGE - head);
#ifdef MADV_HUGEPAGE
    madvise(wide + head, size, MADV_HUGEPAGE);
#endif
    return wide + head;
}

void kalah_pages_release(void *pages, size_t size)
{
    if (size < LARGE_PAGE)
        free(pages);
    else if (pages)
        munmap(pages, size);
}

#endif
