/* Signs that a text, though it reads, is not what its writer meant. Each must be rare in ordinary
 * text: a warning that often comes is not heeded. */
#include "text.h"

#include <stdlib.h>
#include <string.h>

#define USUAL_PITS 6

/* A line with more numbers than this is not one round of a game. */
#define LONGEST_ROUND 12

/* No game has every pit and both kalahs alike but by chance. And six numbers a row are far more
 * often the usual board than five pits, unless their stones could come from an even start. */
void kalah_doubt_kalahs(const char *rows, kalah_fault *fault)
{
    long stones[2 * (KALAH_MAX_PITS + 1)] = {0}, total = 0;
    int count = 0;
    bool alike = true;
    for (char *end; (rows = strpbrk(rows, "0123456789")) != NULL; rows = end, count++) {
        total += stones[count] = strtol(rows, &end, 10);
        alike &= stones[count] == stones[0];
    }
    int width = count / 2;
    if (width < 2 || width > KALAH_MAX_PITS || stones[width - 1] + stones[count - 1] == 0)
        return;
    if (alike || (width == USUAL_PITS && total % (count - 2) != 0))
        kalah_note_doubt(fault, KALAH_DOUBT_KALAHS, NULL,
                         "the last number of each row is read as its kalah, so the board has %d "
                         "pit%s a side, not %d",
                         width - 1, width > 2 ? "s" : "", width);
}

void kalah_doubt_numbered_lines(cursor place, kalah_fault *fault)
{
    long lines = 0;
    for (; *place.at; kalah_step(&place)) {
        int count = 0;
        for (kalah_skip_until(&place, "0123456789#\n"); !strchr("#\n", kalah_peek(&place));
             kalah_skip_until(&place, "0123456789#\n")) {
            number taken = kalah_take_number(&place);
            if (count++ == 0 && (taken.value != ++lines || strchr(".)-", kalah_peek(&place))))
                return;
        }
        if (count == 1 || count > LONGEST_ROUND)
            return;
        kalah_skip_until(&place, "\n");
    }
    if (lines >= 2)
        kalah_note_doubt(fault, KALAH_DOUBT_COUNTING, NULL,
                         "the lines begin 1, 2, ..., and those are played as moves; if they number "
                         "the rounds, remove them or write \"1.\"");
}

/* The same but for a slip in one place, of one letter or, in a long word, two. */
static bool resembles(const char *name, const char *word)
{
    size_t length = strlen(name), word_length = strlen(word), head = 0, tail = 0;
    size_t shorter = length < word_length ? length : word_length;
    while (head < shorter && (name[head] | ' ') == (word[head] | ' '))
        head++;
    while (head + tail < shorter &&
           (name[length - 1 - tail] | ' ') == (word[word_length - 1 - tail] | ' '))
        tail++;
    return length + word_length - shorter - head - tail <= (word_length + 1) / 4;
}

static void doubt_tag(const note_list *notes, const char *wanted, const char *example,
                      const char *const *others, kalah_fault *fault)
{
    if (kalah_notes_find(notes, wanted))
        return;
    for (size_t i = 0; i < notes->count; i++) {
        const char *name = notes->items[i].name;
        bool alike = name && resembles(name, wanted);
        for (const char *const *other = others; name && *other; other++)
            alike |= kalah_same_name(kalah_span(name), *other);
        if (alike)
            kalah_note_doubt(fault, KALAH_DOUBT_TAG, NULL,
                             "the tag %s is not read; only %s is, as in [%s \"%s\"]", name, wanted,
                             wanted, example);
    }
}

void kalah_doubt_tags(const note_list *notes, kalah_fault *fault)
{
    static const char *const for_rules[] = {"Variant", "Ruleset", "Rule set", "Mode", NULL};
    static const char *const for_position[] = {"Stones", "Seeds", "Pits",  "Holes", "Houses",
                                               "First",  "FEN",   "Setup", NULL};
    doubt_tag(notes, "Rules", "avalanche", for_rules, fault);
    doubt_tag(notes, "Position", "3,3,3,3,3,3,0/3,3,3,3,3,3,0/n", for_position, fault);
}
