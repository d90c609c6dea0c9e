/* A game being played: who sits where, the computer's turns, undo and saving. Both front ends
 * drive it. Every change is saved at once; an undo is not a change. */
#ifndef CLI_MATCH_H
#define CLI_MATCH_H

#include "common/options.h"
#include "common/starts.h"
#include "keeper.h"

/* A seat holds a level of the computer's, or this. */
#define HUMAN 0
#define DEFAULT_LEVEL 5
#define HINT_MS 1000

typedef struct match {
    const options *given;
    kalah_game *game;
    kalah_engine *engine;
    int seat[2];
    bool analysing;   /* the player moves for both sides, whoever is seated */
    start_kind start; /* of the latest new game */
    uint64_t seed;
    keeper keep;
    phrase displaced; /* where a game went that lost its named file, to tell on exit */
    bool resumed;     /* the game came from an earlier save */
} match;

/* These return an exit status, and have said why if it is not DONE. With `unasked`, a game that was
 * left unfinished goes on unless the options describe another. Close a match even if it failed. */
int open_match(match *play, const options *given, bool unasked);
int close_match(match *play, int status);

kalah_position match_position(const match *play);
bool is_human(const match *play, int side);
bool computer_to_move(const match *play);
bool has_human(const match *play);

/* "human", "computer", "level 3" or "3"; -1 for anything else. */
int read_seat(const char *text, int computer_level);

/* "computer, level 3" or "human"; for a player, the name in the record if there is one. */
phrase seat_phrase(int seat);
phrase player_phrase(const match *play, int side);

/* Call after changing lines or comments. It adds the Analysis tag while analysing, and removes it
 * otherwise. A game that gains the tag is saved as a copy, unless its file is named. */
void save_edit(match *play);

/* Call after going to another line, which is no edit: the Analysis tag stays as it is. In analysis
 * it saves only a game that has the tag. */
void save_current_line(match *play);

kalah_status take_seats(match *play, const int seat[2]);

/* A new game like the one in hand. */
start_plan plan_of(const match *play);

/* The game in hand stays on disk. A board that the player has set out is saved at once. */
kalah_status restart_match(match *play, const kalah_position *start, const int seat[2]);
kalah_status set_board(match *play, const kalah_position *board);

kalah_status make_move(match *play, int pit);

/* Undoes or redoes as far as the nearest position where a human moves. False if there is none. */
bool step_to_human(match *play, kalah_direction direction);

kalah_status think(match *play, kalah_result *result);

/* Values every pit, for `ms` unless the options set a limit. */
kalah_status value_pits(match *play, uint32_t ms, kalah_result *result);
kalah_status find_hint(match *play, kalah_result *result);

/* Tells the player in `said` how it went. */
bool load_match(match *play, const char *path, phrase *said);

#endif
