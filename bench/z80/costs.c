/* Prints what the core costs on a Z80. Run through tests/z80/with-programs:
 *
 *     costs POSITIONS.tsv COMPILER FOLDER */
#include "../../tests/z80/machine.h"

#include <stdio.h>

#define NODES 1000

static z80_machine machine;

/* Searches every position of the file, start-up included. */
static bool print_speed(const char *path, uint8_t slice)
{
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    double nodes = 0, t_states = 0;
    size_t stack = 0, search_bytes = 0;
    char line[256], text[KALAH_POSITION_TEXT_SIZE];
    while (fgets(line, sizeof line, file)) {
        job work = {.slice = slice};
        job_put_word(work.node_limit, NODES);
        if (sscanf(line, "standard %79s", text) != 1 ||
            kalah_position_read(&work.position, KALAH_STANDARD, text, NULL) != KALAH_OK)
            continue;
        if (!z80_run_job(&machine, &work)) {
            nodes = 0;
            break;
        }
        nodes += job_word(work.nodes);
        t_states += (double)machine.t_states;
        stack = machine.stack_bytes > stack ? machine.stack_bytes : stack;
        search_bytes = job_word(work.search_bytes);
    }
    (void)fclose(file);
    if (nodes == 0)
        return false;
    printf("  slices of %3d: %5.0f T-states a node; RAM: %d bytes, and %d of stack\n", slice,
           t_states / nodes, (int)search_bytes, (int)stack);
    return true;
}

static void print_bytes(const char *folder)
{
    static const char *const parts[] = {"search", "events",     "read",
                                        "write",  "rules_name", "status"};
    printf("  %-18s %5d bytes\n", "rules", (int)z80_extra_bytes(folder, "rules", "empty"));
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        printf("  + %-16s %5d\n", parts[i], (int)z80_extra_bytes(folder, parts[i], "rules"));
    printf("  %-18s %5d\n", "rules and search", (int)z80_extra_bytes(folder, "search", "empty"));
}

int main(int count, char **argument)
{
    if (count != 4) {
        (void)fputs("usage: costs POSITIONS.tsv COMPILER FOLDER\n", stderr);
        return 2;
    }
    printf("%s\n", argument[2]);
    if (!z80_load(&machine, argument[3], "job") || !print_speed(argument[1], 100) ||
        !print_speed(argument[1], 8)) {
        (void)fputs("costs: the searches did not run\n", stderr);
        return 1;
    }
    print_bytes(argument[3]);
    return 0;
}
