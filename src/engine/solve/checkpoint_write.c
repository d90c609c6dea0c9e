/* Picks the heaviest entries, and writes them to a temporary file. The header goes in last, since
 * other threads may change the table meanwhile. */
#include "checkpoint_format.h"

#include <errno.h>
#include <string.h>

/* Of a large table, only so many slots are counted to choose a weight. */
#define SAMPLE_SLOTS ((size_t)1 << 22)

typedef struct writer {
    FILE *stream;
    uint64_t sum;
    kalah_status failure; /* to read the old file */
} writer;

/* The least weight that leaves no more than `most` entries. */
static unsigned least_weight_kept(const transposition_table *proofs, uint64_t most)
{
    const size_t slots = tt_slots(proofs), sampled = slots < SAMPLE_SLOTS ? slots : SAMPLE_SLOTS;
    uint64_t count[TT_MAX_WEIGHT + 1] = {0};
    for (size_t slot = 0; slot < sampled; slot++)
        count[tt_weight(tt_entry_at(proofs, slot))] += slots / sampled;
    unsigned weight = TT_MAX_WEIGHT;
    for (uint64_t kept = count[weight]; weight > 1 && kept + count[weight - 1] <= most;)
        kept += count[--weight];
    return weight;
}

static void put_record(writer *self, uint64_t word, uint64_t top_bits)
{
    uint8_t record[RECORD_BYTES];
    write_word(record, word);
    write_short(record + WORD_BYTES, (unsigned)top_bits);
    self->sum = absorb_record(self->sum, record);
    (void)fwrite(record, 1, sizeof record, self->stream); /* ferror() tells, at the end */
}

static uint64_t put_moves_in_progress(writer *self, moves_in_progress *in_progress)
{
    uint64_t count = 0;
    for (int slot = 0; slot < IN_PROGRESS_SLOTS; slot++) {
        const uint64_t word = SHARED_LOAD(in_progress->slot[slot]);
        if (word) {
            put_record(self, word, 0);
            count++;
        }
    }
    return count;
}

static uint64_t put_entries(writer *self, const transposition_table *proofs, unsigned least)
{
    uint64_t count = 0;
    for (size_t slot = 0; slot < tt_slots(proofs); slot++) {
        const uint64_t entry = tt_entry_at(proofs, slot);
        if (tt_weight(entry) >= least) {
            put_record(self, entry, tt_top_bits(proofs, slot));
            count++;
        }
    }
    return count;
}

/* A smaller table cannot hold all that the old file does. So this copies up to `room` of its
 * entries, the heaviest first, but none that put_entries() has written with the same `least`. */
static uint64_t put_old_entries(writer *self, const search_context *search, const char *path,
                                unsigned least, uint64_t room)
{
    const transposition_table *proofs = &search->tables->proofs;
    mapped_file file;
    checkpoint old = {0};
    const kalah_status status = kalah_checkpoint_map(&file, &old, path, search->position);
    if (status == KALAH_ERROR_MEMORY || (status == KALAH_ERROR_IO && errno != ENOENT))
        self->failure = status; /* the old file may be sound, so it is not replaced */
    if (status != KALAH_OK)
        return 0;
    uint64_t count = 0;
    for (unsigned weight = TT_MAX_WEIGHT; weight > 0; weight--) {
        for (uint64_t i = 0; i < old.entry_count && count < room; i++) {
            const uint8_t *record =
                file.bytes + HEADER_BYTES + (old.in_progress_count + i) * RECORD_BYTES;
            const uint64_t entry = read_word(record);
            if (tt_weight(entry) != weight)
                continue;
            const uint64_t top_bits = read_short(record + WORD_BYTES);
            if (!tt_slots(proofs) ||
                tt_weight(tt_find(proofs, tt_hash_of(top_bits, entry))) < least) {
                put_record(self, entry, top_bits);
                count++;
            }
        }
    }
    kalah_file_unmap(&file);
    return count;
}

static void describe_search(uint8_t *header, const search_context *search, const checkpoint *before)
{
    const kalah_position *position = search->position;
    const kalah_result *result = &search->result;
    header[AT_FORMAT] = CHECKPOINT_VERSION;
    header[AT_RULE_SET] = position->rules;
    header[AT_WIDTH] = position->pits;
    header[AT_TO_MOVE] = position->to_move;
    memcpy(header + AT_ROWS, position->pit[0], position->pits);
    memcpy(header + AT_ROWS + KALAH_MAX_PITS, position->pit[1], position->pits);
    memcpy(header + AT_KALAHS, position->kalah, sizeof position->kalah);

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
    return kalah_save_start(save, path, entries * RECORD_BYTES);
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
    engine_tables *tables = search->tables;
    const uint64_t share = tt_slots(&tables->proofs) / CHECKPOINT_DIVISOR;
    const uint64_t most = share > LEAST_ENTRY_LIMIT ? share : LEAST_ENTRY_LIMIT;
    const uint64_t old_records = before->in_progress_count + before->entry_count;
    file_save save;
    kalah_status status =
        start_save(&save, path, search->position, most > old_records ? most : old_records);
    if (status != KALAH_OK)
        return status;

    uint8_t header[HEADER_BYTES] = CHECKPOINT_MAGIC;
    writer self = {.stream = save.stream};
    (void)fwrite(header, 1, sizeof header, self.stream);
    describe_search(header, search, before);
    const uint64_t in_progress = put_moves_in_progress(&self, &tables->in_progress);
    const unsigned least = least_weight_kept(&tables->proofs, most);
    uint64_t count = put_entries(&self, &tables->proofs, least);
    if (in_progress + count < old_records)
        count += put_old_entries(&self, search, path, least, old_records - in_progress - count);
    write_word(header + AT_IN_PROGRESS_COUNT, in_progress);
    write_word(header + AT_ENTRY_COUNT, count);
    write_word(header + AT_BODY_SUM, self.sum);
    write_word(header + AT_HEADER_SUM, checksum(header, AT_HEADER_SUM, 0));
    kalah_call_check_file(search->call);
    if (may_corrupt_tables(SHARED_LOAD(search->call->failure)))
        return kalah_save_finish(&save, SHARED_LOAD(search->call->failure));
    const bool whole = !ferror(self.stream) && fseek(self.stream, 0, SEEK_SET) == 0 &&
                       fwrite(header, 1, sizeof header, self.stream) == sizeof header;
    return kalah_save_finish(&save, whole ? self.failure : KALAH_ERROR_IO);
}
