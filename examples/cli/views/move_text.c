#include "move_text.h"

#include "common/failure.h"
#include "names.h"

#include <stdlib.h>

static phrase describe_sweep(kalah_ending ending, const kalah_summary *seen)
{
    const int taker = seen->swept[KALAH_NORTH] > 0 ? KALAH_NORTH : KALAH_SOUTH;
    const int left = seen->swept[taker] + seen->uncounted;
    const bool south = taker == KALAH_SOUTH;
    if (seen->uncounted > 0)
        return phrase_of(ngettext("A row is empty, and what is left counts for nobody: %d stone.",
                                  "A row is empty, and what is left counts for nobody: %d stones.",
                                  left),
                         left);
    if (left == 0)
        return phrase_of("%s", _("Both rows are empty."));
    if (ending == KALAH_ENDING_FINISHER)
        return phrase_of(
            south
                ? ngettext(
                      "South's row is empty, so South takes what is left in the other: %d stone.",
                      "South's row is empty, so South takes what is left in the other: %d stones.",
                      left)
                : ngettext(
                      "North's row is empty, so North takes what is left in the other: %d stone.",
                      "North's row is empty, so North takes what is left in the other: %d stones.",
                      left),
            left);
    if (ending == KALAH_ENDING_STUCK)
        return phrase_of(ngettext("%s has nothing to sow, so %s sweeps up what is left: %d stone.",
                                  "%s has nothing to sow, so %s sweeps up what is left: %d stones.",
                                  left),
                         side_name(!taker), side_name(taker), left);
    return phrase_of(
        south ? ngettext("North's row is empty, so South sweeps up what is left: %d stone.",
                         "North's row is empty, so South sweeps up what is left: %d stones.", left)
              : ngettext("South's row is empty, so North sweeps up what is left: %d stone.",
                         "South's row is empty, so North sweeps up what is left: %d stones.", left),
        left);
}

static phrase describe_sowing(const char *mover, int pit, const kalah_summary *seen)
{
    const int lifts = seen->lifts;
    if (seen->captured > 0)
        return phrase_of(
            ngettext("%s sows pit %d, ends in empty pit %d and captures %d stone opposite.",
                     "%s sows pit %d, ends in empty pit %d and captures %d stones opposite.",
                     seen->captured),
            mover, pit, seen->capture_pit, seen->captured);
    if (seen->capture_pit)
        return phrase_of(_("%s sows pit %d, ends in empty pit %d and captures that one stone."),
                         mover, pit, seen->capture_pit);
    if (lifts > 1)
        return phrase_of(seen->extra_turn
                             ? ngettext("%s sows pit %d (an avalanche through %d pit): the last "
                                        "stone lands in the kalah, so an extra turn.",
                                        "%s sows pit %d (an avalanche through %d pits): the last "
                                        "stone lands in the kalah, so an extra turn.",
                                        lifts)
                             : ngettext("%s sows pit %d (an avalanche through %d pit).",
                                        "%s sows pit %d (an avalanche through %d pits).", lifts),
                         mover, pit, lifts);
    return phrase_of(seen->extra_turn
                         ? _("%s sows pit %d: the last stone lands in the kalah, so an extra turn.")
                         : _("%s sows pit %d."),
                     mover, pit);
}

move_text describe_move(const kalah_position *before, kalah_pie pie, int pit)
{
    const char *mover = side_name(before->to_move);
    if (pit == KALAH_SWAP)
        return (move_text){
            .move = phrase_of(
                _("The players swap seats: the first player is now %s, and is to move."), mover)};
    kalah_summary seen = {0}, without_pie = {0};
    kalah_pie_summary(before, pie, pit, &seen);
    kalah_move_summary(before, pit, &without_pie);
    move_text told = {describe_sowing(mover, pit, &seen), {""}};
    if (without_pie.extra_turn && !seen.extra_turn)
        add_sentence(&told.move, _("A first move earns no extra turn."));
    if (seen.game_over)
        told.sweep = describe_sweep(KALAH_ENDING_OF(before->rules), &seen);
    return told;
}

phrase describe_pie(const kalah_position *position, kalah_pie pie)
{
    const int mover = position->to_move;
    if (pie == KALAH_PIE_NONE || mover == KALAH_NOBODY)
        return (phrase){""};
    if (pie == KALAH_PIE_OFFERED)
        return phrase_of(_("%s may swap seats instead, and play on as %s."), side_name(mover),
                         side_name(!mover));
    return phrase_of(pie == KALAH_PIE_TURN ? _("After this turn, %s may swap seats.")
                                           : _("After this one move, %s may swap seats."),
                     side_name(!mover));
}

phrase describe_refusal(kalah_status status, const kalah_position *position, int pit)
{
    switch (status) {
    case KALAH_ERROR_EMPTY_PIT:
        return phrase_of(_("Pit %d is empty."), pit);
    case KALAH_ERROR_NO_SUCH_PIT:
        return phrase_of(_("There is no such pit: they are 1 to %d."), position->pits);
    case KALAH_ERROR_GAME_OVER:
        return phrase_of("%s", _("The game is over."));
    case KALAH_ERROR_NO_SWAP:
        return phrase_of("%s", _("No swap is on offer. It takes the pie rule, and is only in place "
                                 "of the second player's first turn."));
    default:
        return phrase_of("%s.", status_text(status));
    }
}

phrase describe_outlook(const kalah_position *position, kalah_pie pie, const kalah_result *hint)
{
    const int margin = (int)hint->score;
    if (hint->exact && margin == 0)
        return phrase_of("%s", _("With perfect play, a draw."));
    if (hint->exact)
        return phrase_of(_("With perfect play, %s wins by %d."),
                         winner_name(position->to_move, pie, margin), abs(margin));
    if (pie != KALAH_PIE_NONE)
        return phrase_of(_("The player to move can expect a final margin of about %+.1f."),
                         hint->score);
    return phrase_of(_("%s can expect a final margin of about %+.1f."),
                     side_name(position->to_move), hint->score);
}
