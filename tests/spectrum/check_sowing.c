/* Checks every frame of a film from Fuse, in which the computer plays itself from the usual start.
 *
 *     fmfconv --yuv --yuv-format 444 FILM | check_sowing */
#include "film_reader.h"
#include "screen.h"

static picture frame;

/* The screen's readers want pixels. Paper is black, blue, red, or a marked count's magenta. */
static void recover_pixels(void)
{
    for (int y = 0; y < 192; y++) {
        bool has_counts = y / 8 == 2 || y / 8 == 16;
        for (int x = 0; x < 256; x++) {
            int colour = frame[y][x] % BRIGHT;
            uint8_t *pixels = screen_byte(x / 8, y);
            *pixels =
                (uint8_t)(*pixels << 1 | (colour > RED && !(has_counts && colour == MAGENTA)));
        }
    }
}

/* A floor is dark, lit blue or lit red, and never in patches. Its own shading is a dim red. */
static bool is_lit(area floor)
{
    unsigned papers = 0;
    for (int y = floor.line; y < floor.line + 32; y++)
        for (int x = 8 * floor.column; x < 8 * (floor.column + floor.columns); x++)
            if (frame[y][x] % BRIGHT <= BLUE || frame[y][x] == (BRIGHT | RED))
                papers |= 1u << frame[y][x];
    if (papers & (papers - 1))
        fail_msg("in frame %ld, the pit at column %d is patchy", zx.frames, floor.column);
    return papers != 1u << BLACK;
}

static void no_frame_is_torn(void **state)
{
    const kalah_position start = start_of(KALAH_STANDARD, 6, 4);
    int steps = 0, lit = 0, column = 0;
    (void)state;
    for (; !screen_counts_are(&start); zx.frames++) {
        assert_true(film_next_frame(frame));
        recover_pixels();
    }
    for (; film_next_frame(frame); zx.frames++) {
        recover_pixels();
        assert_int_equal(screen_all_stones(), 48);
        steps += screen_hand_column() != column;
        column = screen_hand_column();
        for (int i = 0; i < 12; i++)
            lit += is_lit(screen_floor(i / 6, i % 6 + 1));
    }
    assert_true(steps > 50 && lit > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_frame_is_torn)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
