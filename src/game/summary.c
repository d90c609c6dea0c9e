/* A summary is added up from the move's events, so that no rule is written here. */
#include <kalah/events.h>
#include <kalah/summary.h>

kalah_status kalah_move_summary(const kalah_position *position, int pit, kalah_summary *summary)
{
    kalah_sowing sowing;
    kalah_status status =
        summary ? kalah_sowing_start(&sowing, position, pit) : KALAH_ERROR_ARGUMENT;
    if (status != KALAH_OK)
        return status;

    const int mover = position->to_move;
    kalah_summary seen = {0};
    kalah_position before = *position;
    int left = 0;
    for (kalah_event event; kalah_sowing_next(&sowing, &event); before = sowing.position) {
        if (event.kind == KALAH_EVENT_LIFT)
            seen.lifts++;
        seen.extra_turn |= event.kind == KALAH_EVENT_EXTRA_TURN;
        seen.game_over |= event.kind == KALAH_EVENT_GAME_OVER;
        if (event.kind == KALAH_EVENT_CAPTURE && event.side != mover) {
            seen.capture_pit = (uint8_t)(position->pits + 1 - event.pit);
            seen.captured = event.stones;
        }
        left += event.kind == KALAH_EVENT_SWEEP ? event.stones : 0;
        for (int side = 0; side < 2; side++) {
            kalah_count *total = event.kind == KALAH_EVENT_SWEEP ? &seen.swept[side] : &seen.gained;
            *total = (kalah_count)(*total + sowing.position.kalah[side] - before.kalah[side]);
        }
    }
    seen.uncounted = (kalah_count)(left - seen.swept[KALAH_SOUTH] - seen.swept[KALAH_NORTH]);
    *summary = seen;
    return KALAH_OK;
}

kalah_outcome kalah_position_outcome(const kalah_position *position)
{
    kalah_side winner = kalah_winner(position);
    if (winner != KALAH_NOBODY)
        return winner == KALAH_SOUTH ? KALAH_OUTCOME_SOUTH_WINS : KALAH_OUTCOME_NORTH_WINS;
    bool over = kalah_check(position) == KALAH_OK && position->to_move == KALAH_NOBODY;
    return over ? KALAH_OUTCOME_DRAW : KALAH_OUTCOME_OPEN;
}
