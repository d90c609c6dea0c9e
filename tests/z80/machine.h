/* A bare Z80 with 64 KB of RAM, on libz80ex. A program starts at address 0 and ends with HALT;
 * it talks to the host through memory. */
#ifndef TESTS_Z80_MACHINE_H
#define TESTS_Z80_MACHINE_H

#include "job.h"

#define Z80_MEMORY_SIZE 0x10000

/* What a program writes to this address is kept in `printed`. */
#define Z80_CONSOLE 0x7FFF

typedef struct z80_machine {
    uint8_t memory[Z80_MEMORY_SIZE];
    size_t program_bytes; /* code and constants loaded */

    /* About the latest run. */
    uint64_t t_states;
    size_t stack_bytes; /* at its deepest */
    char printed[1024];
} z80_machine;

/* Fills memory with junk, then loads FOLDER/NAME.bin at address 0. */
bool z80_load(z80_machine *machine, const char *folder, const char *name);

/* Resets the processor and runs it. False if it does not halt within 20 minutes of Z80 time. */
bool z80_run(z80_machine *machine);

/* Runs the "job" program, which must be loaded, on `work`. */
bool z80_run_job(z80_machine *machine, job *work);

/* How much longer one program is than another; 0 if either is missing. */
size_t z80_extra_bytes(const char *folder, const char *name, const char *base_name);

#endif
