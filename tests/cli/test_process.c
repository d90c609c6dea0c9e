/* The program among others: signals, pipes and memory. */
#include "program.h"

#include <signal.h>
#include <stdlib.h>

/* The shell becomes a batch. A child feeds it a line, waits for the answer, and then does `what`.
 */
#define AFTER_FIRST_ANSWER(what)                                                                   \
    "mkfifo in out; (exec 3>in 4<out; echo 1,0/1,0/s >&3; read move <&4;" what ") &"               \
    "exec kalah best --positions - <in >out"

static void ctrl_c_kills_it_so_that_a_shell_loop_stops(void **state)
{
    (void)state;
    assert_int_equal(shell(AFTER_FIRST_ANSWER("kill -INT $$; cat <&4"))->signal, SIGINT);
}

static void signals_that_it_inherits_as_ignored_stay_so(void **state)
{
    (void)state;
    const outcome *run = shell("trap '' INT QUIT HUP TERM;" AFTER_FIRST_ANSWER(
        "for name in INT QUIT HUP TERM; do kill -$name $$; done; echo 1,0/1,0/s >&3; read move "
        "<&4; echo $move"));
    assert_int_equal(run->status, 0);
    assert_string_equal(run->out, "1\n");
}

static void it_stops_when_its_reader_has_gone_though_sigpipe_is_ignored(void **state)
{
    (void)state;
    assert_string_equal(output_of("endless() { (yes nonsense | (trap '' PIPE; eval \"kalah $1\"; "
                                  "echo $? >&3) | head -n 1 >first) 3>&1; };"
                                  "endless 'best --positions - 2>errors'; endless 'best --json "
                                  "--positions - 2>errors'; endless '--no-save 2>&1'"),
                        "1\n1\n1\n");
}

static void the_memory_ceiling_holds_with_many_threads(void **state)
{
    (void)state;
#if defined(SANITIZED) || !defined(__linux__)
    print_message("skipped: it needs Linux's measure of a process, without a sanitizer\n");
    skip();
#endif
    unsetenv(
        "MALLOC_PERTURB_"); /* Meson sets it, and it makes malloc() touch pages that nothing uses */
    const outcome *run =
        shell("exec kalah solve --pits 12 --stones 10 --memory 8 --threads 16 --nodes 9000000");
    assert_holds(run->out, "stopped");
    assert_in_range(run->peak_kilobytes, 1024, 8 * 1024);
    run =
        shell("exec kalah solve --pits 12 --stones 10 --memory 48 --threads 256 --nodes 30000000");
    assert_in_range(run->peak_kilobytes, 1024, 48 * 1024);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(ctrl_c_kills_it_so_that_a_shell_loop_stops),
        scratch_test(signals_that_it_inherits_as_ignored_stay_so),
        scratch_test(it_stops_when_its_reader_has_gone_though_sigpipe_is_ignored),
        scratch_test(the_memory_ceiling_holds_with_many_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
