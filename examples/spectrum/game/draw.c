#include "draw.h"

#include "settings.h"

#define BRIGHT(ink) (0x40 | (ink))
#define PAPER(colour) ((colour) << 3)
enum { BLUE = 1, RED, MAGENTA, GREEN, CYAN, YELLOW, WHITE };

const uint8_t ink_white[] = {BRIGHT(WHITE), BRIGHT(WHITE), BRIGHT(WHITE), WHITE, BRIGHT(WHITE)};
const uint8_t ink_gold[] = {BRIGHT(WHITE), BRIGHT(YELLOW), BRIGHT(YELLOW), YELLOW, BRIGHT(YELLOW)};
const uint8_t ink_ice[] = {BRIGHT(WHITE), BRIGHT(CYAN), BRIGHT(CYAN), CYAN, BRIGHT(CYAN)};
const uint8_t ink_quiet[] = {CYAN, CYAN, CYAN, CYAN, CYAN};
const uint8_t ink_alarm[] = {BRIGHT(RED), BRIGHT(RED), BRIGHT(RED), BRIGHT(RED), BRIGHT(RED)};
const uint8_t ink_cursor[] = {BRIGHT(PAPER(WHITE)), BRIGHT(PAPER(CYAN)), BRIGHT(PAPER(CYAN)),
                              PAPER(CYAN), BRIGHT(PAPER(CYAN))};
const uint8_t ink_mark[] = {BRIGHT(PAPER(MAGENTA) | WHITE), BRIGHT(PAPER(MAGENTA) | WHITE),
                            PAPER(MAGENTA) | WHITE, PAPER(MAGENTA) | WHITE,
                            BRIGHT(PAPER(MAGENTA) | WHITE)};
const uint8_t ink_bar[] = {BRIGHT(PAPER(BLUE) | WHITE), BRIGHT(PAPER(BLUE) | YELLOW),
                           BRIGHT(PAPER(BLUE) | YELLOW), PAPER(BLUE) | YELLOW, BRIGHT(YELLOW)};

static const box page_box = {2, 36, 29, ALIGN_LEFT};

const uint8_t *const screen_all_tiles = ALL_TILES;
const uint8_t *const screen_all_inks = ALL_INKS;
const uint8_t *const strip_glyphs = ALL_GLYPHS;
const uint8_t *const strip_pairs = ALL_PAIRS;
const uint8_t strip_first_pair = CODE_FIRST_PAIR;

const uint8_t *ink_rainbow(void)
{
    static const uint8_t rainbow[8 + 4] = {BRIGHT(WHITE),  BRIGHT(YELLOW), BRIGHT(YELLOW),
                                           BRIGHT(GREEN),  BRIGHT(GREEN),  BRIGHT(CYAN),
                                           BRIGHT(CYAN),   BRIGHT(WHITE),  BRIGHT(WHITE),
                                           BRIGHT(YELLOW), BRIGHT(YELLOW), BRIGHT(GREEN)};
    return rainbow + (clock_now() >> 2 & 7);
}

void draw_in(const box *room) FASTCALL
{
    draw_box = *room;
}

static const uint8_t *codes_of(uint8_t text) FASTCALL
{
    return (const uint8_t *)(uintptr_t)ALL_TEXTS[2 * text + settings[SETTING_LANGUAGE]];
}

void draw_text(uint8_t text, const uint8_t *ink)
{
    strip_ink = ink;
    strip_write(codes_of(text));
}

/* The digits are the font's first glyphs. */
void draw_number(uint8_t number, const uint8_t *ink)
{
    static uint8_t digits[3];
    digits[0] = CODE_FIRST_GLYPH;
    for (; number >= 10; number -= 10)
        digits[0]++;
    digits[1] = (uint8_t)(CODE_FIRST_GLYPH + number);
    strip_ink = ink;
    strip_write(digits[0] == CODE_FIRST_GLYPH ? digits + 1 : digits);
}

void draw_stones(uint8_t stones, uint8_t colour)
{
    screen_tile(PICTURE_STONES->row[stones - 1][colour & (STONE_COLOURS - 1)]);
}

void draw_page(uint8_t text) FASTCALL
{
    static const uint8_t *codes;
    static uint8_t paragraph, ending;
    codes = codes_of(text);
    draw_in(&page_box);
    strip_ink = ink_flat_white;
    for (ending = CODE_PARAGRAPH; ending != CODE_END;) {
        if (ending == CODE_PARAGRAPH) {
            draw_box.column = 0;
            draw_stones(WHOLE_STONE, paragraph++);
            draw_box.column = page_box.column;
        }
        codes = strip_write(codes);
        ending = *codes++;
        draw_box.line += LINE_PITCH;
        if (ending == CODE_PARAGRAPH)
            draw_box.line += PARAGRAPH_PITCH - LINE_PITCH;
    }
}

/* Fills the width of `draw_box` with tiles, skipping the first `cells` of each row. */
static void draw_rows(const uint8_t *const *row, uint8_t cells, uint8_t rows)
{
    uint8_t top = draw_box.line;
    for (; rows; rows--) {
        screen_tiles(*row++ + cells);
        draw_box.line += 8;
    }
    draw_box.line = top;
}

void draw_picture(const picture *art, uint8_t column, uint8_t line)
{
    draw_box.column = column;
    draw_box.line = line;
    draw_box.columns = art->columns;
    draw_rows(art->row, 0, art->rows);
}

void draw_board_part(uint8_t rows) FASTCALL
{
    draw_rows(PICTURE_BOARD->row + ((uint8_t)(draw_box.line - BOARD_LINE) >> 3), draw_box.column,
              rows);
}

void draw_credit(uint8_t style) FASTCALL
{
    draw_box.column = style == ALIGN_RIGHT ? 16 : 8;
    draw_box.line = 0;
    draw_box.columns = 16;
    draw_box.style = style;
    if (display_has_engine)
        draw_text(TEXT_CREDIT, ink_quiet);
}
