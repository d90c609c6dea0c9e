#include "own_tags.h"

#include <kalah/notation.h>
#include <kalah/pie.h>

bool kalah_is_own_tag(const char *name)
{
    const span whole = kalah_span(name);
    return kalah_same_name(whole, FORMAT_TAG) || kalah_same_name(whole, RULES_TAG) ||
           kalah_same_name(whole, PIE_TAG) || kalah_same_name(whole, POSITION_TAG) ||
           kalah_same_name(whole, CURRENT_LINE_TAG);
}

kalah_status kalah_set_own_tags(note_list *notes, const kalah_position *start, kalah_pie pie)
{
    /* Format must be the first tag. Otherwise a file that was cut off before that tag would be read
     * as a record typed by hand, which needs no end mark, and the loss would go unnoticed. */
    const note *format = kalah_notes_find(notes, FORMAT_TAG);
    for (size_t i = 0; format && i < notes->count && &notes->items[i] != format; i++) {
        if (notes->items[i].name) {
            kalah_notes_remove(notes, format);
            break;
        }
    }
    char position[KALAH_POSITION_TEXT_SIZE];
    kalah_status status = kalah_position_write(start, position, sizeof position);
    if (status == KALAH_OK)
        status = kalah_notes_set(notes, FORMAT_TAG, RECORD_FORMAT, NULL);
    if (status == KALAH_OK)
        status = kalah_notes_set(notes, RULES_TAG, kalah_rules_name((kalah_rules)start->rules),
                                 kalah_notes_find(notes, FORMAT_TAG));
    if (status == KALAH_OK)
        status = kalah_notes_set(notes, POSITION_TAG, position, kalah_notes_find(notes, RULES_TAG));
    if (status == KALAH_OK && pie != KALAH_PIE_NONE)
        status = kalah_notes_set(notes, PIE_TAG, kalah_pie_name(pie),
                                 kalah_notes_find(notes, POSITION_TAG));
    return status;
}
