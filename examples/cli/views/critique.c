#include "critique.h"

#include "words.h"

#include <string.h>

const char *grade_mark(kalah_grade grade)
{
    return (const char *[]){"", "?!", "?", "??"}[grade];
}

const char *grade_name(kalah_grade grade)
{
    return (const char *[]){"", TR("Inaccuracy", "Неточность"), TR("Mistake", "Ошибка"),
                            TR("Blunder", "Грубая ошибка")}[grade];
}

const char *grade_meaning(kalah_grade grade)
{
    return (const char *[]){
        "", TR("it lowers the margin by less than 4", "ухудшает итог меньше чем на 4"),
        TR("it lowers the margin by 4 or more, and the result stands",
           "ухудшает итог на 4 и больше, но исход прежний"),
        TR("it gives up a win or a draw, by however few stones",
           "упускает выигрыш или ничью, пусть даже на один камень")}[grade];
}

phrase loss_phrase(const kalah_verdict *verdict)
{
    return verdict->exact ? phrase_of("%.0f", verdict->loss) : phrase_of("~%.1f", verdict->loss);
}

static phrase count_of_grade(int count, kalah_grade grade)
{
    static const char *const english[][2] = {
        {"inaccuracy", "inaccuracies"}, {"mistake", "mistakes"}, {"blunder", "blunders"}};
    static const char *const russian[][3] = {{"неточность", "неточности", "неточностей"},
                                             {"ошибка", "ошибки", "ошибок"},
                                             {"грубая ошибка", "грубые ошибки", "грубых ошибок"}};
    return count_phrase(count, english[grade - 1], russian[grade - 1]);
}

phrase side_summary(const study *game, int side)
{
    const kalah_totals *totals = &game->totals[side];
    if (totals->moves == 0)
        return phrase_of(TR("%s has not moved.", "%s не сделал ни хода."), side_name(side));
    phrase told = phrase_of("%s:", side_name(side));
    if (totals->graded[KALAH_GRADE_BEST] == totals->moves)
        append(&told, " %s",
               totals->exact ? TR("perfect play", "безошибочная игра")
                             : TR("no mistake found", "ошибок не найдено"));
    const char *joint = " ";
    for (kalah_grade grade = KALAH_GRADE_BLUNDER; grade > KALAH_GRADE_BEST; grade--) {
        if (totals->graded[grade] > 0) {
            append(&told, "%s%s", joint, count_of_grade((int)totals->graded[grade], grade).text);
            joint = ", ";
        }
    }
    append(&told, TR(" in %s.", " за %s."),
           count_phrase((int)totals->moves, (const char *[]){"move", "moves"},
                        (const char *[]){"ход", "хода", "ходов"})
               .text);
    return told;
}

phrase tell_played(const study *game, int index)
{
    const kalah_verdict *verdict = &game->verdicts[index];
    return phrase_of(TR("Move %d: %s sowed pit %d.", "Ход %d: %s пошёл из лунки %d."), index + 1,
                     side_name(verdict->side), verdict->move);
}

static const char *slip_words(int slip)
{
    switch (slip) {
    case KALAH_SLIP_WIN_TO_DRAW:
        return TR("turned a win into a draw", "ничья вместо выигрыша");
    case KALAH_SLIP_DRAW_TO_LOSS:
        return TR("turned a draw into a loss", "проигрыш вместо ничьей");
    case KALAH_SLIP_WIN_TO_LOSS:
        return TR("turned a win into a loss", "проигрыш вместо выигрыша");
    default:
        return "";
    }
}

phrase tell_verdict(const study *game, int index)
{
    const kalah_verdict *verdict = &game->verdicts[index];
    if (!is_faulty(verdict))
        return phrase_of("%s", verdict->exact ? TR("A perfect move.", "Точный ход.")
                                              : TR("It looks best.", "Лучшего не видно."));
    phrase fall = phrase_of(TR("from %s to %s", "с %s до %s"),
                            margin_phrase(verdict->margin, verdict->exact).text,
                            margin_phrase(verdict->margin - verdict->loss, verdict->exact).text);
    const char *grade = grade_name(kalah_verdict_grade(verdict));
    int slip = game->lessons[index].slip;
    if (slip == KALAH_SLIP_NONE)
        return phrase_of(TR("%s: it lowered %s margin %s.", "%s: итог для %s снизился %s."), grade,
                         side_owning(verdict->side), fall.text);
    return phrase_of(verdict->exact ? TR("%s: it %s (%s).", "%s: %s (%s).")
                                    : TR("%s: it likely %s (%s).", "%s: похоже, %s (%s)."),
                     grade, slip_words(slip), fall.text);
}

static phrase reason_words(const kalah_lesson *lesson)
{
    phrase prey = TR(phrase_of("%d", lesson->stones),
                     count_phrase(lesson->stones, (const char *[]){"", ""},
                                  (const char *[]){"камня", "камней", "камней"}));
    switch (lesson->reason) {
    case KALAH_REASON_MISSED_EXTRA_TURN:
        return phrase_of("%s", TR("missed an extra turn", "упущен повторный ход"));
    case KALAH_REASON_MISSED_CAPTURE:
        return phrase_of(TR("missed a capture of %s", "упущен захват %s"), prey.text);
    case KALAH_REASON_ALLOWED_CAPTURE:
        return phrase_of(TR("allowed a capture of %s", "допущен захват %s"), prey.text);
    default:
        return phrase_of("%s", "");
    }
}

phrase tell_lesson(const study *game, int index)
{
    const kalah_verdict *verdict = &game->verdicts[index];
    const kalah_lesson *lesson = &game->lessons[index];
    phrase told = {""};
    if (lesson->reason != KALAH_REASON_NONE)
        told = phrase_of(TR("It %s. ", "Причина: %s. "), reason_words(lesson).text);
    append(&told, TR("Better was %s", "Лучше %s"), turn_text(&lesson->better).text);
    if (lesson->reply.length > 0)
        append(&told, TR("; after %d%s%s, %s answers %s", "; на ход %d%s%s %s отвечает %s"),
               verdict->move, lesson->rest.length > 0 ? "-" : "", turn_text(&lesson->rest).text,
               side_name(!verdict->side), turn_text(&lesson->reply).text);
    append(&told, ".");
    return told;
}

phrase brief_reason(const kalah_lesson *lesson, const char *joint)
{
    bool both = lesson->slip != KALAH_SLIP_NONE && lesson->reason != KALAH_REASON_NONE;
    return phrase_of("%s%s%s", slip_words(lesson->slip), both ? joint : "",
                     reason_words(lesson).text);
}

static kalah_status add_comment_once(kalah_game *record, size_t played, const char *text)
{
    const char *comment;
    for (size_t i = 0; (comment = kalah_game_comment(record, played, i)) != NULL; i++)
        if (strcmp(comment, text) == 0)
            return KALAH_OK;
    return kalah_game_add_comment(record, played, text);
}

kalah_status annotate(kalah_game *record, const study *game)
{
    kalah_status status = KALAH_OK;
    for (int i = 0; i < game->count && status == KALAH_OK; i++) {
        const kalah_turn *better = &game->lessons[i].better;
        kalah_game_seek(record, (size_t)i);
        for (size_t move = 0; move < better->length && status == KALAH_OK; move++)
            status = kalah_game_play(record, better->pit[move]);
        kalah_game_enter(record, (size_t)i, game->verdicts[i].move);
        if (status == KALAH_OK && is_faulty(&game->verdicts[i]))
            status = add_comment_once(
                record, (size_t)i + 1,
                phrase_of("%s %s", tell_verdict(game, i).text, tell_lesson(game, i).text).text);
    }
    return status;
}
