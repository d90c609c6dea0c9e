/* The tuned engine: the best move within a limit, and exact solving, for any board and rule set.
 *
 *     kalah_engine *engine;
 *     kalah_result result;
 *     if (kalah_engine_create(&engine, NULL) == KALAH_OK) {
 *         if (kalah_best(engine, &position, NULL, &result) == KALAH_OK)
 *             kalah_move(&position, result.move);
 *         kalah_engine_destroy(engine);
 *     }
 *
 * An engine starts small, grows its tables as far as the work repays, and keeps them for later
 * calls under the same rules and board. A call under others drops them. One call at a time may use
 * an engine, except that kalah_engine_cancel() is safe at any time. Separate engines share nothing.
 *
 * Every score is a final margin in stones: the kalah of the side to move minus the other. For a
 * finished game it is that of `scored_for` in the limits. Start each options struct from `= {0}`:
 * zero is always the default, and a null pointer stands for all zeros. */
#ifndef KALAH_ENGINE_H
#define KALAH_ENGINE_H

#include "search.h"

#ifdef __cplusplus
extern "C" {
#endif

#define KALAH_MAX_THREADS 256
#define KALAH_MIN_MEMORY_MB 8
#define KALAH_MAX_DEPTH 60
#define KALAH_MAX_LINE 1024

typedef struct kalah_engine kalah_engine;

typedef enum {
    KALAH_TASK_SEARCH = 0, /* looking ahead, by estimates */
    KALAH_TASK_SOLVE,      /* proving; `lower` and `upper` close in */
    KALAH_TASK_BUILD,      /* building an endgame table */
    KALAH_TASK_WRITE,      /* writing an endgame file */
    KALAH_TASK_VERIFY,     /* checking an endgame file */
    KALAH_TASK_CERTIFY     /* writing a certificate */
} kalah_task;

typedef struct kalah_progress {
    kalah_task task;
    int lower, upper; /* the bounds proved on the margin, where the call has a position */
    int depth;        /* in turns, of the last iteration finished */
    double fraction;  /* of the task, 0 to 1; a rough guess while searching or solving */
    double ms;        /* since the call began */
    uint64_t nodes;

    /* While kalah_solve() proves: the margin being tested, and how many of the position's moves are
     * shown to fall short of it. Once the margin is known, how many have their own. */
    int32_t target, settled_moves, moves;
} kalah_progress;

/* Called about every 20 ms of a long call, on the caller's thread. Returns true to go on, or false
 * to stop that call. It must not use the engine, except to cancel it. */
typedef bool (*kalah_progress_fn)(const kalah_progress *progress, void *context);

/* By default an engine has one thread, and 256 MB or half of the machine's memory if that is less.
 * On Linux the machine is what a container or a job allows. Each thread after the first takes 2 MB
 * of the ceiling, and at most one is started for every 16 MB. */
typedef struct kalah_engine_options {
    uint32_t threads;   /* at most KALAH_MAX_THREADS */
    uint32_t memory_mb; /* a ceiling, KALAH_MIN_MEMORY_MB or more */
    kalah_progress_fn progress;
    void *context;      /* passed to `progress` */
    bool no_vectors;    /* use the plain C code even where the CPU has faster instructions */
    bool whole_machine; /* makes the defaults a thread for each core, and half of the memory */
} kalah_engine_options;

/* The first limit reached ends a call. With no limit and no level, kalah_best() takes a second,
 * and kalah_solve() as long as it needs. */
typedef struct kalah_limits {
    uint64_t nodes; /* with one thread and no time limit, a new engine's answers are repeatable */
    uint32_t time_ms;
    bool all_moves;     /* also value every pit, in `pit_score` */
    uint8_t scored_for; /* a kalah_side: whose margin to give, if the game is over */

    /* For kalah_best() only. */
    bool portable;  /* use the search of search.h; without a limit it makes 100,000 nodes */
    uint32_t depth; /* in turns, at most KALAH_MAX_DEPTH */
    uint32_t level; /* 1, for a child, to KALAH_MAX_LEVEL, full strength */
    uint64_t seed;  /* varies the play of levels below full strength, repeatably */
} kalah_limits;

typedef struct kalah_result {
    int move;         /* the pit to sow; 0 for a finished game */
    bool exact;       /* the scores are true margins, and whole numbers, and `move` is perfect */
    double score;     /* the margin expected */
    int lower, upper; /* the bounds proved on the margin; both equal to it when `exact` */
    int depth;        /* in turns, of the last iteration finished; from the book, the limit */
    uint64_t nodes;
    double ms;
    double pit_score[KALAH_MAX_MOVES]; /* with `all_moves`: [number - 1], for each legal pit */
    size_t turn_length;                /* how many of `line` make up the mover's whole turn */
    size_t line_length;
    uint8_t line[KALAH_MAX_LINE]; /* expected moves, `move` first; from a solve, to the end */
    uint64_t exact_pits; /* with `all_moves`: bit `number - 1` is set once that score is proved */
} kalah_result;

/* Makes an engine, which the caller must destroy. It is cheap: tables come with the first work. */
KALAH_API kalah_status kalah_engine_create(kalah_engine **engine,
                                           const kalah_engine_options *options);

/* Null is allowed. */
KALAH_API void kalah_engine_destroy(kalah_engine *engine);

/* Forgets all that earlier calls learned, and frees that memory: the engine then answers as a new
 * one would. Its endgame file, its watcher and a cancel stay. Null is allowed. */
KALAH_API void kalah_engine_clear(kalah_engine *engine);

/* Gets the result so far for `position`, with a legal turn. It is called on the caller's thread,
 * and both pointers last only until it returns: true to go on, or false to stop the call. It must
 * not use the engine, except to cancel it. */
typedef bool (*kalah_watch_fn)(const kalah_position *position, const kalah_result *so_far,
                               void *context);

/* Makes later searches report after each iteration, each bound that they prove on the margin and
 * each pit that they solve, so that thinking can be shown live. Past ten, depths go up in steps.
 * The portable search skips its quickest iterations, and a level below full strength reports only
 * its turn's first move. A null `report` ends that; a null engine is ignored. */
KALAH_API void kalah_engine_watch(kalah_engine *engine, kalah_watch_fn report, void *context);

/* Makes the running call, and every later one, return KALAH_STOPPED promptly until
 * kalah_engine_resume(). Safe from any thread or signal handler. Both ignore null. */
KALAH_API void kalah_engine_cancel(kalah_engine *engine);
KALAH_API void kalah_engine_resume(kalah_engine *engine);

/* Finds the best move that the limits allow, exactly if it can. At full strength it has an opening
 * book, whose lines are exact but short. Reaching a limit is KALAH_OK. When cancelled it returns
 * KALAH_STOPPED, and `result` still holds a legal turn. */
KALAH_API kalah_status kalah_best(kalah_engine *engine, const kalah_position *position,
                                  const kalah_limits *limits, kalah_result *result);

/* Proves the margin and a perfect line. When cancelled or at a limit it returns KALAH_STOPPED, and
 * `result` holds the bounds proved and a legal turn. */
KALAH_API kalah_status kalah_solve(kalah_engine *engine, const kalah_position *position,
                                   const kalah_limits *limits, kalah_result *result);

/* Counts the sequences of exactly `depth` moves, 0 to KALAH_MAX_DEPTH. The time grows about
 * fivefold with each move; cancelling stops it. */
KALAH_API kalah_status kalah_perft(kalah_engine *engine, const kalah_position *position, int depth,
                                   uint64_t *count);

#ifdef __cplusplus
}
#endif

#endif
