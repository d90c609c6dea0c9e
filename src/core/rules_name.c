#include <kalah/notation.h>

#include "rule_set.h"
#include "text.h"

#define USUAL(base, name, sowing, capture) name,
#define STUCK(base, name, sowing, capture) name "+stuck",
#define FINISHER(base, name, sowing, capture) name "+finisher",
#define UNCOUNTED(base, name, sowing, capture) name "+uncounted",

/* clang-format off */
static const char *const rules_names[] = {
    FOR_EACH_BASE(USUAL) FOR_EACH_BASE(STUCK) FOR_EACH_BASE(FINISHER) FOR_EACH_BASE(UNCOUNTED)
};
/* clang-format on */

const char *kalah_rules_name(kalah_rules rules)
{
    if ((unsigned)rules > LAST_RULE_SET)
        return NULL;
    return rules_names[rules];
}

static bool spells(const char *text, const char *word)
{
    /* White space may stand at either end, and on either side of the plus. */
    for (bool after_gap = true;; after_gap = *word++ == '+', text++) {
        while (IS_SPACE(*text) && (after_gap || *word == '+' || !*word))
            text++;
        if (TO_LOWER(*text) != *word)
            return false;
        if (!*word)
            return true;
    }
}

kalah_status kalah_rules_read(kalah_rules *rules, const char *name)
{
    if (!rules || !name)
        return KALAH_ERROR_ARGUMENT;
    for (int known = 0; known <= LAST_RULE_SET; known++) {
        if (spells(name, rules_names[known])) {
            *rules = (kalah_rules)known;
            return KALAH_OK;
        }
    }
    return KALAH_ERROR_RULES;
}
