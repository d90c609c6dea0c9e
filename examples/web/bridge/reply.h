/* How C answers JavaScript. An exported call returns a kalah_status, and writes its results as the
 * fields of one JSON object, which src/module.ts parses. So JavaScript knows no struct's layout. */
#ifndef KALAH_WEB_REPLY_H
#define KALAH_WEB_REPLY_H

#include "../../common/json.h"

#include <kalah/kalah.h>

/* Names a function that src/module.ts provides. */
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name))) name

/* Begins the definition of an exported call. */
#define EXPORT(name, ...)                                                                          \
    __attribute__((export_name(#name))) kalah_status name(__VA_ARGS__);                            \
    kalah_status name(__VA_ARGS__)

/* The reply's object. It is open whenever an exported call runs. */
extern json *const reply;

void put_double(const char *key, double value);

/* A pit's number, or "swap". */
void put_move(const char *key, int move);
void put_moves(const char *key, const uint8_t *moves, size_t length);

/* Writes the fault, unless it is empty. Returns `status`. */
kalah_status put_fault(kalah_status status, const kalah_fault *fault);

#endif
