/* Reads a position as people type it, with what may follow it on its line:
 *
 *     BOARD [RULES] [>= BOUND [RULES] [true|false|unknown]]
 *
 * The answer comes last, so a line that was cut short never looks like an answered one. */
#ifndef KALAH_GAME_READ_POSITION_H
#define KALAH_GAME_READ_POSITION_H

#include "cursor.h"

#include <kalah/proof.h>
#include <kalah/record.h>

/* It changes `*unit` only on success. */
kalah_status kalah_read_position(kalah_unit *unit, kalah_text_options options, cursor place,
                                 bool may_have_bound, kalah_fault *fault);

#endif
