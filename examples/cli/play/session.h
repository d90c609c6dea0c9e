/* A game being played: its players, the computer's moves, undo and autosave. Both front ends use
 * it. Every change is saved at once, but an undo is not saved. */
#ifndef CLI_PLAY_SESSION_H
#define CLI_PLAY_SESSION_H

#include "autosave.h"
#include "common/options.h"
#include "common/starts.h"
#include "seats.h"

#define HINT_MS 1000

typedef struct session {
    const options *given;
    kalah_game *game;
    kalah_engine *engine;
    bool analysing;   /* the player moves for both sides, whoever is seated */
    start_kind start; /* of the latest new game */
    uint64_t seed;
    uint32_t analysis_ms; /* for the next search of an analysis */
    autosave autosave;
    phrase conflict_note; /* printed on exit: where the game went after a save conflict */
    bool resumed;         /* the game came from an earlier save */
} session;

/* Returns an exit status. With `may_resume`, the latest game is resumed if it is unfinished and the
 * options describe no other. Call close_session(), in saving.h, even if this fails. */
int open_session(session *play, const options *given, bool may_resume);

/* Call before the autosave is reset. It fills `conflict_note` if the game had to leave its file. */
void note_save_conflict(session *play);

kalah_position session_position(const session *play);
kalah_pie session_pie(const session *play);
bool is_human(const session *play, int side);
bool computer_to_move(const session *play);
bool has_human(const session *play);

/* Call after changing lines or comments. It adds the Analysis tag while analysing, and removes it
 * otherwise. A game that gains the tag is saved as a copy, unless its file is named. */
void save_edit(session *play);

/* Call after going to another line, which is no edit: the Analysis tag stays as it is. In analysis
 * it saves only a game that has the tag. */
void save_current_line(session *play);

/* `first` names the seats as they were before any swap. */
kalah_status change_players(session *play, seating first);

/* The settings for a new game like the current one. */
start_plan plan_of(const session *play);

/* Uses the next game's seed. If that gives no fair start, the next call tries another. */
kalah_status make_next_start(session *play, const start_plan *plan, new_start *made);

/* Both start a new game, and the old one stays on disk. set_board() saves the new one at once. */
kalah_status start_new_game(session *play, const kalah_position *start, kalah_pie pie,
                            seating first);
kalah_status set_board(session *play, const kalah_position *board, kalah_pie pie);

/* The pie rule for a board that is set out now: this game's, if no move is played yet. */
kalah_pie pie_for_new_board(const session *play);

kalah_status make_move(session *play, int pit);

/* Undoes or redoes as far as the nearest position where a human moves. False if there is none. */
bool step_to_human(session *play, kalah_direction direction);

kalah_status find_computer_move(session *play, kalah_result *result);

/* Searches every move, for `ms` unless the options set a limit. */
kalah_status value_pits(session *play, uint32_t ms, kalah_result *result);
kalah_status find_hint(session *play, kalah_result *result);

/* It puts a message for the player in `reply`. */
bool load_game(session *play, const char *path, phrase *reply);

#endif
