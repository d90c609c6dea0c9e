#include "machine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <z80ex/z80ex.h>

/* The stack starts at the top of memory. Start-up code may point it elsewhere for a moment. */
#define STACK_FLOOR 0xE000

static unsigned hex_at(const char *text, size_t digits)
{
    char field[5] = "";
    memcpy(field, text, digits);
    return (unsigned)strtoul(field, NULL, 16);
}

/* A record is ':', then its length, address, type, data and checksum in hexadecimal. */
static bool load_hex(z80_machine *machine, FILE *file)
{
    char record[600];
    while (fgets(record, sizeof record, file)) {
        if (record[0] != ':' || strlen(record) < 11)
            return false;
        size_t length = hex_at(record + 1, 2);
        size_t address = hex_at(record + 3, 4);
        if (hex_at(record + 7, 2) != 0)
            return true;
        if (strlen(record) < 11 + 2 * length || address + length > Z80_MEMORY_SIZE)
            return false;
        for (size_t i = 0; i < length; i++)
            machine->memory[address + i] = (uint8_t)hex_at(record + 9 + 2 * i, 2);
        machine->program_bytes += length;
    }
    return false;
}

bool z80_load(z80_machine *machine, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    memset(machine, 0, sizeof *machine);
    memset(machine->memory, 0xA5, sizeof machine->memory);

    bool whole = true;
    const char *suffix = strrchr(path, '.');
    if (suffix && strcmp(suffix, ".ihx") == 0)
        whole = load_hex(machine, file);
    else
        machine->program_bytes = fread(machine->memory, 1, sizeof machine->memory, file);
    fclose(file);
    return whole && machine->program_bytes > 0;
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
        machine->written[address] = true;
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

bool z80_run(z80_machine *machine, uint64_t most_t_states)
{
    Z80EX_CONTEXT *cpu = z80ex_create(read_memory, machine, write_memory, machine, read_port, NULL,
                                      write_port, NULL, NULL, NULL);
    if (!cpu)
        return false;
    memset(machine->written, 0, sizeof machine->written);
    memset(machine->printed, 0, sizeof machine->printed);

    size_t stack_bottom = Z80_MEMORY_SIZE;
    for (machine->t_states = 0; machine->t_states < most_t_states && !z80ex_doing_halt(cpu);) {
        machine->t_states += (uint64_t)z80ex_step(cpu);
        size_t pointer = z80ex_get_reg(cpu, regSP);
        if (pointer >= STACK_FLOOR && pointer < stack_bottom)
            stack_bottom = pointer;
    }
    bool halted = z80ex_doing_halt(cpu);
    z80ex_destroy(cpu);

    machine->stack_bytes = Z80_MEMORY_SIZE - stack_bottom;
    machine->data_bytes = 0;
    for (size_t address = 0; address < stack_bottom; address++)
        machine->data_bytes += machine->written[address];
    return halted;
}
