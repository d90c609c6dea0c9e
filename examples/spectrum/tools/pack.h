/* The converters of pack_assets. Each adds its data to a block of the Spectrum's memory, and
 * names for it to the header that the game includes. */
#ifndef TOOLS_PACK_H
#define TOOLS_PACK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Chooses the block that is added to: that of a 128K's bank, or the one that every model has. */
void pack_into_bank(bool into_bank);

/* Where the next byte will be loaded. */
unsigned pack_address(void);

void pack_byte(unsigned value);
void pack_word(unsigned value);
void pack_bytes(const uint8_t *bytes, size_t count);
void pack_compressed(const uint8_t *bytes, int count);

/* Defines PREFIX_NAME as a number. */
void pack_number(const char *prefix, const char *name, unsigned value);

/* Defines PREFIX_NAME as a pointer to the next byte, of the given type. */
void pack_pointer(const char *prefix, const char *name, const char *type);

void pack_text(const char *text_path, const char *font_path);
void pack_music(const char *path);
void pack_art(const char *folder);

#endif
