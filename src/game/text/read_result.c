#include "read_result.h"

#include "fault.h"

#include <stdio.h>
#include <string.h>

#define HALF "\xC2\xBD" /* the character for 1/2 */

bool kalah_at_result(cursor place)
{
    if (strncmp(place.at, HALF, strlen(HALF)) == 0 || strncmp(place.at, "0.5", 3) == 0)
        return true;
    bool has_number = kalah_take_number(&place).digits.length > 0;
    kalah_skip(&place, " ");
    return has_number && *place.at && strchr("-:/", kalah_peek(&place));
}

/* Copies the rest of the line or variation to `plain`, without spaces, commas or quotes. It stops
 * copying when `plain` is full. */
static void take_result(cursor *place, char *plain, size_t size)
{
    size_t length = 0;
    for (char next; !strchr("#\n)", next = kalah_peek(place)); kalah_step(place)) {
        if (strncmp(place->at, HALF, strlen(HALF)) == 0 && length + 3 < size)
            length += (size_t)snprintf(plain + length, 4, "1/2");
        else if (!strchr(" ,;\"'", next) && length + 1 < size)
            plain[length++] = (char)(next == ':' ? '-' : next);
    }
    plain[length - (length > 0 && plain[length - 1] == '.')] = '\0';
}

kalah_status kalah_read_result(const kalah_position *end, cursor *place, kalah_fault *fault)
{
    static const char *const points[] = {"1-0", "0-1", "1/2-1/2"}; /* by the winner */
    const cursor start = *place;
    char written[32], stones[16];
    take_result(place, written, sizeof written);
    snprintf(stones, sizeof stones, "%d-%d", end->kalah[KALAH_SOUTH], end->kalah[KALAH_NORTH]);
    kalah_side winner = kalah_winner(end);
    const char *rest =
        written + (strncmp(written, stones, strlen(stones)) == 0 ? strlen(stones) : 0);
    if ((rest > written && !*rest) || strcmp(rest, points[winner]) == 0 ||
        (winner == KALAH_NOBODY && strcmp(rest, "0.5-0.5") == 0))
        return KALAH_OK;
    span quoted = {start.at, (size_t)(place->at - start.at)};
    return kalah_fail(fault, &start, KALAH_FAULT_WRONG_RESULT, kalah_excerpt_value(quoted),
                      text_value(stones), text_value(points[winner]));
}
