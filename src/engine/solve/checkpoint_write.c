/* Picks the heaviest entries, and writes them to a temporary file. The header goes in last, since
 * other threads may change the table meanwhile. */
#include "checkpoint_format.h"

#include <errno.h>
#include <string.h>

/* Of a large table, only so many slots are counted to choose a weight. */
#define SAMPLE_SLOTS ((size_t)1 << 22)

#define MOST_RECORD_BYTES ((MOST_STONES_IN_FILE + 2 * KALAH_MAX_PITS + 7) / 8 + NUMBER_BYTES)

typedef struct writer {
    const search_context *search;
    unsigned least; /* the weight of the lightest entries that are taken from the table */
    uint64_t entry_count;

    FILE *stream;
    uint64_t bytes, sum;                            /* of the blocks written */
    size_t used;                                    /* of `block`; the rest is zeros */
    uint8_t block[BLOCK_BYTES + MOST_RECORD_BYTES]; /* a record may run over into the next */

    uint64_t old_count[MOST_WEIGHT + 1]; /* [weight]: the old file's entries still to be copied */
} writer;

/* The least weight that leaves no more than `most` entries. */
static unsigned least_weight_kept(const transposition_table *proofs, uint64_t most)
{
    const size_t slots = tt_slots(proofs), sampled = slots < SAMPLE_SLOTS ? slots : SAMPLE_SLOTS;
    uint64_t count[MOST_WEIGHT + 1] = {0};
    for (size_t slot = 0; slot < sampled; slot++)
        count[proof_weight_at(proofs, slot)] += slots / sampled;
    unsigned weight = MOST_WEIGHT;
    for (uint64_t kept = count[weight]; weight > 1 && kept + count[weight - 1] <= most;)
        kept += count[--weight];
    return weight;
}

static void put_block(writer *self)
{
    const size_t size = self->used < BLOCK_BYTES ? self->used : BLOCK_BYTES;
    self->sum = checksum(self->block, size, self->sum);
    (void)fwrite(self->block, 1, size, self->stream); /* ferror() tells, at the end */
    self->bytes += size;
    self->used -= size;
    memcpy(self->block, self->block + size, self->used);
    memset(self->block + self->used, 0, sizeof self->block - self->used);
}

static void put_record(writer *self, const kalah_position *board, int first, int second,
                       unsigned weight)
{
    uint8_t *record = self->block + self->used;
    size_t bit = 0;
    for (int side = 0; side < 2; side++) {
        for (int pit = 0; pit < board->pits; pit++, bit++) {
            bit += board->pit[side][pit];
            record[bit / 8] |= (uint8_t)(1 << bit % 8);
        }
    }
    const uint32_t numbers = (uint32_t)(first | second << NUMBER_BITS) |
                             (weight < MOST_WEIGHT ? weight : MOST_WEIGHT) << 2 * NUMBER_BITS;
    const size_t board_bytes = (bit + 7) / 8;
    write_short(record + board_bytes, numbers);
    record[board_bytes + 2] = (uint8_t)(numbers >> 16);
    self->used += board_bytes + NUMBER_BYTES;
    if (self->used >= BLOCK_BYTES)
        put_block(self);
}

static void put_entry(writer *self, const proved_board *entry)
{
    put_record(self, &entry->board, entry->value.lower + MARGIN_BIAS,
               entry->value.upper + MARGIN_BIAS, entry->weight);
    self->entry_count++;
}

/* This and put_table_entries() leave out what a reader would refuse. An engine's tables may still
 * hold larger boards from an earlier call. */
static uint64_t put_moves_in_progress(writer *self)
{
    engine_tables *tables = self->search->tables;
    uint64_t count = 0;
    move_in_progress move;
    for (size_t slot = 0; slot < IN_PROGRESS_SLOTS; slot++) {
        if (read_in_progress(&tables->in_progress, &tables->variant, slot, &move) &&
            is_possible_move(&move, stones_of(&self->search->root))) {
            put_record(self, &move.board, move.target + MARGIN_BIAS, move.pit, move.weight);
            count++;
        }
    }
    return count;
}

static void put_table_entries(writer *self)
{
    const engine_tables *tables = self->search->tables;
    const transposition_table proofs = tables->proofs;
    const unsigned least = self->least;
    proved_board entry;
    for (size_t slot = 0; slot < tt_slots(&proofs); slot++)
        if (read_proof_at(&proofs, &tables->variant, slot, least, &entry) &&
            has_possible_bounds(&entry.board, entry.value, stones_of(&self->search->root)))
            put_entry(self, &entry);
}

static bool was_taken_from_table(const writer *self, const proved_board *entry)
{
    const engine_tables *tables = self->search->tables;
    const node board = kalah_node_of(&tables->variant, &entry->board);
    return tt_slots(&tables->proofs) && proof_weight_of(&tables->proofs, &board) >= self->least;
}

static void count_old_entry(void *context, const proved_board *entry)
{
    writer *self = context;
    self->old_count[entry->weight] += !was_taken_from_table(self, entry);
}

static void copy_old_entry(void *context, const proved_board *entry)
{
    writer *self = context;
    if (self->old_count[entry->weight] && !was_taken_from_table(self, entry)) {
        self->old_count[entry->weight]--;
        put_entry(self, entry);
    }
}

/* A smaller table cannot hold all that the old file does. So this copies the heaviest of its other
 * entries, up to `room` of them. It fails if it cannot read an old file that may be sound. */
static kalah_status put_old_entries(writer *self, const char *path, uint64_t room)
{
    mapped_file file;
    checkpoint old;
    kalah_status status = kalah_checkpoint_map(&file, &old, path, self->search->position);
    if (status == KALAH_ERROR_MEMORY || (status == KALAH_ERROR_IO && errno != ENOENT))
        return status;
    if (status != KALAH_OK || !file.size)
        return KALAH_OK;
    status = kalah_checkpoint_visit(&file, &old, (record_visitor){NULL, count_old_entry, self});
    for (int weight = MOST_WEIGHT; weight >= 0; weight--) {
        if (self->old_count[weight] > room)
            self->old_count[weight] = room;
        room -= self->old_count[weight];
    }
    if (status == KALAH_OK)
        status = kalah_checkpoint_visit(&file, &old, (record_visitor){NULL, copy_old_entry, self});
    kalah_file_unmap(&file);
    return status;
}

static void describe_search(uint8_t *header, const search_context *search, const checkpoint *before)
{
    const kalah_position *position = search->position;
    const kalah_result *result = &search->result;
    header[AT_FORMAT] = CHECKPOINT_VERSION;
    header[AT_RULE_SET] = position->rules;
    header[AT_WIDTH] = (uint8_t)position->pits;
    header[AT_TO_MOVE] = position->to_move;
    for (int side = 0; side < 2; side++) {
        for (int pit = 0; pit < position->pits; pit++)
            header[AT_ROWS + side * KALAH_MAX_PITS + pit] = (uint8_t)position->pit[side][pit];
        header[AT_KALAHS + side] = (uint8_t)position->kalah[side];
    }

    const double guess = result->score < result->lower   ? result->lower
                         : result->score > result->upper ? result->upper
                                                         : result->score;
    write_short(header + AT_LOWER, (unsigned)(result->lower + MARGIN_BIAS));
    write_short(header + AT_UPPER, (unsigned)(result->upper + MARGIN_BIAS));
    write_short(header + AT_GUESS, (unsigned)((guess + MARGIN_BIAS) * GUESS_PARTS));
    write_word(header + AT_NODES, before->info.nodes + SHARED_LOAD(search->call->nodes));
    write_word(header + AT_MS, before->info.ms + (uint64_t)kalah_call_ms(search->call));
    memcpy(header + AT_TURN, search->proved_turn.pit, search->proved_turn.length);
}

static kalah_status start_save(file_save *save, const char *path, const kalah_position *position,
                               uint64_t entries)
{
    *save = (file_save){.magic = CHECKPOINT_MAGIC,
                        .may_replace = kalah_may_replace_checkpoint,
                        .context = position};
    return kalah_save_start(save, path,
                            entries * record_bytes(stones_in_rows(position), position->pits));
}

kalah_status kalah_checkpoint_check_path(const char *path, const kalah_position *position)
{
    file_save save;
    kalah_status status = start_save(&save, path, position, LEAST_ENTRY_LIMIT);
    if (status == KALAH_OK)
        (void)kalah_save_finish(&save, KALAH_STOPPED);
    return status;
}

kalah_status kalah_checkpoint_save(search_context *search, const checkpoint *before,
                                   const char *path)
{
    const transposition_table *proofs = &search->tables->proofs;
    const uint64_t share = tt_slots(proofs) / CHECKPOINT_DIVISOR;
    const uint64_t most = share > LEAST_ENTRY_LIMIT ? share : LEAST_ENTRY_LIMIT;
    const uint64_t old_count = before->entry_count;
    file_save save;
    kalah_status status =
        start_save(&save, path, search->position, most > old_count ? most : old_count);
    if (status != KALAH_OK)
        return status;

    uint8_t header[HEADER_BYTES] = CHECKPOINT_MAGIC;
    writer self = {
        .search = search, .least = least_weight_kept(proofs, most), .stream = save.stream};
    (void)fwrite(header, 1, sizeof header, self.stream);
    describe_search(header, search, before);
    write_word(header + AT_IN_PROGRESS_COUNT, put_moves_in_progress(&self));
    put_table_entries(&self);
    if (self.entry_count < old_count)
        status = put_old_entries(&self, path, old_count - self.entry_count);
    if (self.used)
        put_block(&self);
    write_word(header + AT_BODY_BYTES, self.bytes);
    write_word(header + AT_BODY_SUM, self.sum);
    write_word(header + AT_HEADER_SUM, checksum(header, AT_HEADER_SUM, 0));
    kalah_call_check_file(search->call);
    if (may_corrupt_tables(SHARED_LOAD(search->call->failure)))
        return kalah_save_finish(&save, SHARED_LOAD(search->call->failure));
    const bool whole = !ferror(self.stream) && fseek(self.stream, 0, SEEK_SET) == 0 &&
                       fwrite(header, 1, sizeof header, self.stream) == sizeof header;
    return kalah_save_finish(&save, whole ? status : KALAH_ERROR_IO);
}
