#include "support.h"

#include <stdlib.h>
#include <string.h>

void cases_open(cases *rows, const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", TEST_DATA, name);
    rows->row = 0;
    rows->file = fopen(path, "r");
    if (!rows->file)
        fail_msg("cannot open %s", path);
}

bool cases_next(cases *rows)
{
    do {
        if (!fgets(rows->text, sizeof rows->text, rows->file)) {
            fclose(rows->file);
            assert_true(rows->row > 0);
            return false;
        }
        assert_true(strlen(rows->text) < sizeof rows->text - 1);
        rows->text[strcspn(rows->text, "\r\n")] = '\0';
    } while (rows->text[0] == '#' || rows->text[0] == '\0');

    char *rest = rows->text;
    for (size_t i = 0; i < COUNT_OF(rows->field); i++) {
        rows->field[i] = rest;
        rest += strcspn(rest, "\t");
        if (*rest)
            *rest++ = '\0';
    }
    rows->row++;
    return true;
}

long long number_from(const char *text)
{
    char *end;
    long long number = strtoll(text, &end, 10);
    if (end == text || *end)
        fail_msg("not a number: \"%s\"", text);
    return number;
}

kalah_rules rules_from(const char *name)
{
    kalah_rules rules = KALAH_STANDARD;
    assert_int_equal(kalah_rules_read(&rules, name), KALAH_OK);
    return rules;
}

kalah_position position_from(const char *rules, const char *text)
{
    kalah_position position = {0};
    kalah_status status = kalah_position_read(&position, rules_from(rules), text, NULL);
    if (status != KALAH_OK)
        fail_msg("%s: %s", text, kalah_status_message(status));
    return position;
}

void margins_from(const char *text, int margin[KALAH_MAX_PITS])
{
    for (int i = 0; i < KALAH_MAX_PITS; i++) {
        char word[8] = "-";
        int length = 0;
        if (sscanf(text, "%7s%n", word, &length) == 1)
            text += length;
        margin[i] = strcmp(word, "-") == 0 ? NO_MARGIN : (int)number_from(word);
    }
}
