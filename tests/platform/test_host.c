/* What each platform promises the engine. */
#include "../../src/platform/files.h"
#include "support.h"

#include <signal.h>

#ifdef KALAH_WINDOWS
#include <windows.h>
#elif defined(KALAH_POSIX)
#include <sched.h>
#endif

#define THREADS 4

#ifdef KALAH_THREADS
#define HAS_THREADS true
#else
#define HAS_THREADS false
#endif

typedef struct meeting {
    shared_word arrived;
    int faults_blocked, interrupts_blocked;
} meeting;

/* No thread leaves until all have come, so they must run at once. */
static void meet(void *context, int thread)
{
    meeting *place = context;
#ifdef KALAH_POSIX
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    if (thread > 0) {
        SHARED_ADD(place->faults_blocked,
                   sigismember(&blocked, SIGBUS) + sigismember(&blocked, SIGSEGV));
        SHARED_ADD(place->interrupts_blocked, sigismember(&blocked, SIGINT));
    }
#endif
    (void)thread;
    SHARED_ADD(place->arrived, 1);
    while (HAS_THREADS && SHARED_LOAD(place->arrived) < THREADS)
        continue;
}

static void helpers_run_side_by_side_and_leave_faults_unblocked(void **state)
{
    meeting place = {0};
    (void)state;
    kalah_run_threads(THREADS, meet, &place);
    assert_int_equal(place.arrived, HAS_THREADS ? THREADS : 1);
    assert_int_equal(place.faults_blocked, 0);
#ifdef KALAH_POSIX
    assert_int_equal(place.interrupts_blocked, THREADS - 1);
#endif
}

static void the_clock_only_goes_forward(void **state)
{
    (void)state;
    for (double start = kalah_clock_ms(), before = start; before < start + 5;) {
        double now = kalah_clock_ms();
        assert_true(now >= before);
        before = now;
    }
}

static void only_iso_c_copies_a_file(void **state)
{
    mapped_file file;
    (void)state;
    assert_int_equal(kalah_file_map(&file, TEST_DATA "/format-1.endgame", UINT64_MAX), KALAH_OK);
    assert_memory_equal(file.bytes + 1, "KALAH\r\n", 7);
    assert_int_equal(file.copied, !HAS_THREADS);
    assert_false(kalah_file_changed(&file));
    kalah_file_unmap(&file);
    assert_int_equal(kalah_file_room(TEST_DATA "/format-1.endgame") < UINT64_MAX, HAS_THREADS);
}

static void only_the_allowed_cores_are_counted(void **state)
{
    (void)state;
#ifdef KALAH_WINDOWS
    DWORD_PTR all, present;
    assert_true(GetProcessAffinityMask(GetCurrentProcess(), &all, &present));
    assert_int_equal(kalah_core_count(), __builtin_popcountll(all));
    assert_true(SetProcessAffinityMask(GetCurrentProcess(), all & -all));
    assert_int_equal(kalah_core_count(), 1);
    assert_true(SetProcessAffinityMask(GetCurrentProcess(), all));
#elif defined(KALAH_POSIX) && defined(__linux__)
    cpu_set_t all, one = {0};
    CPU_SET(sched_getcpu(), &one);
    assert_int_equal(sched_getaffinity(0, sizeof all, &all), 0);
    assert_int_equal(sched_setaffinity(0, sizeof one, &one), 0);
    assert_int_equal(kalah_core_count(), 1);
    assert_int_equal(sched_setaffinity(0, sizeof all, &all), 0);
#else
    assert_true(kalah_core_count() >= 1);
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(helpers_run_side_by_side_and_leave_faults_unblocked),
        cmocka_unit_test(the_clock_only_goes_forward),
        cmocka_unit_test(only_iso_c_copies_a_file),
        cmocka_unit_test(only_the_allowed_cores_are_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
