/* A position as people type it: tidied to ASCII, then read by the core. */
#include "text.h"

#include <kalah/notation.h>

#include <stdlib.h>
#include <string.h>

/* What may lie around a position that comes from a spreadsheet or a sentence. */
#define WRAPPING " \n',."

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* "#N/A", "#VALUE!" and their like: taken for a comment, a broken row would silently vanish. */
static bool is_spreadsheet_error(const char *text)
{
    size_t length = strspn(text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    return strncmp(text, "#N/A", 4) == 0 ||
           (length >= 3 && (text[length + 1] == '!' || text[length + 1] == '?'));
}

/* One byte for each character, so that an offset in `plain` leads back to a place in the text. */
static void tidy(char *plain, cursor place, const char *end)
{
    size_t length = 0;
    for (bool in_comment = false; place.at < end; kalah_step(&place)) {
        char character = kalah_peek(&place);
        in_comment =
            in_comment ? character != '\n' : character == '#' && !is_spreadsheet_error(place.at);
        plain[length++] = (char)(in_comment || character == '"' ? ' '
                                 : character == ';'             ? ','
                                                                : character);
    }
    while (length > 0 && strchr(WRAPPING, plain[length - 1]))
        length--;
    plain[length] = '\0';
    memset(plain, ' ', strspn(plain, " \n'"));

    /* Spaces part numbers only if commas never do: "4,1 2,4" is a slip, not two pits. */
    if (!strchr(plain, ','))
        for (size_t i = 1; i < length; i++)
            if (is_digit(plain[i - 1]) && is_digit(plain[i + strspn(plain + i, " ")]) &&
                plain[i] == ' ')
                plain[i] = ',';
}

static kalah_status explain(kalah_status status, const cursor *place, kalah_fault *fault)
{
    if (status == KALAH_ERROR_EXPECTED_NUMBER)
        return kalah_fail_expecting(fault, status, place, "a number of stones");
    if (status == KALAH_ERROR_SYNTAX)
        return kalah_fail_expecting(fault, status, place, "the form 4,4,4,4,4,4,0/4,4,4,4,4,4,0/s");
    return kalah_fail(fault, status, place, "%s", kalah_status_message(status));
}

kalah_status kalah_read_position(kalah_position *position, kalah_rules rules, cursor place,
                                 const char *end, kalah_fault *fault)
{
    char *plain = calloc((size_t)(end - place.at) + 1, 1);
    if (!plain)
        return kalah_fail_plainly(fault, KALAH_ERROR_MEMORY);
    tidy(plain, place, end);

    size_t error_at = 0;
    kalah_status status = kalah_position_read(position, rules, plain, &error_at);
    bool blank = *plain == '\0' && status == KALAH_ERROR_EXPECTED_NUMBER;
    free(plain);
    if (status == KALAH_OK)
        return status;
    while (error_at-- > 0)
        kalah_step(&place);
    explain(status, &place, fault);
    if (fault)
        fault->blank = blank;
    return status;
}

kalah_status kalah_text_position(kalah_position *position, kalah_rules rules, const void *bytes,
                                 size_t size, kalah_fault *fault)
{
    char *text;
    if (!position)
        return kalah_fail_plainly(fault, KALAH_ERROR_ARGUMENT);
    kalah_status status = kalah_decode(bytes, size, &text, fault);
    if (status != KALAH_OK)
        return status;
    status = kalah_read_position(position, rules, kalah_cursor(text), text + strlen(text), fault);
    free(text);
    return status;
}
