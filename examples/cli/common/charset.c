#include "charset.h"

#include <errno.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool unicode;

const char *locale_name(const char *category)
{
    const char *variables[] = {"LC_ALL", category, "LANG"};
    for (int i = 0; i < 3; i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return name;
    }
    return "C";
}

static bool names_utf8(const char *name)
{
    const char *point = strchr(name, '.');
    return strncasecmp(point ? point + 1 : name, "utf", 3) == 0;
}

void use_charset_of_locale(void)
{
    /* Over ssh the locale may not be installed, but its name still tells the character set. */
    if (!setlocale(LC_CTYPE, "") && names_utf8(locale_name("LC_CTYPE")))
        fall_back_to_utf8();
    unicode = names_utf8(nl_langinfo(CODESET));
}

void fall_back_to_utf8(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
}

bool has_unicode(void)
{
    return unicode;
}

bool has_legacy_charset(void)
{
    const char *name = nl_langinfo(CODESET);
    return !names_utf8(name) && !strstr(name, "ASCII") && !strstr(name, "ANSI_X3.4");
}

bool can_encode(const char *text)
{
    char bytes[MB_LEN_MAX];
    while (*text)
        if (wctomb(bytes, next_character(&text)) <= 0)
            return false;
    return true;
}

iconv_t open_converter(const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    return (intptr_t)converter == -1 ? NULL : converter;
}

/* 0 if `*text` does not begin with valid UTF-8. */
static wchar_t decode_character(const char **text)
{
    static iconv_t from_utf8;
    int error = errno; /* callers print a file's name before they read errno */
    if (!from_utf8)
        from_utf8 = iconv_open("WCHAR_T", "UTF-8");
    wchar_t character = 0;
    char bytes[5] = "", *from = strncat(bytes, *text, 4), *to = (char *)&character;
    size_t from_left = strlen(bytes), to_left = sizeof character;
    iconv(from_utf8, &from, &from_left, &to, &to_left);
    errno = error;
    *text += from > bytes ? from - bytes : 1;
    return character;
}

wchar_t next_character(const char **text)
{
    wchar_t code = decode_character(text);
    bool control = code < 0x20 || (code >= 0x7F && code <= 0x9F);
    return control || code > 0x10FFFF ? L'?' : code;
}
