#include "draw.h"

#include "clock.h"
#include "settings.h"

#define PICTURE_CELLS 2 /* after its width and height */
#define PAGE_COLUMN 2
#define PAGE_COLUMNS 29

#define BRIGHT(ink) (0x40 | (ink))
#define PAPER(colour) ((colour) << 3)
enum { RED = 2, MAGENTA, GREEN, CYAN, YELLOW, WHITE };

const uint8_t ink_white[] = {BRIGHT(WHITE), BRIGHT(WHITE), BRIGHT(WHITE), WHITE, BRIGHT(WHITE)};
const uint8_t ink_gold[] = {BRIGHT(WHITE), BRIGHT(YELLOW), BRIGHT(YELLOW), YELLOW, BRIGHT(YELLOW)};
const uint8_t ink_ice[] = {BRIGHT(WHITE), BRIGHT(CYAN), BRIGHT(CYAN), CYAN, BRIGHT(CYAN)};
const uint8_t ink_quiet[] = {CYAN, CYAN, CYAN, CYAN, CYAN};
const uint8_t ink_alarm[] = {BRIGHT(RED), BRIGHT(RED), BRIGHT(RED), BRIGHT(RED), BRIGHT(RED)};
const uint8_t ink_cursor[] = {BRIGHT(PAPER(WHITE)), BRIGHT(PAPER(CYAN)), BRIGHT(PAPER(CYAN)),
                              PAPER(CYAN), BRIGHT(PAPER(CYAN))};

box here;

static const uint8_t *codes; /* the next character to draw */
static uint16_t entry;

const uint8_t *ink_rainbow(void)
{
    static const uint8_t rainbow[8 + 4] = {BRIGHT(WHITE),  BRIGHT(YELLOW), BRIGHT(YELLOW),
                                           BRIGHT(GREEN),  BRIGHT(GREEN),  BRIGHT(CYAN),
                                           BRIGHT(CYAN),   BRIGHT(WHITE),  BRIGHT(WHITE),
                                           BRIGHT(YELLOW), BRIGHT(YELLOW), BRIGHT(GREEN)};
    return rainbow + (clock_frames >> 2 & 7);
}

void draw_in(const box *room) FASTCALL
{
    here = *room;
}

/* A glyph has 9 bytes, and a tile 13. Shifts and sums, as sccz80 multiplies slowly. */
static const uint8_t *glyph_of(uint8_t code) FASTCALL
{
    entry = (uint8_t)(code - CODE_FIRST_GLYPH);
    return ALL_GLYPHS + (entry << 3) + entry;
}

static void find_text(uint8_t text) FASTCALL
{
    codes = (const uint8_t *)(uintptr_t)ALL_TEXTS[2 * text + settings[SETTING_LANGUAGE]];
}

static void align(void)
{
    uint16_t spare = (uint16_t)(here.columns * 8 + 1); /* the last gap takes no room */
    for (const uint8_t *code = codes; *code; code++)
        spare -= (uint16_t)(*glyph_of(*code) + strip_bold);
    strip_x = (uint8_t)(here.style & ALIGN_CENTRE ? spare >> 1 : spare - 1);
}

/* Draws up to the end of the line; a null ink leaves the colours alone. */
static void draw_line(const uint8_t *ink) FASTCALL
{
    static const uint8_t *block;
    static uint8_t end;
    strip_bold = (here.style & BOLD) != 0;
    strip_x = 0;
    strip_clear(here.columns);
    if (here.style & (ALIGN_CENTRE | ALIGN_RIGHT))
        align();
    while (*codes >= CODE_FIRST_GLYPH)
        strip_add(glyph_of(*codes++));

    block = strip;
    end = (uint8_t)(here.column + here.columns);
    pen_line = here.line;
    for (pen_column = here.column; pen_column != end; pen_column++) {
        screen_put(block);
        if (ink)
            display_paint(ink);
        block += 8;
    }
}

void draw_text(uint8_t text, const uint8_t *ink)
{
    find_text(text);
    draw_line(ink);
}

/* Below 100. The digits are the font's first glyphs. */
void draw_number(uint8_t number, const uint8_t *ink)
{
    static uint8_t digits[3];
    digits[0] = CODE_FIRST_GLYPH;
    for (; number >= 10; number -= 10)
        digits[0]++;
    digits[1] = (uint8_t)(CODE_FIRST_GLYPH + number);
    codes = digits[0] == CODE_FIRST_GLYPH ? digits + 1 : digits;
    draw_line(ink);
}

void draw_ink(const uint8_t *ink) FASTCALL
{
    uint8_t end = (uint8_t)(here.column + here.columns);
    pen_line = here.line;
    for (pen_column = here.column; pen_column != end; pen_column++)
        display_paint(ink);
}

static void draw_tile(uint8_t number) FASTCALL
{
    static const uint8_t *tile;
    entry = number;
    tile = ALL_TILES + (entry << 3) + (entry << 2) + entry;
    screen_put(tile);
    display_paint(tile + 8);
}

void draw_stones(uint8_t stones, uint8_t colour)
{
    entry = (uint16_t)((stones - 1) * STONE_COLOURS + (colour & (STONE_COLOURS - 1)));
    draw_tile(PICTURE_STONES[PICTURE_CELLS + entry]);
}

void draw_page(uint8_t text, uint8_t line)
{
    uint8_t paragraph = 0;
    uint8_t ending = CODE_PARAGRAPH;
    find_text(text);
    here.column = PAGE_COLUMN;
    here.columns = PAGE_COLUMNS;
    here.line = line;
    here.style = ALIGN_LEFT;
    while (ending != CODE_END) {
        if (ending == CODE_PARAGRAPH) {
            pen_column = 0;
            pen_line = here.line;
            draw_stones(1, paragraph++);
        }
        draw_line(0);
        ending = *codes++;
        here.line =
            (uint8_t)(here.line + (ending == CODE_PARAGRAPH ? PARAGRAPH_PITCH : LINE_PITCH));
    }
}

/* Fills the width of `here` with tiles, from a picture that is `stride` cells wide. */
static void draw_cells(const uint8_t *cells, uint8_t stride, uint8_t rows)
{
    static const uint8_t *cell;
    static uint8_t end;
    end = (uint8_t)(here.column + here.columns);
    for (pen_line = here.line; rows; rows--, pen_line += 8, cells += stride) {
        cell = cells;
        for (pen_column = here.column; pen_column != end; pen_column++)
            draw_tile(*cell++);
    }
}

void draw_picture(const uint8_t *picture, uint8_t column, uint8_t line)
{
    here.column = column;
    here.line = line;
    here.columns = picture[0];
    draw_cells(picture + PICTURE_CELLS, picture[0], picture[1]);
}

void draw_board_part(uint8_t rows) FASTCALL
{
    uint16_t first = (uint16_t)((here.line - BOARD_LINE) * (32 / 8) + here.column);
    draw_cells(PICTURE_BOARD + PICTURE_CELLS + first, 32, rows);
}
