/* Checks that text is UTF-8, and clears it of what could command a terminal. */
#include "text.h"

#include <stdlib.h>
#include <string.h>

#define REPLACEMENT "\xEF\xBF\xBD"
#define BYTE_ORDER_MARK 0xFEFFu
#define DOS_END_OF_FILE 0x1Au

size_t kalah_utf8_read(const unsigned char *text, size_t size, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    *code = text[0];
    if (*code < 0x80)
        return 1;
    size_t length = *code >= 0xF0 ? 4 : *code >= 0xE0 ? 3 : 2;
    if (*code < 0xC0 || *code > 0xF4 || length > size)
        return 0;
    *code &= 0x7Fu >> length;
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        *code = *code << 6 | (text[i] & 0x3Fu);
    }
    bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code < least[length] || *code > 0x10FFFF || surrogate ? 0 : length;
}

/* Characters that command a terminal, break a line or reorder the text around them. */
static bool is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == BYTE_ORDER_MARK;
}

bool kalah_is_clean_line(const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        uint32_t code;
        size_t length = kalah_utf8_read((const unsigned char *)text, left, &code);
        if (length == 0 || is_control(code))
            return false;
        text += length;
        left -= length;
    }
    return true;
}

/* What stands for a character in clean text; null if it stands for itself. */
static const char *substitute_for(uint32_t code, uint32_t before)
{
    if ((code == '\n' && before == '\r') || code == BYTE_ORDER_MARK || code == DOS_END_OF_FILE)
        return "";
    if (code == '\n' || code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029)
        return "\n";
    if (code == '\t' || code == '\v' || code == '\f')
        return " ";
    return is_control(code) ? REPLACEMENT : NULL;
}

kalah_status kalah_clean_text(const void *bytes, size_t size, char **text, kalah_fault *fault)
{
    if (!bytes)
        return kalah_fail_with_status(fault, KALAH_ERROR_ARGUMENT);
    if (size > KALAH_TEXT_MAX_BYTES)
        return kalah_fail(fault, NULL, KALAH_FAULT_TEXT_TOO_LONG,
                          number_value(KALAH_TEXT_MAX_BYTES));
    char *made = calloc(strlen(REPLACEMENT) * size + 1, 1), *end = made;
    if (!made)
        return kalah_fail_with_status(fault, KALAH_ERROR_MEMORY);

    cursor place = {.line = 1};
    uint32_t code, before = 0;
    for (size_t at = 0, length; at < size; at += length, before = code) {
        const unsigned char *character = (const unsigned char *)bytes + at;
        length = kalah_utf8_read(character, size - at, &code);
        if (length == 0 || code == 0) { /* zeros are UTF-16, or not text at all */
            free(made);
            return kalah_fail(fault, &place, KALAH_FAULT_NOT_UTF8);
        }
        const char *substitute = substitute_for(code, before);
        const span kept =
            substitute ? kalah_span(substitute) : (span){(const char *)character, length};
        memcpy(end, kept.start, kept.length);
        end += kept.length;
        place.line += *kept.start == '\n';
    }
    *text = made;
    return KALAH_OK;
}
