/* How the readers fill a kalah_fault. Inside this folder, a `fault` argument is never null. */
#ifndef KALAH_GAME_FAULT_H
#define KALAH_GAME_FAULT_H

#include "cursor.h"

#include <kalah/fault.h>

/* A value for a template: text, or else a number. */
typedef struct fault_value {
    span text;
    size_t number;
} fault_value;

static inline fault_value number_value(size_t value)
{
    return (fault_value){.number = value};
}

static inline fault_value text_value(const char *text)
{
    return (fault_value){.text = kalah_span(text)};
}

/* A piece of the user's clean text. A long piece is cut short. */
fault_value kalah_excerpt_value(span text);

/* Replaces `*fault`, and returns the status that goes with the code. `place` may be null. `code` is
 * a kalah_fault_code (va_start() needs an int). One fault_value follows for each of its values. */
kalah_status kalah_fail(kalah_fault *fault, const cursor *place, int code, ...);

/* The same for KALAH_FAULT_STATUS. It returns `status`. */
kalah_status kalah_fail_with_status(kalah_fault *fault, kalah_status status);

/* The same for the EXPECTED codes. It adds the clause that says what is at `place` instead. */
kalah_status kalah_fail_expecting(kalah_fault *fault, const cursor *place, kalah_fault_code code);

/* Adds a further clause to a fault. Its arguments are as for kalah_fail(). */
void kalah_add_clause(kalah_fault *fault, int code, ...);

#endif
