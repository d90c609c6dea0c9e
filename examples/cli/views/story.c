#include "story.h"

#include "words.h"

static phrase tell_sweep(kalah_ending ending, const kalah_summary *seen)
{
    int taker = seen->swept[KALAH_NORTH] > 0 ? KALAH_NORTH : KALAH_SOUTH;
    phrase rest = stones_phrase(seen->swept[taker] + seen->uncounted);
    if (seen->uncounted > 0)
        return phrase_of(TR("A row is empty, and what is left counts for nobody: %s.",
                            "Ряд опустел, а остаток никому не достаётся: %s."),
                         rest.text);
    if (seen->swept[taker] == 0)
        return phrase_of("%s", TR("Both rows are empty.", "Оба ряда опустели."));
    if (ending == KALAH_ENDING_FINISHER)
        return phrase_of(TR("%s row is empty, so %s takes what is left in the other: %s.",
                            "Ряд %s опустел, и %s забирает остаток чужого ряда: %s."),
                         side_owning(taker), side_name(taker), rest.text);
    if (ending == KALAH_ENDING_STUCK)
        return phrase_of(TR("%s has nothing to sow, so %s sweeps up what is left: %s.",
                            "%s остался без хода, и %s забирает остаток своего ряда: %s."),
                         side_name(!taker), side_name(taker), rest.text);
    return phrase_of(TR("%s row is empty, so %s sweeps up what is left: %s.",
                        "Ряд %s опустел, и %s забирает остаток своего ряда: %s."),
                     side_owning(!taker), side_name(taker), rest.text);
}

story tell_move(const kalah_position *before, int pit)
{
    kalah_summary seen = {0};
    kalah_move_summary(before, pit, &seen);
    const char *mover = side_name(before->to_move);
    story told = {phrase_of(TR("%s sows pit %d", "%s ходит из лунки %d"), mover, pit), {""}};
    if (seen.lifts > 1)
        append(&told.move, TR(" (an avalanche through %d pits)", " (лавина, подхватов: %d)"),
               TR(seen.lifts, seen.lifts - 1));

    if (seen.extra_turn)
        append(&told.move, "%s",
               TR(": the last stone lands in the kalah, so an extra turn",
                  ": последний камень попал в калах, ещё ход"));
    else if (seen.captured > 0)
        append(&told.move,
               TR(", ends in empty pit %d and captures %s opposite",
                  ", попадает в пустую лунку %d и берёт %s напротив"),
               seen.capture_pit, stones_phrase(seen.captured).text);
    else if (seen.capture_pit)
        append(&told.move,
               TR(", ends in empty pit %d and captures that one stone",
                  ", попадает в пустую лунку %d и забирает этот камень"),
               seen.capture_pit);
    append(&told.move, ".");
    if (seen.game_over)
        told.sweep = tell_sweep(KALAH_ENDING_OF(before->rules), &seen);
    return told;
}

phrase tell_refusal(kalah_status status, const kalah_position *position, int pit)
{
    switch (status) {
    case KALAH_ERROR_EMPTY_PIT:
        return phrase_of(TR("Pit %d is empty.", "Лунка %d пуста."), pit);
    case KALAH_ERROR_NO_SUCH_PIT:
        return phrase_of(
            TR("There is no such pit: they are 1 to %d.", "Такой лунки нет: они идут от 1 до %d."),
            position->pits);
    case KALAH_ERROR_GAME_OVER:
        return phrase_of("%s", TR("The game is over.", "Игра окончена."));
    default:
        return phrase_of("%s.", kalah_status_message(status));
    }
}

phrase tell_outlook(const kalah_position *position, const kalah_result *hint)
{
    if (hint->exact)
        return phrase_of(TR("With perfect play, %s.", "При точной игре %s."),
                         outcome_phrase(position->to_move, (int)hint->score).text);
    return phrase_of(
        TR("%s can expect a final margin of about %+.1f.", "%s может ждать итога около %+.1f."),
        side_name(position->to_move), hint->score);
}
