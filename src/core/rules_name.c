#include <kalah/notation.h>

#include "rule_set.h"
#include "text.h"

/* An array of negative size stops the build: the core would play that rule set wrongly. */
#define CHECK_ROW(rules, name, sowing, capture, ending)                                            \
    typedef char core_must_learn_##rules                                                           \
        [(rules) <= LAST_RULE_SET && SOWS_IN_RELAY(rules) == ((sowing) == SOWING_RELAY) &&         \
                 CAPTURES_WITH_PREY(rules) == ((capture) == CAPTURE_WITH_PREY) &&                  \
                 CAPTURES_ALWAYS(rules) == ((capture) == CAPTURE_ALWAYS) &&                        \
                 CAPTURES_NEVER(rules) == ((capture) == CAPTURE_NEVER) &&                          \
                 (ending) == ENDING_EITHER_ROW                                                     \
             ? 1                                                                                   \
             : -1];
FOR_EACH_RULE_SET(CHECK_ROW) /* NOLINT(misc-redundant-expression): each row is constants */

#define NAME_OF(rules, name, sowing, capture, ending) name,
static const char *const rules_names[] = {FOR_EACH_RULE_SET(NAME_OF)};

const char *kalah_rules_name(kalah_rules rules)
{
    if ((unsigned)rules > LAST_RULE_SET)
        return NULL;
    return rules_names[rules];
}

static bool spells(const char *text, const char *word)
{
    while (IS_SPACE(*text))
        text++;
    for (; *word; word++, text++) {
        if (TO_LOWER(*text) != *word)
            return false;
    }
    while (IS_SPACE(*text))
        text++;
    return *text == '\0';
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
