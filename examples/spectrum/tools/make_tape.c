/* Writes a .tap file: a BASIC loader, the loading screen, and one block with all the rest.
 *
 *     make_tape TAPE SCREEN ENTRY ADDRESS FILE [ADDRESS FILE]...
 *
 * The files come in order of address. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "source.h"

#define SCREEN_ADDRESS 16384
#define LOADER_LINE 10

enum { HEADER_PROGRAM = 0, HEADER_CODE = 3 };

/* BASIC's keywords. A number as VAL "1" is shorter than the number itself. */
#define AT "\xAC"
#define BORDER "\xE7"
#define CLEAR "\xFD"
#define CODE "\xAF"
#define INK "\xD9"
#define LOAD "\xEF"
#define PAPER "\xDA"
#define PRINT "\xF5"
#define RANDOMIZE "\xF9"
#define SCREEN "\xAA"
#define USR "\xC0"
#define NUMBER(digits) "\xB0\"" digits "\""
#define ZERO NUMBER("0")

static uint8_t tape[0x20000];
static size_t tape_size;

static void put_word(uint8_t *at, size_t value)
{
    at[0] = (uint8_t)value;
    at[1] = (uint8_t)(value >> 8);
}

static void add_block(uint8_t flag, const uint8_t *bytes, size_t size)
{
    put_word(tape + tape_size, size + 2);
    tape_size += 2;
    uint8_t parity = tape[tape_size++] = flag;
    for (size_t i = 0; i < size; i++)
        parity ^= tape[tape_size++] = bytes[i];
    tape[tape_size++] = parity;
}

static void add_file(uint8_t kind, size_t start, const uint8_t *bytes, size_t size)
{
    uint8_t header[17] = {kind, 'K', 'a', 'l', 'a', 'h', ' ', ' ', ' ', ' ', ' '};
    put_word(header + 11, size);
    put_word(header + 13, start);
    put_word(header + 15, kind == HEADER_PROGRAM ? size : 0x8000);
    add_block(0x00, header, sizeof header);
    add_block(0xFF, bytes, size);
}

/* The ROM prints "Bytes: Kalah" over the picture. PRINT AT sends that, black on black, to the
 * second row, which the picture leaves empty. */
static void add_loader(size_t lowest, size_t entry)
{
    uint8_t line[128] = {0, LOADER_LINE};
    /* clang-format off */
    size_t size = (size_t)snprintf((char *)line + 4, sizeof line - 4,
        BORDER ZERO ":" PAPER ZERO ":" INK ZERO ":" CLEAR NUMBER("%zu") ":"
        LOAD "\"\"" SCREEN ":" PRINT AT ZERO "," ZERO ";:" LOAD "\"\"" CODE ":"
        RANDOMIZE USR NUMBER("%zu") "\r", lowest - 1, entry);
    /* clang-format on */
    put_word(line + 2, size);
    add_file(HEADER_PROGRAM, LOADER_LINE, line, size + 4);
}

int main(int argc, char **argv)
{
    static uint8_t memory[0x10000];
    if (argc < 6 || argc % 2)
        die(NULL, "usage: make_tape TAPE SCREEN ENTRY ADDRESS FILE [ADDRESS FILE]...");

    size_t size;
    size_t end = 0;
    for (int i = 4; i < argc; i += 2) {
        size_t address = strtoul(argv[i], NULL, 10);
        uint8_t *bytes = read_file(argv[i + 1], &size);
        if (address < end || address > sizeof memory || size > sizeof memory - address)
            die(NULL, "%s does not fit at %zu", argv[i + 1], address);
        memcpy(memory + address, bytes, size);
        end = address + size;
        free(bytes);
    }

    size_t lowest = strtoul(argv[4], NULL, 10);
    add_loader(lowest, strtoul(argv[3], NULL, 10));
    uint8_t *screen = read_file(argv[2], &size);
    if (size != 6912)
        die(NULL, "%s: a screen has 6912 bytes, not %zu", argv[2], size);
    add_file(HEADER_CODE, SCREEN_ADDRESS, screen, size);
    free(screen);
    add_file(HEADER_CODE, lowest, memory + lowest, end - lowest);
    write_file(argv[1], tape, tape_size);
    return 0;
}
