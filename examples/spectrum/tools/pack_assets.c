/* Converts the folder assets/ into what the Spectrum loads.
 *
 *     pack_assets FOLDER ADDRESS assets.bin assets.h loading.scr */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "pack.h"
#include "source.h"

static const char *const pictures[] = {"board",   "stones",  "tray", "banner",
                                       "logo-ru", "logo-en", "cup"};

static unsigned origin;
static uint8_t block[0x8000];
static size_t block_size;
static char header[0x8000] = "/* Made by pack_assets from the folder assets/. */\n";

unsigned pack_address(void)
{
    return origin + (unsigned)block_size;
}

void pack_byte(unsigned value)
{
    if (block_size == sizeof block)
        die(NULL, "the game outgrows 48K: its assets alone pass %zu bytes", sizeof block);
    block[block_size++] = (uint8_t)value;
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

unsigned pack_once(const uint8_t *bytes, size_t count)
{
    for (size_t at = 0; at + count <= block_size; at++)
        if (!memcmp(block + at, bytes, count))
            return origin + (unsigned)at;
    pack_bytes(bytes, count);
    return pack_address() - (unsigned)count;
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
    if (argc != 6)
        die(NULL, "usage: pack_assets FOLDER ADDRESS assets.bin assets.h loading.scr");
    const char *folder = argv[1];
    origin = (unsigned)strtoul(argv[2], NULL, 10);

    char path[FILENAME_MAX];
    char font_path[FILENAME_MAX];
    pack_text(path_of(path, folder, "text", "txt"), path_of(font_path, folder, "font", "txt"));
    pack_music(path_of(path, folder, "music", "txt"));
    for (size_t i = 0; i < sizeof pictures / sizeof *pictures; i++)
        pack_picture(pictures[i], path_of(path, folder, pictures[i], "png"));
    pack_tiles();
    uint8_t screen[SCREEN_BYTES];
    convert_screen(path_of(path, folder, "loading", "png"), screen);

    write_file(argv[3], block, block_size);
    write_file(argv[4], header, strlen(header));
    write_file(argv[5], screen, sizeof screen);
    return 0;
}
