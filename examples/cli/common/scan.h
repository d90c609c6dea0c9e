/* Reads the parts of a line. Each call steps `*text` past what it has read. */
#ifndef CLI_COMMON_SCAN_H
#define CLI_COMMON_SCAN_H

#include <kalah/kalah.h>

/* Enough for a board, and for its width. */
#define MAX_LISTED (2 * KALAH_MAX_PITS + 3)

typedef struct count_list {
    int length;
    kalah_count count[MAX_LISTED];
} count_list;

/* False if there is no digit, or if the number is over `most`. */
bool take_number(const char **text, uint64_t most, uint64_t *number);

/* Reads "7,0,12". False if a number is missing, or if the list is too large for any board. */
bool take_counts(const char **text, count_list *list);

/* False, with no step, unless the text begins with `word`. */
bool take_word(const char **text, const char *word);

#endif
