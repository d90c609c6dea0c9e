/* Writes a snapshot of a 128K, in version 3 of the .z80 format.
 *
 *     make_snapshot SNAPSHOT ENTRY [ADDRESS FILE]...
 *
 * Each file lies at its address, and the processor stands at the entry with interrupts off. */
#include <stdlib.h>
#include <string.h>

#include "source.h"

#define BANKS 8
#define BANK_BYTES 0x4000
#define FIRST_PAGE 3 /* the format's number for bank 0 */

/* Offsets in the header. All else in it is zero. */
enum { EXTRA_LENGTH = 30, COUNTER = 32, HARDWARE = 34, PAGING = 35, HEADER_BYTES = 86 };
enum { HARDWARE_128K = 4, PAGING_48K_ROM = 0x10 };

static struct {
    uint8_t header[HEADER_BYTES];
    struct {
        uint8_t length[2], number, bytes[BANK_BYTES];
    } page[BANKS];
} snapshot;

static void load(size_t address, const char *path)
{
    static const int bank_at[] = {-1, 5, 2, 0};
    size_t size;
    uint8_t *bytes = read_file(path, &size);
    if (address < BANK_BYTES || address > 0x10000 || size > 0x10000 - address)
        die(NULL, "%s does not fit at %zu", path, address);
    for (size_t i = 0; i < size; i++, address++)
        snapshot.page[bank_at[address / BANK_BYTES]].bytes[address % BANK_BYTES] = bytes[i];
    free(bytes);
}

int main(int argc, char **argv)
{
    if (argc < 3 || argc % 2 == 0)
        die(NULL, "usage: make_snapshot SNAPSHOT ENTRY [ADDRESS FILE]...");
    unsigned long entry = strtoul(argv[2], NULL, 10);
    snapshot.header[EXTRA_LENGTH] = HEADER_BYTES - COUNTER;
    snapshot.header[COUNTER] = (uint8_t)entry;
    snapshot.header[COUNTER + 1] = (uint8_t)(entry >> 8);
    snapshot.header[HARDWARE] = HARDWARE_128K;
    snapshot.header[PAGING] = PAGING_48K_ROM;
    for (int bank = 0; bank < BANKS; bank++) {
        memset(snapshot.page[bank].length, 0xFF, 2); /* which means "not compressed" */
        snapshot.page[bank].number = (uint8_t)(FIRST_PAGE + bank);
    }
    for (int i = 3; i < argc; i += 2)
        load(strtoul(argv[i], NULL, 10), argv[i + 1]);
    write_file(argv[1], &snapshot, sizeof snapshot);
    return 0;
}
