/* Checks the last frames of a film from Fuse, in which the computer is thinking.
 *
 *     fmfconv --yuv --yuv-format 444 FILM | check_still multicolour|plain */
#include <string.h>

#include <png.h>

#include "film_reader.h"

#define BOARD_TOP 8
#define BOARD_HEIGHT 136
#define STILL_FRAMES 250

typedef uint8_t board[BOARD_HEIGHT][256];

static bool multicolour;
static board last, drawn;
static int still_frames, frames_with_change_below;

static void read_drawn_board(void)
{
    static uint8_t rgb[BOARD_HEIGHT][256][3];
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, BOARD_PATH));
    assert_true(image.width == 256 && image.height == BOARD_HEIGHT);
    image.format = PNG_FORMAT_RGB;
    assert_true(png_image_finish_read(&image, NULL, rgb, 0, NULL));
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < 256; x++)
            drawn[y][x] = colour_from(rgb[y][x][0], rgb[y][x][1], rgb[y][x][2]);
}

static int read_film(void **state)
{
    enum { BELOW = BOARD_TOP + BOARD_HEIGHT };
    static picture frame;
    static uint8_t below[192 - BELOW][256];
    (void)state;
    read_drawn_board();
    while (film_next_frame(frame)) {
        if (memcmp(frame + BOARD_TOP, last, sizeof last) != 0)
            still_frames = frames_with_change_below = 0;
        still_frames++;
        frames_with_change_below += memcmp(below, frame + BELOW, sizeof below) != 0;
        memcpy(last, frame + BOARD_TOP, sizeof last);
        memcpy(below, frame + BELOW, sizeof below);
    }
    return 0;
}

static int colours_in_cell(const uint8_t *corner)
{
    unsigned seen = 0;
    int colours = 0;
    for (int i = 0; i < 64; i++) {
        unsigned bit = 1u << corner[i / 8 * 256 + i % 8];
        colours += !(seen & bit);
        seen |= bit;
    }
    return colours;
}

static void the_board_is_still_from_frame_to_frame(void **state)
{
    (void)state;
    assert_in_range(still_frames, STILL_FRAMES, 1000);
    assert_int_not_equal(frames_with_change_below, 0); /* the game has not simply stopped */
}

static void cells_have_more_than_two_colours_only_in_multicolour(void **state)
{
    (void)state;
    int rich_cells = 0;
    for (int y = 0; y < BOARD_HEIGHT; y += 8)
        for (int x = 0; x < 256; x += 8)
            rich_cells += colours_in_cell((const uint8_t *)last + y * 256 + x) > 2;
    if (multicolour)
        assert_in_range(rich_cells, 200, 32 * 17); /* the 48 stones, and much of the wood */
    else
        assert_int_equal(rich_cells, 0);
}

/* Before the first move, the game draws only in the counts' rows and on the pits' floors. */
static bool is_bare_wood(int column, int row)
{
    static const char floors[] = "....###.###.###..###.###.###....";
    const bool has_floors = (row >= 3 && row < 7) || (row >= 10 && row < 14);
    return row != 1 && row != 15 && !(has_floors && floors[column] == '#');
}

static void the_wood_is_as_it_was_drawn(void **state)
{
    (void)state;
    int pixels = 0;
    int wrong = 0;
    for (int y = 0; y < BOARD_HEIGHT; y++) {
        for (int x = 0; x < 256; x++) {
            if (is_bare_wood(x / 8, y / 8)) {
                pixels++;
                wrong += ((last[y][x] ^ drawn[y][x]) & (multicolour ? 15 : 7)) != 0;
            }
        }
    }
    assert_in_range(wrong, 0, multicolour ? 0 : pixels / 8); /* ordinary colour loses shading */
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_is_still_from_frame_to_frame),
        cmocka_unit_test(cells_have_more_than_two_colours_only_in_multicolour),
        cmocka_unit_test(the_wood_is_as_it_was_drawn),
    };
    if (argc != 2)
        return 2;
    multicolour = !strcmp(argv[1], "multicolour");
    return cmocka_run_group_tests(tests, read_film, NULL);
}
