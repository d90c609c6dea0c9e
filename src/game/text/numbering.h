/* Numberings: how other people name the pits. A label is the number or letter that a text gives a
 * pit. Every numbering is a range of labels for each side. */
#ifndef KALAH_GAME_NUMBERING_H
#define KALAH_GAME_NUMBERING_H

#include <kalah/record.h>

bool kalah_is_valid_numbering(const kalah_text_options *options);

/* A named numbering is made to fit `pits`. Ranges from the caller are returned as they are, so
 * check their range_width(). */
kalah_ranges kalah_ranges_for(const kalah_text_options *options, int pits);

/* Lists the numberings that programs commonly use. `index` runs from 0; false past the last. */
bool kalah_common_ranges(kalah_ranges *ranges, size_t index, int pits);

/* The labels of one side's first and last pits, as numbers or letters. */
typedef struct range_text {
    char first[4], last[4];
} range_text;

range_text kalah_range_text(const kalah_ranges *ranges, int side);

/* Adds a numbering to the possibilities that a failure lists. */
void kalah_suggest_numbering(kalah_fault *fault, const kalah_ranges *ranges);

static inline int range_step(const kalah_ranges *ranges, int side)
{
    return ranges->last[side] < ranges->first[side] ? -1 : 1;
}

/* The pit that a label names. It is outside 1 to the width if the label is not in that side's
 * range. */
static inline long pit_labelled(const kalah_ranges *ranges, int side, long label)
{
    return (label - ranges->first[side]) * range_step(ranges, side) + 1;
}

static inline int highest_label(const kalah_ranges *ranges)
{
    int highest = 0;
    for (int side = 0; side < 2; side++) {
        const int top = range_step(ranges, side) > 0 ? ranges->last[side] : ranges->first[side];
        highest = top > highest ? top : highest;
    }
    return highest;
}

static inline int range_width(const kalah_ranges *ranges, int side)
{
    return (int)pit_labelled(ranges, side, ranges->last[side]);
}

#endif
