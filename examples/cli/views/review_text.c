#include "review_text.h"

#include "names.h"

#include <string.h>

const char *grade_mark(kalah_grade grade)
{
    return (const char *[]){"", "?!", "?", "??"}[grade];
}

const char *grade_name(kalah_grade grade)
{
    return (const char *[]){"", _("Inaccuracy"), _("Mistake"), _("Blunder")}[grade];
}

const char *explain_grade(kalah_grade grade)
{
    return (const char *[]){
        "", _("Inaccuracy: it lowers the margin by less than 4."),
        _("Mistake: it lowers the margin by 4 or more, and the result stands."),
        _("Blunder: it gives up a win or a draw, by however few stones.")}[grade];
}

phrase loss_phrase(const kalah_verdict *verdict)
{
    return verdict->exact ? phrase_of("%.0f", verdict->loss) : phrase_of("~%.1f", verdict->loss);
}

static phrase count_of_grade(int count, kalah_grade grade)
{
    return phrase_of(grade == KALAH_GRADE_BLUNDER ? ngettext("%d blunder", "%d blunders", count)
                     : grade == KALAH_GRADE_MISTAKE
                         ? ngettext("%d mistake", "%d mistakes", count)
                         : ngettext("%d inaccuracy", "%d inaccuracies", count),
                     count);
}

phrase side_summary(const game_review *review, int side)
{
    const kalah_totals *totals = &review->totals[side];
    if (totals->moves == 0)
        return phrase_of(_("%s has not moved."), side_name(side));
    const int moves = (int)totals->moves;
    if (totals->graded[KALAH_GRADE_BEST] == totals->moves)
        return phrase_of(totals->exact ? ngettext("%s: perfect play in %d move.",
                                                  "%s: perfect play in %d moves.", moves)
                                       : ngettext("%s: no mistake found in %d move.",
                                                  "%s: no mistake found in %d moves.", moves),
                         side_name(side), moves);
    phrase counts = {""};
    for (kalah_grade grade = KALAH_GRADE_BLUNDER; grade > KALAH_GRADE_BEST; grade--)
        if (totals->graded[grade] > 0)
            append(&counts, "%s%s", *counts.text ? ", " : "",
                   count_of_grade((int)totals->graded[grade], grade).text);
    /* TRANSLATORS: as in "South: 1 blunder, 2 mistakes in 20 moves." */
    return phrase_of(ngettext("%s: %s in %d move.", "%s: %s in %d moves.", moves), side_name(side),
                     counts.text, moves);
}

phrase describe_swap(const game_review *review)
{
    const int opener = review->verdicts[0].side;
    return phrase_of(_("The players swapped seats. In margins and totals, %s is the first player "
                       "and %s the second, from the start."),
                     side_name(!opener), side_name(opener));
}

phrase describe_played(const game_review *review, int index)
{
    const kalah_verdict *verdict = &review->verdicts[index];
    if (verdict->move == KALAH_SWAP)
        return phrase_of(_("Move %d: the second player swapped seats."), index + 1);
    if (verdict->changes_seat)
        return phrase_of(_("Move %d: the first player, as %s, sowed pit %d."), index + 1,
                         side_name(verdict->side), verdict->move);
    return phrase_of(_("Move %d: %s sowed pit %d."), index + 1, side_name(verdict->side),
                     verdict->move);
}

static const char *slip_words(int slip)
{
    switch (slip) {
    case KALAH_SLIP_WIN_TO_DRAW:
        return _("turned a win into a draw");
    case KALAH_SLIP_DRAW_TO_LOSS:
        return _("turned a draw into a loss");
    case KALAH_SLIP_WIN_TO_LOSS:
        return _("turned a win into a loss");
    default:
        return "";
    }
}

phrase describe_verdict(const game_review *review, int index)
{
    const kalah_verdict *verdict = &review->verdicts[index];
    if (!is_faulty(verdict))
        return phrase_of("%s", verdict->exact ? _("A perfect move.") : _("It looks best."));
    const phrase from = margin_phrase(verdict->margin, verdict->exact);
    const phrase to = margin_phrase(verdict->margin - verdict->loss, verdict->exact);
    const char *grade = grade_name(kalah_verdict_grade(verdict));
    switch (review->lessons[index].slip) {
    case KALAH_SLIP_WIN_TO_DRAW:
        /* TRANSLATORS: a grade, such as "Blunder", and two margins. */
        return phrase_of(verdict->exact
                             ? _("%s: it turned a win into a draw (from %s to %s).")
                             : _("%s: it likely turned a win into a draw (from %s to %s)."),
                         grade, from.text, to.text);
    case KALAH_SLIP_DRAW_TO_LOSS:
        return phrase_of(verdict->exact
                             ? _("%s: it turned a draw into a loss (from %s to %s).")
                             : _("%s: it likely turned a draw into a loss (from %s to %s)."),
                         grade, from.text, to.text);
    case KALAH_SLIP_WIN_TO_LOSS:
        return phrase_of(verdict->exact
                             ? _("%s: it turned a win into a loss (from %s to %s).")
                             : _("%s: it likely turned a win into a loss (from %s to %s)."),
                         grade, from.text, to.text);
    default:
        return phrase_of(
            verdict->changes_seat          ? _("%s: it lowered the mover's margin from %s to %s.")
            : verdict->side == KALAH_SOUTH ? _("%s: it lowered South's margin from %s to %s.")
                                           : _("%s: it lowered North's margin from %s to %s."),
            grade, from.text, to.text);
    }
}

/* As a sentence, or as a note for a table. */
static phrase describe_reason(const kalah_lesson *lesson, bool as_sentence)
{
    const int stones = lesson->stones;
    switch (lesson->reason) {
    case KALAH_REASON_MISSED_EXTRA_TURN:
        return phrase_of("%s",
                         as_sentence ? _("It missed an extra turn.") : _("missed an extra turn"));
    case KALAH_REASON_MISSED_CAPTURE:
        return phrase_of(
            as_sentence
                ? ngettext("It missed a capture of %d.", "It missed a capture of %d.", stones)
                : ngettext("missed a capture of %d", "missed a capture of %d", stones),
            stones);
    case KALAH_REASON_ALLOWED_CAPTURE:
        return phrase_of(
            as_sentence
                ? ngettext("It allowed a capture of %d.", "It allowed a capture of %d.", stones)
                : ngettext("allowed a capture of %d", "allowed a capture of %d", stones),
            stones);
    default:
        return (phrase){""};
    }
}

static phrase describe_advice(const kalah_verdict *verdict, const kalah_lesson *lesson)
{
    const moves_text better = turn_text(&lesson->better), reply = turn_text(&lesson->reply);
    const phrase played =
        phrase_of("%s%s%s", move_word(verdict->move).text, lesson->rest.length > 0 ? "-" : "",
                  turn_text(&lesson->rest).text);
    if (verdict->best == KALAH_SWAP)
        return phrase_of("%s", _("Better was to swap seats."));
    if (lesson->reply.length == 0)
        return phrase_of(_("Better was %s."), better.text);
    if (lesson->reply.pit[0] == KALAH_SWAP)
        return phrase_of(_("Better was %s; after %s, the second player swaps seats."), better.text,
                         played.text);
    const char *opponent =
        verdict->move == KALAH_SWAP ? _("the first player") : side_name(!verdict->side);
    return phrase_of(_("Better was %s; after %s, %s answers %s."), better.text, played.text,
                     opponent, reply.text);
}

phrase describe_lesson(const game_review *review, int index)
{
    const kalah_lesson *lesson = &review->lessons[index];
    phrase told = describe_reason(lesson, true);
    add_sentence(&told, describe_advice(&review->verdicts[index], lesson).text);
    return told;
}

phrase brief_reason(const kalah_lesson *lesson, const char *joint)
{
    bool both = lesson->slip != KALAH_SLIP_NONE && lesson->reason != KALAH_REASON_NONE;
    return phrase_of("%s%s%s", slip_words(lesson->slip), both ? joint : "",
                     describe_reason(lesson, false).text);
}

static kalah_status add_comment_once(kalah_game *record, size_t played, const char *text)
{
    const char *comment;
    for (size_t i = 0; (comment = kalah_game_comment(record, played, i)) != NULL; i++)
        if (strcmp(comment, text) == 0)
            return KALAH_OK;
    return kalah_game_add_comment(record, played, text);
}

kalah_status annotate(kalah_game *record, const game_review *review)
{
    kalah_status status = KALAH_OK;
    for (int i = 0; i < review->count && status == KALAH_OK; i++) {
        const kalah_turn *better = &review->lessons[i].better;
        kalah_game_seek(record, (size_t)i);
        for (size_t move = 0; move < better->length && status == KALAH_OK; move++)
            status = kalah_game_play(record, better->pit[move]);
        kalah_game_enter(record, (size_t)i, review->verdicts[i].move);
        if (status == KALAH_OK && is_faulty(&review->verdicts[i]))
            status = add_comment_once(record, (size_t)i + 1,
                                      phrase_of("%s %s", describe_verdict(review, i).text,
                                                describe_lesson(review, i).text)
                                          .text);
    }
    return status;
}
