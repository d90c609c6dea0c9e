/* The platform on POSIX, with Linux's extras where they exist. */
#ifdef KALAH_POSIX
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): the C library's own switch */
#endif

#include "platform.h"

#ifdef KALAH_POSIX

#include <errno.h>
#include <fcntl.h>
#include <kalah/engine.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

#define LARGE_PAGE ((size_t)2 << 20)
#define THREAD_STACK ((size_t)4 << 20)
#define CACHE_LINE 64

double kalah_clock_ms(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int kalah_core_count(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}

static uint64_t at_most_limit_in(const char *path, uint64_t bytes)
{
    char text[32];
    FILE *file = fopen(path, "r");
    if (!file)
        return bytes;
    uint64_t limit = fgets(text, sizeof text, file) ? strtoull(text, NULL, 10) : 0;
    (void)fclose(file);
    return limit && limit < bytes ? limit : bytes;
}

uint64_t kalah_machine_memory(void)
{
    long pages = sysconf(_SC_PHYS_PAGES);
    uint64_t bytes = (uint64_t)2 << 30;
    if (pages > 0)
        bytes = (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE);
    /* A container may be allowed less than the machine has. */
    bytes = at_most_limit_in("/sys/fs/cgroup/memory.max", bytes);
    return at_most_limit_in("/sys/fs/cgroup/memory/memory.limit_in_bytes", bytes);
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

void kalah_run_threads(int count, kalah_thread_work *work, void *context)
{
    helper helpers[KALAH_MAX_THREADS];
    int started = 1;
    pthread_attr_t attributes;
    if (count > 1 && pthread_attr_init(&attributes) == 0) {
        /* The program's signal handlers should run on its own threads. */
        sigset_t all, before;
        sigfillset(&all);
        pthread_sigmask(SIG_SETMASK, &all, &before);
        pthread_attr_setstacksize(&attributes, THREAD_STACK);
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

static kalah_status map_descriptor(mapped_file *file, int descriptor)
{
    struct stat facts;
    if (fstat(descriptor, &facts) != 0)
        return KALAH_ERROR_IO;
    if (!S_ISREG(facts.st_mode))
        return KALAH_ERROR_FILE_KIND;
    if ((uint64_t)facts.st_size != (size_t)facts.st_size)
        return KALAH_ERROR_MEMORY;
    if (facts.st_size == 0)
        return KALAH_OK;
    void *bytes = mmap(NULL, (size_t)facts.st_size, PROT_READ, MAP_SHARED, descriptor, 0);
    if (bytes == MAP_FAILED)
        return errno == ENOMEM ? KALAH_ERROR_MEMORY : KALAH_ERROR_IO;
    *file = (mapped_file){bytes, (size_t)facts.st_size};
    return KALAH_OK;
}

static void close_keeping_errno(int descriptor)
{
    int cause = errno;
    close(descriptor);
    errno = cause;
}

kalah_status kalah_file_map(mapped_file *file, const char *path)
{
    *file = (mapped_file){0};
    /* Opening a named pipe would otherwise wait for a writer. */
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return KALAH_ERROR_IO;
    kalah_status status = map_descriptor(file, descriptor);
    close_keeping_errno(descriptor);
    return status;
}

void kalah_file_unmap(mapped_file *file)
{
    if (file->bytes)
        munmap(file->bytes, file->size);
    *file = (mapped_file){0};
}

FILE *kalah_file_create(const char *path, bool *taken)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    *taken = descriptor < 0 && errno == EEXIST;
    if (descriptor < 0)
        return NULL;
    FILE *file = fdopen(descriptor, "wb");
    if (!file) {
        unlink(path);
        close_keeping_errno(descriptor);
    }
    return file;
}

bool kalah_file_replaceable(const char *path)
{
    struct stat facts;
    if (stat(path, &facts) != 0 || S_ISREG(facts.st_mode))
        return true;
    errno = S_ISDIR(facts.st_mode) ? EISDIR : EEXIST;
    return false;
}

uint64_t kalah_file_room(FILE *file)
{
    struct statvfs disk;
    if (fstatvfs(fileno(file), &disk) != 0 || disk.f_blocks == 0)
        return UINT64_MAX;
    return (uint64_t)disk.f_bavail * disk.f_frsize;
}

bool kalah_file_sync(FILE *file)
{
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}

#endif
