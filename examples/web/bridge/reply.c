#include "reply.h"

void put_null(const char *key)
{
    put_text(key, NULL);
}

void put_counts(const char *key, const uint8_t *counts, size_t length)
{
    open_list(key);
    for (size_t i = 0; i < length; i++)
        put_number(NULL, counts[i]);
    close_value();
}

EXPORT(describe_status, kalah_status status)
{
    put_text("message", kalah_status_message(status));
    return KALAH_OK;
}
