/* The PNG pictures. A picture becomes its size in cells and the address of each row, which has a
 * tile number for each cell. Rows that are alike are kept once. A tile is eight rows of pixels, a
 * colour pair for each two rows, and the one pair that stands in for those four on a display
 * without multicolour. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include <png.h>

#include "pack.h"
#include "source.h"

#define MOST_TILES 256
#define TILE_BYTES 13
#define BRIGHT 8 /* in a colour, above its bits for green, red and blue */
#define BRIGHT_PAIR 0x40

typedef struct picture {
    const char *path;
    int width, height;
    uint8_t colour[192][256];
} picture;

static uint8_t tiles[MOST_TILES][TILE_BYTES];
static int tile_count;

/* Palettes differ among editors, so take the nearest of the Spectrum's colours. */
static uint8_t colour_from(const uint8_t rgb[3])
{
    int colour = (rgb[1] > 96) << 2 | (rgb[0] > 96) << 1 | (rgb[2] > 96);
    bool bright = rgb[0] > 232 || rgb[1] > 232 || rgb[2] > 232;
    return (uint8_t)(colour | (bright ? BRIGHT : 0));
}

static void read_picture(picture *art, const char *path)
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

static int difference(int one, int other)
{
    static const int weight[3] = {1, 3, 4}; /* blue, red, green */
    int sum = 0;
    for (int bit = 0; bit < 3; bit++) {
        int gap = (one >> bit & 1) * (one & BRIGHT ? 4 : 3) -
                  (other >> bit & 1) * (other & BRIGHT ? 4 : 3);
        sum += weight[bit] * gap * gap;
    }
    return sum;
}

/* A pixel in a wrong colour is less noticeable than one that turns black. */
static bool looks_like_ink(int colour, int paper, int ink)
{
    return colour && (!(paper & 7) || difference(colour, ink) < difference(colour, paper));
}

static bool is_one_colour(int pair)
{
    return (pair & 7) == (pair >> 3 & 7);
}

/* A cell's single colour pair must be one that the cell already uses, or it would stand out. A cell
 * of plain stripes gets one ink on black. */
static bool may_stand_in(const uint8_t *tile, int pair)
{
    bool only_stripes = true;
    for (const uint8_t *own = tile + 8; own < tile + 12; own++) {
        if (*own == pair)
            return true;
        only_stripes &= is_one_colour(*own);
    }
    return only_stripes && !(pair >> 3 & 7);
}

/* How many pixels are wrong in one colour pair; a wrong hue counts most. Two rows of a single
 * colour look the same in multicolour whatever their pixels, so these are set here to whichever
 * suits. */
static int fit_pair(const picture *art, int left, int top, uint8_t *tile, int paper, int ink)
{
    int error = 0;
    for (int y = 0; y < 8; y++) {
        const uint8_t *colours = &art->colour[top + y][left];
        int pair = tile[8 + y / 2];
        if (is_one_colour(pair))
            tile[y] = looks_like_ink(colours[0], paper, ink) ? 0xFF : 0;
        for (int x = 0; x < 8; x++) {
            int wrong = colours[x] ^ (tile[y] << x & 0x80 ? ink : paper);
            error += wrong & 7 ? 4 : wrong && colours[x];
        }
    }
    return error;
}

static void convert_tile(const picture *art, int left, int top, uint8_t tile[TILE_BYTES])
{
    for (int y = 0; y < 8; y += 2)
        tile[8 + y / 2] = convert_block(art, left, top + y, 2, tile + y);

    int least = INT_MAX;
    int best_paper = 0;
    int best_ink = 0;
    for (int ink = 15; ink; ink--) {
        for (int paper = ink & BRIGHT; paper < ink; paper++) {
            if (!may_stand_in(tile, pair_of(paper, ink)))
                continue;
            int error = fit_pair(art, left, top, tile, paper, ink);
            if (error < least) {
                least = error;
                best_paper = paper;
                best_ink = ink;
            }
        }
    }
    fit_pair(art, left, top, tile, best_paper, best_ink);
    tile[12] = pair_of(best_paper, best_ink);
}

static unsigned number_of(const picture *art, const uint8_t tile[TILE_BYTES])
{
    for (int i = 0; i < tile_count; i++)
        if (!memcmp(tiles[i], tile, TILE_BYTES))
            return (unsigned)i;
    if (tile_count == MOST_TILES)
        die(NULL, "%s: the pictures have more than %d different cells", art->path, MOST_TILES);
    memcpy(tiles[tile_count], tile, TILE_BYTES);
    return (unsigned)tile_count++;
}

void pack_picture(const char *name, const char *path)
{
    static picture art;
    read_picture(&art, path);
    unsigned rows[192 / 8] = {0};
    for (int top = 0; top < art.height; top += 8) {
        uint8_t numbers[256 / 8];
        for (int left = 0; left < art.width; left += 8) {
            uint8_t tile[TILE_BYTES];
            convert_tile(&art, left, top, tile);
            numbers[left / 8] = (uint8_t)number_of(&art, tile);
        }
        rows[top / 8] = pack_once(numbers, (size_t)art.width / 8);
    }
    pack_pointer("picture", name, "picture");
    pack_byte((unsigned)art.width / 8);
    pack_byte((unsigned)art.height / 8);
    for (int row = 0; row < art.height / 8; row++)
        pack_word(rows[row]);
}

/* Many tiles have the same colours, so each is the number of its ink, and then its pixels. */
void pack_tiles(void)
{
    uint8_t ink[MOST_TILES] = {0};
    int inks = 0;
    pack_pointer("all", "inks", "uint8_t");
    for (int i = 0; i < tile_count; i++) {
        int twin = 0;
        while (memcmp(tiles[twin] + 8, tiles[i] + 8, TILE_BYTES - 8) != 0)
            twin++;
        ink[i] = twin < i ? ink[twin] : (uint8_t)inks++;
        if (twin == i)
            pack_bytes(tiles[i] + 8, TILE_BYTES - 8);
    }
    pack_pointer("all", "tiles", "uint8_t");
    for (int i = 0; i < tile_count; i++) {
        pack_byte(ink[i]);
        pack_bytes(tiles[i], 8);
    }
}

void convert_screen(const char *path, uint8_t screen[SCREEN_BYTES])
{
    static picture art;
    read_picture(&art, path);
    if (art.width != 256 || art.height != 192)
        die(NULL, "%s: a loading screen is 256 by 192 pixels", path);
    for (int cell = 0; cell < 768; cell++) {
        uint8_t rows[8];
        screen[6144 + cell] = convert_block(&art, cell % 32 * 8, cell / 32 * 8, 8, rows);
        for (int y = 0; y < 8; y++)
            screen[cell / 256 * 2048 + y * 256 + cell % 256] = rows[y];
    }
}
