#include "spectrum.h"

#include <stdlib.h>
#include <string.h>

#include <z80ex/z80ex.h>

#include "tape.h"

#define INTERRUPT_TSTATES 32
#define USR_KEYWORD 0xC0
#define PEEK_KEYWORD 0xBE
#define ROM_LOAD_BYTES 0x0556
#define BASIC_STACK 24000

/* Where BASIC's program lies behind a disk interface, and not in a bare machine. */
#define PROGRAM_ADDRESS 23867

typedef struct timing {
    int frame, line, first_contended;
    bool is_128k; /* it has the banks and the AY chip */
} timing;

static const timing timings[] = {{69888, 224, 14335, false},
                                 {70908, 228, 14361, true},
                                 {71680, 0, 0, true},
                                 {69888, 0, 0, false}};

spectrum zx;

static Z80EX_CONTEXT *cpu;
static model current;
static int tstates;
static const char *keys_down;
static bool started; /* the loader has handed over to the game */
static int ay_register, speaker;
static int asset_written;

/* Bank 0 is the top of zx.memory. */
static uint8_t banks[8][0x4000];
static int bank;

/* How far into a line of the picture the ULA is, or -1 if it is not reading the screen. */
static int beam_position(void)
{
    const timing *clock = &timings[current];
    int time = tstates + z80ex_op_tstate(cpu) - clock->first_contended;
    return time >= 0 && time < 192 * clock->line && time % clock->line < 128 ? time % clock->line
                                                                             : -1;
}

/* The ULA holds up the lower 16K of RAM while it reads the screen. The game times that to choose
 * its display, and it slows everything down. */
static void contend(Z80EX_WORD address)
{
    static const unsigned delay[8] = {6, 5, 4, 3, 2, 1, 0, 0};
    int position = address >> 14 == 1 ? beam_position() : -1;
    if (position >= 0)
        z80ex_w_states(cpu, delay[position % 8]);
}

static uint8_t *byte_at(Z80EX_WORD address)
{
    return address >= 0xC000 && bank ? &banks[bank][address - 0xC000] : &zx.memory[address];
}

static Z80EX_BYTE read_memory(Z80EX_CONTEXT *z80, Z80EX_WORD address, int opcode, void *unused)
{
    (void)z80, (void)opcode, (void)unused;
    contend(address);
    return *byte_at(address);
}

static void write_memory(Z80EX_CONTEXT *z80, Z80EX_WORD address, Z80EX_BYTE value, void *unused)
{
    (void)z80, (void)unused;
    contend(address);
    if (started && address >= ASSETS_ADDRESS && address < 0x8000)
        asset_written = address;
    if (address >= 0x4000)
        *byte_at(address) = value;
}

static Z80EX_BYTE read_port(Z80EX_CONTEXT *z80, Z80EX_WORD port, void *unused)
{
    static const char matrix[] = "^ZXCVASDFGQWERT1234509876POIUY\nLKJH $MNB";
    (void)z80, (void)unused;
    if (port == 0xFFFD && timings[current].is_128k)
        return zx.ay[ay_register];
    if ((port & 0xFF) == 0x1F && zx.has_kempston)
        return (Z80EX_BYTE)zx.stick;
    if (port & 1)
        return beam_position() < 0 ? 0xFF : zx.memory[0x4000 + tstates % 6912];
    int bits = 0xFF;
    for (const char *key = keys_down; *key; key++) {
        int place = (int)(strchr(matrix, *key) - matrix);
        if (!(port >> (8 + place / 5) & 1))
            bits &= ~(1 << place % 5);
    }
    return (Z80EX_BYTE)bits;
}

static void write_port(Z80EX_CONTEXT *z80, Z80EX_WORD port, Z80EX_BYTE value, void *unused)
{
    (void)z80, (void)unused;
    if (!(port & 1)) {
        zx.speaker_edges += (value & 16) != speaker;
        if ((value & 16) != speaker && zx.edges < MOST_EDGES)
            zx.edge_times[zx.edges++] = zx.frames * timings[current].frame + tstates;
        speaker = value & 16;
    } else if (port == 0x7FFD && timings[current].is_128k && !zx.paging_locked) {
        bank = value & 7;
    } else if (port == 0xFFFD) {
        ay_register = value & 15;
    } else if (port == 0xBFFD && timings[current].is_128k) {
        zx.ay[ay_register] = value;
    }
}

static Z80EX_BYTE read_bus(Z80EX_CONTEXT *z80, void *unused)
{
    (void)z80, (void)unused;
    return 0xFF;
}

static void load_file(size_t address)
{
    const uint8_t *header = tape_next(0x00, 17);
    size_t size = (size_t)(header[11] | header[12] << 8);
    if (!address)
        address = (size_t)(header[13] | header[14] << 8);
    assert_in_range(address + size, 0x4000, sizeof zx.memory);
    memcpy(zx.memory + address, tape_next(0xFF, size), size);
}

/* The program ends in USR VAL "ADDRESS", or USR VAL "PEEK ... +OFFSET" from its own start. */
static Z80EX_WORD run_basic(void)
{
    load_file(PROGRAM_ADDRESS);
    const char *call = memchr(zx.memory + PROGRAM_ADDRESS + 4, USR_KEYWORD, 128);
    assert_non_null(call);
    if ((uint8_t)call[3] == PEEK_KEYWORD)
        return (Z80EX_WORD)(PROGRAM_ADDRESS + strtol(strchr(call + 3, '"') - 3, NULL, 10));
    load_file(0);
    load_file(0);
    long entry = strtol(call + 3, NULL, 10);
    assert_in_range(entry, 0x8000, ENGINE_ADDRESS);
    return (Z80EX_WORD)entry;
}

static void load_bytes_as_the_rom_does(void)
{
    size_t address = z80ex_get_reg(cpu, regIX), size = z80ex_get_reg(cpu, regDE);
    Z80EX_WORD flags = z80ex_get_reg(cpu, regAF);
    assert_true(flags & 1); /* load, not verify */
    assert_in_range(address + size, 0x4000, sizeof zx.memory);
    memcpy(zx.memory + address, tape_next(flags >> 8, size), size);
    zx.memory[ROM_LOAD_BYTES] = 0xC9; /* RET, with the carry still set */
}

void spectrum_load(const char *tape, model which)
{
    if (cpu)
        z80ex_destroy(cpu);
    cpu = z80ex_create(read_memory, NULL, write_memory, NULL, read_port, NULL, write_port, NULL,
                       read_bus, NULL);
    zx = (spectrum){.deepest_stack = zx.deepest_stack};
    uint64_t seed = 1; /* the game must not count on clean memory */
    random_bytes(&seed, zx.memory, sizeof zx.memory);
    random_bytes(&seed, banks, sizeof banks);
    current = which;
    tstates = asset_written = bank = 0;
    keys_down = "";
    started = false;
    tape_insert(tape);
    z80ex_set_reg(cpu, regPC, run_basic());
    z80ex_set_reg(cpu, regBC, z80ex_get_reg(cpu, regPC));
    z80ex_set_reg(cpu, regSP, BASIC_STACK);
}

/* NIRVANA+ borrows the stack pointer, but not while the game's own code runs. */
static void watch_stack(void)
{
    int counter = z80ex_get_reg(cpu, regPC);
    if (counter == ROM_LOAD_BYTES && !started)
        load_bytes_as_the_rom_does();
    if (counter >= ENGINE_ADDRESS)
        return;
    int pointer = z80ex_get_reg(cpu, regSP);
    started |= pointer == STACK_TOP_ADDRESS;
    if (!started)
        return;
    if (counter < 0x8000 || pointer < STACK_BOTTOM_ADDRESS || pointer > STACK_TOP_ADDRESS)
        fail_msg("in frame %ld, PC is %d and SP is %d", zx.frames, counter, pointer);
    if (STACK_TOP_ADDRESS - pointer > zx.deepest_stack)
        zx.deepest_stack = STACK_TOP_ADDRESS - pointer;
}

/* One instruction, or the interrupt. True for the second. */
static bool step(void)
{
    int taken = tstates < INTERRUPT_TSTATES ? z80ex_int(cpu) : 0;
    tstates += taken ? taken : z80ex_step(cpu);
    watch_stack();
    if (z80ex_doing_halt(cpu)) {
        if (!z80ex_get_reg(cpu, regIFF1))
            fail_msg("in frame %ld, HALT at %d with interrupts off", zx.frames,
                     z80ex_get_reg(cpu, regPC));
        if (tstates >= INTERRUPT_TSTATES && tstates < timings[current].frame)
            tstates += (timings[current].frame - tstates) / 4 * 4;
    }
    return taken != 0;
}

static void step_across_frames(void)
{
    step();
    tstates %= timings[current].frame;
}

static void run_frame(void)
{
    bool interrupted = false;
    zx.speaker_edges = 0;
    while (tstates < timings[current].frame)
        interrupted |= step();
    tstates -= timings[current].frame;
    zx.frames++;
    zx.missed_interrupts += !interrupted;
    if (asset_written)
        fail_msg("in frame %ld, the game wrote to %d", zx.frames, asset_written);
}

void run_frames(int frames)
{
    while (frames--)
        run_frame();
}

/* What the sweep runs may change only the registers, the stack and the top of memory. */
void sweep_phases_of_start(int nth)
{
    enum { REGISTERS = regIFF2 + 1, CHANGING = VARIABLES_ADDRESS };
    static uint8_t memory[sizeof zx.memory - CHANGING];
    Z80EX_WORD registers[REGISTERS];
    do
        step_across_frames();
    while (z80ex_last_op_type(cpu) ||
           memcmp(zx.memory + z80ex_get_reg(cpu, regPC), "\xED\x5E", 2) != 0 || --nth);
    memcpy(memory, zx.memory + CHANGING, sizeof memory);
    for (int i = 0; i < REGISTERS; i++)
        registers[i] = z80ex_get_reg(cpu, (Z80_REG_T)i);

    for (int phase = 0; phase < timings[current].frame; phase++) {
        z80ex_reset(cpu);
        memcpy(zx.memory + CHANGING, memory, sizeof memory);
        for (int i = 0; i < REGISTERS; i++)
            z80ex_set_reg(cpu, (Z80_REG_T)i, registers[i]);
        tstates = phase;
        while (!z80ex_doing_halt(cpu))
            step_across_frames();
        while (z80ex_doing_halt(cpu))
            step_across_frames();
    }
}

void hold_keys(const char *keys)
{
    keys_down = keys;
}

void tap_keys(const char *keys)
{
    for (; *keys; keys++) {
        const char one[2] = {*keys, '\0'};
        hold_keys(one);
        run_frames(1);
        hold_keys("");
        run_frames(2);
    }
}
