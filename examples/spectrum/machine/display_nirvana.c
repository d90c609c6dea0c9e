/* Multicolour by Einar Saukas's NIRVANA+, as z88dk ships it: a colour pair to every 8x2 pixels.
 * The addresses are the engine's fixed ones. */
#include <arch/zx/nirvana+.h>
#include <string.h>

#include "display.h"

#define ENGINE_ROWS 23
#define FIRST_ROW_CODE ((uint8_t *)56695u)
#define ROW_CODE_BYTES 328
#define MODEL_DELAY (*(uint8_t *)56535u)

#define OPCODE_CALL 0xCD
#define OPCODE_JUMP 0xC3
#define OPCODE_LOAD_HL 0x2A
#define OPCODE_STORE_HL 0x22

#define PAPER_BLUE 0x08
#define PAPER_RED_OR_GREEN 0x30

#define SWAP_PAPER(pair)                                                                           \
    if (!((pair)&PAPER_RED_OR_GREEN))                                                              \
    (pair) ^= PAPER_BLUE

#define ENGINE_LINE(line) ((line) + 8)
#define PEN_IN_ENGINE (display_multicolour && (uint8_t)(pen_line - 8) <= (MULTICOLOUR_ROWS - 1) * 8)

/* Bounds on loops_in_frame() around a frame of 69,888 T-states (48K) and of 70,908 (128K to +3). */
#define LOOPS_LEAST 2770
#define LOOPS_BETWEEN 2811
#define LOOPS_MOST 2847
#define LOOPS_LOST_TO_ULA 50

bool display_multicolour;
const bool display_has_engine = true;

static bool timing_fits;
static uint8_t model_delay;

/* The engine tells the model by a byte of the ROM, which misleads it under any but Sinclair's, so
 * time the machine instead. A Pentagon has a longer frame and no contention for the engine to lock
 * on to: like any other stranger, it gets ordinary colour. */
static void time_the_machine(void)
{
    uint16_t loops = loops_in_frame(&model_delay);
    timing_fits = loops > LOOPS_LEAST && loops < LOOPS_MOST &&
                  loops_in_frame(SCREEN_PIXELS) < loops - LOOPS_LOST_TO_ULA;
    model_delay = loops < LOOPS_BETWEEN ? 2 : 0;
}

static void write_instruction(uint8_t *at, uint8_t opcode, uint16_t address)
{
    at[0] = opcode;
    at[1] = (uint8_t)address;
    at[2] = (uint8_t)(address >> 8);
}

/* z88dk builds the engine for 23 rows. Ending it early gives the search twice the time, and the
 * code of the other rows makes room for the game's variables and stack. */
static void shorten_the_engine(void)
{
    uint8_t *exit = NIRVANAP_ISR_HOOK - 3;
    write_instruction(FIRST_ROW_CODE + MULTICOLOUR_ROWS * ROW_CODE_BYTES, OPCODE_JUMP,
                      (uint16_t)exit);

    /* Before the first row it colours the left edge of every row. For the dropped rows, turn each
     * of those stores into a load, which takes just as long. */
    uint8_t *code = FIRST_ROW_CODE;
    for (uint8_t row = ENGINE_ROWS; row != MULTICOLOUR_ROWS; row--) {
        uint8_t *edge = SCREEN_COLOURS + row * 32;
        while (*code != OPCODE_STORE_HL || *(uint8_t **)(code + 1) != edge)
            code--;
        *code = OPCODE_LOAD_HL;
    }
}

void display_start(void)
{
    time_the_machine();
    shorten_the_engine();
    write_instruction(NIRVANAP_ISR_HOOK, OPCODE_CALL, (uint16_t)every_frame);
    interrupts_start();
}

/* With the engine stopped, a new screen is drawn unseen and three times as fast. */
void display_clear(bool multicolour)
{
    wait_frame();
    interrupts_start();
    screen_clear();
    display_multicolour = multicolour && timing_fits;
    if (!display_multicolour)
        return;
    memset(SCREEN_COLOURS + 32, 0, MULTICOLOUR_ROWS * 32);
    for (pen_line = 8; pen_line != 8 + MULTICOLOUR_ROWS * 8; pen_line += 8)
        for (pen_column = 0; pen_column != 32; pen_column++)
            NIRVANAP_fillC(0x47, ENGINE_LINE(pen_line), pen_column);
}

void display_show(void)
{
    if (!display_multicolour)
        return;
    wait_frame();
    NIRVANAP_start();
    MODEL_DELAY = model_delay;
}

void display_paint(const uint8_t *colours) FASTCALL
{
    if (PEN_IN_ENGINE)
        NIRVANAP_paintC((void *)colours, ENGINE_LINE(pen_line), pen_column);
    else
        screen_paint(colours[PLAIN_COLOURS]);
}

void display_swap_paper(void)
{
    static uint8_t colours[4];
    if (!PEN_IN_ENGINE) {
        screen_swap_paper();
        return;
    }
    NIRVANAP_readC(colours, ENGINE_LINE(pen_line), pen_column);
    SWAP_PAPER(colours[0]);
    SWAP_PAPER(colours[1]);
    SWAP_PAPER(colours[2]);
    SWAP_PAPER(colours[3]);
    NIRVANAP_paintC(colours, ENGINE_LINE(pen_line), pen_column);
}
