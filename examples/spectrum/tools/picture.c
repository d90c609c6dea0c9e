#include "picture.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include <png.h>

#include "source.h"

#define BRIGHT 8 /* in a colour, above its bits for green, red and blue */
#define RED 2
#define BRIGHT_PAIR 0x40

/* Palettes differ among editors, so take the nearest of the Spectrum's colours. */
static uint8_t colour_from(const uint8_t rgb[3])
{
    int colour = (rgb[1] > 96) << 2 | (rgb[0] > 96) << 1 | (rgb[2] > 96);
    bool bright = rgb[0] > 232 || rgb[1] > 232 || rgb[2] > 232;
    return (uint8_t)(colour | (bright ? BRIGHT : 0));
}

void picture_read(picture *art, const char *path)
{
    static uint8_t rgb[192][256][3];
    const png_color black = {0, 0, 0};
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&image, path))
        die(NULL, "%s: %s", path, image.message);
    if (image.width % 8 || image.height % 8 || image.width > 256 || image.height > 192)
        die(NULL, "%s: %u by %u pixels is not whole 8x8 cells within 256 by 192", path, image.width,
            image.height);
    image.format = PNG_FORMAT_RGB;
    if (!png_image_finish_read(&image, &black, rgb, sizeof rgb[0], NULL))
        die(NULL, "%s: %s", path, image.message);
    art->path = path;
    art->width = (int)image.width;
    art->height = (int)image.height;
    for (int y = 0; y < art->height; y++)
        for (int x = 0; x < art->width; x++)
            art->colour[y][x] = colour_from(rgb[y][x]);
}

static uint8_t pair_of(int paper, int ink)
{
    bool bright = !ink || ink & BRIGHT;
    return (uint8_t)((bright ? BRIGHT_PAIR : 0) | (paper & 7) << 3 | (ink & 7));
}

/* Converts a block 8 pixels wide, with its darker colour as paper, and returns its colour pair. */
static uint8_t convert_block(const picture *art, int left, int top, int height, uint8_t *rows)
{
    int paper = INT_MAX;
    int ink = 0;
    for (int i = 0; i < 8 * height; i++) {
        int colour = art->colour[top + i / 8][left + i % 8];
        paper = colour < paper ? colour : paper;
        ink = colour > ink ? colour : ink;
    }
    memset(rows, 0, (size_t)height);
    for (int i = 0; i < 8 * height; i++) {
        int colour = art->colour[top + i / 8][left + i % 8];
        if ((colour != paper && colour != ink) || (paper && (paper ^ ink) & BRIGHT))
            die(NULL, "%s: the 8x%d block at x=%d, y=%d needs two colours of one brightness",
                art->path, height, left, top);
        if (colour != paper)
            rows[i / 8] |= (uint8_t)(0x80 >> i % 8);
    }
    return pair_of(paper, ink);
}

static bool is_one_colour(int pair)
{
    return (pair & 7) == (pair >> 3 & 7);
}

/* A cell's single colour pair must have hues that the cell already pairs, or it would stand out. A
 * cell of plain stripes gets one ink on black. */
static bool may_stand_in(const uint8_t *cell, int pair)
{
    bool only_stripes = true;
    for (const uint8_t *own = cell + 8; own < cell + 12; own++) {
        if (!((*own ^ pair) & ~BRIGHT_PAIR))
            return true;
        only_stripes &= is_one_colour(*own);
    }
    return only_stripes && !(pair >> 3 & 7);
}

/* The Spectrum numbers its hues from dark to light. A pixel that turns black is the most
 * noticeable, and black that turns dark is the least. Where brightness is mixed, figures on black
 * look better bright, and wood looks better dim. */
static int error_of(const uint8_t colours[8], int pixels, int paper, int ink)
{
    const int better_brightness = paper & 7 ? 0 : BRIGHT;
    int error = 0;
    for (int x = 0; x < 8; x++) {
        const int shown = pixels << x & 0x80 ? ink : paper, hue = shown & 7;
        if (!colours[x] && hue <= RED)
            error += hue;
        else if (hue != (colours[x] & 7))
            error += abs(hue - (colours[x] & 7)) * 4 + (hue ? 4 : 16);
        else if (hue && shown != colours[x])
            error += (shown & BRIGHT) == better_brightness ? 1 : 4;
    }
    return error;
}

/* How wrong the cell looks in one colour pair. Two rows look the same in multicolour with their ink
 * and paper exchanged, so they are exchanged here where that suits. Black stays the paper, since
 * the game lights a pit by colouring it. */
static int fit_pair(const picture *art, int left, int top, uint8_t *cell, int paper, int ink)
{
    int total = 0;
    for (int y = 0; y < 8; y += 2) {
        int as_it_is = 0, exchanged = 0;
        for (int row = y; row < y + 2; row++) {
            as_it_is += error_of(&art->colour[top + row][left], cell[row], paper, ink);
            exchanged += error_of(&art->colour[top + row][left], cell[row] ^ 0xFF, paper, ink);
        }
        uint8_t *pair = &cell[8 + y / 2];
        if (exchanged < as_it_is && *pair >> 3 & 7) {
            *pair = (uint8_t)((*pair & BRIGHT_PAIR) | (*pair & 7) << 3 | (*pair >> 3 & 7));
            cell[y] ^= 0xFF;
            cell[y + 1] ^= 0xFF;
            as_it_is = exchanged;
        }
        total += as_it_is;
    }
    return total;
}

void picture_to_cell(const picture *art, int left, int top, uint8_t cell[CELL_BYTES])
{
    for (int y = 0; y < 8; y += 2)
        cell[8 + y / 2] = convert_block(art, left, top + y, 2, cell + y);

    int least = INT_MAX;
    int best_paper = 0;
    int best_ink = 0;
    for (int ink = 15; ink; ink--) {
        for (int paper = ink & BRIGHT; paper < ink; paper++) {
            if (!may_stand_in(cell, pair_of(paper, ink)))
                continue;
            uint8_t trial[CELL_BYTES];
            memcpy(trial, cell, CELL_BYTES - 1);
            int error = fit_pair(art, left, top, trial, paper, ink);
            if (error < least) {
                least = error;
                best_paper = paper;
                best_ink = ink;
            }
        }
    }
    fit_pair(art, left, top, cell, best_paper, best_ink);
    cell[12] = pair_of(best_paper, best_ink);
}

void picture_to_screen(const picture *art, uint8_t screen[SCREEN_BYTES])
{
    if (art->width != 256 || art->height != 192)
        die(NULL, "%s: a loading screen is 256 by 192 pixels", art->path);
    for (int cell = 0; cell < 768; cell++) {
        uint8_t rows[8];
        screen[6144 + cell] = convert_block(art, cell % 32 * 8, cell / 32 * 8, 8, rows);
        for (int y = 0; y < 8; y++)
            screen[cell / 256 * 2048 + y * 256 + cell % 256] = rows[y];
    }
}
