#include "film_reader.h"

#include <string.h>

#define FILM_WIDTH 320
#define FILM_HEIGHT 240
#define BORDER_LEFT 32
#define BORDER_TOP 24

uint8_t colour_from(int red, int green, int blue)
{
    bool bright = red > 232 || green > 232 || blue > 232;
    return (uint8_t)(bright * BRIGHT | (green > 96) << 2 | (red > 96) << 1 | (blue > 96));
}

/* By ITU-R BT.601. */
static uint8_t colour_from_yuv(int y, int u, int v)
{
    int light = 298 * (y - 16);
    u -= 128;
    v -= 128;
    return colour_from((light + 409 * v) / 256, (light - 100 * u - 208 * v) / 256,
                       (light + 516 * u) / 256);
}

bool film_next_frame(picture frame)
{
    static uint8_t planes[3][FILM_HEIGHT][FILM_WIDTH];
    static bool begun;
    char line[256];
    if (!begun) {
        assert_non_null(fgets(line, sizeof line, stdin));
        assert_non_null(strstr(line, "YUV4MPEG2 W320 H240 "));
        begun = true;
    }
    if (!fgets(line, sizeof line, stdin))
        return false;
    assert_int_equal(fread(planes, sizeof planes, 1, stdin), 1);
    for (int y = BORDER_TOP; y < BORDER_TOP + 192; y++)
        for (int x = BORDER_LEFT; x < BORDER_LEFT + 256; x++)
            frame[y - BORDER_TOP][x - BORDER_LEFT] =
                colour_from_yuv(planes[0][y][x], planes[1][y][x], planes[2][y][x]);
    return true;
}
