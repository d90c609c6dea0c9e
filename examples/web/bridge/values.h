/* The values that both modules pass. JavaScript keeps no C object but an engine: a position comes
 * as its rules' name, its text and the state of its pie rule, and a game as its record and the
 * number of moves played. */
#ifndef KALAH_WEB_VALUES_H
#define KALAH_WEB_VALUES_H

#include "reply.h"

typedef struct pie_position {
    kalah_position board;
    kalah_pie pie;
} pie_position;

/* "turn", "move" or "offered"; an empty name is KALAH_PIE_NONE. */
kalah_status read_pie(kalah_pie *pie, const char *name);
kalah_status read_position(pie_position *position, const char *rules, const char *text,
                           const char *pie);
kalah_status read_side(kalah_side *side, const char *name);
kalah_status read_text_options(kalah_text_options *options, const char *rules, int pits,
                               const char *numbering);

/* The caller must destroy the game, even on failure. */
kalah_status read_game(kalah_game **game, const char *record, size_t played);

/* "south" or "north"; null for KALAH_NOBODY. */
const char *side_name(int side);

void put_side(const char *key, int side);
void put_board(const kalah_position *position);
void put_position(const char *key, const kalah_position *position, kalah_pie pie);
void put_scored_position(const char *key, const kalah_position *position, kalah_pie pie,
                         int scored_for);

#endif
