/* The portable search: alpha-beta with iterative deepening, run in slices. It needs no heap,
 * clock or thread, and gives the same answer on a Z80 as on a desktop.
 *
 *     static kalah_search search;
 *     kalah_search_limits limits = {0};
 *     limits.nodes = 1000;
 *     kalah_search_start(&search, &position, &limits);
 *     while (kalah_search_run(&search, 50))
 *         keep_the_music_going();
 *     kalah_move(&position, search.move);
 *
 * The caller owns the kalah_search, which is all the memory that a search uses (under 1 KB on a
 * small processor, and 1.5 KB elsewhere), and may copy or drop it between slices. How it is sliced
 * does not change its answer. Thread safe on separate searches. */
#ifndef KALAH_SEARCH_H
#define KALAH_SEARCH_H

#include "position.h"

#ifdef __cplusplus
extern "C" {
#endif

/* No line is followed for more moves than this, extra turns included. */
#define KALAH_SEARCH_MAX_DEPTH 22

/* A search keeps this many moves of the expected line. */
#define KALAH_SEARCH_MAX_LINE 8

/* Levels of play go from 1, for a child, to this, which is full strength. */
#define KALAH_MAX_LEVEL 9

/* Scores and noise are in quarter stones: this much is one stone. */
#define KALAH_SEARCH_STONE 4

/* Zero means no limit, and no noise. Start from `= {0}`, or let kalah_level_limits() fill it.
 *
 * Iteration N looks N turns ahead, but at most 3 * N moves. With a `depth`, the search tries every
 * such line. Without one, it plays better for the same nodes: it skips moves that look poor, and
 * may keep the previous iteration's move when another scores less than a stone better. With noise,
 * that gap can be larger by up to `noise`. */
typedef struct kalah_search_limits {
    uint32_t nodes; /* moves to make in all */
    uint16_t seed;  /* picks the noise */
    uint8_t depth;  /* the last iteration; at most KALAH_SEARCH_MAX_DEPTH are run */
    uint8_t noise;  /* may pick a move that scores up to this much less, to vary play */
} kalah_search_limits;

/* The types from here to kalah_search are private. They only give it its size. */
typedef struct kalah_search_six_pits {
    kalah_count pit[6];
} kalah_search_six_pits;

typedef struct kalah_search_small_ring {
    kalah_search_six_pits own;
    kalah_count gain;
    kalah_search_six_pits other;
} kalah_search_small_ring;

typedef union kalah_search_ring {
    kalah_count cell[2 * KALAH_MAX_PITS + 1];
    kalah_search_small_ring small_ring; /* the first 13 cells, which hold up to six pits a row */
} kalah_search_ring;

typedef struct kalah_search_state {
    int16_t alpha, minus_beta;
    int16_t gain;          /* of the move being tried */
    uint8_t from, outcome; /* its cell, and who moves after it */
    uint8_t first;         /* the move that was tried first */
    uint8_t turns_left;    /* turns after this one, before the horizon */
} kalah_search_state;

typedef struct kalah_search_frame {
    kalah_search_ring ring;
    uint8_t last_best; /* the move that was last best in this frame */
    kalah_search_state state;
} kalah_search_frame;

typedef struct kalah_search_line {
    uint8_t pit[KALAH_SEARCH_MAX_LINE]; /* [ply]; then zeros */
} kalah_search_line;

typedef struct kalah_search_walk {
    uint8_t pits, flags;   /* the rule set's, as in src/core/rule_set.h */
    uint8_t ply, last_ply; /* the frame in use, and the deepest allowed */
    uint8_t pruned_turns;  /* how near to the horizon moves may be skipped */
    uint8_t estimated;     /* this iteration has used an estimate */
} kalah_search_walk;

typedef struct kalah_search {
    /* The answer so far: valid after kalah_search_start() and after every slice. Read only. */
    uint32_t nodes;                      /* moves made */
    int16_t score;                       /* the final margin expected, for the side to move */
    uint8_t move;                        /* the best pit; always legal */
    uint8_t depth;                       /* iterations finished */
    bool exact;                          /* `score` is the true margin, and `move` keeps it */
    uint8_t line[KALAH_SEARCH_MAX_LINE]; /* expected moves, `move` first; then zeros */

    /* Private. */
    uint8_t running;
    int16_t lead;
    kalah_search_limits limits;
    kalah_search_walk walk;
    kalah_search_line lines[KALAH_SEARCH_MAX_LINE + 1]; /* [ply]; the last stays empty */
    kalah_search_frame frame[KALAH_SEARCH_MAX_DEPTH];
} kalah_search;

/* Fills `limits` for one move at a level, from 1 to KALAH_MAX_LEVEL. On six pits, levels 1 to 8
 * play about as well as the same levels of kalah_best(). Call it before each search. One `seed`
 * serves a whole game: another seed varies the play, except at the top level.
 *
 * Levels 1 to 5 make at most 1,000 nodes, and the top level a million. To bound the wait, lower
 * `limits->nodes` afterwards, or stop running the search. A finished game is
 * KALAH_ERROR_GAME_OVER. */
KALAH_API kalah_status kalah_level_limits(kalah_search_limits *limits,
                                          const kalah_position *position, int level, uint16_t seed);

/* Starts a search, which keeps no pointer to its arguments. `limits` may be null. A finished game
 * is KALAH_ERROR_GAME_OVER. */
KALAH_API kalah_status kalah_search_start(kalah_search *search, const kalah_position *position,
                                          const kalah_search_limits *limits);

/* Makes at most `nodes` more moves. True while there is more to do; false at a limit, once the
 * answer is exact, or for a search that is null or all zeros. */
KALAH_API bool kalah_search_run(kalah_search *search, uint16_t nodes);

/* A set of weights for the evaluation. The default is trained for standard rules on six pits, and
 * is a simple estimate on other widths. Most other games are played better with their own set. */
typedef struct kalah_weights kalah_weights;

/* The same as kalah_search_run(), with a set of weights. Give the same set for every slice. With
 * null, or a set for another width, it uses the default. */
KALAH_API bool kalah_search_run_with(kalah_search *search, uint16_t nodes,
                                     const kalah_weights *weights);

/* The recommended set for a position's rules and width. Null if that is the default, or if the
 * position is not valid. This links every set. To save room, call only the ones you need. */
KALAH_API const kalah_weights *kalah_weights_for(const kalah_position *position);

/* Sets for other rules on six pits. Use an ending's set even if the base is no-capture. */
KALAH_API const kalah_weights *kalah_weights_no_capture(void);
KALAH_API const kalah_weights *kalah_weights_finisher(void);
KALAH_API const kalah_weights *kalah_weights_uncounted(void);

/* Sets for other widths, trained for standard rules. */
KALAH_API const kalah_weights *kalah_weights_pits_3(void);
KALAH_API const kalah_weights *kalah_weights_pits_4(void);
KALAH_API const kalah_weights *kalah_weights_pits_5(void);
KALAH_API const kalah_weights *kalah_weights_pits_7(void);
KALAH_API const kalah_weights *kalah_weights_pits_8(void);
KALAH_API const kalah_weights *kalah_weights_pits_9(void);
KALAH_API const kalah_weights *kalah_weights_pits_10(void);
KALAH_API const kalah_weights *kalah_weights_pits_11(void);
KALAH_API const kalah_weights *kalah_weights_pits_12(void);

/* An optimal move from a small opening book, or 0 if it lacks the position or that is not valid.
 * The book is for standard rules on six pits, with 3 to 6 stones in each at the start. */
KALAH_API int kalah_opening_move(const kalah_position *position);

#ifdef __cplusplus
}
#endif

#endif
