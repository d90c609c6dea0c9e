/* The converters of pack_assets. Each adds its data to one block of the Spectrum's memory, and
 * names for it to the header that the game includes. */
#ifndef TOOLS_PACK_H
#define TOOLS_PACK_H

#include <stddef.h>
#include <stdint.h>

#define SCREEN_BYTES 6912

/* Where the next byte will be loaded. */
unsigned pack_address(void);

void pack_byte(unsigned value);
void pack_word(unsigned value);
void pack_bytes(const uint8_t *bytes, size_t count);

/* The address of these bytes, which are added only if they are not there already. */
unsigned pack_once(const uint8_t *bytes, size_t count);

/* Defines PREFIX_NAME as a number. */
void pack_number(const char *prefix, const char *name, unsigned value);

/* Defines PREFIX_NAME as a pointer to the next byte, of the given type. */
void pack_pointer(const char *prefix, const char *name, const char *type);

void pack_text(const char *text_path, const char *font_path);
void pack_music(const char *path);

/* Every picture first, and then the tiles that they share. */
void pack_picture(const char *name, const char *path);
void pack_tiles(void);

void convert_screen(const char *path, uint8_t screen[SCREEN_BYTES]);

#endif
