#include "utf8.h"

#include <string.h>

size_t kalah_utf8_read(const unsigned char *text, size_t size, uint32_t *code)
{
    static const uint32_t least_code_by_length[] = {0, 0, 0x80, 0x800, 0x10000};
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
    return *code < least_code_by_length[length] || *code > 0x10FFFF || surrogate ? 0 : length;
}

bool kalah_is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == BYTE_ORDER_MARK;
}

bool kalah_is_clean_line(const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        uint32_t code;
        size_t length = kalah_utf8_read((const unsigned char *)text, left, &code);
        if (length == 0 || kalah_is_control(code))
            return false;
        text += length;
        left -= length;
    }
    return true;
}

size_t kalah_utf8_fit(span text, size_t room)
{
    if (text.length <= room)
        return text.length;
    while (room > 0 && (text.start[room] & 0xC0) == 0x80)
        room--;
    return room;
}
