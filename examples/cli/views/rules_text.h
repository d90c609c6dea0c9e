/* The rule sets that the program offers, and the words for each. */
#ifndef CLI_VIEWS_RULES_TEXT_H
#define CLI_VIEWS_RULES_TEXT_H

#include "common/text.h"

/* For menus. Bases and endings are counted from 0, and rules_at() wraps around past the last. */
int base_count(void);
int ending_count(void);
int base_index(kalah_rules rules);
kalah_rules rules_at(int base, int ending);

/* A rule set's two halves, "avalanche" and "until stuck"; and the whole, "avalanche rules",
 * which also names any pie rule. */
const char *base_title(kalah_rules rules);
const char *ending_title(kalah_rules rules);
phrase rules_phrase(kalah_rules rules, kalah_pie pie);

/* A game's pie rule, for menus: "after the first turn". */
const char *pie_title(kalah_pie pie);

/* The rules, and tips that fit them. Paragraphs are counted from 0, and are null past the last. */
const char *rule_paragraph(kalah_rules rules, kalah_pie pie, int index);
const char *tip_paragraph(kalah_rules rules, kalah_pie pie, int index);

#endif
