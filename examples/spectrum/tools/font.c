#include "font.h"

#include <string.h>

#include "source.h"

#define WIDEST 7

const glyph *font_find(const font *typeface, const char *text)
{
    for (int i = 0; i < typeface->count; i++)
        if (!strncmp(typeface->glyphs[i].character, text, (size_t)character_size(text)))
            return &typeface->glyphs[i];
    return NULL;
}

static void add_character(font *typeface, const source *file, const char *word)
{
    const char *character = strcmp(word, "␣") ? word : " ";
    size_t size = (size_t)character_size(character);
    if (character[size])
        die(file, "\"%s\" is not one character", word);
    if (font_find(typeface, character))
        die(file, "\"%s\" is drawn twice", word);
    if (typeface->count == MOST_GLYPHS)
        die(file, "more than %d characters", MOST_GLYPHS);
    memcpy(typeface->glyphs[typeface->count++].character, character, size);
}

static void read_row(glyph *letter, int row, source *file)
{
    const char *pixels = source_need_word(file, "a character's row of pixels");
    size_t width = strlen(pixels);
    if (strspn(pixels, ".#") != width || width > WIDEST)
        die(file, "\"%s\" is not a row of up to %d \".\" and \"#\"", pixels, WIDEST);
    if (row && width + 1 != letter->advance)
        die(file, "the rows of \"%s\" differ in width", letter->character);
    letter->advance = (uint8_t)(width + 1);
    for (size_t x = 0; x < width; x++)
        if (pixels[x] == '#')
            letter->rows[row] |= (uint8_t)(0x80 >> x);
}

void font_read(font *typeface, const char *path)
{
    memset(typeface, 0, sizeof *typeface);
    source file;
    for (source_open(&file, path); source_next_line(&file);) {
        int first = typeface->count;
        for (const char *word; (word = source_word(&file));)
            add_character(typeface, &file, word);
        for (int row = 0; row < 8; row++) {
            if (!source_next_line(&file))
                die(&file, "a character needs eight rows");
            for (int i = first; i < typeface->count; i++)
                read_row(&typeface->glyphs[i], row, &file);
            source_end_of_line(&file);
        }
    }
}
