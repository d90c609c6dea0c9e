/* Converts the folder assets/ into what the Spectrum loads.
 *
 *     pack_assets FOLDER ADDRESS assets.bin bank.bin assets.h loading.scr */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "pack.h"
#include "picture.h"
#include "source.h"

#define BANK_ADDRESS 0xC000

typedef struct block {
    unsigned origin;
    uint8_t bytes[0x8000];
    size_t size;
} block;

static block assets, bank, *current = &assets;
static char header[0x8000] = "/* Made by pack_assets from the folder assets/. */\n";

void pack_into_bank(bool into_bank)
{
    current = into_bank ? &bank : &assets;
}

unsigned pack_address(void)
{
    return current->origin + (unsigned)current->size;
}

void pack_byte(unsigned value)
{
    if (current->size == sizeof current->bytes)
        die(NULL, "the game outgrows 48K: its assets alone pass %zu bytes", current->size);
    current->bytes[current->size++] = (uint8_t)value;
}

void pack_word(unsigned value)
{
    pack_byte(value & 0xFF);
    pack_byte(value >> 8);
}

void pack_bytes(const uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        pack_byte(bytes[i]);
}

static void define(const char *prefix, const char *name, const char *value)
{
    char macro[2 * LONGEST_NAME + 2];
    snprintf(macro, sizeof macro, "%s_%s", prefix, name);
    for (char *at = macro; *at; at++)
        *at = isalnum((uint8_t)*at) ? (char)toupper(*at) : '_';

    char start[sizeof macro + 16];
    snprintf(start, sizeof start, "#define %s ", macro);
    if (strstr(header, start))
        die(NULL, "two assets are named \"%s\"", name);
    size_t used = strlen(header);
    size_t room = sizeof header - used;
    if ((size_t)snprintf(header + used, room, "%s%s\n", start, value) >= room)
        die(NULL, "the assets have too many names");
}

void pack_number(const char *prefix, const char *name, unsigned value)
{
    char text[16];
    snprintf(text, sizeof text, "%u", value);
    define(prefix, name, text);
}

void pack_pointer(const char *prefix, const char *name, const char *type)
{
    char text[64];
    snprintf(text, sizeof text, "((const %s *)%uu)", type, pack_address());
    define(prefix, name, text);
}

static const char *path_of(char *path, const char *folder, const char *name, const char *kind)
{
    snprintf(path, FILENAME_MAX, "%s/%s.%s", folder, name, kind);
    return path;
}

int main(int argc, char **argv)
{
    if (argc != 7)
        die(NULL, "usage: pack_assets FOLDER ADDRESS assets.bin bank.bin assets.h loading.scr");
    const char *folder = argv[1];
    assets.origin = (unsigned)strtoul(argv[2], NULL, 10);
    bank.origin = BANK_ADDRESS;

    char path[FILENAME_MAX];
    char font_path[FILENAME_MAX];
    pack_text(path_of(path, folder, "text", "txt"), path_of(font_path, folder, "font", "txt"));
    pack_music(path_of(path, folder, "music", "txt"));
    pack_art(folder);
    static picture loading;
    uint8_t screen[SCREEN_BYTES];
    picture_read(&loading, path_of(path, folder, "loading", "png"));
    picture_to_screen(&loading, screen);

    write_file(argv[3], assets.bytes, assets.size);
    write_file(argv[4], bank.bytes, bank.size);
    write_file(argv[5], header, strlen(header));
    write_file(argv[6], screen, sizeof screen);
    return 0;
}
