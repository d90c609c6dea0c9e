#include <kalah/notation.h>

#include "rule_set.h"
#include "text.h"

#define NAME_OF(name, flags) name,
static const char *const names[] = {FOR_EACH_RULE_SET(NAME_OF)};

const char *kalah_rules_name(kalah_rules rules)
{
    if ((unsigned)rules >= RULE_SET_COUNT)
        return NULL;
    return names[ROW_OF((uint8_t)rules)];
}

/* Ignores letter case, and white space at either end or on either side of the plus. */
static bool matches(const char *text, const char *word)
{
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
    for (int known = 0; known < RULE_SET_COUNT; known++) {
        if (matches(name, kalah_rules_name((kalah_rules)known))) {
            *rules = (kalah_rules)known;
            return KALAH_OK;
        }
    }
    return KALAH_ERROR_RULES;
}
