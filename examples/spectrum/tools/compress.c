/* LZ77 compression, for machine/picture.s. The output is a stream of bits, highest first:
 *
 *     0  BYTE             that byte
 *     10 LENGTH           a copy from as far back as the last copy
 *     11 OFFSET LENGTH    a copy from WINDOW - OFFSET bytes back; OFFSET has 10 bits
 *
 * LENGTH is an Elias gamma code: each binary digit after the leading 1 follows a 1, and a 0 ends
 * the number. */
#include <stdlib.h>

#include "pack.h"
#include "source.h"

#define OFFSET_BITS 10
#define WINDOW (1 << OFFSET_BITS)

/* The cheapest known way to write the bytes up to some place. */
typedef struct way {
    int bits;
    int length;   /* of its last copy, or 0 if it ends in a plain byte */
    int distance; /* of its last copy */
    int next;     /* the place that the chosen way goes on to */
} way;

static unsigned pending = 1; /* the bits not yet written, after a leading 1 */

static void put_bits(int value, int count)
{
    while (count--) {
        pending = pending << 1 | (unsigned)(value >> count & 1);
        if (pending > 0xFF) {
            pack_byte(pending & 0xFF);
            pending = 1;
        }
    }
}

static int digits_after_first(int number)
{
    int digits = 0;
    while (number >>= 1)
        digits++;
    return digits;
}

static void put_length(int length)
{
    for (int digit = digits_after_first(length); digit--;)
        put_bits(2 | (length >> digit & 1), 2);
    put_bits(0, 1);
}

static void offer(way *to, int bits, int length, int distance)
{
    if (!to->bits || bits <= to->bits)
        *to = (way){bits, length, distance, 0};
}

static void offer_copies(way *ways, const uint8_t *bytes, int count, int at)
{
    int longest = 0;
    for (int distance = 1; distance <= at && distance < WINDOW; distance++) {
        const bool same = distance == ways[at].distance;
        int length = 0;
        while (at + length < count && bytes[at + length] == bytes[at + length - distance])
            length++;
        /* All new distances cost alike, so each needs to offer only the lengths that are new. */
        for (int part = same ? 1 : longest + 1; part <= length; part++)
            offer(&ways[at + part],
                  ways[at].bits + 2 + (same ? 0 : OFFSET_BITS) + 2 * digits_after_first(part) + 1,
                  part, distance);
        longest = length > longest ? length : longest;
    }
}

void pack_compressed(const uint8_t *bytes, int count)
{
    way *ways = calloc((size_t)count + 1, sizeof *ways);
    if (!ways)
        die(NULL, "out of memory");
    for (int at = 0; at < count; at++) {
        offer(&ways[at + 1], ways[at].bits + 1 + 8, 0, ways[at].distance);
        offer_copies(ways, bytes, count, at);
    }
    for (int at = count; at;) {
        const int before = at - (ways[at].length ? ways[at].length : 1);
        ways[before].next = at;
        at = before;
    }

    for (int at = 0; at < count; at = ways[at].next) {
        const way *step = &ways[ways[at].next];
        if (!step->length) {
            put_bits(bytes[at], 1 + 8);
            continue;
        }
        if (step->distance == ways[at].distance)
            put_bits(2, 2);
        else
            put_bits(3 << OFFSET_BITS | (WINDOW - step->distance), 2 + OFFSET_BITS);
        put_length(step->length);
    }
    while (pending != 1)
        put_bits(0, 1);
    free(ways);
}
