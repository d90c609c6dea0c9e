/* A bare Z80 with 64 KB of RAM, on libz80ex. A program starts at address 0 and ends with HALT;
 * it talks to the host through memory. */
#ifndef TESTS_Z80_MACHINE_H
#define TESTS_Z80_MACHINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define Z80_MEMORY_SIZE 0x10000

/* What a program writes to this address is kept in `printed`. */
#define Z80_CONSOLE 0x7FFF

typedef struct z80_machine {
    uint8_t memory[Z80_MEMORY_SIZE];
    size_t program_bytes; /* code and constants loaded */

    /* About the latest run. */
    uint64_t t_states;
    size_t stack_bytes; /* at its deepest */
    size_t data_bytes;  /* written outside the stack */
    char printed[1024];
    bool written[Z80_MEMORY_SIZE];
} z80_machine;

/* Fills memory with junk, then loads an Intel HEX file (.ihx), or any other file as it is. */
bool z80_load(z80_machine *machine, const char *path);

/* Resets the processor and runs it. False if it has not halted after `most_t_states`. */
bool z80_run(z80_machine *machine, uint64_t most_t_states);

#endif
