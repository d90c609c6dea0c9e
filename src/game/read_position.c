/* A position as people type it: tidied to ASCII, then read by the core. */
#include "numbering.h"
#include "text.h"

#include <kalah/notation.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What may lie around a position that comes from a spreadsheet or a sentence. */
#define WRAPPING " \n',."

#define USUAL_PITS 6
#define DIGITS "0123456789"
#define ADDED ((size_t)2) /* bytes, for the ",0" of an empty kalah */

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* "#N/A", "#VALUE!" and their like: taken for a comment, a broken row would silently vanish. */
static bool is_spreadsheet_error(const char *text)
{
    size_t length = strspn(text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    return strncmp(text, "#N/A", 4) == 0 ||
           (length >= 3 && (text[length + 1] == '!' || text[length + 1] == '?'));
}

static char plain_form_of(char character)
{
    return (char)(strchr("\"[](){}", character) ? ' '
                  : character == ';'            ? ','
                  : character == '|'            ? '/'
                                                : character);
}

/* One byte for each character, so that an offset in `plain` leads back to a place in the text. */
static void tidy(char *plain, cursor place, const char *end)
{
    size_t length = 0;
    for (bool in_comment = false; place.at < end; kalah_step(&place)) {
        char character = kalah_peek(&place);
        in_comment =
            in_comment ? character != '\n' : character == '#' && !is_spreadsheet_error(place.at);
        plain[length++] = (char)(in_comment ? ' ' : plain_form_of(character));
    }
    while (length > 0 && strchr(WRAPPING, plain[length - 1]))
        length--;
    plain[length] = '\0';
    memset(plain, ' ', strspn(plain, " \n'"));
}

/* Where the position ends: after its side, its closing bracket or, in an array, its last number. */
static char *end_of_board(char *plain)
{
    char *end = plain[strspn(plain, " ")] == '<' ? strchr(plain, '>') : strrchr(plain, '/');
    if (!end)
        return plain + strspn(plain, DIGITS WRAPPING);
    if (*end++ == '>')
        return end;
    end += strspn(end, " \n");
    return end + strcspn(end, WRAPPING);
}

kalah_status kalah_read_rules(kalah_rules *rules, char *name, const cursor *place,
                              kalah_fault *fault)
{
    for (char *at = name; *at && at[strspn(at, " ")] != '+'; at++)
        if (*at == ' ' || *at == '_') /* between the words of the base */
            *at = '-';
    if (kalah_rules_read(rules, name) == KALAH_OK)
        return KALAH_OK;
    return kalah_fail_expecting(
        fault, KALAH_ERROR_RULES, place,
        "a rule set (standard, empty-capture, no-capture or avalanche, alone "
        "or with +stuck, +finisher or +uncounted)");
}

kalah_status kalah_adopt_rules(kalah_text_options *options, kalah_rules named, kalah_fault *fault)
{
    const char *asked = kalah_rules_name((kalah_rules)options->rules);
    if (named != options->rules && (options->rules != KALAH_STANDARD || options->rules_are_given))
        return kalah_fail(fault, KALAH_ERROR_RULES, NULL,
                          "the position's rules are %s, but %s was asked for",
                          kalah_rules_name(named), asked ? asked : "another rule set");
    options->rules = (uint8_t)named;
    options->rules_are_given = true;
    options->has_kalahs |= !options->pits;
    return KALAH_OK;
}

static cursor place_at(cursor place, size_t offset)
{
    while (offset-- > 0)
        kalah_step(&place);
    return place;
}

/* Cuts off the name of a rule set, if one follows the position. */
static kalah_status take_rules(kalah_text_options *options, char *plain, cursor place,
                               kalah_fault *fault)
{
    char *end = end_of_board(plain), *name = end + strspn(end, WRAPPING);
    const cursor at_name = place_at(place, (size_t)(name - plain));
    if (!*name || !kalah_letter_at(&at_name) || strpbrk(name, DIGITS) ||
        strcspn(plain, DIGITS) > (size_t)(end - plain))
        return KALAH_OK;
    kalah_rules named;
    if (kalah_read_rules(&named, name, &at_name, fault) != KALAH_OK)
        return KALAH_ERROR_RULES;
    while (strchr(WRAPPING, end[-1]))
        end--;
    *end = '\0';
    return kalah_adopt_rules(options, named, fault);
}

/* The core knows a side by its initial. Gives that side: South, unless it is North. */
static kalah_side shorten_side(char *plain)
{
    char *side = strrchr(plain, '/');
    if (!side)
        return KALAH_SOUTH;
    side += 1 + strspn(side + 1, " \n");
    if (kalah_same_name(kalah_span(side), "south") || kalah_same_name(kalah_span(side), "north"))
        side[1] = '\0';
    return (*side | ' ') == 'n' ? KALAH_NORTH : KALAH_SOUTH;
}

/* Spaces part numbers only if commas never do: "4,1 2,4" is a slip, not two pits. */
static void put_commas_for_spaces(char *plain)
{
    if (strchr(plain, ','))
        return;
    for (char *at = plain; *at; at++)
        if (is_digit(*at) && at[1] == ' ' && is_digit(at[1 + strspn(at + 1, " ")]))
            at[1] = ',';
}

static int numbers_in_first_row(const char *plain)
{
    int commas = 0;
    for (; *plain && *plain != '/'; plain++)
        commas += *plain == ',';
    return *plain ? commas + 1 : 0;
}

/* Reads rows of pits alone, by giving each an empty kalah. `plain` has room for them. */
static kalah_status read_without_kalahs(kalah_position *position, kalah_rules rules, char *plain,
                                        size_t *error_at)
{
    size_t at[2], rows = 0;
    for (char *slash = plain; rows < 2 && (slash = strchr(slash, '/')) != NULL;
         slash += ADDED + 1) {
        at[rows++] = (size_t)(slash - plain);
        memmove(slash + ADDED, slash, strlen(slash) + 1);
        slash[0] = ',';
        slash[1] = '0';
    }
    kalah_status status = kalah_position_read(position, rules, plain, error_at);
    while (rows-- > 0)
        if (*error_at > at[rows])
            *error_at = *error_at < at[rows] + ADDED ? at[rows] : *error_at - ADDED;
    return status;
}

static void explain(kalah_status status, const char *plain, const cursor *place, kalah_fault *fault)
{
    if (status == KALAH_ERROR_EXPECTED_NUMBER)
        kalah_fail_expecting(fault, status, place, "a number of stones, as in " POSITION_FORM);
    else if (status == KALAH_ERROR_SYNTAX)
        kalah_fail_expecting(fault, status, place, "the form " POSITION_FORM);
    else if (status == KALAH_ERROR_STONES || status == KALAH_ERROR_RULES)
        kalah_fail(fault, status, place, "%s", kalah_status_message(status));
    else
        kalah_fail(fault, status, place, "%s; the form is " POSITION_FORM,
                   kalah_status_message(status));
    fault->blank = *plain == '\0' && status == KALAH_ERROR_EXPECTED_NUMBER;
}

kalah_status kalah_check_width(int pits, kalah_text_options options, kalah_fault *fault)
{
    if (!options.pits || pits == options.pits)
        return KALAH_OK;
    return kalah_fail(fault, KALAH_ERROR_PITS, NULL, "the board has %d pit%s a side, not %d", pits,
                      pits > 1 ? "s" : "", options.pits);
}

static bool is_all_alike(const kalah_position *read)
{
    bool alike = read->kalah[0] > 0 && read->kalah[1] == read->kalah[0];
    for (int i = 0; i < read->pits; i++)
        alike &= read->pit[0][i] == read->kalah[0] && read->pit[1][i] == read->kalah[0];
    return alike;
}

/* Whether rows that were `read` with kalahs may have been meant without. docs/records.md has this
 * as a table. `rows` is the tidied text without its spaces, and `text` the text as it came. */
static bool width_is_unclear(const kalah_position *read, char *rows, const char *text)
{
    if (read->pits == KALAH_MAX_PITS) /* no board is wider */
        return false;
    if (read->pits + 1 == USUAL_PITS || is_all_alike(read))
        return true;
    char *side = strrchr(rows, '/') + 1;
    const char initial = *side;
    *side = '\0';
    const bool is_verbatim = strstr(text, rows) != NULL;
    *side = initial;
    return read->pits != USUAL_PITS && !is_verbatim;
}

static kalah_status check_for_kalahs(const kalah_position *read, char *plain, const char *text,
                                     kalah_fault *fault)
{
    char *kept = plain;
    for (const char *at = plain; (*kept = *at) != '\0'; at++)
        kept += *at != ' ' && *at != '\n';
    if (!width_is_unclear(read, plain, text))
        return KALAH_OK;

    const char *north = strchr(plain, '/'), *side = strrchr(plain, '/');
    const char *rules = kalah_rules_name((kalah_rules)read->rules);
    kalah_fail(fault, KALAH_ERROR_AMBIGUOUS, NULL,
               "the rows may or may not end in their kalahs: for a width of %d, write "
               "\"%.*s,0%.*s,0%s %s\", "
               "and for %d, \"%s %s\"",
               read->pits + 1, (int)(north - plain), plain, (int)(side - north), north, side, rules,
               read->pits, plain, rules);
    fault->doubt = KALAH_DOUBT_KALAHS;
    fault->row_length = (uint8_t)(read->pits + 1);
    return KALAH_ERROR_AMBIGUOUS;
}

/* Rows with slashes, or the <...> form. */
static kalah_status read_board(kalah_position *read, kalah_text_options options, char *plain,
                               cursor place, kalah_fault *fault)
{
    const kalah_rules rules = (kalah_rules)options.rules;
    const int numbers = numbers_in_first_row(plain);
    size_t error_at = 0;
    const kalah_status status = numbers && numbers == options.pits && !options.has_kalahs
                                    ? read_without_kalahs(read, rules, plain, &error_at)
                                    : kalah_position_read(read, rules, plain, &error_at);
    if (status != KALAH_OK) {
        place = place_at(place, error_at);
        explain(status, plain, &place, fault);
        return status;
    }
    if (!numbers || options.pits || options.has_kalahs)
        return KALAH_OK;
    return check_for_kalahs(read, plain, place.at, fault);
}

kalah_status kalah_read_position(kalah_unit *unit, kalah_text_options options, cursor place,
                                 const char *end, kalah_fault *fault)
{
    char *plain = calloc((size_t)(end - place.at) + 2 * ADDED + 1, 1);
    if (!plain)
        return kalah_fail_plainly(fault, KALAH_ERROR_MEMORY);
    tidy(plain, place, end);
    kalah_status status = take_rules(&options, plain, place, fault);
    put_commas_for_spaces(plain);
    const bool is_array = strchr(plain, ',') && !plain[strspn(plain, DIGITS ", \n")];
    unit->scored_for = is_array ? options.first : (uint8_t)shorten_side(plain);
    if (status == KALAH_OK)
        status = is_array ? kalah_read_array(&unit->position, options, plain, fault)
                          : read_board(&unit->position, options, plain, place, fault);
    free(plain);
    return status == KALAH_OK ? kalah_check_width(unit->position.pits, options, fault) : status;
}
