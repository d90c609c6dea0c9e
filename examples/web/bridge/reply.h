/* How C answers JavaScript. An exported call returns a kalah_status, and meanwhile builds a plain
 * object through the imports below, which src/module.ts provides. So no struct's layout is written
 * twice. `key` is a string constant, or null for the next item of a list. */
#ifndef KALAH_WEB_REPLY_H
#define KALAH_WEB_REPLY_H

#include <kalah/kalah.h>

#define IMPORT(name) __attribute__((import_module("host"), import_name(#name))) name

/* Begins the definition of an exported call. */
#define EXPORT(name, ...)                                                                          \
    __attribute__((export_name(#name))) kalah_status name(__VA_ARGS__);                            \
    kalah_status name(__VA_ARGS__)

void IMPORT(put_number)(const char *key, double number);
void IMPORT(put_flag)(const char *key, bool flag);
void IMPORT(put_text)(const char *key, const char *text); /* null stays null */
void IMPORT(open_object)(const char *key);
void IMPORT(open_list)(const char *key);
void IMPORT(close_value)(void);

void put_null(const char *key);
void put_counts(const char *key, const uint8_t *counts, size_t length);

#endif
