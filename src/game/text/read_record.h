/* Reads a whole record: its tags, and then its moves. */
#ifndef KALAH_GAME_READ_RECORD_H
#define KALAH_GAME_READ_RECORD_H

#include <kalah/record.h>

/* `text` must be clean. `format` gets the number in the Format tag, or 0, even on failure. */
kalah_status kalah_read_record(kalah_game **game, kalah_text_options options, const char *text,
                               int *format, kalah_fault *fault);

/* For a game's `read_hash` and `saved_hash`. */
uint64_t kalah_hash_of_record(const void *bytes, size_t size);

#endif
