#include "span.h"

#include <string.h>

span kalah_span(const char *text)
{
    span whole = {text, strlen(text)};
    return whole;
}

span kalah_without_trailing_spaces(span text)
{
    while (text.length > 0 && text.start[text.length - 1] == ' ')
        text.length--;
    return text;
}

/* Not tolower(), which depends on the locale. */
static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool kalah_same_name(span name, const char *other)
{
    for (size_t i = 0; i < name.length; i++)
        if (lower(name.start[i]) != lower(other[i]))
            return false;
    return other[name.length] == '\0';
}
