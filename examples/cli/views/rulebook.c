#include "rulebook.h"

static const char *capture_rule(kalah_rules rules)
{
    switch (KALAH_BASE_OF(rules)) {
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

static const char *ending_rule(kalah_rules rules)
{
    switch (KALAH_ENDING_OF(rules)) {
    case KALAH_ENDING_STUCK:
        return TR("Once the side to move has no stones, those left go to their row's owner, and "
                  "the fuller kalah wins.",
                  "Когда игроку нечем ходить, остальные камни достаются хозяину своего ряда. "
                  "Побеждает тот, у кого в калахе больше.");
    case KALAH_ENDING_FINISHER:
        return TR("Once either row is empty, its owner takes the stones left in the other, and "
                  "the fuller kalah wins.",
                  "Когда один ряд опустел, его хозяин забирает все камни из другого ряда. "
                  "Побеждает тот, у кого в калахе больше.");
    case KALAH_ENDING_UNCOUNTED:
        return TR("Once either row is empty, the fuller kalah wins. Stones left in the pits count "
                  "for nobody.",
                  "Когда один ряд опустел, побеждает тот, у кого в калахе больше. Камни, "
                  "оставшиеся в лунках, не считаются.");
    default:
        return TR("Once either row is empty, the stones left go to their row's owner, and the "
                  "fuller kalah wins.",
                  "Когда один ряд опустел, остальные камни достаются хозяину своего ряда. "
                  "Побеждает тот, у кого в калахе больше.");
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
        ending_rule(rules),
    };
    return index < COUNT_OF(paragraphs) ? paragraphs[index] : NULL;
}

static const char *extra_turn_tip(kalah_rules rules)
{
    if (KALAH_BASE_OF(rules) == KALAH_AVALANCHE)
        return TR("Follow each avalanche to its end: look for one that stops in your kalah.",
                  "Прослеживайте лавину до конца: ищите ту, что остановится в вашем калахе.");
    return TR("Take extra turns nearest your kalah first: the others then stay ready.",
              "Повторный ход берите сначала с ближней к калаху лунки: дальние подождут.");
}

static const char *capture_tip(kalah_rules rules)
{
    switch (KALAH_BASE_OF(rules)) {
    case KALAH_NO_CAPTURE:
        return TR("A stone sown into the other row can spoil an extra turn that was ready there.",
                  "Камень, положенный в чужой ряд, может испортить сопернику повторный ход.");
    case KALAH_AVALANCHE:
        return TR("An empty pit stops an avalanche, so a full board favours whoever is to move.",
                  "Лавину останавливает пустая лунка: полная доска выгодна тому, чей ход.");
    default:
        return TR("A full pit that faces an empty one may be captured. Count before you move.",
                  "Полную лунку напротив пустой могут захватить. Считайте до хода.");
    }
}

static const char *ending_tip(kalah_rules rules)
{
    switch (KALAH_ENDING_OF(rules)) {
    case KALAH_ENDING_STUCK:
        return TR("Near the end, keep your stones: one sown into an empty row gives it a move.",
                  "Под конец держите камни у себя: камень в пустом ряду даёт сопернику ход.");
    case KALAH_ENDING_FINISHER:
        return TR("Near the end, race to empty your row: what is left in the other is yours.",
                  "Под конец спешите опустошить свой ряд: всё, что останется в чужом, ваше.");
    case KALAH_ENDING_UNCOUNTED:
        return TR("Only the kalahs count: when you lead, empty your row and end the game.",
                  "В счёт идут только калахи: если ведёте, опустошите ряд и закончите игру.");
    default:
        return TR("Near the end, keep stones on your side: what is left there is yours.",
                  "Под конец держите камни у себя: всё, что останется в ряду, ваше.");
    }
}

const char *tip_paragraph(kalah_rules rules, int index)
{
    const char *paragraphs[] = {extra_turn_tip(rules), capture_tip(rules), ending_tip(rules)};
    return index < COUNT_OF(paragraphs) ? paragraphs[index] : NULL;
}
