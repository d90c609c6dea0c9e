/* A position, and perhaps after it: >= BOUND [RULES] [true|false|unknown]
 * No answer is the start of a rule set's name, so a line that was cut short never has one. */
#include "text.h"

#include <kalah/notation.h>

#include <string.h>

#define SPACES " \n,;\"'"
#define MOST_BOUND 999

/* The closing bracket of <6,0,0,...> is not one. */
static cursor find_sign(cursor place)
{
    for (;; kalah_step(&place)) {
        kalah_skip_until(&place, ">#");
        cursor next = place;
        kalah_step(&next);
        if (kalah_peek(&place) != '>' || kalah_peek(&next) == '=')
            return place;
    }
}

static kalah_status read_bound(int32_t *bound, cursor *place, kalah_fault *fault)
{
    kalah_skip(place, " ");
    const char sign = kalah_peek(place);
    if (sign == '+' || sign == '-')
        kalah_step(place);
    const number size = kalah_take_number(place);
    if (!size.digits.length || size.value > MOST_BOUND)
        return kalah_fail_expecting(fault, KALAH_ERROR_EXPECTED_NUMBER, &size.place,
                                    "a margin from -999 to 999 after >=");
    *bound = (int32_t)(sign == '-' ? -size.value : size.value);
    return KALAH_OK;
}

/* Steps over the next word if it is this one. */
static bool take_word(cursor *place, const char *word)
{
    kalah_skip(place, SPACES);
    cursor end = *place;
    kalah_skip_until(&end, SPACES "#");
    const bool same = kalah_same_name((span){place->at, (size_t)(end.at - place->at)}, word);
    if (same)
        *place = end;
    return same;
}

static kalah_status read_question(kalah_unit *unit, kalah_text_options *options, cursor place,
                                  kalah_fault *fault)
{
    kalah_step(&place);
    kalah_step(&place);
    const kalah_status status = read_bound(&unit->at_least, &place, fault);
    if (status != KALAH_OK)
        return status;

    const char *name;
    uint8_t named = 0;
    while ((name = kalah_rules_name((kalah_rules)named)) != NULL && !take_word(&place, name))
        named++;
    if (name && kalah_adopt_rules(options, (kalah_rules)named, fault) != KALAH_OK)
        return KALAH_ERROR_RULES;
    if (take_word(&place, "true"))
        unit->answer = KALAH_HOLDS;
    else if (take_word(&place, "false"))
        unit->answer = KALAH_FAILS;
    else
        (void)take_word(&place, "unknown");

    kalah_skip(&place, SPACES);
    if (*place.at && kalah_peek(&place) != '#')
        return kalah_fail_expecting(fault, KALAH_ERROR_SYNTAX, &place,
                                    "at most a rule set and true or false after the bound");
    return KALAH_OK;
}

kalah_status kalah_read_unit(kalah_unit *unit, kalah_text_options options, const char *text,
                             kalah_fault *fault)
{
    const cursor sign = find_sign(kalah_cursor(text));
    kalah_unit read = {.has_bound = kalah_peek(&sign) == '>'};
    kalah_status status = read.has_bound ? read_question(&read, &options, sign, fault) : KALAH_OK;
    if (status == KALAH_OK)
        status = kalah_read_position(&read, options, kalah_cursor(text),
                                     read.has_bound ? sign.at : text + strlen(text), fault);
    fault->blank &= !read.has_bound;
    if (status == KALAH_OK)
        *unit = read;
    return status;
}
