/* examples/distribute under Slurm, with a stand-in for sbatch. */
#include "program.h"

#include <string.h>

/* As sbatch(1) has it: a task gets one CPU and truncates its output unless asked otherwise, and a
 * requeued one starts its script again. Here each is requeued once, in the middle of a line. The
 * CPUs asked for are added to `cpus`. */
static const char sbatch[] = "#!/bin/sh\n"
                             "cpus=1 mode=truncate\n"
                             "for option; do\n"
                             "    value=${option#*=}\n"
                             "    case $option in\n"
                             "    --array=0-*) last=${value#0-} ;;\n"
                             "    --cpus-per-task=*) cpus=$value ;;\n"
                             "    --open-mode=*) mode=$value ;;\n"
                             "    --output=*) output=$value ;;\n"
                             "    --wrap=*) script=$value ;;\n"
                             "    esac\n"
                             "done\n"
                             "echo $cpus >>cpus\n"
                             "for task in $(seq 0 $last); do\n"
                             "    export SLURM_ARRAY_TASK_ID=$task\n"
                             "    file=$(echo \"$output\" | sed \"s/%A/$$/; s/%a/$task/\")\n"
                             "    { sh -c \"$script\"; printf cut-short; } >\"$file\"\n"
                             "    [ $mode = append ] || : >\"$file\"\n"
                             "    sh -c \"$script\" >>\"$file\"\n"
                             "done\n";

/* Adds the last --threads of each worker, which is the one that counts, to `threads`. */
static const char spy[] = "#!/bin/sh\n"
                          "[ $1 != solve ] || echo \"$*\" | grep -o 'threads.[0-9]*' | tail -n 1 "
                          ">>threads\n"
                          "exec kalah \"$@\"\n";

#define DISTRIBUTE                                                                                 \
    "KALAH=spy JOBS=2 \"$SOURCE/examples/distribute\" slurm proof --pits 4 --stones 3 --units 4"

static void prove(const char *command)
{
    save_bytes("sbatch", (const uint8_t *)sbatch, strlen(sbatch));
    save_bytes("spy", (const uint8_t *)spy, strlen(spy));
    output_of("chmod +x sbatch spy; rm -rf proof cpus threads");
    assert_holds(output_of(command), "Margin:  +6 (South wins by 6)\n");
}

static void a_requeued_task_keeps_its_answers_and_starts_a_new_line(void **state)
{
    (void)state;
    prove("WORKER='--memory 32' " DISTRIBUTE);
    assert_string_equal(output_of("grep cut-short proof/answers"), "cut-short\n");
}

static void a_task_has_a_cpu_for_each_thread(void **state)
{
    (void)state;
    prove("WORKER='--memory 32' " DISTRIBUTE);
    assert_string_equal(output_of("sort -u cpus threads"), "1\nthreads 1\n");
    prove("WORKER='--threads 2 --memory 32' " DISTRIBUTE);
    assert_string_equal(output_of("sort -u cpus threads"), "2\nthreads 2\n");
    prove("WORKER='--memory 32 --threads=3' " DISTRIBUTE);
    assert_string_equal(output_of("sort -u cpus threads"), "3\nthreads=3\n");
}

static void the_tasks_can_certify_their_answers(void **state)
{
    (void)state;
    prove("CERTIFY=1 WORKER='--memory 32' " DISTRIBUTE);
    assert_string_equal(output_of("\"$KALAH_CHECK\" proof/job-*.cert proof/merge.cert | tail -n 1"),
                        "3,3,3,3,0/3,3,3,3,0/s standard: verified, the margin is +6\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_requeued_task_keeps_its_answers_and_starts_a_new_line),
        scratch_test(a_task_has_a_cpu_for_each_thread),
        scratch_test(the_tasks_can_certify_their_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
