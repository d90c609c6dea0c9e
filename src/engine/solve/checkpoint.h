/* A solve's work, kept in a file. docs/formats.md gives the format.
 *
 * A proof has no state but its bounds and the transposition table, which leads it back to where it
 * stopped. The entries of high weight, a small part of the table, stand for nearly all the nodes
 * spent. So only those are kept, with the moves in progress. Entries are true at every moment, so a
 * save need not stop the other threads. */
#ifndef KALAH_ENGINE_SOLVE_CHECKPOINT_H
#define KALAH_ENGINE_SOLVE_CHECKPOINT_H

#include "../search/context.h"

#include <kalah/proof.h>

/* A save takes up to about max(slots / CHECKPOINT_DIVISOR, LEAST_ENTRY_LIMIT) entries from the
 * table. An older, larger file may add more. */
#define CHECKPOINT_DIVISOR 16
#define LEAST_ENTRY_LIMIT 65536

/* What a file says besides its entries. */
typedef struct checkpoint {
    kalah_checkpoint_info info;
    double guess; /* at the margin, from which MTD(f) started */
    turn proved;
    uint32_t version;
    uint64_t in_progress_count, entry_count;
} checkpoint;

typedef struct record_visitor {
    void (*visit_move)(void *context, const move_in_progress *move); /* or null */
    void (*visit_entry)(void *context, const proved_board *entry);
    void *context;
} record_visitor;

/* Maps a file, and checks its checksums and that all it holds is possible. Its entries are then
 * trusted. The caller unmaps it, unless this fails. An empty file gives no bytes and no header.
 * Unless `position` is null, the file must be for that. */
kalah_status kalah_checkpoint_map(mapped_file *file, checkpoint *header, const char *path,
                                  const kalah_position *position);

/* Gives the records of a mapped checkpoint to a visitor. KALAH_ERROR_FILE_DAMAGED at the first that
 * is impossible, which the visitor never sees. */
kalah_status kalah_checkpoint_visit(const mapped_file *file, const checkpoint *header,
                                    record_visitor visitor);

/* Gives a search the bounds and entries of a mapped checkpoint of its position, and puts them in a
 * table of proofs of at most `most_bytes`. */
kalah_status kalah_checkpoint_restore(search_context *search, const mapped_file *file,
                                      const checkpoint *header, uint64_t most_bytes);

/* A kalah_replace_fn: whether the file is a checkpoint of this kalah_position, by its header. */
kalah_status kalah_may_replace_checkpoint(const char *path, const void *position);

/* Whether a save for this position would be allowed. It leaves nothing behind. */
kalah_status kalah_checkpoint_check_path(const char *path, const kalah_position *position);

/* `before` is the header that the search went on from, or zeros. If the table now gives fewer
 * entries than that had, the old file's make up the rest. It saves nothing if the call fails in a
 * way that may corrupt the table, even meanwhile. Thread 0 only. */
kalah_status kalah_checkpoint_save(search_context *search, const checkpoint *before,
                                   const char *path);

#endif
