/* Control groups, read from small imitations of /proc and /sys. */
#include "../../src/platform/cgroup.h"
#include "support.h"

#define GIGABYTE ((uint64_t)1 << 30)
#define HOSTS TEST_DATA "/cgroups/"

static void the_tightest_group_above_the_process_sets_the_limit(void **state)
{
    static const struct {
        const char *root;
        uint64_t memory, cores;
    } hosts[] = {
        {HOSTS "systemd", GIGABYTE, 2},       {HOSTS "slurm", GIGABYTE / 2, 4},
        {HOSTS "container", GIGABYTE / 4, 1}, {HOSTS "rhel7", 64 * GIGABYTE, 3},
        {HOSTS "reversed", 64 * GIGABYTE, 5}, {HOSTS "none", 64 * GIGABYTE, 32},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(hosts); i++) {
        assert_int_equal(kalah_cgroup_memory(hosts[i].root, 64 * GIGABYTE), hosts[i].memory);
        assert_int_equal(kalah_cgroup_cores(hosts[i].root, 32), hosts[i].cores);
        assert_int_equal(kalah_cgroup_memory(hosts[i].root, 1000), 1000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tightest_group_above_the_process_sets_the_limit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
