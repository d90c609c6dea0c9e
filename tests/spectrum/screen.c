#include "screen.h"

#include <string.h>

#include "font.h"
#include "source.h"

#define PATIENCE_FRAMES 1000
#define KALAH_TOP 32
#define KALAH_BOTTOM 120
#define LIT_SEGMENT 0x7E

static const int pit_columns[6] = {4, 8, 12, 17, 21, 25};
static const int kalah_columns[2] = {29, 1};
static const int count_lines[2] = {128, 16};
static const int pit_lines[2] = {88, 32};

uint8_t *screen_byte(int column, int line)
{
    return &zx.memory[0x4000 + line / 64 * 2048 + line % 8 * 256 + line % 64 / 8 * 32 + column];
}

static uint8_t pixels_at(int column, int line)
{
    return *screen_byte(column, line);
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

static slices slices_seen(area where)
{
    slices seen = {{0}, 0, 0};
    for (int y = 0; y < 8; y++)
        for (int x = 0; x < 8 * where.columns; x++)
            if (pixels_at(where.column + x / 8, where.line + y) << x % 8 & 0x80)
                add_pixel(&seen, x, y);
    return seen;
}

static bool are_alike(const slices *one, const slices *other)
{
    int width = one->end - one->first;
    return other->end - other->first == width &&
           !memcmp(one->bits + one->first, other->bits + other->first, (size_t)width);
}

bool screen_says(area where, const char *text)
{
    slices seen = slices_seen(where), bold = slices_of_text(text, 1);
    if (are_alike(&seen, &bold))
        return true;
    slices thin = slices_of_text(text, 0);
    return are_alike(&seen, &thin);
}

int screen_number(area where)
{
    static slices numbers[100];
    slices seen = slices_seen(where);
    for (int number = 0; number < 100; number++) {
        if (!numbers[number].end) {
            char digits[12];
            snprintf(digits, sizeof digits, "%d", number);
            numbers[number] = slices_of_text(digits, 1);
        }
        if (are_alike(&seen, &numbers[number]))
            return number;
    }
    return -1;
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

area screen_floor(int side, int pit)
{
    return (area){column_of(side, pit), pit_lines[side], 3};
}

static int count_of(int side, int pit)
{
    return screen_number((area){column_of(side, pit), count_lines[side], pit ? 3 : 2});
}

bool screen_count_is(int side, int pit, int stones)
{
    return count_of(side, pit) == stones;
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

/* By its top and bottom, since its highlight may be ink or paper. */
static bool is_stone(int column, int line)
{
    return pixels_at(column, line) == 0x3C && pixels_at(column, line + 1) == 0x7E &&
           pixels_at(column, line + 6) == 0x7E && pixels_at(column, line + 7) == 0x3C;
}

static int whole_stones(int side, int pit)
{
    int stones = 0;
    for (int column = column_of(side, pit); column < column_of(side, pit) + 3; column++)
        for (int line = pit_lines[side]; line <= pit_lines[side] + 24; line += 2)
            stones += is_stone(column, line);
    return stones;
}

int screen_hand_column(void)
{
    for (int column = GROOVE.column; column < GROOVE.column + GROOVE.columns; column++)
        if (is_stone(column, GROOVE.line))
            return column;
    return 0;
}

static int stones_in_hand(void)
{
    static const char *const words[] = {"", "Ещё один ход!", "Захват!", "Партия окончена"};
    const int column = screen_hand_column(), end = GROOVE.column + GROOVE.columns;
    for (size_t i = 0; !column && i < COUNT_OF(words); i++)
        if (screen_says(GROOVE, words[i]))
            return 0;
    int stones = column ? screen_number((area){column + 1, GROOVE.line, end - column - 1}) : 0;
    if (stones < 1 || !screen_says((area){GROOVE.column, GROOVE.line, column - GROOVE.column}, ""))
        fail_msg("in frame %ld, the groove is torn", zx.frames);
    return stones;
}

/* Past ten in a pit, stones are drawn smaller. */
int screen_all_stones(void)
{
    int stones = stones_in_hand();
    for (int place = 0; place < 14; place++) {
        int side = place / 7, pit = place % 7, count = count_of(side, pit);
        if (count < 0 || (pit && count <= 10 && whole_stones(side, pit) != count))
            fail_msg("in frame %ld, pit %d of side %d is torn", zx.frames, pit, side);
        stones += count;
    }
    return stones;
}

/* By its two middle rows, in each place that a block has for one or two. */
static bool is_small_stone(int column, int line)
{
    const uint8_t middle = pixels_at(column, line + 1);
    return middle == pixels_at(column, line + 2) &&
           (middle == 0xF8 || middle == 0x3E || middle == 0x1F || middle == 0xEE);
}

int screen_kalah_height(int side)
{
    int line = KALAH_TOP;
    while (line < KALAH_BOTTOM && !is_small_stone(kalah_columns[side], line))
        line += 4;
    return KALAH_BOTTOM - line;
}

/* Under multicolour, the cell keeps the pair of its last two lines. */
int screen_paper_of(int side, int pit)
{
    return zx.memory[0x5800 + count_lines[side] / 8 * 32 + column_of(side, pit)] >> 3 & 7;
}

int screen_pit_on_paper(int paper)
{
    int found = 0;
    for (int i = 0; i < 12; i++) {
        if (screen_paper_of(i / 6, i % 6 + 1) == paper) {
            assert_int_equal(found, 0);
            found = 8 * (i / 6) + i % 6 + 1;
        }
    }
    return found;
}

/* By a row near its top, where an arrow has only its head. */
sign screen_sign(int side, int pit)
{
    switch (pixels_at(column_of(side, pit) + 1, pit_lines[side] + 12)) {
    case 0x70:
        return ARROW_LEFT;
    case 0x0E:
        return ARROW_RIGHT;
    case 0xFF:
        return STAR;
    default:
        return NO_SIGN;
    }
}

int screen_bar(int bar)
{
    int segments = 0;
    for (int line = 168; line < 192; line++)
        segments += pixels_at(bar, line) == LIT_SEGMENT;
    return segments;
}

int screen_all_bars(void)
{
    int segments = 0;
    for (int bar = 0; bar < 32; bar++)
        segments += screen_bar(bar);
    return segments;
}
