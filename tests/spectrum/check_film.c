/* Checks the last frames of a film from Fuse, in which the computer is thinking.
 *
 *     fmfconv --yuv --yuv-format 444 FILM | check_film multicolour|plain */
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

static uint8_t colour_from(int red, int green, int blue)
{
    bool bright = red > 232 || green > 232 || blue > 232;
    return (uint8_t)(bright * BRIGHT | (green > 96) << 2 | (red > 96) << 1 | (blue > 96));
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
            drawn[y][x] = colour_from(rgb[y][x][0], rgb[y][x][1], rgb[y][x][2]);
}

typedef uint8_t planes[3][FILM_HEIGHT][FILM_WIDTH];

/* From Y, U and V, by ITU-R BT.601. */
static uint8_t colour_in_film(planes frame, int x, int y)
{
    int light = 298 * (frame[0][y][x] - 16);
    int u = frame[1][y][x] - 128;
    int v = frame[2][y][x] - 128;
    return colour_from((light + 409 * v) / 256, (light - 100 * u - 208 * v) / 256,
                       (light + 516 * u) / 256);
}

static int read_film(void **state)
{
    static planes frame;
    static uint8_t below[FILM_HEIGHT - BOARD_TOP - BOARD_HEIGHT][FILM_WIDTH];
    static board now;
    char line[256];
    (void)state;
    read_drawn_board();
    assert_non_null(fgets(line, sizeof line, stdin));
    assert_non_null(strstr(line, "YUV4MPEG2 W320 H240 "));
    while (fgets(line, sizeof line, stdin)) {
        assert_int_equal(fread(frame, sizeof frame, 1, stdin), 1);
        for (int y = 0; y < BOARD_HEIGHT; y++)
            for (int x = 0; x < 256; x++)
                now[y][x] = colour_in_film(frame, BORDER_LEFT + x, BOARD_TOP + y);
        if (memcmp(now, last, sizeof now) != 0)
            still_frames = frames_with_change_below = 0;
        still_frames++;
        const void *under_board = frame[0] + BOARD_TOP + BOARD_HEIGHT;
        frames_with_change_below += memcmp(below, under_board, sizeof below) != 0;
        memcpy(last, now, sizeof now);
        memcpy(below, under_board, sizeof below);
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
