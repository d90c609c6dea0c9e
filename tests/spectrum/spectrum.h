/* A Spectrum with no ROM, around libz80ex: enough to run the game's tape. There is one at a time.
 * It fails the running test if the game leaves its stack or writes over its assets. */
#ifndef TESTS_SPECTRUM_H
#define TESTS_SPECTRUM_H

#include "support.h"

typedef enum model { SPECTRUM_48K, SPECTRUM_128K } model;

typedef struct spectrum {
    uint8_t memory[0x10000];
    uint8_t ay[16];
    long frames;
    long missed_interrupts;
    int speaker_edges; /* in the last frame */
    int deepest_stack; /* in bytes, on any machine so far */
} spectrum;

extern spectrum zx;

/* Loads the tape's code as its BASIC loader would, and stands at the address that it calls. */
void spectrum_load(const char *tape, model which);

void run_frames(int frames);

/* A key is its letter, or ' '; 0 lets go. */
void hold_key(char key);

/* Presses each key for one frame, with two between them. */
void tap_keys(const char *keys);

#endif
