#include "story.h"

#include "words.h"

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

    int sweeper = seen.swept[KALAH_NORTH] > 0 ? KALAH_NORTH : KALAH_SOUTH;
    if (seen.swept[sweeper] > 0)
        told.sweep = phrase_of(TR("%s row is empty, so %s sweeps up what is left: %s.",
                                  "Ряд %s опустел, и %s забирает остаток своего ряда: %s."),
                               side_owning(!sweeper), side_name(sweeper),
                               stones_phrase(seen.swept[sweeper]).text);
    else if (seen.game_over)
        told.sweep = phrase_of("%s", TR("Both rows are empty.", "Оба ряда опустели."));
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

phrase tell_hint(const kalah_position *position, const kalah_result *hint)
{
    phrase told = phrase_of(TR("Hint: play %s. ", "Совет: ход %s. "),
                            write_moves(position, hint->line, hint->turn_length).text);
    if (hint->exact)
        append(&told, TR("With perfect play, %s.", "При точной игре %s."),
               outcome_phrase(position->to_move, (int)hint->score).text);
    else
        append(
            &told,
            TR("%s can expect a final margin of about %+.1f.", "%s может ждать итога около %+.1f."),
            side_name(position->to_move), hint->pit_score[hint->move - 1]);
    return told;
}

static const char *capture_rule(kalah_rules rules)
{
    switch (rules) {
    case KALAH_EMPTY_CAPTURE:
        return TR("Last stone in an empty pit of yours: you capture it, and any stones opposite.",
                  "Последний камень в вашей пустой лунке: вы берёте его и всё, что напротив.");
    case KALAH_NO_CAPTURE:
        return TR("Under these rules nothing is ever captured.", "По этим правилам захватов нет.");
    case KALAH_AVALANCHE:
        return TR("Last stone in an occupied pit, on either side: lift that pit and sow on. "
                  "Nothing is ever captured.",
                  "Последний камень в любой непустой лунке: возьмите её камни и продолжайте ход. "
                  "Захватов нет.");
    default:
        return TR("Last stone in an empty pit of yours, with stones opposite: you capture it and "
                  "them.",
                  "Последний камень в вашей пустой лунке, а напротив есть камни: вы берёте и его, "
                  "и их.");
    }
}

const char *rule_paragraph(kalah_rules rules, int index)
{
    const char *paragraphs[] = {
        TR("You own a row of pits and the kalah to its right. Empty one of your pits and sow its "
           "stones one by one, counterclockwise, through your kalah but not the other.",
           "У вас ряд лунок и калах справа от него. Разложите камни своей лунки по одному против "
           "часовой стрелки, включая свой калах, но минуя чужой."),
        TR("Last stone in your kalah: you move again.",
           "Последний камень в вашем калахе: вы ходите ещё раз."),
        capture_rule(rules),
        TR("Once either row is empty, the stones left go to their row's owner, and the fuller "
           "kalah wins.",
           "Когда один ряд опустел, остальные камни достаются хозяину своего ряда. Побеждает тот, "
           "у кого в калахе больше."),
    };
    return index < COUNT_OF(paragraphs) ? paragraphs[index] : NULL;
}

const char *tip_paragraph(int index)
{
    const char *paragraphs[] = {
        TR("Take extra turns nearest your kalah first: the others then stay ready.",
           "Повторный ход берите сначала с ближней к калаху лунки: дальние подождут."),
        TR("A full pit that faces an empty one may be captured. Count before you move.",
           "Полную лунку напротив пустой могут захватить. Считайте до хода."),
        TR("Near the end, keep stones on your side: what is left there is yours.",
           "Под конец держите камни у себя: всё, что останется в ряду, ваше."),
    };
    return index < COUNT_OF(paragraphs) ? paragraphs[index] : NULL;
}
