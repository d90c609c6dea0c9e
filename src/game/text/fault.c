/* Stores a fault's clauses, and words them. The values of all clauses are stored one after another,
 * each with a zero byte after it. A clause has as many as its English template uses. */
#include "fault.h"

#include "../utf8.h"
#include "fault_templates.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define MAX_EXCERPT_BYTES 40

static size_t count_values(const char *msgid)
{
    size_t count = 0;
    for (const char *at = msgid; (at = strchr(at, '%')) != NULL; at += 2)
        if (at[1] != '%' && (size_t)(at[1] - '0') > count)
            count = (size_t)(at[1] - '0');
    return count;
}

/* Reading the clauses. */

bool kalah_fault_clause(const kalah_fault *fault, size_t index, kalah_clause *clause)
{
    if (!fault || !clause || index >= fault->clauses.count)
        return false;
    const char *value = fault->clauses.values;
    for (size_t i = 0; i <= index; i++) {
        const kalah_fault_code code = (kalah_fault_code)fault->clauses.codes[i];
        const fault_template *listed = kalah_fault_template(code);
        const char *msgid =
            listed ? listed->msgid : kalah_status_message((kalah_status)fault->status);
        *clause = (kalah_clause){.code = code, .msgid = msgid, .value_count = count_values(msgid)};
        for (size_t k = 0; k < clause->value_count; k++, value += strlen(value) + 1)
            clause->values[k] = value;
    }
    return true;
}

/* Wording them. */

typedef struct message {
    char *text;
    size_t size;
    size_t length; /* of the whole message so far, with any part that did not fit */
} message;

static void append(message *out, span part)
{
    if (out->length < out->size) {
        const size_t kept = kalah_utf8_fit(part, out->size - out->length - 1);
        memcpy(out->text + out->length, part.start, kept);
        out->text[out->length + kept] = '\0';
    }
    out->length += part.length;
}

/* Appends `format` with the clause's values in it. False at a directive that it cannot fill. */
static bool fill(message *out, const char *format, const kalah_clause *clause)
{
    for (size_t unnumbered = 0;;) {
        const char *percent = format + strcspn(format, "%");
        append(out, (span){format, (size_t)(percent - format)});
        if (!*percent)
            return true;
        const bool is_numbered = percent[1] >= '1' && strncmp(percent + 2, "$s", 2) == 0;
        format = percent + (is_numbered ? strlen("%1$s") : strlen("%s"));
        if (percent[1] == '%') {
            append(out, kalah_span("%"));
            continue;
        }
        const size_t index = is_numbered ? (size_t)(percent[1] - '1') : unnumbered++;
        if ((!is_numbered && percent[1] != 's') || index >= clause->value_count)
            return false;
        append(out, kalah_span(clause->values[index]));
    }
}

size_t kalah_fault_write(const kalah_fault *fault, kalah_translator translate, void *context,
                         char *text, size_t size)
{
    message out = {text, text ? size : 0, 0};
    if (out.size > 0)
        text[0] = '\0';
    kalah_clause clause;
    for (size_t i = 0; kalah_fault_clause(fault, i, &clause); i++) {
        const char *translated = translate ? translate(clause.msgid, context) : NULL;
        message trial = {0};
        const bool is_usable = translated && *translated && fill(&trial, translated, &clause);
        fill(&out, is_usable ? translated : clause.msgid, &clause);
    }
    return out.length;
}

/* Storing them. */

fault_value kalah_excerpt_value(span text)
{
    return (fault_value){.text = {text.start, kalah_utf8_fit(text, MAX_EXCERPT_BYTES)}};
}

static size_t stored_bytes(const kalah_fault *fault)
{
    size_t bytes = 0;
    kalah_clause clause;
    for (size_t i = 0; kalah_fault_clause(fault, i, &clause); i++)
        for (size_t k = 0; k < clause.value_count; k++)
            bytes += strlen(clause.values[k]) + 1;
    return bytes;
}

/* The arrays are sized for the longest fault. A clause that did not fit would be left out. */
static void add_clause(kalah_fault *fault, kalah_fault_code code, va_list values)
{
    size_t used = stored_bytes(fault);
    for (size_t left = count_values(kalah_fault_template(code)->msgid); left > 0; left--) {
        const fault_value value = va_arg(values, fault_value);
        char *end = fault->clauses.values + used;
        const size_t room = sizeof fault->clauses.values - used;
        const int length =
            value.text.start ? snprintf(end, room, "%.*s", (int)value.text.length, value.text.start)
                             : snprintf(end, room, "%lu", (unsigned long)value.number);
        if ((size_t)length >= room)
            return;
        used += (size_t)length + 1;
    }
    if (fault->clauses.count < sizeof fault->clauses.codes)
        fault->clauses.codes[fault->clauses.count++] = (uint8_t)code;
}

void kalah_add_clause(kalah_fault *fault, int code, ...)
{
    va_list values;
    va_start(values, code);
    add_clause(fault, (kalah_fault_code)code, values);
    va_end(values);
}

kalah_status kalah_fail(kalah_fault *fault, const cursor *place, int code, ...)
{
    const kalah_status status = kalah_fault_template((kalah_fault_code)code)->status;
    *fault = (kalah_fault){.line = place ? place->line : 0,
                           .column = place ? place->column : 0,
                           .status = (uint8_t)status,
                           .code = (uint8_t)code};
    va_list values;
    va_start(values, code);
    add_clause(fault, (kalah_fault_code)code, values);
    va_end(values);
    return status;
}

kalah_status kalah_fail_with_status(kalah_fault *fault, kalah_status status)
{
    *fault = (kalah_fault){.status = (uint8_t)status,
                           .code = KALAH_FAULT_STATUS,
                           .clauses = {.count = 1, .codes = {KALAH_FAULT_STATUS}}};
    return status;
}

kalah_status kalah_fail_expecting(kalah_fault *fault, const cursor *place, kalah_fault_code code)
{
    const kalah_status status = kalah_fail(fault, place, code);
    if (*place->at == '\0' || *place->at == '\n') {
        kalah_add_clause(fault, KALAH_FAULT_FOUND_LINE_END);
        return status;
    }
    cursor end = *place;
    kalah_step(&end);
    kalah_skip_until(&end, " \n,/\"]");
    const span word = {place->at, (size_t)(end.at - place->at)};
    kalah_add_clause(fault, KALAH_FAULT_FOUND_TEXT, kalah_excerpt_value(word));
    return status;
}
