/* What the libFuzzer targets share. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <kalah/kalah.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Output is closed while fuzzing; the sanitizer's stack trace names the line. */
#define REQUIRE(condition) ((condition) ? (void)0 : abort())

/* The input with a zero byte after it and no slack, so that reading on is caught. */
static inline char *text_copy(const uint8_t *bytes, size_t size)
{
    char *text = calloc(size + 1, 1);
    REQUIRE(text);
    memcpy(text, bytes, size);
    return text;
}

/* No C0 or C1 control, and no DEL. */
static inline bool is_safe_to_print(const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        if (at[0] < ' ' || at[0] == 0x7f || (at[0] == 0xc2 && at[1] < 0xa0))
            return false;
    return true;
}

/* Puts `bytes` in a private temporary file, the same one each time, and returns its path. */
const char *scratch_file(const void *bytes, size_t size);

#endif
