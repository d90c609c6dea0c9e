#include "scan.h"

#include <string.h>

bool take_number(const char **text, uint64_t most, uint64_t *number)
{
    const char *start = *text;
    for (*number = 0; **text >= '0' && **text <= '9'; ++*text) {
        const uint64_t digit = (uint64_t)(**text - '0');
        if (digit > most || *number > (most - digit) / 10)
            return false;
        *number = *number * 10 + digit;
    }
    return *text > start;
}

bool take_counts(const char **text, count_list *list)
{
    list->length = 0;
    do {
        uint64_t count;
        if (list->length == MAX_LISTED || !take_number(text, KALAH_MAX_STONES, &count))
            return false;
        list->count[list->length++] = (kalah_count)count;
    } while (take_word(text, ","));
    return true;
}

bool take_word(const char **text, const char *word)
{
    const bool found = strncmp(*text, word, strlen(word)) == 0;
    *text += found ? strlen(word) : 0;
    return found;
}
