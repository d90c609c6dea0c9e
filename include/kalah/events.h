/* A move as a series of events, so that a front end can animate and explain it without knowing the
 * rules.
 *
 *     kalah_sowing sowing;
 *     kalah_event event;
 *     if (kalah_sowing_start(&sowing, &position, pit) == KALAH_OK) {
 *         while (kalah_sowing_next(&sowing, &event))
 *             draw(&sowing.position, &event);
 *         position = sowing.position;
 *     }
 *
 * The caller owns the kalah_sowing, and may copy or drop it at any step. Thread safe on separate
 * sowings. */
#ifndef KALAH_EVENTS_H
#define KALAH_EVENTS_H

#include "position.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A move is a LIFT, its DROPs (under avalanche, more LIFTs and DROPs), perhaps two CAPTUREs, and
 * then one of: NEXT_TURN; EXTRA_TURN; or a SWEEP for each pit with stones left, and GAME_OVER. */
typedef enum {
    KALAH_EVENT_LIFT = 0,   /* `stones` leave the pit for the hand */
    KALAH_EVENT_DROP,       /* one stone falls into the pit, or kalah; `stones` stay in the hand */
    KALAH_EVENT_CAPTURE,    /* `stones` go from the pit to the mover's kalah: first the last stone
                               sown, then those opposite (0 of them under empty-capture) */
    KALAH_EVENT_SWEEP,      /* `stones` go from the pit to its owner's kalah; under +finisher to
                               the other kalah, and under +uncounted off the board */
    KALAH_EVENT_EXTRA_TURN, /* `side` moves again */
    KALAH_EVENT_NEXT_TURN,  /* `side` moves next */
    KALAH_EVENT_GAME_OVER   /* `side` has won; KALAH_NOBODY for a draw */
} kalah_event_kind;

typedef struct kalah_event {
    uint8_t kind;       /* a kalah_event_kind */
    uint8_t side;       /* the pit's owner, unless the kind says otherwise */
    uint8_t pit;        /* its number; 0 for that side's kalah, or where no pit is meant */
    kalah_count stones; /* as the kind says, or 0 */
} kalah_event;

typedef struct kalah_sowing {
    /* The board after the latest event: until the last event it is only for drawing, and may not
     * be a valid position. After the last event it is what kalah_move() gives. */
    kalah_position position;

    /* Private. */
    uint8_t step, side, pit;
    kalah_count hand;
} kalah_sowing;

/* Prepares the events of sowing `pit`. Fails as kalah_move() does. */
KALAH_API kalah_status kalah_sowing_start(kalah_sowing *sowing, const kalah_position *position,
                                          int pit);

/* Gives the next event. False after the last one, or for a null pointer or a damaged sowing. */
KALAH_API bool kalah_sowing_next(kalah_sowing *sowing, kalah_event *event);

#ifdef __cplusplus
}
#endif

#endif
