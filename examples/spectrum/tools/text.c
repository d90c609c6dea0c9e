/* text.txt and font.txt. A text becomes a string of codes, already wrapped; only the glyphs that
 * some text uses are kept. The codes that are left over stand for pairs of codes, which each
 * language has its own table of.
 *
 * A language is laid out as the address of its pairs, and then its texts. */
#include <string.h>

#include "font.h"
#include "pack.h"
#include "source.h"

#define MOST_TEXTS 255
#define LONGEST_TEXT 1024
#define LINE_PITCH 10
#define PARAGRAPH_PITCH 16

/* In a text, {0} to {8} name the keys that the player has chosen. */
#define KEY_NAMES 9

/* The keys' names, in the order of machine/machine.h. Enter counts as Space. */
#define KEYBOARD "?ZXCVASDFGQWERT1234509876POIUY▁LKJH▁?MNB"

/* The widest name of a key, for which a text must leave room. */
#define WIDEST_KEY "W"

enum { RUSSIAN, ENGLISH, LANGUAGES };
enum {
    CODE_END,
    CODE_LINE,
    CODE_PARAGRAPH,
    CODE_FIRST_KEY,
    CODE_FIRST_GLYPH = CODE_FIRST_KEY + KEY_NAMES
};

typedef struct text {
    uint8_t codes[LONGEST_TEXT + 1];
    int length;
    int height;
} text;

static font typeface;
static const glyph *used[MOST_GLYPHS];
static int used_count;
static text texts[LANGUAGES][MOST_TEXTS];
static int text_count;
static struct {
    int width, height;
    bool bold;
} box;

/* Letters that look alike in both alphabets share a code. */
static int code_of(const source *file, const char *character)
{
    const glyph *letter = font_find(&typeface, character);
    if (!letter)
        die(file, "the font has no \"%.*s\"", character_size(character), character);
    int index = 0;
    while (index < used_count && (used[index]->advance != letter->advance ||
                                  memcmp(used[index]->rows, letter->rows, 8) != 0))
        index++;
    if (CODE_FIRST_GLYPH + index == UINT8_MAX)
        die(file, "the texts use more than %d different characters", index);
    if (index == used_count)
        used[used_count++] = letter;
    return CODE_FIRST_GLYPH + index;
}

static int width_of(const uint8_t *codes, int count)
{
    int width = 0;
    for (int i = 0; i < count; i++) {
        int code = codes[i] < CODE_FIRST_GLYPH ? code_of(NULL, WIDEST_KEY) : codes[i];
        width += used[code - CODE_FIRST_GLYPH]->advance + box.bold;
    }
    return width;
}

static void append(text *to, const source *file, int code)
{
    if (to->length == LONGEST_TEXT)
        die(file, "a text is longer than %d characters", LONGEST_TEXT);
    to->codes[to->length++] = (uint8_t)code;
}

/* Russian typography starts no line with a dash, and ends none with a one-letter word. */
static bool may_break_at(const char *start, const char *at)
{
    if (*at != ' ' || !strncmp(at + 1, "—", strlen("—")))
        return false;
    const char *word = at;
    while (word > start && word[-1] != ' ')
        word--;
    return word + character_size(word) != at;
}

static void add_paragraph(text *to, const source *file, const char *words)
{
    if (to->height)
        append(to, file, CODE_PARAGRAPH);
    to->height += to->height ? PARAGRAPH_PITCH : 8;
    int line_start = to->length;
    int last_break = -1;
    for (const char *at = words; *at; at += character_size(at)) {
        if (may_break_at(words, at))
            last_break = to->length;
        if (at[0] == '{' && at[1] >= '0' && at[1] < '0' + KEY_NAMES && at[2] == '}') {
            append(to, file, CODE_FIRST_KEY + at[1] - '0');
            at += 2;
        } else {
            append(to, file, code_of(file, at));
        }
        if (width_of(to->codes + line_start, to->length - line_start) <= box.width)
            continue;
        if (last_break < line_start)
            die(file, "\"%s\" is wider than %d pixels", words, box.width);
        to->codes[last_break] = CODE_LINE;
        line_start = last_break + 1;
        to->height += LINE_PITCH;
    }
    if (to->height > box.height)
        die(file, "\"%s\" does not fit %d by %d pixels", words, box.width, box.height);
}

static void read_box(source *file)
{
    if (strcmp(source_need_word(file, "a name"), "box") != 0)
        die(file, "expected \"name | Russian | English\" or \"box WIDTH HEIGHT bold|thin\"");
    box.width = source_number(file, "the width", 8, 256);
    box.height = source_number(file, "the height", 8, 192);
    const char *weight = source_need_word(file, "\"bold\" or \"thin\"");
    box.bold = !strcmp(weight, "bold");
    if (!box.bold && strcmp(weight, "thin") != 0)
        die(file, "expected \"bold\" or \"thin\", not \"%s\"", weight);
    source_end_of_line(file);
}

static void read_text(source *file)
{
    char *russian = strchr(file->line, '|');
    char *english = strchr(russian + 1, '|');
    if (!english || strchr(english + 1, '|'))
        die(file, "expected \"name | Russian | English\"");
    *russian++ = *english++ = '\0';
    if (*trim(file->line) || !text_count) {
        if (text_count == MOST_TEXTS)
            die(file, "more than %d texts", MOST_TEXTS);
        pack_number("text", source_need_word(file, "a name"), (unsigned)text_count++);
        source_end_of_line(file);
    }
    add_paragraph(&texts[RUSSIAN][text_count - 1], file, trim(russian));
    add_paragraph(&texts[ENGLISH][text_count - 1], file, trim(english));
}

/* Replaces a pair throughout a text. */
static void replace_pair(text *in, const uint8_t pair[2], int code)
{
    int length = 0;
    for (int i = 0; i < in->length; i++) {
        bool found = i + 1 < in->length && !memcmp(in->codes + i, pair, 2);
        in->codes[length++] = found ? (uint8_t)code : in->codes[i];
        i += found;
    }
    in->length = length;
}

/* Byte pair encoding: the commonest pair gets the next code, for as long as that saves room. */
static void write_pairs(text *language, int first_code)
{
    static int seen[256][256];
    for (int code = first_code; code < 256; code++) {
        uint8_t best[2] = {0, 0};
        memset(seen, 0, sizeof seen);
        for (const text *one = language; one < language + text_count; one++)
            for (const uint8_t *at = one->codes; at + 1 < one->codes + one->length; at++)
                if (at[0] >= CODE_FIRST_KEY && at[1] >= CODE_FIRST_KEY &&
                    ++seen[at[0]][at[1]] > seen[best[0]][best[1]])
                    memcpy(best, at, 2);
        if (seen[best[0]][best[1]] <= 2)
            return;
        pack_bytes(best, 2);
        for (int i = 0; i < text_count; i++)
            replace_pair(&language[i], best, code);
    }
}

static void write_language(const char *name, text *language)
{
    const unsigned pairs = pack_address();
    write_pairs(language, CODE_FIRST_GLYPH + used_count);
    pack_pointer("texts", name, "uint8_t");
    pack_word(pairs);
    for (int i = 0; i < text_count; i++) {
        pack_bytes(language[i].codes, (size_t)language[i].length);
        pack_byte(CODE_END);
    }
}

void pack_text(const char *text_path, const char *font_path)
{
    font_read(&typeface, font_path);
    source file;
    source_open(&file, text_path);
    for (const char *digit = "0123456789"; *digit; digit++)
        code_of(&file, digit);
    pack_pointer("keyboard", "codes", "uint8_t");
    for (const char *key = KEYBOARD; *key; key += character_size(key))
        pack_byte((unsigned)code_of(&file, key));
    while (source_next_line(&file)) {
        if (strchr(file.line, '|') && strncmp(file.line, "box ", 4) != 0)
            read_text(&file);
        else
            read_box(&file);
    }
    write_language("Russian", texts[RUSSIAN]);
    write_language("English", texts[ENGLISH]);

    pack_pointer("all", "glyphs", "uint8_t");
    for (int i = 0; i < used_count; i++) {
        pack_byte(used[i]->advance);
        pack_bytes(used[i]->rows, 8);
    }
    pack_number("code", "end", CODE_END);
    pack_number("code", "paragraph", CODE_PARAGRAPH);
    pack_number("code", "first_glyph", CODE_FIRST_GLYPH);
    pack_number("code", "first_pair", (unsigned)(CODE_FIRST_GLYPH + used_count));
    pack_number("line", "pitch", LINE_PITCH);
    pack_number("paragraph", "pitch", PARAGRAPH_PITCH);
}
