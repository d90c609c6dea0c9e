#include "numbering.h"

#include "../utf8.h"
#include "fault.h"

#include <stdio.h>

#define MAX_LABEL 99
#define ALPHABET_LENGTH 26

/* A numbering for any width. `lowest` holds each side's lowest label. If `continues` is true,
 * North's labels continue after South's, so the number of pits is added to them. */
typedef struct scheme {
    uint8_t lowest[2];
    bool continues, downwards[2], letters;
} scheme;

/* The first five are in the order of kalah_numbering. */
static const scheme schemes[] = {
    {.lowest = {1, 1}},
    {.lowest = {0, 0}},
    {.lowest = {1, 1}, .continues = true},
    {.lowest = {1, 2}, .continues = true},
    {.lowest = {1, 1}, .letters = true},
    {.lowest = {0, 1}, .continues = true},
    {.lowest = {0, 0}, .continues = true},
    {.lowest = {1, 1}, .continues = true, .downwards = {false, true}},
    {.lowest = {1, 1}, .downwards = {false, true}},
    {.lowest = {0, 0}, .downwards = {false, true}},
    {.lowest = {1, 1}, .downwards = {true, true}},
    {.lowest = {0, 0}, .downwards = {true, true}},
    {.lowest = {1, 1}, .continues = true, .letters = true},
    {.lowest = {1, 1}, .downwards = {false, true}, .letters = true},
};

const char *kalah_numbering_name(kalah_numbering numbering)
{
    static const char *const names[] = {"own", "from-zero", "continued", "ring", "letters"};
    return (unsigned)numbering < KALAH_NUMBERING_RANGES ? names[numbering] : NULL;
}

bool kalah_common_ranges(kalah_ranges *ranges, size_t index, int pits)
{
    if (index >= sizeof schemes / sizeof *schemes)
        return false;
    const scheme *chosen = &schemes[index];
    ranges->letters = chosen->letters;
    for (int side = 0; side < 2; side++) {
        const int lowest =
            chosen->lowest[side] + (side == KALAH_NORTH && chosen->continues ? pits : 0);
        const int highest = lowest + pits - 1;
        ranges->first[side] = (uint8_t)(chosen->downwards[side] ? highest : lowest);
        ranges->last[side] = (uint8_t)(chosen->downwards[side] ? lowest : highest);
    }
    return true;
}

kalah_ranges kalah_ranges_for(const kalah_text_options *options, int pits)
{
    kalah_ranges ranges = options->ranges;
    if (options->numbering != KALAH_NUMBERING_RANGES)
        kalah_common_ranges(&ranges, options->numbering, pits);
    return ranges;
}

bool kalah_is_valid_numbering(const kalah_text_options *options)
{
    const kalah_ranges *ranges = &options->ranges;
    if (options->numbering != KALAH_NUMBERING_RANGES)
        return options->numbering < KALAH_NUMBERING_RANGES;
    const int least = ranges->letters, most = ranges->letters ? ALPHABET_LENGTH : MAX_LABEL;
    for (int side = 0; side < 2; side++)
        if (ranges->first[side] < least || ranges->first[side] > most ||
            ranges->last[side] < least || ranges->last[side] > most)
            return false;
    const int width = range_width(ranges, KALAH_SOUTH);
    return width == range_width(ranges, KALAH_NORTH) && width <= KALAH_MAX_PITS;
}

range_text kalah_range_text(const kalah_ranges *ranges, int side)
{
    range_text made;
    const int zero = ranges->letters ? 'a' - 1 : 0;
    snprintf(made.first, sizeof made.first, ranges->letters ? "%c" : "%d",
             zero + ranges->first[side]);
    snprintf(made.last, sizeof made.last, ranges->letters ? "%c" : "%d", zero + ranges->last[side]);
    return made;
}

void kalah_suggest_numbering(kalah_fault *fault, const kalah_ranges *ranges)
{
    const range_text south = kalah_range_text(ranges, KALAH_SOUTH),
                     north = kalah_range_text(ranges, KALAH_NORTH);
    char text[2 * sizeof(range_text)];
    snprintf(text, sizeof text, "%s-%s,%s-%s", south.first, south.last, north.first, north.last);
    kalah_add_clause(fault,
                     fault->suggests_numbering ? KALAH_FAULT_ANOTHER_NUMBERING
                                               : KALAH_FAULT_POSSIBLE_NUMBERING,
                     text_value(text));
    fault->suggests_numbering = true;
}

static bool read_ranges(kalah_ranges *ranges, cursor place)
{
    uint8_t *const labels[] = {&ranges->first[KALAH_SOUTH], &ranges->last[KALAH_SOUTH],
                               &ranges->first[KALAH_NORTH], &ranges->last[KALAH_NORTH]};
    static const char after[] = "-,-"; /* what follows each label; the last is the zero byte */
    kalah_skip(&place, " ");
    ranges->letters = kalah_letter_at(&place) != 0;
    for (size_t i = 0; i < sizeof after; i++, kalah_step(&place)) {
        kalah_skip(&place, " ");
        const number label =
            ranges->letters ? kalah_take_letter(&place) : kalah_take_number(&place);
        kalah_skip(&place, " ");
        if (!label.digits.length || label.value > MAX_LABEL || kalah_peek(&place) != after[i])
            return false;
        *labels[i] = (uint8_t)label.value;
    }
    return true;
}

kalah_status kalah_numbering_read(kalah_text_options *options, const char *text)
{
    if (!options || !text || !kalah_is_clean_line(text))
        return KALAH_ERROR_ARGUMENT;
    kalah_text_options read = *options;
    const char *name;
    read.numbering = 0;
    while ((name = kalah_numbering_name((kalah_numbering)read.numbering)) != NULL &&
           !kalah_same_name(kalah_span(text), name))
        read.numbering++;
    if (!name &&
        !(read_ranges(&read.ranges, kalah_cursor(text)) && kalah_is_valid_numbering(&read)))
        return KALAH_ERROR_ARGUMENT;
    *options = read;
    return KALAH_OK;
}
