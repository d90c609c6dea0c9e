#include "reply.h"

/* Enough for JSON.parse() to give back the same double. */
#define DOUBLE_DIGITS 17

void IMPORT(receive_reply)(const char *bytes, size_t count);

/* A reply goes out in pieces, since a large game's would not fit in the module's memory. */
static char buffer[16384];
static size_t buffered;

static void flush(void)
{
    receive_reply(buffer, buffered);
    buffered = 0;
}

static void write_bytes(const char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (buffered == sizeof buffer)
            flush();
        buffer[buffered++] = bytes[i];
    }
}

static json writer;
json *const reply = &writer;

EXPORT(begin_reply, void)
{
    writer = (json){.write = write_bytes};
    buffered = 0;
    json_open_object(reply, NULL);
    return KALAH_OK;
}

EXPORT(end_reply, void)
{
    json_close_object(reply);
    flush();
    return KALAH_OK;
}

void put_double(const char *key, double value)
{
    json_real(reply, key, value, DOUBLE_DIGITS);
}

void put_move(const char *key, int move)
{
    if (move == KALAH_SWAP)
        json_string(reply, key, "swap");
    else
        json_integer(reply, key, move);
}

void put_moves(const char *key, const uint8_t *moves, size_t length)
{
    json_open_list(reply, key);
    for (size_t i = 0; i < length; i++)
        put_move(NULL, moves[i]);
    json_close_list(reply);
}

static void put_clause(const kalah_clause *clause)
{
    json_open_object(reply, NULL);
    json_integer(reply, "code", clause->code);
    json_string(reply, "msgid", clause->msgid);
    json_open_list(reply, "values");
    for (size_t i = 0; i < clause->value_count; i++)
        json_string(reply, NULL, clause->values[i]);
    json_close_list(reply);
    json_close_object(reply);
}

kalah_status put_fault(kalah_status status, const kalah_fault *fault)
{
    if (fault->code == KALAH_FAULT_NONE)
        return status;
    kalah_clause clause;
    json_open_object(reply, "fault");
    json_string(reply, "cause", fault->cause);
    json_unsigned(reply, "line", fault->line);
    json_unsigned(reply, "column", fault->column);
    json_open_list(reply, "clauses");
    for (size_t i = 0; kalah_fault_clause(fault, i, &clause); i++)
        put_clause(&clause);
    json_close_list(reply);
    json_close_object(reply);
    return status;
}

/* For a call that failed without a fault: replies with one that holds only the status. */
EXPORT(describe_status, kalah_status status)
{
    const char *message = kalah_status_message(status);
    json_string(reply, "cause", message);
    json_integer(reply, "line", 0);
    json_integer(reply, "column", 0);
    json_open_list(reply, "clauses");
    put_clause(&(kalah_clause){.code = KALAH_FAULT_STATUS, .msgid = message});
    json_close_list(reply);
    return KALAH_OK;
}
