/* Decoding and checking UTF-8. */
#ifndef KALAH_GAME_UTF8_H
#define KALAH_GAME_UTF8_H

#include "span.h"

#define BYTE_ORDER_MARK 0xFEFFu

/* The length of the character at `text`, or 0 if it is not valid UTF-8 within `size` bytes. */
size_t kalah_utf8_read(const unsigned char *text, size_t size, uint32_t *code);

/* How many bytes of `text` fit in `room` bytes, if no character may be cut. */
size_t kalah_utf8_fit(span text, size_t room);

/* Whether a character can control a terminal, break a line or reorder the text around it. */
bool kalah_is_control(uint32_t code);

/* Whether `text` is valid UTF-8 with no such character. */
bool kalah_is_clean_line(const char *text);

#endif
