/* From bytes in whichever encoding an editor chose, to clean UTF-8. */
#include "text.h"

#include <stdlib.h>
#include <string.h>

#define REPLACEMENT 0xFFFDu
#define BYTE_ORDER_MARK 0xFEFFu
#define DOS_END_OF_FILE 0x1Au

/* The code pages from byte 0x80 to where they become regular. The tests check them with iconv. */
static const uint16_t windows_1251[64] = {
    0x0402, 0x0403, 0x201A, 0x0453, 0x201E, 0x2026, 0x2020, 0x2021, 0x20AC, 0x2030, 0x0409,
    0x2039, 0x040A, 0x040C, 0x040B, 0x040F, 0x0452, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0xFFFD, 0x2122, 0x0459, 0x203A, 0x045A, 0x045C, 0x045B, 0x045F, 0x00A0,
    0x040E, 0x045E, 0x0408, 0x00A4, 0x0490, 0x00A6, 0x00A7, 0x0401, 0x00A9, 0x0404, 0x00AB,
    0x00AC, 0x00AD, 0x00AE, 0x0407, 0x00B0, 0x00B1, 0x0406, 0x0456, 0x0491, 0x00B5, 0x00B6,
    0x00B7, 0x0451, 0x2116, 0x0454, 0x00BB, 0x0458, 0x0405, 0x0455, 0x0457,
};
static const uint16_t windows_1252[32] = {
    0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
};

typedef struct sink {
    char *end;
    size_t line;
    size_t zero_line; /* where the first zero character is, or 0 */
    bool after_return;
} sink;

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

static void put_utf8(sink *out, uint32_t code)
{
    static const uint8_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out->end++ = (char)(lead[more] | code >> 6 * more);
    while (more-- > 0)
        *out->end++ = (char)(0x80 | (code >> 6 * more & 0x3F));
}

static void put(sink *out, uint32_t code)
{
    bool ends_crlf = code == '\n' && out->after_return;
    out->after_return = code == '\r';
    if (code == 0 && out->zero_line == 0)
        out->zero_line = out->line;
    if (ends_crlf || code == BYTE_ORDER_MARK || code == DOS_END_OF_FILE)
        return;

    if (code == '\n' || code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029) {
        out->line++;
        put_utf8(out, '\n');
    } else if (code == '\t' || code == '\v' || code == '\f') {
        put_utf8(out, ' ');
    } else {
        put_utf8(out, is_control(code) ? REPLACEMENT : code);
    }
}

static uint32_t utf16_unit(const unsigned char *bytes, bool big_endian)
{
    return (uint32_t)bytes[!big_endian] << 8 | bytes[big_endian];
}

static void put_utf16(sink *out, const unsigned char *bytes, size_t size, bool big_endian)
{
    for (size_t i = 0; i + 1 < size; i += 2) {
        uint32_t code = utf16_unit(bytes + i, big_endian);
        uint32_t next = i + 3 < size ? utf16_unit(bytes + i + 2, big_endian) : 0;
        if (code >> 10 == 0xD800 >> 10 && next >> 10 == 0xDC00 >> 10) {
            code = 0x10000 + ((code & 0x3FF) << 10 | (next & 0x3FF));
            i += 2;
        }
        put(out, code >= 0xD800 && code <= 0xDFFF ? REPLACEMENT : code);
    }
    if (size % 2 != 0)
        put(out, REPLACEMENT);
}

static bool is_utf8(const unsigned char *bytes, size_t size)
{
    uint32_t code;
    for (size_t i = 0, length; i < size; i += length) {
        length = kalah_utf8_read(bytes + i, size - i, &code);
        if (length == 0)
            return false;
    }
    return true;
}

/* A Russian word is all high bytes; a Western one has a few among ASCII letters. */
static bool looks_western(const unsigned char *bytes, size_t size)
{
    long balance = 0;
    for (size_t i = 1; i < size; i++) {
        int high = (bytes[i - 1] >= 0xC0) + (bytes[i] >= 0xC0);
        int other = (bytes[i] >= 0xC0 ? bytes[i - 1] : bytes[i]) | 0x20;
        if (high == 2)
            balance--;
        else if (high == 1 && other >= 'a' && other <= 'z')
            balance++;
    }
    return balance > 0;
}

static uint32_t from_code_page(unsigned char byte, bool western)
{
    if (byte < 0x80)
        return byte;
    if (western)
        return byte < 0xA0 ? windows_1252[byte - 0x80] : byte;
    return byte < 0xC0 ? windows_1251[byte - 0x80] : 0x410u + byte - 0xC0;
}

static void put_line(sink *out, const unsigned char *bytes, size_t size)
{
    bool utf8 = is_utf8(bytes, size);
    bool western = !utf8 && looks_western(bytes, size);
    for (size_t i = 0; i < size;) {
        uint32_t code;
        if (utf8)
            i += kalah_utf8_read(bytes + i, size - i, &code);
        else
            code = from_code_page(bytes[i++], western);
        put(out, code);
    }
}

/* Line by line, since a file that two editors have touched may hold two encodings. */
static void put_bytes(sink *out, const unsigned char *bytes, size_t size)
{
    size_t start = size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    for (size_t i = start; i < size; i++) {
        if (bytes[i] == '\n' || bytes[i] == '\r' || i + 1 == size) {
            put_line(out, bytes + start, i + 1 - start);
            start = i + 1;
        }
    }
}

/* With no byte-order mark, UTF-16 shows by the zero byte of its first, ASCII, character. */
kalah_units kalah_text_units(const void *bytes, size_t size)
{
    const unsigned char *in = bytes;
    if (!in || size < 2)
        return KALAH_UNITS_BYTES;
    if (in[0] == 0 || (in[0] == 0xFE && in[1] == 0xFF))
        return KALAH_UNITS_UTF16BE;
    return in[1] == 0 || (in[0] == 0xFF && in[1] == 0xFE) ? KALAH_UNITS_UTF16LE : KALAH_UNITS_BYTES;
}

kalah_status kalah_decode(const void *bytes, size_t size, char **text, kalah_fault *fault)
{
    const unsigned char *in = bytes;
    if (!in)
        return kalah_fail_plainly(fault, KALAH_ERROR_ARGUMENT);
    if (size > KALAH_TEXT_MAX_BYTES)
        return kalah_fail(fault, KALAH_ERROR_TOO_LONG, NULL, "longer than the limit of %ld bytes",
                          (long)KALAH_TEXT_MAX_BYTES);
    char *made = calloc(3 * size + 1, 1); /* no byte becomes more than three */
    if (!made)
        return kalah_fail_plainly(fault, KALAH_ERROR_MEMORY);

    sink out = {made, 1, 0, false};
    kalah_units units = kalah_text_units(in, size);
    if (units == KALAH_UNITS_BYTES)
        put_bytes(&out, in, size);
    else
        put_utf16(&out, in, size, units == KALAH_UNITS_UTF16BE);

    if (out.zero_line != 0) {
        cursor place = {NULL, out.zero_line, 0};
        free(made);
        return kalah_fail(fault, KALAH_ERROR_FILE_KIND, &place, "not text: it holds a zero byte");
    }
    *text = made;
    return KALAH_OK;
}
