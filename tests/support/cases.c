#include "kit.h"

#include <stdlib.h>
#include <string.h>

FILE *open_file(const char *path, const char *mode)
{
    FILE *file = fopen(path, mode);
    if (!file)
        give_up(path, "cannot be opened");
    return file;
}

bool cases_next(cases *rows)
{
    do {
        if (!fgets(rows->text, sizeof rows->text, rows->file)) {
            fclose(rows->file);
            if (rows->row == 0)
                give_up("a file of cases", "it has no rows");
            return false;
        }
        if (strlen(rows->text) == sizeof rows->text - 1)
            give_up(rows->text, "the row is too long");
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
        give_up(text, "not a number");
    return number;
}

kalah_rules rules_from(const char *name)
{
    kalah_rules rules = KALAH_STANDARD;
    require(kalah_rules_read(&rules, name), name);
    return rules;
}

kalah_position position_from(const char *rules, const char *text)
{
    kalah_position position = {0};
    require(kalah_position_read(&position, rules_from(rules), text, NULL), text);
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

int loss_in_row(const cases *rows, int pit)
{
    int margin[KALAH_MAX_PITS];
    margins_from(rows->field[3], margin);
    return (int)number_from(rows->field[2]) - margin[pit - 1];
}
