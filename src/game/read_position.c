/* A position as people type it: tidied to ASCII, then read by the core. */
#include "text.h"

#include <kalah/notation.h>

#include <stdlib.h>
#include <string.h>

/* What may lie around a position that comes from a spreadsheet or a sentence. */
#define WRAPPING " \n',."

#define FORM "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s"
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
    return (char)(character == '"'   ? ' '
                  : character == ';' ? ','
                  : character == '|' ? '/'
                                     : character);
}

/* The core knows a side by its initial. */
static void shorten_side(char *plain)
{
    char *side = strrchr(plain, '/');
    if (!side)
        return;
    side += 1 + strspn(side + 1, " \n");
    if (kalah_same_name(kalah_span(side), "south") || kalah_same_name(kalah_span(side), "north"))
        side[1] = '\0';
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
    shorten_side(plain);

    /* Spaces part numbers only if commas never do: "4,1 2,4" is a slip, not two pits. */
    if (!strchr(plain, ','))
        for (size_t i = 1; i < length; i++)
            if (is_digit(plain[i - 1]) && is_digit(plain[i + strspn(plain + i, " ")]) &&
                plain[i] == ' ')
                plain[i] = ',';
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

/* Numbers in one run, as programs print an array. */
static bool is_bare_list(const char *plain)
{
    return strchr(plain, ',') && plain[strspn(plain, "0123456789, \n[](){}")] == '\0';
}

static void explain(kalah_status status, const char *plain, const cursor *place, kalah_fault *fault)
{
    if (is_bare_list(plain))
        kalah_fail(fault, status, NULL,
                   "programs differ on where the kalahs stand in a list; write South's pits and "
                   "kalah, North's, and who moves, as in " FORM);
    else if (status == KALAH_ERROR_EXPECTED_NUMBER)
        kalah_fail_expecting(fault, status, place, "a number of stones, as in " FORM);
    else if (status == KALAH_ERROR_SYNTAX)
        kalah_fail_expecting(fault, status, place, "the form " FORM);
    else if (status == KALAH_ERROR_STONES || status == KALAH_ERROR_RULES)
        kalah_fail(fault, status, place, "%s", kalah_status_message(status));
    else
        kalah_fail(fault, status, place, "%s; the form is " FORM, kalah_status_message(status));
    fault->blank = *plain == '\0' && status == KALAH_ERROR_EXPECTED_NUMBER;
}

kalah_status kalah_check_width(int pits, kalah_text_options options, kalah_fault *fault)
{
    if (!options.pits || pits == options.pits)
        return KALAH_OK;
    return kalah_fail(fault, KALAH_ERROR_PITS, NULL, "the board has %d pit%s a side, not %d", pits,
                      pits > 1 ? "s" : "", options.pits);
}

kalah_status kalah_read_position(kalah_position *position, kalah_text_options options, cursor place,
                                 const char *end, kalah_fault *fault)
{
    char *plain = calloc((size_t)(end - place.at) + 2 * ADDED + 1, 1);
    if (!plain)
        return kalah_fail_plainly(fault, KALAH_ERROR_MEMORY);
    tidy(plain, place, end);

    kalah_position read;
    kalah_rules rules = (kalah_rules)options.rules;
    size_t error_at = 0;
    int numbers = numbers_in_first_row(plain);
    kalah_status status = numbers && numbers == options.pits
                              ? read_without_kalahs(&read, rules, plain, &error_at)
                              : kalah_position_read(&read, rules, plain, &error_at);
    if (status != KALAH_OK) {
        while (error_at-- > 0)
            kalah_step(&place);
        explain(status, plain, &place, fault);
    } else if ((status = kalah_check_width(read.pits, options, fault)) == KALAH_OK) {
        *position = read;
        if (numbers && !options.pits)
            kalah_doubt_kalahs(plain, fault);
    }
    free(plain);
    return status;
}
