/* The public readers: each checks its arguments, cleans the text, and calls the reader
 * of positions, moves or records. */
#include "clean.h"
#include "fault.h"
#include "numbering.h"
#include "read_moves.h"
#include "read_position.h"
#include "read_record.h"

#include <kalah/notation.h>

#include <stdlib.h>

typedef struct reading {
    kalah_text_options options;
    kalah_fault fault;
    char *text;
} reading;

static kalah_status begin(reading *in, const void *result, const kalah_text_options *options,
                          const void *bytes, size_t size)
{
    static const kalah_text_options none;
    *in = (reading){.options = options ? *options : none};
    if (!result || !kalah_is_valid_numbering(&in->options) || in->options.first > KALAH_NORTH ||
        !kalah_pie_name((kalah_pie)in->options.pie))
        return kalah_fail_with_status(&in->fault, KALAH_ERROR_ARGUMENT);
    if (!kalah_rules_name((kalah_rules)in->options.rules))
        return kalah_fail_with_status(&in->fault, KALAH_ERROR_RULES);
    if (in->options.pits > KALAH_MAX_PITS)
        return kalah_fail_with_status(&in->fault, KALAH_ERROR_PITS);
    return kalah_clean_text(bytes, size, &in->text, &in->fault);
}

static kalah_status end(reading *in, kalah_status status, kalah_fault *fault)
{
    free(in->text);
    if (fault) {
        *fault = in->fault;
        kalah_fault_write(&in->fault, NULL, NULL, fault->cause, sizeof fault->cause);
    }
    return status;
}

kalah_status kalah_record_read_as(kalah_game **game, const kalah_text_options *options,
                                  const void *bytes, size_t size, kalah_fault *fault)
{
    reading in;
    int format;
    kalah_status status = begin(&in, game, options, bytes, size);
    if (status == KALAH_OK)
        status = kalah_read_record(game, in.options, in.text, &format, &in.fault);
    if (status == KALAH_OK)
        (*game)->read_hash = kalah_hash_of_record(bytes, size);
    return end(&in, status, fault);
}

kalah_status kalah_text_position_as(kalah_position *position, const kalah_text_options *options,
                                    const void *bytes, size_t size, kalah_fault *fault)
{
    reading in;
    kalah_unit unit;
    kalah_status status = begin(&in, position, options, bytes, size);
    if (status == KALAH_OK)
        status = kalah_read_position(&unit, in.options, kalah_cursor(in.text), false, &in.fault);
    if (status == KALAH_OK)
        *position = unit.position;
    return end(&in, status, fault);
}

kalah_status kalah_text_unit(kalah_unit *unit, const kalah_text_options *options, const void *bytes,
                             size_t size, kalah_fault *fault)
{
    reading in;
    kalah_status status = begin(&in, unit, options, bytes, size);
    if (status == KALAH_OK)
        status = kalah_read_position(unit, in.options, kalah_cursor(in.text), true, &in.fault);
    return end(&in, status, fault);
}

kalah_status kalah_text_play_as(kalah_game *game, const kalah_text_options *options,
                                const void *bytes, size_t size, kalah_fault *fault)
{
    reading in;
    kalah_status status = begin(&in, game, options, bytes, size);
    if (status == KALAH_OK)
        status = kalah_play_moves(game, in.options, kalah_cursor(in.text), &in.fault);
    return end(&in, status, fault);
}

/* A value too large for the field must not be truncated to a valid rule set. */
static kalah_text_options options_for(kalah_rules rules)
{
    return (kalah_text_options){.rules = kalah_rules_name(rules) ? (uint8_t)rules : UINT8_MAX};
}

kalah_status kalah_record_read(kalah_game **game, kalah_rules rules, const void *bytes, size_t size,
                               kalah_fault *fault)
{
    kalah_text_options options = options_for(rules);
    return kalah_record_read_as(game, &options, bytes, size, fault);
}

kalah_status kalah_text_position(kalah_position *position, kalah_rules rules, const void *bytes,
                                 size_t size, kalah_fault *fault)
{
    kalah_text_options options = options_for(rules);
    options.rules_are_given = true;
    return kalah_text_position_as(position, &options, bytes, size, fault);
}

kalah_status kalah_text_play(kalah_game *game, const void *bytes, size_t size, kalah_fault *fault)
{
    return kalah_text_play_as(game, NULL, bytes, size, fault);
}
