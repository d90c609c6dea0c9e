/* ASCII character classes: the core has no <ctype.h>, and must not vary with the locale. */
#ifndef KALAH_CORE_TEXT_H
#define KALAH_CORE_TEXT_H

#define IS_DIGIT(c) ((c) >= '0' && (c) <= '9')
#define IS_SPACE(c) ((c) == ' ' || ((c) >= '\t' && (c) <= '\r'))
#define TO_LOWER(c) ((c) >= 'A' && (c) <= 'Z' ? (c) - 'A' + 'a' : (c))

#endif
