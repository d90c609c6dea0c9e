/* Writes a .tap file, of one of two kinds.
 *
 *     make_tape TAPE SCREEN IMAGE ADDRESS ENTRY
 *
 * Here BASIC loads the screen, and the image at its address, and calls the entry.
 *
 *     make_tape TAPE LOADER BLOCK
 *
 * Here BASIC holds a loader in machine code, and calls it to read one block with no header. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "source.h"

#define SCREEN_ADDRESS 16384
#define LOADER_LINE 10
#define LINE_HEAD 4 /* its number and its length */
#define MOST_PROGRAM 8000
#define MOST_BLOCK 49152

enum { HEADER_PROGRAM = 0, HEADER_CODE = 3 };

/* BASIC's keywords. A number as VAL "1" is shorter than the number itself. */
#define AT "\xAC"
#define BORDER "\xE7"
#define CLEAR "\xFD"
#define CODE "\xAF"
#define INK "\xD9"
#define LOAD "\xEF"
#define PAPER "\xDA"
#define PEEK "\xBE"
#define PRINT "\xF5"
#define RANDOMIZE "\xF9"
#define REM 0xEA
#define SCREEN "\xAA"
#define USR "\xC0"
#define NUMBER(digits) "\xB0\"" digits "\""
#define ZERO NUMBER("0")
#define ALL_BLACK BORDER ZERO ":" PAPER ZERO ":" INK ZERO ":"

static uint8_t tape[0x20000];
static size_t tape_size;

static void put_word(uint8_t *at, size_t value)
{
    at[0] = (uint8_t)value;
    at[1] = (uint8_t)(value >> 8);
}

static void add_block(uint8_t flag, const uint8_t *bytes, size_t size)
{
    if (size > MOST_BLOCK)
        die(NULL, "a block of %zu bytes does not fit in 48K", size);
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

static void add_code(size_t address, const char *path)
{
    size_t size;
    uint8_t *bytes = read_file(path, &size);
    if (address == SCREEN_ADDRESS && size != 6912)
        die(NULL, "%s: a screen has 6912 bytes, not %zu", path, size);
    if (address > 0x10000 || size > 0x10000 - address)
        die(NULL, "%s does not fit at %zu", path, address);
    add_file(HEADER_CODE, address, bytes, size);
    free(bytes);
}

/* Adds a line of BASIC: `size` bytes and the line end. Returns the program's new size. */
static size_t add_line(uint8_t *program, size_t used, const void *bytes, size_t size)
{
    if (used + size + LINE_HEAD + 1 > MOST_PROGRAM)
        die(NULL, "the loader is longer than %d bytes", MOST_PROGRAM);
    program[used + 1] = (uint8_t)(used ? 2 * LOADER_LINE : LOADER_LINE);
    put_word(program + used + 2, size + 1);
    memcpy(program + used + LINE_HEAD, bytes, size);
    program[used + LINE_HEAD + size] = '\r';
    return used + LINE_HEAD + size + 1;
}

/* The ROM prints "Bytes: Kalah" over the picture. PRINT AT sends that, black on black, to the
 * second row, which the picture leaves empty. */
static void add_plain_files(const char *screen, const char *image, size_t address, size_t entry)
{
    static uint8_t program[MOST_PROGRAM];
    char line[128];
    /* clang-format off */
    int size = snprintf(line, sizeof line,
        ALL_BLACK CLEAR NUMBER("%zu") ":" LOAD "\"\"" SCREEN ":" PRINT AT ZERO "," ZERO ";:"
        LOAD "\"\"" CODE ":" RANDOMIZE USR NUMBER("%zu"), address - 1, entry);
    /* clang-format on */
    add_file(HEADER_PROGRAM, LOADER_LINE, program, add_line(program, 0, line, (size_t)size));
    add_code(SCREEN_ADDRESS, screen);
    add_code(address, image);
}

/* The loader is the REM of a second line, which the first finds from the system variable PROG. */
static void add_packed_files(const char *loader, const char *block)
{
    static uint8_t program[MOST_PROGRAM];
    /* clang-format off */
    static const char format[] = ALL_BLACK CLEAR NUMBER("32767") ":"
        RANDOMIZE USR NUMBER(PEEK "23635+256*" PEEK "23636+%03d");
    /* clang-format on */
    char line[sizeof format];
    int length = snprintf(line, sizeof line, format, 0);
    snprintf(line, sizeof line, format, LINE_HEAD + length + 1 + LINE_HEAD + 1);
    size_t used = add_line(program, 0, line, (size_t)length), size;

    uint8_t *bytes = read_file(loader, &size);
    memmove(bytes + 1, bytes, size);
    bytes[0] = REM;
    add_file(HEADER_PROGRAM, LOADER_LINE, program, add_line(program, used, bytes, size + 1));
    free(bytes);
    bytes = read_file(block, &size);
    add_block(0xFF, bytes, size);
    free(bytes);
}

int main(int argc, char **argv)
{
    if (argc == 6)
        add_plain_files(argv[2], argv[3], strtoul(argv[4], NULL, 10), strtoul(argv[5], NULL, 10));
    else if (argc == 4)
        add_packed_files(argv[2], argv[3]);
    else
        die(NULL, "usage: make_tape TAPE SCREEN IMAGE ADDRESS ENTRY, or TAPE LOADER BLOCK");
    write_file(argv[1], tape, tape_size);
    return 0;
}
