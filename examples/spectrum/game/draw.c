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
const uint8_t ink_sown[] = {BRIGHT(PAPER(MAGENTA) | WHITE), BRIGHT(PAPER(MAGENTA) | WHITE),
                            PAPER(MAGENTA) | WHITE, PAPER(MAGENTA) | WHITE,
                            BRIGHT(PAPER(MAGENTA) | WHITE)};
const uint8_t ink_captured[] = {BRIGHT(PAPER(RED) | WHITE), BRIGHT(PAPER(RED) | WHITE),
                                BRIGHT(PAPER(RED) | YELLOW), PAPER(RED) | YELLOW,
                                BRIGHT(PAPER(RED) | WHITE)};

/* In ordinary colour a menu's rows share cells, so its bar has the colours of ink_ice there. */
const uint8_t ink_bar[] = {BRIGHT(PAPER(BLUE) | WHITE), BRIGHT(PAPER(BLUE) | WHITE),
                           BRIGHT(PAPER(BLUE) | YELLOW), PAPER(BLUE) | YELLOW, BRIGHT(CYAN)};
const uint8_t ink_bar_edge[] = {BRIGHT(PAPER(BLUE) | CYAN), BRIGHT(PAPER(BLUE) | WHITE),
                                BRIGHT(PAPER(BLUE) | YELLOW), PAPER(BLUE) | CYAN, BRIGHT(CYAN)};

#define PAGE_COLUMN 2
#define PAGE_COLUMNS 29

const uint8_t *const strip_glyphs = ALL_GLYPHS;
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

void draw_at(unsigned corner) FASTCALL
{
    draw_box.column = (uint8_t)corner;
    draw_box.line = (uint8_t)(corner >> 8);
}

static const uint8_t *codes_of(unsigned text) FASTCALL
{
    strip_language = settings[SETTING_LANGUAGE] ? TEXTS_ENGLISH : TEXTS_RUSSIAN;
    return strip_find(text);
}

void draw_text(unsigned text) FASTCALL
{
    strip_write(codes_of(text));
}

void draw_nothing(void)
{
    static const uint8_t nothing = CODE_END;
    strip_write(&nothing);
}

/* The digits are the font's first glyphs. */
void draw_number(unsigned number) FASTCALL
{
    static uint8_t digits[3];
    static unsigned units;
    digits[0] = CODE_FIRST_GLYPH;
    for (units = number; units >= 10; units -= 10)
        digits[0]++;
    digits[1] = (uint8_t)(CODE_FIRST_GLYPH + units);
    strip_write(digits[0] == CODE_FIRST_GLYPH ? digits + 1 : digits);
}

void draw_stones(unsigned stones, unsigned colour)
{
    screen_cell(PICTURE_STONES + PICTURE_HEAD_BYTES - CELL_BYTES +
                ((colour & (STONE_COLOURS - 1)) * WHOLE_STONE + stones) * CELL_BYTES);
}

void draw_stone(unsigned colour) FASTCALL
{
    draw_stones(WHOLE_STONE, colour);
}

void draw_page(unsigned text) FASTCALL
{
    static const uint8_t *codes;
    static uint8_t ending, colour;
    codes = codes_of(text);
    draw_box.columns = PAGE_COLUMNS;
    draw_box.style = ALIGN_LEFT;
    draw_box.ink = ink_flat_white;
    for (ending = CODE_PARAGRAPH; ending != CODE_END;) {
        if (ending == CODE_PARAGRAPH) {
            draw_box.column = 0;
            draw_stone(colour++);
            draw_box.column = PAGE_COLUMN;
        }
        codes = strip_write(codes);
        ending = *codes++;
        draw_box.line += LINE_PITCH;
        if (ending == CODE_PARAGRAPH)
            draw_box.line += PARAGRAPH_PITCH - LINE_PITCH;
    }
}

void draw_credit(const box *room) FASTCALL
{
    draw_in(room);
    if (display_has_engine)
        draw_text(TEXT_CREDIT);
}
