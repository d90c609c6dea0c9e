/* Which pictures the game has. Each becomes its columns, its rows, and its cells column by column:
 * in that order, the board's next pit is near enough to be compressed as a copy of the last. */
#include <stdio.h>

#include "pack.h"
#include "picture.h"
#include "source.h"

/* In cells. No columns means the whole file. */
typedef struct part {
    int column, row, columns, rows;
} part;

typedef struct art {
    const char *name, *file;
    part cut;
} art;

/* The interrupt draws these, or the game picks single cells from them. */
static const art plain_art[] = {
    {"stones", "stones", {0, 0, 4, 5}},
    {"bar", "bar", {0, 0, 3, 2}},
    {"pit", "board", {8, 3, 3, 4}},
};

static const art packed_art[] = {
    {"board", "board", {0, 0, 32, 17}},
    {"kalah", "board", {1, 3, 2, 11}},
    {"arrow-right", "marks", {0, 0, 3, 2}},
    {"arrow-left", "marks", {3, 0, 3, 2}},
    {"star", "marks", {6, 0, 3, 2}},
    {"tray", "tray", {0}},
    {"logo", "logo", {0}},
    {"letter-l", "logo-latin", {0, 0, 6, 5}},
    {"letter-h", "logo-latin", {6, 0, 6, 5}},
    {"banner", "banner", {0}},
    {"panel", "panel", {0}},
    {"cup", "cup", {0}},
    {"computer", "computer", {0}},
    {"scales", "scales", {0}},
};

static uint8_t cells[32 * 24 * CELL_BYTES];

/* Writes the picture's size, fills `cells`, and returns their bytes. */
static int convert(const char *folder, const art *which)
{
    static picture whole;
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s.png", folder, which->file);
    picture_read(&whole, path);
    const part cut =
        which->cut.columns ? which->cut : (part){0, 0, whole.width / 8, whole.height / 8};
    const int right = 8 * (cut.column + cut.columns), bottom = 8 * (cut.row + cut.rows);
    if (right > whole.width || bottom > whole.height)
        die(NULL, "%s: the game needs at least %d by %d pixels", path, right, bottom);

    pack_byte((unsigned)cut.columns);
    pack_byte((unsigned)cut.rows);
    int size = 0;
    for (int left = 8 * cut.column; left < right; left += 8)
        for (int top = 8 * cut.row; top < bottom; top += 8, size += CELL_BYTES)
            picture_to_cell(&whole, left, top, cells + size);
    return size;
}

void pack_art(const char *folder)
{
    for (size_t i = 0; i < sizeof plain_art / sizeof *plain_art; i++) {
        pack_pointer("picture", plain_art[i].name, "uint8_t");
        pack_bytes(cells, (size_t)convert(folder, &plain_art[i]));
    }
    for (size_t i = 0; i < sizeof packed_art / sizeof *packed_art; i++) {
        pack_pointer("packed", packed_art[i].name, "uint8_t");
        pack_compressed(cells, convert(folder, &packed_art[i]));
    }
}
