/* All that the library asks of its host beyond ISO C, but for files.h. KALAH_POSIX or KALAH_WINDOWS
 * chooses who provides it; with neither, iso.c does, with one thread. WebAssembly has wasm.c. */
#ifndef KALAH_PLATFORM_H
#define KALAH_PLATFORM_H

#include <kalah/base.h>

/* Emscripten has the headers of POSIX, but its munmap() cannot free part of a mapping. */
#ifdef __wasm__
#undef KALAH_POSIX
#endif

#if defined(KALAH_POSIX) || defined(KALAH_WINDOWS)
#define KALAH_THREADS
#endif

/* What a signal handler may set. WASI has no signals. */
#ifdef __wasi__
typedef int signal_flag;
#else
#include <signal.h>
typedef sig_atomic_t signal_flag;
#endif

/* Variables that threads share. None is used to publish other data, so relaxed order is enough. */
#ifdef KALAH_THREADS
/* 32-bit x86 aligns a plain uint64_t to four bytes, where it cannot be read in one piece. */
typedef uint64_t shared_word __attribute__((aligned(8)));
#define SHARED_LOAD(variable) __atomic_load_n(&(variable), __ATOMIC_RELAXED)
#define SHARED_STORE(variable, value) __atomic_store_n(&(variable), value, __ATOMIC_RELAXED)
#define SHARED_ADD(variable, value) __atomic_add_fetch(&(variable), value, __ATOMIC_RELAXED)
#define SHARED_REPLACE(variable, old, value)                                                       \
    (void)__sync_bool_compare_and_swap(&(variable), old, value)
#else
typedef uint64_t shared_word;
#define SHARED_LOAD(variable) (variable)
#define SHARED_STORE(variable, value) ((variable) = (value))
#define SHARED_ADD(variable, value) ((variable) += (value))
#define SHARED_REPLACE(variable, old, value)                                                       \
    ((variable) = (variable) == (old) ? (value) : (variable))
#endif

/* Use it in the function that needs the data: GCC takes a helper that only prefetches for one with
 * no effect, and may drop the call. */
#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

/* Before a short loop whose count is a constant. GCC does not unroll one that has atomic loads. */
#if defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 8)
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define UNROLLED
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

/* MinGW's GCC spills wide vectors to a stack that it aligns only to 16 bytes (GCC bug 54412). That
 * is safe only with -Wa,-muse-unaligned-vector-move, which the build declares by a definition. */
#if !defined(_WIN32) || defined(__clang__) || defined(KALAH_UNALIGNED_VECTOR_MOVES)
#define WIDE_VECTORS_ARE_SAFE
#endif

/* States what only a bug can make false, or a checkpoint that has false bounds and right checksums.
 * Only builds with KALAH_DEBUG check it, as Meson's debug builds do: a bare assert() would be on in
 * every build from plain sources. */
#ifdef KALAH_DEBUG
#include <assert.h>
#define INVARIANT(condition) assert(condition)
#else
#define INVARIANT(condition) ((void)sizeof(condition))
#endif

/* Milliseconds from any fixed moment. ISO C has only the process's CPU time to offer. */
double kalah_clock_ms(void);

/* The cores and memory that this process may use. A host that cannot say is taken to have 2 GB. */
#define ASSUMED_MEMORY_BYTES ((uint64_t)2 << 30)
int kalah_core_count(void);
uint64_t kalah_machine_memory(void);

/* The stack of each thread that kalah_run_threads() starts. A search needs 64 KB of it; a
 * program's thread-local variables may be taken from the rest. */
#define THREAD_STACK_BYTES ((size_t)512 << 10)

/* Calls `work` on up to `count` threads at once and waits for them all. Thread 0 is the caller's.
 * The others may fail to start, so no work may be left to a particular one. */
typedef void kalah_thread_work(void *context, int thread);
void kalah_run_threads(int count, kalah_thread_work *work, void *context);

/* Zeroed memory, on large pages where that helps. Null on failure. */
void *kalah_pages_get(size_t size);
void kalah_pages_release(void *pages, size_t size);

#endif
