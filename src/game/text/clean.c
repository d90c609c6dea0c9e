#include "clean.h"

#include "../utf8.h"
#include "fault.h"

#include <kalah/record.h>

#include <stdlib.h>
#include <string.h>

#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"
#define DOS_END_OF_FILE 0x1Au

/* What replaces a character in clean text; null if it is kept. */
static const char *substitute_for(uint32_t code, uint32_t previous)
{
    if ((code == '\n' && previous == '\r') || code == BYTE_ORDER_MARK || code == DOS_END_OF_FILE)
        return "";
    if (code == '\n' || code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029)
        return "\n";
    if (code == '\t' || code == '\v' || code == '\f')
        return " ";
    return kalah_is_control(code) ? REPLACEMENT_CHARACTER : NULL;
}

kalah_status kalah_clean_text(const void *bytes, size_t size, char **text, kalah_fault *fault)
{
    if (!bytes)
        return kalah_fail_with_status(fault, KALAH_ERROR_ARGUMENT);
    if (size > KALAH_TEXT_MAX_BYTES)
        return kalah_fail(fault, NULL, KALAH_FAULT_TEXT_TOO_LONG,
                          number_value(KALAH_TEXT_MAX_BYTES));
    char *made = calloc(strlen(REPLACEMENT_CHARACTER) * size + 1, 1), *end = made;
    if (!made)
        return kalah_fail_with_status(fault, KALAH_ERROR_MEMORY);

    cursor place = {.line = 1};
    uint32_t code, previous = 0;
    for (size_t at = 0, length; at < size; at += length, previous = code) {
        const unsigned char *character = (const unsigned char *)bytes + at;
        length = kalah_utf8_read(character, size - at, &code);
        if (length == 0 || code == 0) { /* a zero byte means UTF-16, or a binary file */
            free(made);
            return kalah_fail(fault, &place, KALAH_FAULT_NOT_UTF8);
        }
        const char *substitute = substitute_for(code, previous);
        const span kept =
            substitute ? kalah_span(substitute) : (span){(const char *)character, length};
        memcpy(end, kept.start, kept.length);
        end += kept.length;
        place.line += *kept.start == '\n';
    }
    *text = made;
    return KALAH_OK;
}
