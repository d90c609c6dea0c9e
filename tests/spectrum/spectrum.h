/* A Spectrum with no ROM, around libz80ex: enough to load and run the game's tape. There is one at
 * a time. It fails the running test if the game leaves its stack, writes over its assets, or halts
 * with interrupts off. */
#ifndef TESTS_SPECTRUM_H
#define TESTS_SPECTRUM_H

#include "support.h"

#define FRAMES_IN_SECOND 50
#define MOST_EDGES 1000

/* The last is a clone whose timing is like none of the others. */
typedef enum model { SPECTRUM_48K, SPECTRUM_128K, PENTAGON, UNKNOWN_CLONE } model;

enum { STICK_RIGHT = 1, STICK_LEFT = 2, STICK_DOWN = 4, STICK_UP = 8, STICK_FIRE = 16 };

typedef struct spectrum {
    uint8_t memory[0x10000];
    uint8_t ay[16];
    long frames;
    long missed_interrupts;
    int speaker_edges;           /* in the last frame */
    long edge_times[MOST_EDGES]; /* in T-states; a test may set `edges` to 0 to start afresh */
    int edges;
    int deepest_stack;  /* in bytes, on any machine so far */
    bool has_kempston;  /* without one, its port reads the floating bus */
    bool paging_locked; /* as on a 128K in its 48K mode */
    int stick;
} spectrum;

extern spectrum zx;

/* Does what the tape's BASIC would, and stands at the address that it calls. */
void spectrum_load(const char *tape, model which);

void run_frames(int frames);

/* Runs on to the `nth` IM 2 instruction. From there, tries every phase of the frame until the
 * processor has halted and woken. The machine is of no more use afterwards. */
void sweep_phases_of_start(int nth);

/* A key is its letter or digit, ' ', '\n' for Enter, or '^' for Caps Shift. These replace those
 * that are down. */
void hold_keys(const char *keys);

/* Presses each key for one frame, with two between them. */
void tap_keys(const char *keys);

#endif
