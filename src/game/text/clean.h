/* The first step of every reader. Clean text is valid UTF-8 whose only control character is '\n',
 * so any piece of it is safe to print. */
#ifndef KALAH_GAME_CLEAN_H
#define KALAH_GAME_CLEAN_H

#include <kalah/fault.h>

/* Gives a clean copy of `bytes`, which the caller must free. */
kalah_status kalah_clean_text(const void *bytes, size_t size, char **text, kalah_fault *fault);

#endif
