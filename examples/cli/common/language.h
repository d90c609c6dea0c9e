/* The language of the program's messages. The calls are those of gettext, but the catalogues in
 * examples/po are compiled into the program: the C library's gettext would need an installed locale
 * for each language, and installed .mo files. See docs/translating.md. */
#ifndef CLI_COMMON_LANGUAGE_H
#define CLI_COMMON_LANGUAGE_H

#include <stdbool.h>
#include <wchar.h>

#define _(id) translate(NULL, id) /* NOLINT(bugprone-reserved-identifier): gettext's usual name */
#define pgettext(context, id) translate(context, id)
#define ngettext(one, many, count) translate_plural(one, many, (unsigned long)(count))

/* These only mark a message for xgettext. It is translated later, by _() or pgettext(). */
#define N_(id) id
#define NC_(context, id) id

/* Lets the compiler check a translated format against its arguments. */
#ifdef __GNUC__
#define RETURNS_FORMAT(index) __attribute__((format_arg(index)))
#else
#define RETURNS_FORMAT(index)
#endif

/* A message that the catalogue lacks stays English. */
const char *translate(const char *context, const char *id) RETURNS_FORMAT(2);
const char *translate_plural(const char *one, const char *many, unsigned long count)
    RETURNS_FORMAT(1) RETURNS_FORMAT(2);

typedef struct translation {
    const char *context; /* or null */
    const char *id;
    const char *forms; /* one string for each plural form, back to back; then an empty one */
} translation;

typedef struct language {
    const char *code; /* "ru", or "pt_BR" */
    int (*plural_form)(unsigned long count);
    const translation *translations; /* up to a null `id` */
} language;

/* English, and then each catalogue, up to a null `code`. examples/po/compile writes this array. */
extern const language languages[];
#define ENGLISH (&languages[0])

/* Null if there is no such language. */
const language *find_language(const char *code);

/* Call once, first. It sets the locale's character set too. Null asks for the locale's language. */
void set_up_language(const language *wanted);

/* Changes only the messages, and returns the language that was in use. */
const language *use_language(const language *wanted);
const language *current_language(void);

/* Its name in itself. */
const char *language_name(const language *named);

/* Whether the locale's character set has the language's letters. */
bool can_display(const language *wanted);

/* The character on the same key of a US keyboard, for a letter of any language's keyboard. Other
 * characters, and all of ASCII, are returned as they are. */
wchar_t on_us_keyboard(wchar_t typed);

#endif
