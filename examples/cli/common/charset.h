/* The terminal's character set. Inside the program, all text is UTF-8. */
#ifndef CLI_COMMON_CHARSET_H
#define CLI_COMMON_CHARSET_H

#include <iconv.h>
#include <stdbool.h>
#include <wchar.h>

/* A drawing character, and what replaces it without UTF-8. */
#define GLYPH(unicode, ascii) (has_unicode() ? (unicode) : (ascii))

/* The locale that the environment names for a category, such as "LC_MESSAGES". */
const char *locale_name(const char *category);

void use_charset_of_locale(void);

/* For a language whose letters the locale lacks. has_unicode() does not change. */
void fall_back_to_utf8(void);

bool has_unicode(void);

/* Whether output must be converted: the character set is neither UTF-8 nor ASCII. */
bool has_legacy_charset(void);

bool can_encode(const char *text);

/* From an encoding to UTF-8; null, with errno set, if there is none. */
iconv_t open_converter(const char *encoding);

/* Steps over one character. Invalid bytes and control characters read as '?'. */
wchar_t next_character(const char **text);

#endif
