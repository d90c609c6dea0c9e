/* A PNG picture in the Spectrum's colours, and its 8x8 cells as the game draws them. */
#ifndef TOOLS_PICTURE_H
#define TOOLS_PICTURE_H

#include <stdint.h>

#define SCREEN_BYTES 6912

/* A cell is eight rows of pixels, a colour pair for each two rows, and the one pair that stands in
 * for those four on a display without multicolour. */
#define CELL_BYTES 13

typedef struct picture {
    const char *path;
    int width, height;
    uint8_t colour[192][256];
} picture;

void picture_read(picture *art, const char *path);

/* `left` and `top` are in pixels. */
void picture_to_cell(const picture *art, int left, int top, uint8_t cell[CELL_BYTES]);

/* As it lies in the Spectrum's memory, in ordinary colour. */
void picture_to_screen(const picture *art, uint8_t screen[SCREEN_BYTES]);

#endif
