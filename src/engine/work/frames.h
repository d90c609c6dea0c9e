/* Memory for the frames of one thread's searches. A line of play may be far deeper than the
 * caller's stack would hold, so the move lists of each ply live here. */
#ifndef KALAH_ENGINE_WORK_FRAMES_H
#define KALAH_ENGINE_WORK_FRAMES_H

/* There are two parts, since the solver runs the player's search from inside its own. Perft, the
 * splitter and the search of one turn borrow `solver`. */
typedef struct frame_memory {
    unsigned char solver[1408L * 1024];
    unsigned char player[128L * 1024];
} frame_memory;

/* Stops the build unless `count` frames of a type fit in one part. */
#define FRAMES_FIT(type, count, part)                                                              \
    typedef char type##_must_fit[sizeof(type) * (count) <= sizeof((frame_memory *)0)->part ? 1 : -1]

#endif
