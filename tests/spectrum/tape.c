#include "tape.h"

#include <libspectrum.h>

#define TSTATES_IN_SECOND 3.5e6

static libspectrum_tape *tape;
static libspectrum_tape_iterator blocks;
static libspectrum_tape_block *block;

void tape_insert(const char *path)
{
    static libspectrum_byte bytes[0x20000];
    if (tape)
        libspectrum_tape_free(tape);
    else
        assert_int_equal(libspectrum_init(), 0);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    tape = libspectrum_tape_alloc();
    assert_int_equal(libspectrum_tape_read(tape, bytes, size, LIBSPECTRUM_ID_TAPE_TAP, path), 0);
    block = libspectrum_tape_iterator_init(&blocks, tape);
}

const uint8_t *tape_next(int flag, size_t size)
{
    assert_non_null(block);
    const uint8_t *bytes = libspectrum_tape_block_data(block);
    assert_int_equal(libspectrum_tape_block_data_length(block), size + 2);
    assert_int_equal(bytes[0], flag);
    int parity = 0;
    for (size_t i = 0; i < size + 2; i++)
        parity ^= bytes[i];
    assert_int_equal(parity, 0);
    block = libspectrum_tape_iterator_next(&blocks);
    return bytes + 1;
}

double tape_seconds(void)
{
    double tstates = 0;
    libspectrum_tape_iterator all;
    for (libspectrum_tape_block *next = libspectrum_tape_iterator_init(&all, tape); next;
         next = libspectrum_tape_iterator_next(&all))
        tstates += libspectrum_tape_block_length(next);
    return tstates / TSTATES_IN_SECOND;
}
