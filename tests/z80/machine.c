#include "machine.h"

#include <stdio.h>
#include <string.h>

#include <z80ex/z80ex.h>

/* The stack starts at the top of memory. Start-up code may point it elsewhere for a moment. */
#define STACK_FLOOR 0xE000

#define MOST_T_STATES 4000000000u

bool z80_load(z80_machine *machine, const char *folder, const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.bin", folder, name);
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    memset(machine, 0, sizeof *machine);
    memset(machine->memory, 0xA5, sizeof machine->memory);
    machine->program_bytes = fread(machine->memory, 1, sizeof machine->memory, file);
    fclose(file);
    return machine->program_bytes > 0;
}

static Z80EX_BYTE read_memory(Z80EX_CONTEXT *cpu, Z80EX_WORD address, int fetching, void *context)
{
    (void)cpu, (void)fetching;
    return ((z80_machine *)context)->memory[address];
}

static void write_memory(Z80EX_CONTEXT *cpu, Z80EX_WORD address, Z80EX_BYTE value, void *context)
{
    (void)cpu;
    z80_machine *machine = context;
    if (address != Z80_CONSOLE) {
        machine->memory[address] = value;
        return;
    }
    size_t length = strlen(machine->printed);
    if (length + 1 < sizeof machine->printed)
        machine->printed[length] = (char)value;
}

static Z80EX_BYTE read_port(Z80EX_CONTEXT *cpu, Z80EX_WORD port, void *context)
{
    (void)cpu, (void)port, (void)context;
    return 0xFF;
}

static void write_port(Z80EX_CONTEXT *cpu, Z80EX_WORD port, Z80EX_BYTE value, void *context)
{
    (void)cpu, (void)port, (void)value, (void)context;
}

bool z80_run(z80_machine *machine)
{
    Z80EX_CONTEXT *cpu = z80ex_create(read_memory, machine, write_memory, machine, read_port, NULL,
                                      write_port, NULL, NULL, NULL);
    if (!cpu)
        return false;
    memset(machine->printed, 0, sizeof machine->printed);

    size_t stack_bottom = Z80_MEMORY_SIZE;
    for (machine->t_states = 0; machine->t_states < MOST_T_STATES && !z80ex_doing_halt(cpu);) {
        machine->t_states += (uint64_t)z80ex_step(cpu);
        size_t pointer = z80ex_get_reg(cpu, regSP);
        if (pointer >= STACK_FLOOR && pointer < stack_bottom)
            stack_bottom = pointer;
    }
    bool halted = z80ex_doing_halt(cpu);
    z80ex_destroy(cpu);

    machine->stack_bytes = Z80_MEMORY_SIZE - stack_bottom;
    return halted;
}

bool z80_run_job(z80_machine *machine, job *work)
{
    memcpy(machine->memory + JOB_ADDRESS, work, sizeof *work);
    bool halted = z80_run(machine);
    memcpy(work, machine->memory + JOB_ADDRESS, sizeof *work);
    return halted;
}

size_t z80_extra_bytes(const char *folder, const char *name, const char *base_name)
{
    static z80_machine program, base;
    if (!z80_load(&program, folder, name) || !z80_load(&base, folder, base_name))
        return 0;
    return program.program_bytes - base.program_bytes;
}
