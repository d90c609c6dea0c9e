/* All that the library asks of its host beyond ISO C. With KALAH_POSIX defined, posix.c provides
 * it; without, iso.c does, with one thread and no mapping. */
#ifndef KALAH_PLATFORM_H
#define KALAH_PLATFORM_H

#include <kalah/base.h>
#include <stdio.h>

/* Variables that threads share. Each carries its whole message, so no ordering is needed. */
#ifdef KALAH_POSIX
#define SHARED_LOAD(variable) __atomic_load_n(&(variable), __ATOMIC_RELAXED)
#define SHARED_STORE(variable, value) __atomic_store_n(&(variable), value, __ATOMIC_RELAXED)
#define SHARED_ADD(variable, value) __atomic_add_fetch(&(variable), value, __ATOMIC_RELAXED)
#else
#define SHARED_LOAD(variable) (variable)
#define SHARED_STORE(variable, value) ((variable) = (value))
#define SHARED_ADD(variable, value) ((variable) += (value))
#endif

#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

/* Of a word that is not 0. */
static inline unsigned highest_bit(uint64_t word)
{
#ifdef __GNUC__
    return 63 - (unsigned)__builtin_clzll(word);
#else
    unsigned bit = 0;
    while (word >>= 1)
        bit++;
    return bit;
#endif
}

#if defined(__GNUC__) && defined(__x86_64__)
#define KALAH_AVX2_BUILT
#define CPU_HAS_AVX2() __builtin_cpu_supports("avx2")
#endif

/* Milliseconds from any fixed moment. */
double kalah_clock_ms(void);

/* The cores and memory that this process may use. */
int kalah_core_count(void);
uint64_t kalah_machine_memory(void);

/* Calls `work` on up to `count` threads at once and waits for them all. Thread 0 is the caller's.
 * The others may fail to start, so no work may be left to a particular one. */
typedef void kalah_thread_work(void *context, int thread);
void kalah_run_threads(int count, kalah_thread_work *work, void *context);

/* Zeroed memory, on large pages where that helps. Null on failure. */
void *kalah_pages_get(size_t size);
void kalah_pages_release(void *pages, size_t size);

/* A whole file, read only. An empty one has no `bytes`. */
typedef struct mapped_file {
    uint8_t *bytes;
    size_t size;
} mapped_file;

kalah_status kalah_file_map(mapped_file *file, const char *path);
void kalah_file_unmap(mapped_file *file);

/* Creates a file that did not exist. Null on failure, with `*taken` set if the name was in use. */
FILE *kalah_file_create(const char *path, bool *taken);

/* Whether a rename onto `path` would replace only an ordinary file, or nothing. Sets errno if not.
 */
bool kalah_file_replaceable(const char *path);

/* The free bytes on a file's disk; UINT64_MAX if unknown. */
uint64_t kalah_file_room(FILE *file);

/* Pushes what was written through to the disk. */
bool kalah_file_sync(FILE *file);

#endif
