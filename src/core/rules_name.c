#include <kalah/notation.h>

#include "rule_set.h"
#include "text.h"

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
