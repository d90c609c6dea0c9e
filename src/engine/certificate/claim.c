/* Threads share a strategy in batches of pieces. One walk goes through the top of the tree, and
 * leaves each small branch to a piece. When the batch is full, the threads walk those branches, and
 * the pieces are written in order. A piece's symbols begin with those of the top that come before
 * its branch. */
#include "claim.h"

#include "../solve/mtdf.h"
#include "walk.h"

#include <stdlib.h>

#define BATCH_PIECES 64
#define PIECE_SYMBOLS 65536
#define MOST_WALKING_THREADS 16

/* A branch is small if its proof took the solver no more than 2 to the power of this in nodes. */
#define MOST_PIECE_WEIGHT 13

/* The checker's endgames gain a stone when the file has a byte for so many of their boards. Up to
 * the solver's own table they grow as fast as the format allows, since the solver found that table
 * worth its cost. */
#define BOARDS_PER_BYTE 1024
#define BOARDS_PER_BYTE_PAST_SOLVER 32
#define HEAD_START_BYTES 4096
#define MOST_CHECKER_BOARDS 4e9

typedef struct piece {
    bool has_branch;
    strategy_board branch;
    int endgame_stones;    /* the checker's */
    strategy_walk *paused; /* if the symbols ran out of room */
    uint8_t *end;
    uint8_t symbols[PIECE_SYMBOLS + MOST_CERTIFIED_ENDGAME_STONES + MOST_SYMBOLS_PER_STEP];
} piece;

typedef struct claim_writer {
    search_context *search;
    kalah_certificate *certificate;
    int threads;
    shared_word made_known;

    unsigned first_piece; /* the batch's first, counted through the strategy */
    size_t pieces;        /* in the batch */
    size_t taken;         /* shared */
    piece batch[BATCH_PIECES];

    strategy_walk top;
    strategy_walk walks[]; /* [thread] */
} claim_writer;

static void start_walk(strategy_walk *walk, const search_context *search, int thread,
                       checker_knowledge checker)
{
    walk->picker = (proved_picker){new_prover(search->tables, whole_budget(search->call), thread),
                                   checker, NULL};
    walk->made_known = 0;
    walk->has_branch = false;
    walk->depth = 0;
}

static void write_into(strategy_walk *walk, piece *into)
{
    walk->symbols = into->end;
    walk->symbols_end = into->symbols + PIECE_SYMBOLS;
}

/* Until the branch is finished, or the piece is full. */
static void fill_piece(claim_writer *self, strategy_walk *walk, piece *into)
{
    write_into(walk, into);
    while (kalah_walk_to_branch(walk))
        kalah_walk_branch(walk);
    into->end = walk->symbols;
    into->paused = is_unfinished(walk) ? walk : NULL;
    kalah_counter_close(&walk->picker.solver.counter);
    SHARED_ADD(self->made_known, walk->made_known);
    walk->made_known = 0;
}

/* A thread whose walk has paused takes no more pieces. */
static void fill_pieces(void *context, int thread)
{
    claim_writer *self = context;
    strategy_walk *walk = &self->walks[thread];
    for (size_t index; (index = SHARED_ADD(self->taken, 1) - 1) < self->pieces;) {
        piece *taken = &self->batch[index];
        if (!taken->has_branch)
            continue;
        start_walk(walk, self->search, thread,
                   (checker_knowledge){taken->endgame_stones, &self->search->tables->scores,
                                       self->first_piece + (unsigned)index,
                                       (unsigned)(self->pieces - 1 - index)});
        write_into(walk, taken);
        kalah_walk_from(walk, &taken->branch); /* it may have become known meanwhile */
        taken->end = walk->symbols;
        fill_piece(self, walk, taken);
        if (taken->paused)
            return;
    }
}

static void write_piece(claim_writer *self, piece *written)
{
    for (;;) {
        kalah_write_symbols(self->certificate, written->symbols,
                            (size_t)(written->end - written->symbols));
        if (self->certificate->failure != KALAH_OK)
            kalah_call_fail(self->search->call, self->certificate->failure);
        if (!written->paused)
            return;
        written->end = written->symbols;
        written->paused->picker.solver.counter.thread = 0; /* so that it reports progress */
        fill_piece(self, written->paused, written);
    }
}

/* How far a walk has come, if the moves of each branch were equal work. */
static double fraction_walked(const strategy_walk *walk)
{
    double fraction = 1;
    for (int depth = walk->depth - 1; depth >= 0; depth--) {
        const walk_frame *frame = &walk->frames[depth];
        fraction = (frame->count - frame->left - 1 + fraction) / frame->count;
    }
    return fraction;
}

static void write_batch(claim_writer *self)
{
    for (size_t written = 0; written < self->pieces;) {
        self->taken = written;
        kalah_run_threads(self->pieces - written > 1 ? self->threads : 1, fill_pieces, self);
        while (written < self->taken && written < self->pieces)
            write_piece(self, &self->batch[written++]);
    }
    self->first_piece += (unsigned)self->pieces;
    self->pieces = 0;

    engine_tables *tables = self->search->tables;
    if (self->made_known + self->top.made_known > tt_slots(&tables->scores) / 2)
        kalah_tt_grow(&tables->scores, &tables->memory, whole_budget(self->search->call),
                      tables->scores.entries.size * TT_GROWTH);
}

/* Has the top walk write into the next piece. */
static void open_piece(claim_writer *self)
{
    piece *opened = &self->batch[self->pieces];
    opened->end = opened->symbols;
    opened->paused = NULL;
    write_into(&self->top, opened);
    self->top.picker.checker.piece = self->first_piece + (unsigned)self->pieces;
}

/* Ends the piece, with the branch that the top walk stands at, or without any. */
static void close_piece(claim_writer *self, bool takes_branch)
{
    strategy_walk *top = &self->top;
    piece *closed = &self->batch[self->pieces++];
    closed->end = top->symbols;
    closed->endgame_stones = top->picker.checker.endgame_stones;
    closed->has_branch = takes_branch;
    if (takes_branch) {
        closed->branch = top->branch;
        top->has_branch = false;
    }
    if (!takes_branch || self->pieces == BATCH_PIECES)
        write_batch(self);
    open_piece(self);
}

/* The file's size at which the checker's endgames gain a stone. */
static double bytes_for_larger_endgames(const proved_picker *picker)
{
    const int stones = picker->checker.endgame_stones + 1,
              places = 2 * picker->solver.variant->pits;
    double boards = 1; /* C(stones + places, places) */
    for (int i = 1; i <= places; i++)
        boards = boards * (stones + i) / i;
    if (stones > MOST_CERTIFIED_ENDGAME_STONES || boards > MOST_CHECKER_BOARDS)
        return (double)UINT64_MAX;
    return boards / (stones <= picker->solver.sources.endgame_stones ? BOARDS_PER_BYTE
                                                                     : BOARDS_PER_BYTE_PAST_SOLVER);
}

/* It stops short of making the top walk's branch a leaf. */
static void enlarge_endgames(claim_writer *self)
{
    strategy_walk *top = &self->top;
    int *stones = &top->picker.checker.endgame_stones;
    while (*stones + 1 < stones_of(&top->branch.board) &&
           (double)(bytes_written(self->certificate) + HEAD_START_BYTES) >
               bytes_for_larger_endgames(&top->picker)) {
        *top->symbols++ = SYMBOL_LARGER_ENDGAMES;
        ++*stones;
    }
}

static bool is_small(const proved_picker *picker, const node *branch)
{
    /* A proof about doubles for every two stones that the checker's endgames lack. */
    const int lacking = picker->solver.sources.endgame_stones - picker->checker.endgame_stones;
    const int weight = (int)proof_weight_of(picker->solver.sources.proofs, branch);
    return has_exact_key(branch) && weight + (lacking > 0 ? lacking / 2 : 0) <= MOST_PIECE_WEIGHT;
}

/* A strategy counts as half of its claim's progress, which stands at `fraction` before it. */
static void write_strategy(claim_writer *self, const strategy_board *root, double fraction)
{
    search_context *search = self->search;
    engine_tables *tables = search->tables;
    if (is_secured(root))
        return;
    /* No search needs the table of scores now, so it is reused for the known boards. */
    memory_return(&tables->memory, &tables->scores.entries);
    kalah_tables_grow_scores(tables, whole_budget(search->call), TT_FIRST_BYTES);
    if (search->call->failure != KALAH_OK)
        return;

    strategy_walk *top = &self->top;
    start_walk(top, search, 0, (checker_knowledge){.boards = &tables->scores});
    top->picker.search = search;
    self->made_known = 0;
    open_piece(self);
    kalah_walk_from(top, root);
    while (is_unfinished(top) && search->call->failure == KALAH_OK) {
        if (!kalah_walk_to_branch(top)) {
            close_piece(self, false);
            continue;
        }
        search->call->progress.task = KALAH_TASK_CERTIFY;
        search->call->progress.fraction = fraction + fraction_walked(top) / 2;
        enlarge_endgames(self);
        if (top->depth && is_small(&top->picker, &top->branch.board))
            close_piece(self, true);
        else
            kalah_walk_branch(top);
    }
    close_piece(self, false);
    kalah_counter_close(&top->picker.solver.counter);
    kalah_end_strategy(self->certificate);
}

/* Proves one of the claim's bounds, which costs next to nothing after a solve. */
static bool confirm(search_context *search, const strategy_board *root)
{
    proof_result found;
    if (is_secured(root))
        return true;
    if (!kalah_test_target(search, whole_budget(search->call), &root->board, root->target, &found))
        return false;
    if (!proves((bounds){found.bound, found.bound}, root))
        kalah_call_fail(search->call, KALAH_ERROR_ARGUMENT);
    return search->call->failure == KALAH_OK;
}

void kalah_write_claim(search_context *search, kalah_certificate *certificate, bounds value)
{
    engine_call *call = search->call;
    const strategy_board of_mover = root_of_mover(search, value),
                         of_other = root_of_other(search, value);
    if (!confirm(search, &of_mover) || !confirm(search, &of_other))
        return;

    const int threads = call->threads < MOST_WALKING_THREADS ? call->threads : MOST_WALKING_THREADS;
    claim_writer *self = malloc(sizeof *self + (size_t)threads * sizeof *self->walks);
    if (!self) {
        kalah_call_fail(call, KALAH_ERROR_MEMORY);
        return;
    }
    self->search = search;
    self->certificate = certificate;
    self->threads = threads;
    self->first_piece = 0;
    self->pieces = 0;

    kalah_begin_claim(certificate, search->position,
                      (bounds){search->lead + value.lower, search->lead + value.upper});
    write_strategy(self, &of_mover, 0);
    write_strategy(self, &of_other, 0.5);
    /* A later search must not read the known boards as scores. */
    memory_return(&search->tables->memory, &search->tables->scores.entries);
    kalah_call_check_file(call);
    free(self);
}
