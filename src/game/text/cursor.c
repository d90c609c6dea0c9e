#include "cursor.h"

#include "../utf8.h"

#include <kalah/notation.h>

#include <string.h>

#define HUGE_NUMBER 100000L
#define NOT_ASCII '\x7F'

/* What word processors and other keyboards put in place of ASCII. */
static const struct {
    uint16_t first, last;
    char plain;
} ascii_equivalents[] = {
    {0x00A0, 0x00A0, ' '},  /* no-break space */
    {0x00AB, 0x00AB, '"'},  /* guillemets */
    {0x00AD, 0x00AD, '-'},  /* soft hyphen */
    {0x00BB, 0x00BB, '"'},  /* guillemets */
    {0x2000, 0x200F, ' '},  /* spaces of every width, and of none */
    {0x2010, 0x2015, '-'},  /* hyphens and dashes */
    {0x2018, 0x201B, '\''}, /* curly single quotes */
    {0x201C, 0x201F, '"'},  /* curly double quotes */
    {0x2026, 0x2026, '.'},  /* ellipsis */
    {0x202F, 0x202F, ' '},  /* narrow no-break space */
    {0x2033, 0x2033, '"'},  /* double prime */
    {0x205F, 0x2060, ' '},  /* mathematical space, word joiner */
    {0x2212, 0x2212, '-'},  /* minus */
    {0x3000, 0x3000, ' '},  /* ideographic space */
    {0x3001, 0x3001, ','},  /* ideographic comma */
};

/* Clean text is valid, so no character runs past its end. */
static size_t character_at(const char *text, uint32_t *code)
{
    return kalah_utf8_read((const unsigned char *)text, 4, code);
}

cursor kalah_cursor(const char *text)
{
    cursor start = {text, 1, 1};
    return start;
}

char kalah_peek(const cursor *place)
{
    uint32_t code;
    character_at(place->at, &code);
    if (code < 0x80)
        return (char)code;
    if (code >= 0xFF01 && code <= 0xFF5E) /* full-width forms */
        return (char)(code - 0xFF01 + '!');
    for (size_t i = 0; i < sizeof ascii_equivalents / sizeof *ascii_equivalents; i++)
        if (code >= ascii_equivalents[i].first && code <= ascii_equivalents[i].last)
            return ascii_equivalents[i].plain;
    return NOT_ASCII;
}

void kalah_step(cursor *place)
{
    uint32_t code;
    size_t length = character_at(place->at, &code);
    if (code == 0)
        return;
    place->at += length;
    place->line += code == '\n';
    place->column = code == '\n' ? 1 : place->column + 1;
}

void kalah_skip(cursor *place, const char *characters)
{
    while (*place->at && strchr(characters, kalah_peek(place)))
        kalah_step(place);
}

void kalah_skip_until(cursor *place, const char *characters)
{
    while (*place->at && !strchr(characters, kalah_peek(place)))
        kalah_step(place);
}

bool kalah_take_word(cursor *place, const char *word)
{
    cursor at = *place;
    for (; *word; word++) {
        const char *start = at.at;
        if (*word == '-' || *word == '+')
            kalah_skip(&at, *word == '-' ? " _-" : " +");
        else if ((kalah_peek(&at) | ' ') == *word)
            kalah_step(&at);
        if (at.at == start)
            return false;
    }
    if (kalah_letter_at(&at) || kalah_peek(&at) == '+')
        return false;
    *place = at;
    return true;
}

bool kalah_take_rules(cursor *place, kalah_rules *rules)
{
    const cursor start = *place;
    const char *name;
    for (int known = 0; (name = kalah_rules_name((kalah_rules)known)) != NULL; known++) {
        cursor end = start;
        if (kalah_take_word(&end, name) && end.at > place->at) { /* the longest that fits */
            *place = end;
            *rules = (kalah_rules)known;
        }
    }
    return place->at > start.at;
}

/* Spreadsheets write their errors in Latin, Greek or Cyrillic capitals. A small letter, or one of
 * another script, shows that the word is an ordinary comment. */
static bool is_small_or_other_letter(uint32_t code)
{
    const bool is_cyrillic_capital = code >= 0x400 && code <= 0x42F;
    return (code >= 'a' && code <= 'z') || (code >= 0x3AC && !is_cyrillic_capital);
}

bool kalah_at_spreadsheet_error(const cursor *place)
{
    const char *word = place->at + 1, *end = word + strcspn(word, " \n,;\"");
    if (end - word < 2 || (unsigned char)*word < 'A')
        return false;
    for (const char *at = word; at < end;) {
        uint32_t code;
        at += character_at(at, &code);
        if (is_small_or_other_letter(code))
            return false;
    }
    return *end == ',' || *end == ';' || strchr("!?", end[-1]) ||
           memchr(word, '/', (size_t)(end - word));
}

span kalah_take_comment(cursor *place)
{
    kalah_step(place);
    span text = {place->at, 0};
    kalah_skip_until(place, "\n");
    text.length = (size_t)(place->at - text.start);
    return kalah_without_trailing_spaces(text);
}

number kalah_take_number(cursor *place)
{
    number taken = {*place, {place->at, 0}, 0};
    for (char digit; (digit = kalah_peek(place)) >= '0' && digit <= '9'; kalah_step(place))
        if (taken.value < HUGE_NUMBER)
            taken.value = 10 * taken.value + (digit - '0');
    taken.digits.length = (size_t)(place->at - taken.digits.start);
    return taken;
}

int kalah_letter_at(const cursor *place)
{
    int lower = kalah_peek(place) | ' ';
    return lower >= 'a' && lower <= 'z' ? lower - 'a' + 1 : 0;
}

number kalah_take_letter(cursor *place)
{
    number taken = {*place, {place->at, 0}, kalah_letter_at(place)};
    if (taken.value)
        kalah_step(place);
    taken.digits.length = (size_t)(place->at - taken.digits.start);
    return taken;
}
