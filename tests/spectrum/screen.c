#include "screen.h"

#include <string.h>

#include "font.h"
#include "source.h"

#define PATIENCE_FRAMES 1000

static const int pit_columns[6] = {4, 8, 12, 17, 21, 25};
static const int kalah_columns[2] = {29, 1};
static const int count_lines[2] = {128, 16};
static const int pit_lines[2] = {88, 32};

static uint8_t stone[8];

static uint8_t pixels_at(int column, int line)
{
    return zx.memory[0x4000 + line / 64 * 2048 + line % 8 * 256 + line % 64 / 8 * 32 + column];
}

/* Text is compared as upright slices one pixel wide, without the blank ones at its ends. */
typedef struct slices {
    uint8_t bits[512];
    int first, end;
} slices;

static void add_pixel(slices *to, int x, int y)
{
    to->bits[x] |= (uint8_t)(1 << y);
    if (!to->end || x < to->first)
        to->first = x;
    if (x >= to->end)
        to->end = x + 1;
}

static slices slices_of_text(const char *text, int bold)
{
    static font typeface;
    if (!typeface.count)
        font_read(&typeface, FONT_PATH);
    slices result = {{0}, 0, 0};
    for (int left = 0; *text; text += character_size(text)) {
        const glyph *letter = font_find(&typeface, text);
        assert_non_null(letter);
        for (int i = 0; i < 64; i++) {
            if (letter->rows[i / 8] << i % 8 & 0x80) {
                add_pixel(&result, left + i % 8, i / 8);
                add_pixel(&result, left + i % 8 + bold, i / 8);
            }
        }
        left += letter->advance + bold;
    }
    return result;
}

bool screen_says(area where, const char *text)
{
    slices seen = {{0}, 0, 0};
    for (int y = 0; y < 8; y++)
        for (int x = 0; x < 8 * where.columns; x++)
            if (pixels_at(where.column + x / 8, where.line + y) << x % 8 & 0x80)
                add_pixel(&seen, x, y);
    for (int bold = 1; bold >= 0; bold--) {
        slices wanted = slices_of_text(text, bold);
        int width = wanted.end - wanted.first;
        if (seen.end - seen.first == width &&
            !memcmp(seen.bits + seen.first, wanted.bits + wanted.first, (size_t)width))
            return true;
    }
    return false;
}

void await_text(area where, const char *text)
{
    for (int frames = 0; !screen_says(where, text); frames++) {
        if (frames == PATIENCE_FRAMES)
            fail_msg("by frame %ld, line %d never said \"%s\"", zx.frames, where.line, text);
        run_frames(1);
    }
}

static int column_of(int side, int pit)
{
    return pit ? pit_columns[side == KALAH_SOUTH ? pit - 1 : 6 - pit] : kalah_columns[side];
}

bool screen_count_is(int side, int pit, int stones)
{
    char digits[12];
    snprintf(digits, sizeof digits, "%d", stones);
    return screen_says((area){column_of(side, pit), count_lines[side], pit ? 3 : 2}, digits);
}

bool screen_counts_are(const kalah_position *position)
{
    for (int side = 0; side < 2; side++)
        for (int pit = 0; pit <= 6; pit++)
            if (!screen_count_is(side, pit,
                                 pit ? position->pit[side][pit - 1] : position->kalah[side]))
                return false;
    return true;
}

void screen_learn_stone(area where)
{
    for (int y = 0; y < 8; y++)
        stone[y] = pixels_at(where.column, where.line + y);
    assert_int_not_equal(stone[4], 0);
}

int screen_whole_stones(int side, int pit)
{
    int stones = 0;
    for (int column = column_of(side, pit); column < column_of(side, pit) + 3; column++) {
        for (int line = pit_lines[side]; line <= pit_lines[side] + 24; line += 2) {
            int y = 0;
            while (y < 8 && pixels_at(column, line + y) == stone[y])
                y++;
            stones += y == 8;
        }
    }
    return stones;
}

/* The cursor's count is the only one on coloured paper. */
int screen_cursor(int *side)
{
    int found = -1;
    for (int i = 0; i < 12; i++) {
        if (zx.memory[0x5800 + count_lines[i / 6] / 8 * 32 + pit_columns[i % 6]] & 0x38) {
            assert_int_equal(found, -1);
            found = i;
        }
    }
    assert_int_not_equal(found, -1);
    *side = found / 6;
    return found % 6;
}

int screen_bar(int bar)
{
    int segments = 0;
    for (int line = 168; line < 192; line++)
        segments += pixels_at(bar, line) != 0;
    return segments;
}

int screen_all_bars(void)
{
    int segments = 0;
    for (int bar = 0; bar < 32; bar++)
        segments += screen_bar(bar);
    return segments;
}
