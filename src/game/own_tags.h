/* The tags that the library writes itself. A caller cannot set or remove them. */
#ifndef KALAH_GAME_OWN_TAGS_H
#define KALAH_GAME_OWN_TAGS_H

#include "notes.h"

#include <kalah/position.h>

#define FORMAT_TAG "Format"
#define RULES_TAG "Rules"
#define PIE_TAG "Pie"
#define POSITION_TAG "Position"
#define CURRENT_LINE_TAG "CurrentLine"

/* The value of the Format tag in a record that is written now. */
#define RECORD_FORMAT "2"

bool kalah_is_own_tag(const char *name);

/* Sets Format, Rules and Position for a game that begins at `start`; and Pie, if it has that rule.
 */
kalah_status kalah_set_own_tags(note_list *notes, const kalah_position *start, kalah_pie pie);

#endif
