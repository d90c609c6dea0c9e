/* Checks the last frames of a film from Fuse, in which the computer is thinking.
 *
 *     fmfconv --ppm FILM | check_film multicolour|plain */
#include <string.h>

#include <png.h>

#include "support.h"

#define FILM_WIDTH 320
#define FILM_HEIGHT 240
#define BORDER_LEFT 32
#define BOARD_TOP (24 + 8)
#define BOARD_HEIGHT 136
#define STILL_FRAMES 250
#define BRIGHT 8

typedef uint8_t board[BOARD_HEIGHT][256];

static bool multicolour;
static board last, drawn;
static int still_frames, frames_with_change_below;

static uint8_t colour_from(const uint8_t *rgb)
{
    bool bright = rgb[0] > 232 || rgb[1] > 232 || rgb[2] > 232;
    return (uint8_t)(bright * BRIGHT | (rgb[1] > 96) << 2 | (rgb[0] > 96) << 1 | (rgb[2] > 96));
}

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
            drawn[y][x] = colour_from(rgb[y][x]);
}

/* A frame's header is lines of text, of which the last is the largest value. */
static bool skip_header(void)
{
    char line[256];
    while (fgets(line, sizeof line, stdin))
        if (!strcmp(line, "255\n"))
            return true;
    return false;
}

static int read_film(void **state)
{
    static uint8_t rgb[FILM_HEIGHT][FILM_WIDTH][3];
    static uint8_t below[FILM_HEIGHT - BOARD_TOP - BOARD_HEIGHT][FILM_WIDTH][3];
    static board now;
    (void)state;
    read_drawn_board();
    while (skip_header()) {
        assert_int_equal(fread(rgb, sizeof rgb, 1, stdin), 1);
        for (int y = 0; y < BOARD_HEIGHT; y++)
            for (int x = 0; x < 256; x++)
                now[y][x] = colour_from(rgb[BOARD_TOP + y][BORDER_LEFT + x]);
        if (memcmp(now, last, sizeof now))
            still_frames = frames_with_change_below = 0;
        still_frames++;
        frames_with_change_below += memcmp(below, rgb[BOARD_TOP + BOARD_HEIGHT], sizeof below) != 0;
        memcpy(last, now, sizeof now);
        memcpy(below, rgb[BOARD_TOP + BOARD_HEIGHT], sizeof below);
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
        assert_in_range(rich_cells, 48, 32 * 17); /* every stone, at least */
    else
        assert_int_equal(rich_cells, 0);
}

/* Stones and counts are drawn only in cells that have some black. */
static bool is_bare_wood(int left, int top)
{
    for (int i = 0; i < 64; i++)
        if (!drawn[top + i / 8][left + i % 8])
            return false;
    return true;
}

static void the_wood_is_as_it_was_drawn(void **state)
{
    (void)state;
    int pixels = 0;
    int wrong = 0;
    for (int y = 0; y < BOARD_HEIGHT; y++) {
        for (int x = 0; x < 256; x++) {
            if (is_bare_wood(x / 8 * 8, y / 8 * 8)) {
                pixels++;
                wrong += ((last[y][x] ^ drawn[y][x]) & (multicolour ? 15 : 7)) != 0;
            }
        }
    }
    assert_in_range(pixels, 10000, sizeof last);
    assert_in_range(wrong, 0, multicolour ? 0 : pixels / 20);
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
