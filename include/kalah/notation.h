/* Positions, moves and rule names as ASCII text.
 *
 *     position   4,4,4,4,4,4,0/4,4,4,4,4,4,0/s      South's pits and kalah / North's / s, n or -
 *                <6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>    the Kalah Game Protocol's form, read only
 *     moves      3-6 2-1 5                          hyphens inside a turn, spaces between turns
 *
 * Text ends with a zero byte, and buffers are the caller's. Reading ignores letter case and white
 * space between items. All calls are thread safe. */
#ifndef KALAH_NOTATION_H
#define KALAH_NOTATION_H

#include "position.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A buffer of this size holds any position's text. */
#define KALAH_POSITION_TEXT_SIZE 80

/* A buffer of this size holds the text of any `count` moves. */
#define KALAH_MOVES_TEXT_SIZE(count) (3 * (count) + 1)

/* Reads a position; one that the rules' ending has reached is finished at once. On failure,
 * `error_at` (may be null) gets the offset in `text` of the fault. */
KALAH_API kalah_status kalah_position_read(kalah_position *position, kalah_rules rules,
                                           const char *text, size_t *error_at);

KALAH_API kalah_status kalah_position_write(const kalah_position *position, char *text,
                                            size_t size);

/* Reads the next pit number from `*text` and steps `*text` past it, skipping white space, commas
 * and hyphens. `*pit` is 0 at the end of the text. A number outside 1 to KALAH_MAX_PITS is
 * KALAH_ERROR_NO_SUCH_PIT. On failure `*text` points at the fault. */
KALAH_API kalah_status kalah_move_read(const char **text, int *pit);

/* Writes `count` moves played from `position`. Fails as kalah_move() does if one is illegal. */
KALAH_API kalah_status kalah_moves_write(const kalah_position *position, const uint8_t *moves,
                                         size_t count, char *text, size_t size);

/* "standard", "empty-capture", "no-capture" or "avalanche", alone or followed by "+stuck",
 * "+finisher" or "+uncounted", in static storage. Null for any other value, so counting up from 0
 * lists them all. */
KALAH_API const char *kalah_rules_name(kalah_rules rules);

KALAH_API kalah_status kalah_rules_read(kalah_rules *rules, const char *name);

#ifdef __cplusplus
}
#endif

#endif
