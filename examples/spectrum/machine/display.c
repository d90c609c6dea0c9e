/* Einar Saukas's NIRVANA+ runs in the interrupt, and calls the game when its last row is past. The
 * addresses are the engine's fixed ones. */
#include "display.h"

#define ENGINE_HANDLER (*(const uint16_t *)0xFDFEu)
#define ENGINE_HOOK ((uint8_t *)(56698u + 328u * MULTICOLOUR_ROWS))
#define ENGINE_SPRITES ((uint8_t *)56468u)
#define ENGINE_SPRITES_BYTES 64
#define OPCODE_CALL 0xCD
#define OPCODE_JR 0x18

const uint8_t ink_flat_white[] = {0x47, 0x47, 0x47, 0x47, 0x47};

static uint16_t engine_handler;

/* While the beam crosses the top border, the engine draws eight sprites, in 13,928 T-states. The
 * game has no sprites, so the beeper plays for exactly that long instead. */
void display_start(void)
{
    if (display_has_engine) {
        engine_handler = ENGINE_HANDLER;
        ENGINE_HOOK[0] = OPCODE_CALL;
        *(uint16_t *)(ENGINE_HOOK + 1) = (uint16_t)(uintptr_t)every_frame;
        ENGINE_SPRITES[0] = OPCODE_CALL;
        *(uint16_t *)(ENGINE_SPRITES + 1) = (uint16_t)(uintptr_t)beeper_burst;
        ENGINE_SPRITES[3] = OPCODE_JR;
        ENGINE_SPRITES[4] = ENGINE_SPRITES_BYTES - 5;
    }
    interrupts_start();
}

/* With the engine stopped, a new screen is drawn three times as fast. */
void display_clear(void)
{
    wait_frame();
    interrupts_go_to((uint16_t)(uintptr_t)interrupt_handler);
    screen_multicolour_lines = 0;
    screen_clear();
}

/* White on black, for any text that lies across the multicolour's edge. */
void display_use_multicolour(void)
{
    if (!display_has_engine)
        return;
    screen_multicolour_lines = (uint8_t)(MULTICOLOUR_ROWS * 8u - 7);
    draw_box.column = 0;
    draw_box.columns = 32;
    for (draw_box.line = MULTICOLOUR_ROWS * 8u; draw_box.line; draw_box.line -= 8)
        screen_ink(ink_flat_white);
}

void display_show(void)
{
    if (display_multicolour)
        interrupts_go_to(engine_handler);
}
