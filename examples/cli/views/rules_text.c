#include "rules_text.h"

/* A new rule set needs a row in one of these two tables, and no other change to the program. */
typedef struct base_text {
    kalah_rules base;
    const char *title, *rule;
    const char *extra_turn_tip, *capture_tip; /* a null tip is that of the first row */
} base_text;

static const base_text bases[] = {
    {KALAH_STANDARD, N_("standard"),
     N_("Last stone in an empty pit of yours, with stones opposite: you capture it and "
        "them."),
     N_("Take extra turns nearest your kalah first: the others then stay ready."),
     N_("A full pit that faces an empty one may be captured. Count before you move.")},
    {KALAH_EMPTY_CAPTURE, N_("empty capture"),
     N_("Last stone in an empty pit of yours: you capture it, and any stones opposite."), NULL,
     NULL},
    {KALAH_NO_CAPTURE, N_("no capture"), N_("Under these rules nothing is ever captured."), NULL,
     N_("A stone sown into the other row can spoil an extra turn that was ready there.")},
    {KALAH_AVALANCHE, N_("avalanche"),
     N_("Last stone in an occupied pit, on either side: lift that pit and sow on. "
        "Nothing is ever captured."),
     N_("Follow each avalanche to its end: look for one that stops in your kalah."),
     N_("An empty pit stops an avalanche, so a full board favours whoever is to move.")},
};

static const struct {
    const char *title, *rule, *tip;
} endings[] = {
    [KALAH_ENDING_USUAL] =
        {N_("usual"),
         N_("Once either row is empty, the stones left go to their row's owner, and the "
            "fuller kalah wins."),
         N_("Near the end, keep stones on your side: what is left there is yours.")},
    [KALAH_ENDING_STUCK] =
        {N_("until stuck"),
         N_("Once the side to move has no stones, those left go to their row's owner, and "
            "the fuller kalah wins."),
         N_("Near the end, keep your stones: one sown into an empty row gives it a move.")},
    [KALAH_ENDING_FINISHER] =
        {N_("finisher takes rest"),
         N_("Once either row is empty, its owner takes the stones left in the other, and "
            "the fuller kalah wins."),
         N_("Near the end, race to empty your row: what is left in the other is yours.")},
    [KALAH_ENDING_UNCOUNTED] =
        {N_("rest uncounted"),
         N_("Once either row is empty, the fuller kalah wins. Stones left in the pits count "
            "for nobody."),
         N_("Only the kalahs count: when you lead, empty your row and end the game.")},
};

static const struct {
    const char *title, *rule;
} pies[] = {
    [KALAH_PIE_NONE] = {N_("no swap"), NULL},
    [KALAH_PIE_TURN] =
        {N_("swap after first turn"),
         N_("Pie rule: after the first turn, the second player may swap seats instead of moving. "
            "The stones stay, and the first player moves next, from the other row.")},
    [KALAH_PIE_MOVE] =
        {N_("swap after first move"),
         N_("Pie rule: the first move earns no extra turn, and the second player may then swap "
            "seats instead of moving. The stones stay, and the first player moves next, from the "
            "other row.")},
};

int base_count(void)
{
    return COUNT_OF(bases);
}

int ending_count(void)
{
    return COUNT_OF(endings);
}

int base_index(kalah_rules rules)
{
    int index = COUNT_OF(bases) - 1;
    while (index > 0 && bases[index].base != KALAH_BASE_OF(rules))
        index--;
    return index;
}

kalah_rules rules_at(int base, int ending)
{
    return KALAH_WITH_ENDING(bases[base % base_count()].base, ending % ending_count());
}

const char *base_title(kalah_rules rules)
{
    return _(bases[base_index(rules)].title);
}

const char *ending_title(kalah_rules rules)
{
    return _(endings[KALAH_ENDING_OF(rules)].title);
}

phrase rules_phrase(kalah_rules rules, kalah_pie pie)
{
    phrase title = rules == KALAH_BASE_OF(rules)
                       ? phrase_of(_("%s rules"), base_title(rules))
                       : phrase_of(_("%s rules, %s"), base_title(rules), ending_title(rules));
    if (pie != KALAH_PIE_NONE)
        append(&title, ", %s", _("pie rule"));
    return title;
}

const char *pie_title(kalah_pie pie)
{
    return _(pies[pie].title);
}

const char *rule_paragraph(kalah_rules rules, kalah_pie pie, int index)
{
    const char *sowing =
        N_("You own a row of pits and the kalah to its right. Empty one of your pits and sow its "
           "stones one by one, counterclockwise, through your kalah but not the other.");
    const char *paragraphs[] = {sowing, N_("Last stone in your kalah: you move again."),
                                bases[base_index(rules)].rule, endings[KALAH_ENDING_OF(rules)].rule,
                                pies[pie].rule};
    return index < COUNT_OF(paragraphs) && paragraphs[index] ? _(paragraphs[index]) : NULL;
}

const char *tip_paragraph(kalah_rules rules, kalah_pie pie, int index)
{
    const base_text *own = &bases[base_index(rules)];
    const char *paragraphs[] = {
        (own->extra_turn_tip ? own : bases)->extra_turn_tip,
        (own->capture_tip ? own : bases)->capture_tip, endings[KALAH_ENDING_OF(rules)].tip,
        pie == KALAH_PIE_NONE
            ? NULL
            : N_("Open so that neither side is ahead: a strong opening goes to your opponent.")};
    return index < COUNT_OF(paragraphs) && paragraphs[index] ? _(paragraphs[index]) : NULL;
}
