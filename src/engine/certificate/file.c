#include "file.h"

#include "../board/key.h"
#include "../solve/answers.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define MAGIC "\x89KALCE\r\n"
#define VERSION 1
#define VERSION_AT MAGIC_BYTES
#define CLAIMS_AT 12
#define HEADER_BYTES 16

#define MOST_POSITION_BYTES (3 + 2 * (KALAH_MAX_PITS + 1))
#define BOUND_BYTES 2
#define BOUND_OFFSET 256

static void put_number(uint8_t *bytes, uint32_t number, int size)
{
    for (int i = 0; i < size; i++)
        bytes[i] = (uint8_t)(number >> 8 * i);
}

static void put_header(uint8_t *bytes, uint32_t claims)
{
    memcpy(bytes, MAGIC, sizeof MAGIC - 1); /* The file has no terminating zero. */
    put_number(bytes + VERSION_AT, VERSION, 4);
    put_number(bytes + CLAIMS_AT, claims, 4);
}

/* Returns its size. */
static size_t put_position(uint8_t *bytes, const kalah_position *position)
{
    size_t size = 0;
    bytes[size++] = position->rules;
    bytes[size++] = (uint8_t)position->pits;
    bytes[size++] = position->to_move == KALAH_NORTH;
    for (int side = 0; side < 2; side++) {
        for (int pit = 0; pit < position->pits; pit++)
            bytes[size++] = (uint8_t)position->pit[side][pit];
        bytes[size++] = (uint8_t)position->kalah[side];
    }
    return size;
}

static int get_bound(const uint8_t *bytes)
{
    return (bytes[0] | bytes[1] << 8) - BOUND_OFFSET;
}

/* Whether the answer to the certificate's question is sure to say as much as these bounds. */
static bool answer_includes(const kalah_certificate *certificate, bounds margin)
{
    const kalah_position *position = &certificate->position;
    const kalah_question *question = &certificate->question;
    const int step = kalah_rule_set((kalah_rules)position->rules).value_step;
    const bool has_lower = margin.lower > lead_in(position) - stones_in_rows(position);
    const bool has_upper = margin.upper < lead_in(position) + stones_in_rows(position);
    if (question->ask == KALAH_ASK_AT_LEAST)
        return (!has_lower ||
                (margin.lower >= question->at_least && margin.lower - step < question->at_least)) &&
               (!has_upper ||
                (margin.upper < question->at_least && margin.upper + step >= question->at_least));
    return question->ask == KALAH_ASK_MARGIN ||
           ((!has_lower || (margin.lower >= 0 && margin.lower <= step)) &&
            (!has_upper || (margin.upper <= 0 && margin.upper >= -step)));
}

static kalah_status may_replace(const char *path, const void *context)
{
    const kalah_certificate *certificate = context;
    uint8_t old[HEADER_BYTES + MOST_POSITION_BYTES + 2 * BOUND_BYTES] = {0};
    size_t size = sizeof old;
    const kalah_status status = kalah_read_first_bytes(path, old, &size);
    if (status != KALAH_OK)
        return status;
    if (memcmp(old, MAGIC, MAGIC_BYTES) != 0)
        return KALAH_ERROR_FILE_KIND;

    uint8_t wanted[sizeof old];
    put_header(wanted, 1);
    const size_t bounds_at =
        HEADER_BYTES + put_position(wanted + HEADER_BYTES, &certificate->position);
    const bounds margin = {get_bound(old + bounds_at), get_bound(old + bounds_at + BOUND_BYTES)};
    return certificate->position.pits && memcmp(old, wanted, bounds_at) == 0 &&
                   answer_includes(certificate, margin)
               ? KALAH_OK
               : KALAH_ERROR_FILE_OTHER_WORK;
}

kalah_status kalah_certificate_fail(kalah_certificate *certificate, kalah_status failure)
{
    if (certificate->failure != KALAH_OK) {
        errno = certificate->cause;
    } else {
        certificate->failure = failure;
        certificate->cause = errno;
    }
    return certificate->failure;
}

static void flush(kalah_certificate *certificate)
{
    const size_t size = certificate->buffered_symbols / 2;
    if (fwrite(certificate->buffer, 1, size, certificate->save.stream) != size)
        kalah_certificate_fail(certificate, KALAH_ERROR_IO);
    certificate->flushed_bytes += size;
    certificate->buffered_symbols = 0;
}

void kalah_write_symbols(kalah_certificate *certificate, const uint8_t *symbols, size_t count)
{
    for (const uint8_t *end = symbols + count; symbols < end;) {
        uint8_t *byte = &certificate->buffer[certificate->buffered_symbols / 2];
        const uint8_t *first = symbols,
                      *buffer_end = certificate->buffer + CERTIFICATE_BUFFER_BYTES;
        if (certificate->buffered_symbols % 2)
            *byte++ |= *symbols++;
        for (; byte < buffer_end && end - symbols >= 2; symbols += 2)
            *byte++ = (uint8_t)(symbols[0] << 4 | symbols[1]);
        if (byte < buffer_end && symbols < end)
            *byte = (uint8_t)(*symbols++ << 4);
        certificate->buffered_symbols += (size_t)(symbols - first);
        if (byte == buffer_end)
            flush(certificate);
    }
}

void kalah_end_strategy(kalah_certificate *certificate)
{
    kalah_write_symbols(certificate, &(uint8_t){0}, certificate->buffered_symbols % 2);
}

static void write_bytes(kalah_certificate *certificate, const uint8_t *bytes, size_t size)
{
    for (const uint8_t *byte = bytes; byte < bytes + size; byte++)
        kalah_write_symbols(certificate, (uint8_t[]){*byte >> 4, *byte & 15}, 2);
}

void kalah_begin_claim(kalah_certificate *certificate, const kalah_position *position,
                       bounds margin)
{
    uint8_t bytes[MOST_POSITION_BYTES + 2 * BOUND_BYTES];
    const size_t size = put_position(bytes, position);
    put_number(bytes + size, (uint32_t)(margin.lower + BOUND_OFFSET), BOUND_BYTES);
    put_number(bytes + size + BOUND_BYTES, (uint32_t)(margin.upper + BOUND_OFFSET), BOUND_BYTES);
    write_bytes(certificate, bytes, size + 2 * BOUND_BYTES);
    if (++certificate->claims == 0)
        kalah_certificate_fail(certificate, KALAH_ERROR_TOO_LONG);
}

kalah_status kalah_certificate_open(kalah_certificate **certificate, const char *path,
                                    const kalah_position *position, const kalah_question *question,
                                    const kalah_save_options *options)
{
    if (!certificate || !path || (options && options->check_only))
        return KALAH_ERROR_ARGUMENT;
    kalah_status status = position ? kalah_check(position) : KALAH_OK;
    if (status == KALAH_OK && position && !fits_in_file(position))
        status = KALAH_ERROR_FILE_STONES;
    if (status != KALAH_OK)
        return status;
    kalah_certificate *made = calloc(1, sizeof *made);
    if (!made)
        return KALAH_ERROR_MEMORY;
    if (position)
        made->position = *position;
    if (question)
        made->question = *question;
    made->save = (file_save){.magic = MAGIC,
                             .may_replace = may_replace,
                             .context = made,
                             .overwrite = options && options->overwrite};
    status = kalah_save_start(&made->save, path, sizeof made->buffer);
    if (status != KALAH_OK) {
        free(made);
        return status;
    }
    /* With no claims, so that the temporary file is never taken for a whole certificate. */
    uint8_t header[HEADER_BYTES];
    put_header(header, 0);
    write_bytes(made, header, sizeof header);
    *certificate = made;
    return KALAH_OK;
}

static kalah_status finish_stream(kalah_certificate *certificate)
{
    if (!certificate->claims)
        return kalah_certificate_fail(certificate, KALAH_STOPPED);
    flush(certificate);
    uint8_t header[HEADER_BYTES];
    put_header(header, certificate->claims);
    FILE *stream = certificate->save.stream;
    const bool is_whole =
        fseek(stream, 0, SEEK_SET) == 0 && fwrite(header, sizeof header, 1, stream) == 1;
    return kalah_certificate_fail(certificate, is_whole ? KALAH_OK : KALAH_ERROR_IO);
}

void kalah_certificate_discard(kalah_certificate *certificate)
{
    if (certificate)
        (void)kalah_save_finish(&certificate->save, KALAH_STOPPED);
    free(certificate);
}

kalah_status kalah_certificate_close(kalah_certificate *certificate)
{
    if (!certificate)
        return KALAH_ERROR_ARGUMENT;
    const kalah_status status = kalah_save_finish(&certificate->save, finish_stream(certificate));
    free(certificate);
    return status;
}
