/* The font of assets/font.txt. */
#ifndef TOOLS_FONT_H
#define TOOLS_FONT_H

#include <stdint.h>

#define MOST_GLYPHS 250

typedef struct glyph {
    char character[5]; /* UTF-8 */
    uint8_t advance;   /* its width and the gap after it; bold type adds a pixel */
    uint8_t rows[8];   /* the leftmost pixel is bit 7 */
} glyph;

typedef struct font {
    glyph glyphs[MOST_GLYPHS];
    int count;
} font;

void font_read(font *typeface, const char *path);

/* The glyph of the character that `text` starts with, or null. */
const glyph *font_find(const font *typeface, const char *text);

#endif
