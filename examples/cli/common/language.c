#include "language.h"

#include "charset.h"

#include <string.h>
#include <strings.h>
#include <wctype.h>

/* TRANSLATORS: your language's name, in your language. */
static const char *const own_name = NC_("language name", "English");

/* TRANSLATORS: the lower-case characters on these 32 keys of your keyboard, in this order. */
static const char *const us_keys = NC_("keyboard", "qwertyuiop[]asdfghjkl;'zxcvbnm,.");

static const language *current = ENGLISH;

static bool same_context(const char *one, const char *other)
{
    return one && other ? strcmp(one, other) == 0 : one == other;
}

static const char *look_up(const language *in, const char *context, const char *id)
{
    for (const translation *row = in->translations; row->id; row++)
        if (strcmp(row->id, id) == 0 && same_context(row->context, context))
            return row->forms;
    return id;
}

const char *translate(const char *context, const char *id)
{
    return look_up(current, context, id);
}

const char *translate_plural(const char *one, const char *many, unsigned long count)
{
    const char *form = look_up(current, NULL, one);
    if (form == one)
        return count == 1 ? one : many;
    for (int left = current->plural_form(count); left > 0 && form[strlen(form) + 1]; left--)
        form += strlen(form) + 1;
    return form;
}

const language *find_language(const char *code)
{
    for (const language *known = languages; known->code; known++)
        if (strcasecmp(known->code, code) == 0)
            return known;
    return NULL;
}

/* For the locale pt_BR.UTF-8 it is pt_BR if there is such a catalogue, or else pt. */
static const language *language_of_locale(void)
{
    const char *name = locale_name("LC_MESSAGES");
    const language *found = NULL;
    for (const language *known = languages; known->code; known++) {
        const size_t length = strlen(known->code);
        if (strncmp(name, known->code, length) == 0 && strchr("_.@", name[length]) &&
            (!found || length > strlen(found->code)))
            found = known;
    }
    return found && can_display(found) ? found : ENGLISH;
}

void set_up_language(const language *wanted)
{
    use_charset_of_locale();
    current = wanted ? wanted : language_of_locale();
    if (!can_display(current))
        fall_back_to_utf8();
}

const language *use_language(const language *wanted)
{
    const language *before = current;
    current = wanted;
    return before;
}

const language *current_language(void)
{
    return current;
}

const char *language_name(const language *named)
{
    return look_up(named, "language name", own_name);
}

bool can_display(const language *wanted)
{
    return can_encode(language_name(wanted)) && can_encode(look_up(wanted, "keyboard", us_keys));
}

wchar_t on_us_keyboard(wchar_t typed)
{
    for (const language *known = languages; typed > 0x7F && known->code; known++) {
        const char *keys = look_up(known, "keyboard", us_keys);
        for (const char *us_key = us_keys; *us_key && *keys; us_key++)
            if ((wint_t)next_character(&keys) == towlower((wint_t)typed))
                return *us_key;
    }
    return typed;
}
