/* Prints what the core costs on a Z80. Run through tests/z80/with-programs:
 *
 *     costs POSITIONS.tsv COMPILER FOLDER */
#include "../../tests/z80/machine.h"
#include "../common.h"

#define NODES 1000

static z80_machine machine;

/* Searches the file's standard positions under `rules`, with their weights, start-up included. */
static bool print_speed(const char *path, uint8_t slice, kalah_rules rules)
{
    double nodes = 0, t_states = 0;
    size_t stack = 0, search_bytes = 0;
    for (cases rows = {.file = open_file(path, "r")}; cases_next(&rows);) {
        kalah_position position = position_from(rows.field[0], rows.field[1]);
        if (position.rules != KALAH_STANDARD)
            continue;
        position.rules = (uint8_t)rules;
        job work = {.slice = slice, .own_weights = rules != KALAH_STANDARD};
        job_put_position(&work.position, &position);
        job_put_word(work.node_limit, NODES);
        if (!z80_run_job(&machine, &work))
            give_up(rows.field[1], "the Z80 did not finish its search");
        nodes += job_word(work.nodes);
        t_states += (double)machine.t_states;
        stack = machine.stack_bytes > stack ? machine.stack_bytes : stack;
        search_bytes = job_word(work.search_bytes);
    }
    if (nodes == 0)
        return false;
    printf("  %-10s in slices of %3d: %5.0f T-states a node; RAM: %d bytes, and %d of stack\n",
           kalah_rules_name(rules), slice, t_states / nodes, (int)search_bytes, (int)stack);
    return true;
}

static void print_bytes(const char *folder)
{
    static const char *const parts[] = {"search", "level", "opening",    "events",
                                        "read",   "write", "rules_name", "status"};
    printf("  %-18s %5d bytes\n", "rules", (int)z80_extra_bytes(folder, "rules", "empty"));
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        printf("  + %-16s %5d\n", parts[i], (int)z80_extra_bytes(folder, parts[i], "rules"));
    printf("  %-18s %5d\n", "rules and search", (int)z80_extra_bytes(folder, "search", "empty"));
    printf("  + %-16s %5d\n", "weigh", (int)z80_extra_bytes(folder, "weigh", "search"));
    static const char *const sets[] = {"no_capture", "pits_8", "all_sets"};
    for (size_t i = 0; i < COUNT_OF(sets); i++)
        printf("    + %-14s %5d\n", sets[i], (int)z80_extra_bytes(folder, sets[i], "weigh"));
}

int main(int count, char **argument)
{
    if (count != 4) {
        (void)fputs("usage: costs POSITIONS.tsv COMPILER FOLDER\n", stderr);
        return 2;
    }
    printf("%s\n", argument[2]);
    if (!z80_load(&machine, argument[3], "job") || !print_speed(argument[1], 100, KALAH_STANDARD) ||
        !print_speed(argument[1], 8, KALAH_STANDARD) ||
        !print_speed(argument[1], 100, KALAH_NO_CAPTURE)) {
        (void)fputs("costs: the searches did not run\n", stderr);
        return 1;
    }
    print_bytes(argument[3]);
    return 0;
}
