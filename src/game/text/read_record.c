#include "read_record.h"

#include "../own_tags.h"
#include "fault.h"
#include "read_moves.h"
#include "read_position.h"
#include "typed_board.h"

#include <stdlib.h>
#include <string.h>

/* The tags that a record typed by hand may have, besides the library's own. Any other is refused,
 * since its author may expect it to change the game, as with [Stones "3"]. */
static const char *const known_tags[] = {"South",   "North",  "SouthSeat", "NorthSeat", "Analysis",
                                         "Forfeit", "Event",  "Site",      "Date",      "Time",
                                         "Round",   "Result", "Annotator", "Note",      NULL};

typedef struct tag {
    span name, value;
    cursor value_place;
    bool quoted;
} tag;

typedef struct header {
    cursor place;
    note_list notes;
    kalah_fault *fault;
    size_t tag_line;                                /* of the latest tag, or 0 */
    tag format, rules, pie, position, current_line; /* their names are null until they are read */
    int format_number;                              /* or 0 */
    tag unknown;                                    /* the first tag that is not known */
    cursor spreadsheet_error; /* a comment that may be a spreadsheet's error instead; or zeros */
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
    /* Try straight quotes first: the library writes those, and does not escape other quotes. */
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
        return kalah_fail(in->fault, &opening, KALAH_FAULT_MALFORMED_TAG);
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

static kalah_status read_format(header *in, const tag *format)
{
    char plain[32];
    plain_value(format, plain, sizeof plain);
    if (plain[0] >= '1' && plain[0] <= RECORD_FORMAT[0] &&
        (!plain[1] || strcmp(plain + 1, ".0") == 0)) {
        in->format_number = plain[0] - '0';
        return KALAH_OK;
    }
    /* Format 2 itself returned above, so a 2 here is such as "2.1". "+3" and "03" are unknown. */
    const bool newer = plain[0] >= '1' && strtol(plain, NULL, 10) >= RECORD_FORMAT[0] - '0';
    return kalah_fail(in->fault, &format->value_place,
                      newer ? KALAH_FAULT_NEWER_FORMAT : KALAH_FAULT_UNKNOWN_FORMAT,
                      kalah_excerpt_value(format->value), text_value(RECORD_FORMAT));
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

static bool is_known_tag(span name)
{
    const char *const *known = known_tags;
    while (*known && !kalah_same_name(name, *known))
        known++;
    return *known != NULL;
}

static kalah_status read_tag(header *in)
{
    tag taken = {.name = {"", 0}, .value = {"", 0}};
    kalah_status status = take_tag(in, &taken);
    if (status != KALAH_OK)
        return status;

    tag *own = kalah_same_name(taken.name, FORMAT_TAG)         ? &in->format
               : kalah_same_name(taken.name, RULES_TAG)        ? &in->rules
               : kalah_same_name(taken.name, PIE_TAG)          ? &in->pie
               : kalah_same_name(taken.name, POSITION_TAG)     ? &in->position
               : kalah_same_name(taken.name, CURRENT_LINE_TAG) ? &in->current_line
                                                               : NULL;
    /* Check the format at once, since the rest of a newer record may not parse. */
    if (own == &in->format && (status = read_format(in, &taken)) != KALAH_OK)
        return status;
    if (in->format_number == 1 && (own == &in->pie || own == &in->current_line))
        own = NULL;
    if (own && own->name.start) {
        if (own->value.length == taken.value.length &&
            memcmp(own->value.start, taken.value.start, taken.value.length) == 0)
            return KALAH_OK;
        return kalah_fail(in->fault, &taken.value_place, KALAH_FAULT_CONFLICTING_TAGS,
                          kalah_excerpt_value(taken.name), number_value(own->value_place.line));
    }
    if (own)
        *own = taken;
    else if (!in->unknown.name.start && !is_known_tag(taken.name))
        in->unknown = taken;

    if (kalah_notes_add_tag(&in->notes, taken.name, taken.value) != KALAH_OK)
        return kalah_fail_with_status(in->fault, KALAH_ERROR_MEMORY);
    if (taken.quoted)
        unescape(in->notes.items[in->notes.count - 1].text);
    return KALAH_OK;
}

/* A bracket may open a list of moves instead: [3, 6], [c, f] or ["3-6"]. */
static bool at_tag(cursor place)
{
    if (kalah_peek(&place) != '[')
        return false;
    kalah_step(&place);
    kalah_skip(&place, " \n");
    cursor end = place;
    kalah_skip_until(&end, "\"]");
    if (kalah_peek(&end) == '"') /* it opens a tag's value, unless it comes first */
        return end.at > place.at;
    end = place;
    kalah_skip(&end, "abcdefghijklABCDEFGHIJKL \n,-");
    if (kalah_peek(&end) == ']') /* the usual letters of pits, and nothing else */
        return false;
    return kalah_take_letter(&place).value && !strchr(",-]", kalah_peek(&place));
}

static kalah_status read_header(header *in)
{
    kalah_status status = KALAH_OK;
    while (status == KALAH_OK) {
        kalah_skip(&in->place, " \n,;");
        if (at_tag(in->place)) {
            in->tag_line = in->place.line;
            status = read_tag(in);
        } else if (kalah_peek(&in->place) == '#') {
            bool trailing = in->place.line == in->tag_line;
            if (kalah_at_spreadsheet_error(&in->place))
                in->spreadsheet_error = in->place;
            span text = kalah_take_comment(&in->place);
            if (kalah_notes_add_comment(&in->notes, text, trailing) != KALAH_OK)
                status = kalah_fail_with_status(in->fault, KALAH_ERROR_MEMORY);
        } else {
            break;
        }
    }
    return status;
}

/* A cursor over a tag's value alone. The tag must be in `notes`. */
static cursor value_of(const note_list *notes, const char *name, const tag *found)
{
    cursor place = found->value_place;
    place.at = kalah_notes_find(notes, name)->text;
    kalah_skip(&place, " ");
    return place;
}

static kalah_status read_start(const header *in, kalah_text_options options, kalah_position *start)
{
    if (in->rules.name.start) {
        const cursor name = value_of(&in->notes, RULES_TAG, &in->rules);
        cursor end = name;
        kalah_rules rules = KALAH_STANDARD;
        options.rules_are_given = kalah_take_rules(&end, &rules);
        options.rules = (uint8_t)rules;
        kalah_skip(&end, " ");
        if (!options.rules_are_given || *end.at)
            return kalah_fail_expecting(in->fault, &name, KALAH_FAULT_EXPECTED_RULES);
    }
    if (!in->position.name.start) {
        kalah_start(start, (kalah_rules)options.rules, 6, 4, KALAH_SOUTH);
        return kalah_check_width(start->pits, &options, in->fault);
    }
    kalah_unit read = {0};
    const cursor place = value_of(&in->notes, POSITION_TAG, &in->position);
    const kalah_status status = kalah_read_position(&read, options, place, false, in->fault);
    *start = read.position;
    in->fault->line = status == KALAH_OK ? 0 : place.line;
    return status;
}

/* A tag that says "none" is removed, since the library writes none for that. */
static kalah_status read_pie(header *in, kalah_text_options *options)
{
    if (!in->pie.name.start || in->format_number == 1)
        return KALAH_OK;
    char plain[8];
    kalah_pie pie;
    plain_value(&in->pie, plain, sizeof plain);
    if (kalah_pie_read(&pie, plain) != KALAH_OK) {
        const cursor name = value_of(&in->notes, PIE_TAG, &in->pie);
        return kalah_fail_expecting(in->fault, &name, KALAH_FAULT_EXPECTED_PIE);
    }
    options->pie = (uint8_t)pie;
    if (pie == KALAH_PIE_NONE)
        kalah_notes_remove(&in->notes, kalah_notes_find(&in->notes, PIE_TAG));
    return KALAH_OK;
}

/* 0 if no move stands here. */
static int take_move(cursor *place)
{
    if (kalah_take_word(place, SWAP_WORD))
        return KALAH_SWAP;
    const long pit = kalah_take_number(place).value;
    return pit <= KALAH_MAX_PITS ? (int)pit : 0;
}

/* The tag is removed afterwards: the writer makes it afresh from the current move. */
static kalah_status go_to_current_line(kalah_game *game, const header *in)
{
    note_list *notes = &game->start.notes;
    cursor place = value_of(notes, CURRENT_LINE_TAG, &in->current_line);
    game_node *at = &game->start;
    for (; at && *place.at; kalah_skip(&place, " -"))
        at = kalah_tree_branch(at, take_move(&place));
    if (!at)
        return kalah_fail(in->fault, &(cursor){.line = place.line},
                          KALAH_FAULT_NO_SUCH_CURRENT_LINE);
    kalah_tree_select_line(at);
    game->current = at;
    kalah_notes_remove(notes, kalah_notes_find(notes, CURRENT_LINE_TAG));
    return KALAH_OK;
}

static bool rename_tags(note_list *notes, const char *name, const char *new_name)
{
    for (const note *old; (old = kalah_notes_find(notes, name));) {
        if (kalah_notes_add_tag(notes, kalah_span(new_name), kalah_span(old->text)) != KALAH_OK)
            return false;
        kalah_notes_remove(notes, kalah_notes_find(notes, name));
    }
    return true;
}

/* Format 1 had no CurrentLine or Pie, so there they are the user's, and are kept under new names.
 */
static kalah_status rename_old_tags(note_list *notes, kalah_fault *fault)
{
    return rename_tags(notes, CURRENT_LINE_TAG, "Old" CURRENT_LINE_TAG) &&
                   rename_tags(notes, PIE_TAG, "Old" PIE_TAG)
               ? KALAH_OK
               : kalah_fail_with_status(fault, KALAH_ERROR_MEMORY);
}

static kalah_status refuse_unknown_tag(const header *in)
{
    const cursor line = {.line = in->unknown.value_place.line};
    return kalah_fail(in->fault, &line, KALAH_FAULT_UNKNOWN_TAG,
                      kalah_excerpt_value(in->unknown.name));
}

kalah_status kalah_read_record(kalah_game **game, kalah_text_options options, const char *text,
                               int *format, kalah_fault *fault)
{
    header in = {.place = kalah_cursor(text), .fault = fault};
    kalah_position start;
    kalah_status status = read_header(&in);

    /* A record that the library wrote must read the same under any options. */
    const bool has_format = in.format_number > 0;
    *format = in.format_number;
    if (has_format) {
        options.has_kalahs = true;
        options.numbering = KALAH_NUMBERING_OWN;
        options.pie = KALAH_PIE_NONE;
    }
    if (status == KALAH_OK && in.spreadsheet_error.at && !has_format)
        status = kalah_fail(fault, &in.spreadsheet_error, KALAH_FAULT_SPREADSHEET_ERROR);
    if (status == KALAH_OK)
        status = in.unknown.name.start && !has_format ? refuse_unknown_tag(&in)
                                                      : read_start(&in, options, &start);
    if (status == KALAH_OK)
        status = read_pie(&in, &options);
    if (status != KALAH_OK) {
        kalah_notes_free(&in.notes);
        return status;
    }

    kalah_game *made;
    status = kalah_tree_create(&made, &start, (kalah_pie)options.pie, &in.notes);
    if (status != KALAH_OK)
        return kalah_fail_with_status(fault, status);
    const moves_source source = !has_format             ? TYPED_RECORD
                                : in.format_number == 1 ? FORMAT_1
                                                        : FORMAT_2;
    status = kalah_read_moves(made, options, in.place, source, fault);
    if (status == KALAH_OK && !in.tag_line && made->total_moves == 0)
        status = kalah_fail(fault, NULL,
                            text[strspn(text, " \n")] ? KALAH_FAULT_NO_MOVES_OR_TAGS
                                                      : KALAH_FAULT_EMPTY_RECORD);
    if (status == KALAH_OK && source == FORMAT_1)
        status = rename_old_tags(&made->start.notes, fault);
    else if (status == KALAH_OK && in.current_line.name.start)
        status = go_to_current_line(made, &in);
    if (status == KALAH_OK)
        *game = made;
    else
        kalah_game_destroy(made);
    return status;
}

/* The FNV-1a hash of Fowler, Noll and Vo. */
uint64_t kalah_hash_of_record(const void *bytes, size_t size)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
    return hash;
}
