/* The margins of whole turns, for `solve --turns`. */
#ifndef CLI_VIEWS_TURNS_H
#define CLI_VIEWS_TURNS_H

#include "common/text.h"

/* "+8"; or, if it is unproved, its bounds: "-12..+8" */
phrase turn_margin_phrase(const kalah_turn_margin *turn);

/* Rows `from` to just before `to` of a table for a person. Row 0 comes with the heading. */
void print_turn_rows(const kalah_turn_margin *turns, size_t from, size_t to);

/* "3-6:+8 4:-2", with no end of line. */
void print_turns_inline(const kalah_turn_margin *turns, size_t count);

/* The key `turns`; and `turn_bounds`, if any turn is unproved. */
void put_turns(json *out, const kalah_turn_margin *turns, size_t count);

#endif
