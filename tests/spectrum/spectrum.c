#include "spectrum.h"

#include <stdlib.h>
#include <string.h>

#include <libspectrum.h>
#include <z80ex/z80ex.h>

#define INTERRUPT_TSTATES 32
#define USR_KEYWORD 0xC0

typedef struct timing {
    int frame, line, first_contended;
} timing;

static const timing timings[] = {{69888, 224, 14335}, {70908, 228, 14361}};

spectrum zx;

static Z80EX_CONTEXT *cpu;
static model current;
static int tstates;
static char key_down;
static int ay_register, speaker;
static int asset_written;

/* The ULA holds up the lower 16K of RAM while it reads the screen. The game times that to choose
 * its display, and it slows everything down. */
static void contend(Z80EX_WORD address)
{
    static const unsigned delay[8] = {6, 5, 4, 3, 2, 1, 0, 0};
    const timing *clock = &timings[current];
    if (address >> 14 != 1)
        return;
    int time = tstates + z80ex_op_tstate(cpu) - clock->first_contended;
    if (time >= 0 && time < 192 * clock->line && time % clock->line < 128)
        z80ex_w_states(cpu, delay[time % clock->line % 8]);
}

static Z80EX_BYTE read_memory(Z80EX_CONTEXT *z80, Z80EX_WORD address, int opcode, void *unused)
{
    (void)z80, (void)opcode, (void)unused;
    contend(address);
    return zx.memory[address];
}

static void write_memory(Z80EX_CONTEXT *z80, Z80EX_WORD address, Z80EX_BYTE value, void *unused)
{
    (void)z80, (void)unused;
    contend(address);
    if (address >= ASSETS_ADDRESS && address < 0x8000)
        asset_written = address;
    if (address >= 0x4000)
        zx.memory[address] = value;
}

static Z80EX_BYTE read_port(Z80EX_CONTEXT *z80, Z80EX_WORD port, void *unused)
{
    static const char matrix[] = "^ZXCVASDFGQWERT1234509876POIUY\nLKJH $MNB";
    (void)z80, (void)unused;
    if (port == 0xFFFD && current == SPECTRUM_128K)
        return zx.ay[ay_register];
    if (port & 1 || !key_down)
        return 0xFF;
    int place = (int)(strchr(matrix, key_down) - matrix);
    return (Z80EX_BYTE)(port >> (8 + place / 5) & 1 ? 0xFF : ~(1 << place % 5));
}

static void write_port(Z80EX_CONTEXT *z80, Z80EX_WORD port, Z80EX_BYTE value, void *unused)
{
    (void)z80, (void)unused;
    if (!(port & 1)) {
        zx.speaker_edges += (value & 16) != speaker;
        speaker = value & 16;
    } else if (port == 0xFFFD) {
        ay_register = value & 15;
    } else if (port == 0xBFFD && current == SPECTRUM_128K) {
        zx.ay[ay_register] = value;
    }
}

static Z80EX_BYTE read_bus(Z80EX_CONTEXT *z80, void *unused)
{
    (void)z80, (void)unused;
    return 0xFF;
}

static libspectrum_tape *read_tape(const char *path)
{
    static libspectrum_byte bytes[0x20000];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    libspectrum_tape *tape = libspectrum_tape_alloc();
    assert_int_equal(libspectrum_tape_read(tape, bytes, size, LIBSPECTRUM_ID_TAPE_TAP, path), 0);
    return tape;
}

/* The bytes between a block's flag and its checksum. */
static const uint8_t *contents_of(libspectrum_tape_block *block, int flag, size_t size)
{
    assert_non_null(block);
    const uint8_t *bytes = libspectrum_tape_block_data(block);
    assert_int_equal(libspectrum_tape_block_data_length(block), size + 2);
    assert_int_equal(bytes[0], flag);
    int parity = 0;
    for (size_t i = 0; i < size + 2; i++)
        parity ^= bytes[i];
    assert_int_equal(parity, 0);
    return bytes + 1;
}

static Z80EX_WORD load_tape(const char *path)
{
    libspectrum_tape *tape = read_tape(path);
    libspectrum_tape_iterator blocks;
    long entry = 0;
    for (libspectrum_tape_block *block = libspectrum_tape_iterator_init(&blocks, tape); block;
         block = libspectrum_tape_iterator_next(&blocks)) {
        const uint8_t *header = contents_of(block, 0x00, 17);
        size_t size = (size_t)(header[11] | header[12] << 8);
        size_t start = (size_t)(header[13] | header[14] << 8);
        const uint8_t *bytes = contents_of(libspectrum_tape_iterator_next(&blocks), 0xFF, size);
        if (header[0] == 0) {
            const char *call = memchr(bytes + 4, USR_KEYWORD, size - 4);
            assert_non_null(call);
            entry = strtol(call + 3, NULL, 10); /* after USR VAL " */
        } else {
            assert_in_range(start + size, 0x4000, sizeof zx.memory);
            memcpy(zx.memory + start, bytes, size);
        }
    }
    libspectrum_tape_free(tape);
    assert_in_range(entry, 0x8000, ENGINE_ADDRESS);
    return (Z80EX_WORD)entry;
}

void spectrum_load(const char *tape, model which)
{
    if (cpu)
        z80ex_destroy(cpu);
    else
        assert_int_equal(libspectrum_init(), 0);
    cpu = z80ex_create(read_memory, NULL, write_memory, NULL, read_port, NULL, write_port, NULL,
                       read_bus, NULL);
    zx = (spectrum){.deepest_stack = zx.deepest_stack};
    uint64_t seed = 1; /* the game must not count on clean memory */
    random_bytes(&seed, zx.memory, sizeof zx.memory);
    current = which;
    tstates = key_down = 0;
    asset_written = 0;
    z80ex_set_reg(cpu, regPC, load_tape(tape));
    z80ex_set_reg(cpu, regSP, STACK_TOP_ADDRESS);
}

/* NIRVANA+ borrows the stack pointer, but not while the game's own code runs. */
static void watch_stack(void)
{
    int counter = z80ex_get_reg(cpu, regPC);
    if (counter >= ENGINE_ADDRESS)
        return;
    int pointer = z80ex_get_reg(cpu, regSP);
    if (counter < 0x8000 || pointer < STACK_BOTTOM_ADDRESS || pointer > STACK_TOP_ADDRESS)
        fail_msg("in frame %ld, PC is %d and SP is %d", zx.frames, counter, pointer);
    if (STACK_TOP_ADDRESS - pointer > zx.deepest_stack)
        zx.deepest_stack = STACK_TOP_ADDRESS - pointer;
}

static void run_frame(void)
{
    bool interrupted = false;
    zx.speaker_edges = 0;
    while (tstates < timings[current].frame) {
        int taken = tstates < INTERRUPT_TSTATES && !interrupted ? z80ex_int(cpu) : 0;
        interrupted |= taken != 0;
        tstates += taken ? taken : z80ex_step(cpu);
        watch_stack();
    }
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

void hold_key(char key)
{
    key_down = key;
}

void tap_keys(const char *keys)
{
    for (; *keys; keys++) {
        hold_key(*keys);
        run_frames(1);
        hold_key(0);
        run_frames(2);
    }
}
