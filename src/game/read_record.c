/* A record's tags, and the game that they set up. */
#include "text.h"

#include <kalah/notation.h>

#include <stdlib.h>
#include <string.h>

typedef struct tag {
    span name, value;
    cursor value_place;
    bool quoted;
} tag;

typedef struct header {
    cursor place;
    note_list notes;
    kalah_fault *fault;
    tag format, rules, position; /* with no name until they are seen */
} header;

static span trimmed(cursor from, const char *end, const char *unwanted)
{
    span text = {from.at, 0};
    while (from.at < end) {
        bool wanted = !strchr(unwanted, kalah_peek(&from));
        kalah_step(&from);
        if (wanted)
            text.length = (size_t)(from.at - text.start);
    }
    return text;
}

static bool is_escape(const char *text)
{
    return text[0] == '\\' && (text[1] == '\\' || text[1] == '"');
}

/* A value ends at a quote that a bracket follows, so other quotes inside it need no escape. Moves
 * `place` past that bracket, and returns where the quote is, or null. */
static const char *find_closing_quote(cursor *place, bool straight_only)
{
    cursor at = *place;
    while (*at.at && *at.at != '\n') {
        const char *quote = at.at;
        char seen = kalah_peek(&at);
        if (is_escape(quote))
            kalah_step(&at);
        kalah_step(&at);
        if (straight_only ? *quote != '"' : seen != '"' && seen != '\'')
            continue;
        kalah_skip(&at, " ");
        if (kalah_peek(&at) == ']') {
            kalah_step(&at);
            *place = at;
            return quote;
        }
        if (straight_only)
            break; /* it may open the next tag's value */
    }
    return NULL;
}

static bool take_value(cursor *place, tag *taken)
{
    bool straight = *place->at == '"';
    taken->quoted = kalah_peek(place) == '"' || kalah_peek(place) == '\'';
    if (taken->quoted)
        kalah_step(place);
    taken->value_place = *place;
    taken->value.start = place->at;

    if (!taken->quoted) {
        kalah_skip_until(place, "]\n");
        taken->value = trimmed(taken->value_place, place->at, " ");
        bool closed = kalah_peek(place) == ']';
        kalah_step(place);
        return closed;
    }
    /* What we write, in straight quotes, may hold any other quote before a bracket. */
    const char *end = straight ? find_closing_quote(place, true) : NULL;
    if (!end)
        end = find_closing_quote(place, false);
    if (!end)
        return false;
    taken->value.length = (size_t)(end - taken->value.start);
    return true;
}

static kalah_status take_tag(header *in, tag *taken)
{
    cursor opening = in->place;
    kalah_step(&in->place);
    kalah_skip(&in->place, " ");

    /* Before a quoted value, a name may have several words. */
    cursor name = in->place;
    kalah_skip_until(&in->place, "\"]\n");
    if (kalah_peek(&in->place) != '"') {
        in->place = name;
        kalah_skip_until(&in->place, " :=']\n");
    }
    taken->name = trimmed(name, in->place.at, " :=");
    kalah_skip(&in->place, " :=");
    if (taken->name.length == 0 || !take_value(&in->place, taken))
        return kalah_fail(in->fault, KALAH_ERROR_SYNTAX, &opening,
                          "a tag must have the form [Name \"value\"], on one line");
    return KALAH_OK;
}

/* A short value in plain ASCII, without the spaces around it; empty if it does not fit. */
static void plain_value(const tag *from, char *plain, size_t size)
{
    cursor place = from->value_place;
    kalah_skip(&place, " ");
    span value = trimmed(place, from->value.start + from->value.length, " ");
    size_t length = 0;
    for (; place.at < value.start + value.length && length < size; kalah_step(&place))
        plain[length++] = kalah_peek(&place);
    plain[length < size ? length : 0] = '\0';
}

static kalah_status check_format(const header *in, const tag *format)
{
    char plain[32];
    plain_value(format, plain, sizeof plain);
    if (strcmp(plain, RECORD_FORMAT) == 0 || strcmp(plain, RECORD_FORMAT ".0") == 0)
        return KALAH_OK;
    bool newer = plain[0] >= '1' && plain[0] <= '9';
    return kalah_fail(in->fault, newer ? KALAH_ERROR_FILE_NEWER : KALAH_ERROR_FILE_KIND,
                      &format->value_place,
                      "Format \"%.*s\" is %s; this version reads Format \"%s\"",
                      kalah_quoted_length(format->value), format->value.start,
                      newer ? "newer" : "unknown", RECORD_FORMAT);
}

static kalah_status read_rules(const header *in, kalah_rules *rules)
{
    char plain[32];
    plain_value(&in->rules, plain, sizeof plain);
    for (char *at = plain; *at && at[strspn(at, " ")] != '+'; at++)
        if (*at == ' ' || *at == '_') /* between the words of the base */
            *at = '-';
    if (kalah_rules_read(rules, plain) == KALAH_OK)
        return KALAH_OK;
    return kalah_fail(in->fault, KALAH_ERROR_RULES, &in->rules.value_place,
                      "there are no Rules \"%.*s\"; they are standard, empty-capture, no-capture "
                      "or avalanche, alone or with +stuck, +finisher or +uncounted",
                      kalah_quoted_length(in->rules.value), in->rules.value.start);
}

static void unescape(char *text)
{
    char *out = text;
    for (; *text; text++) {
        text += is_escape(text);
        *out++ = *text;
    }
    *out = '\0';
}

static kalah_status read_tag(header *in)
{
    tag taken = {.name = {"", 0}, .value = {"", 0}};
    kalah_status status = take_tag(in, &taken);
    if (status != KALAH_OK)
        return status;

    tag *own = kalah_same_name(taken.name, "Format")     ? &in->format
               : kalah_same_name(taken.name, "Rules")    ? &in->rules
               : kalah_same_name(taken.name, "Position") ? &in->position
                                                         : NULL;
    /* At once, since a newer format may mean something else by all that follows. */
    if (own == &in->format && (status = check_format(in, &taken)) != KALAH_OK)
        return status;
    if (own && own->name.start) {
        if (own->value.length == taken.value.length &&
            memcmp(own->value.start, taken.value.start, taken.value.length) == 0)
            return KALAH_OK;
        return kalah_fail(in->fault, KALAH_ERROR_SYNTAX, &taken.value_place,
                          "a second %.*s tag, which differs from that on line %lu",
                          (int)taken.name.length, taken.name.start,
                          (unsigned long)own->value_place.line);
    }
    if (own)
        *own = taken;

    if (kalah_notes_add_tag(&in->notes, taken.name, taken.value) != KALAH_OK)
        return kalah_fail_plainly(in->fault, KALAH_ERROR_MEMORY);
    if (taken.quoted)
        unescape(in->notes.items[in->notes.count - 1].text);
    return KALAH_OK;
}

static kalah_status read_header(header *in)
{
    kalah_status status = KALAH_OK;
    for (size_t tag_line = 0; status == KALAH_OK;) {
        kalah_skip(&in->place, " \n,;");
        if (kalah_peek(&in->place) == '[') {
            tag_line = in->place.line;
            status = read_tag(in);
        } else if (kalah_peek(&in->place) == '#') {
            bool trailing = in->place.line == tag_line;
            span text = kalah_take_comment(&in->place);
            if (kalah_notes_add_comment(&in->notes, text, 0, trailing) != KALAH_OK)
                status = kalah_fail_plainly(in->fault, KALAH_ERROR_MEMORY);
        } else {
            break;
        }
    }
    return status;
}

static kalah_status read_start(const header *in, kalah_text_options options, kalah_position *start)
{
    kalah_rules rules = (kalah_rules)options.rules;
    kalah_status status = in->rules.name.start ? read_rules(in, &rules) : KALAH_OK;
    if (status != KALAH_OK)
        return status;
    const tag *position = &in->position;
    if (!position->name.start) {
        status = kalah_start(start, rules, 6, 4, KALAH_SOUTH);
        return status == KALAH_OK ? kalah_check_width(start->pits, options, in->fault)
                                  : kalah_fail_plainly(in->fault, status);
    }

    /* A record that names its Format is taken at its word: its rows have their kalahs. */
    bool formal = in->format.name.start != NULL;
    kalah_text_options reading = {.rules = (uint8_t)rules, .pits = formal ? 0 : options.pits};
    status = kalah_read_position(start, reading, position->value_place,
                                 position->value.start + position->value.length, in->fault);
    if (status != KALAH_OK || !formal)
        return status;
    memset(in->fault, 0, sizeof *in->fault);
    return kalah_check_width(start->pits, options, in->fault);
}

/* What the library wrote must read the same under any numbering that the caller uses elsewhere. */
static kalah_status read_game_moves(kalah_game *game, const header *in, kalah_numbering numbering)
{
    static const kalah_fault fixed = {.cause = "a Format tag rules out other numberings",
                                      .doubt = KALAH_DOUBT_TAG};
    bool formal = in->format.name.start != NULL;
    kalah_status status = kalah_read_moves(game, formal ? KALAH_NUMBERING_OWN : numbering,
                                           in->place, &game->notes, in->fault);
    if (formal && in->fault->doubt == KALAH_DOUBT_NUMBERING &&
        (in->fault->numberings || numbering != KALAH_NUMBERING_OWN))
        kalah_blame(in->fault, &fixed);
    return status;
}

static bool has_known_tag(const note_list *notes)
{
    static const char *const known[] = {"Format", "Rules", "Position", "South", "North", "Event"};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (kalah_notes_find(notes, known[i]))
            return true;
    return false;
}

kalah_status kalah_read_record(kalah_game **game, kalah_text_options options, const char *text,
                               kalah_fault *fault)
{
    header in = {.place = kalah_cursor(text), .fault = fault};
    kalah_position start;
    kalah_status status = read_header(&in);
    if (status == KALAH_OK)
        status = read_start(&in, options, &start);
    if (status != KALAH_OK) {
        kalah_notes_free(&in.notes);
        return status;
    }
    bool tagged = has_known_tag(&in.notes);
    kalah_doubt_tags(&in.notes, fault);

    kalah_game *made;
    status = kalah_game_with_notes(&made, &start, &in.notes);
    if (status != KALAH_OK)
        return kalah_fail_plainly(fault, status);
    status = read_game_moves(made, &in, (kalah_numbering)options.numbering);
    if (status != KALAH_OK) {
        kalah_game_destroy(made);
        return status;
    }
    if (!tagged && made->length == 0) {
        fault->doubt = KALAH_DOUBT_NONE; /* this one comes first, since a caller may act on it */
        kalah_note_doubt(fault, KALAH_DOUBT_NO_GAME, NULL, "%s, so the game is at its start",
                         *text ? "there are no moves and no position" : "it is empty");
    }
    *game = made;
    return KALAH_OK;
}
