/* Checks a whole checkpoint before any of it is used, and then hands it to a search. */
#include "checkpoint_format.h"

#include <string.h>

/* More than any machine could spend, and far from overflowing. */
#define MOST_COST ((uint64_t)1 << 60)

static checkpoint read_header(const uint8_t *bytes)
{
    checkpoint header = {.info = {.position = {.kalah = {bytes[AT_KALAHS], bytes[AT_KALAHS + 1]},
                                               .pits = bytes[AT_WIDTH],
                                               .rules = bytes[AT_RULE_SET],
                                               .to_move = bytes[AT_TO_MOVE]},
                                  .lower = (int)read_short(bytes + AT_LOWER) - MARGIN_BIAS,
                                  .upper = (int)read_short(bytes + AT_UPPER) - MARGIN_BIAS,
                                  .nodes = read_word(bytes + AT_NODES),
                                  .ms = read_word(bytes + AT_MS)},
                         .guess = (double)read_short(bytes + AT_GUESS) / GUESS_PARTS - MARGIN_BIAS,
                         .in_progress_count = read_word(bytes + AT_IN_PROGRESS_COUNT),
                         .entry_count = read_word(bytes + AT_ENTRY_COUNT)};
    memcpy(header.info.position.pit, bytes + AT_ROWS, sizeof header.info.position.pit);
    turn *proved = &header.proved;
    memcpy(proved->pit, bytes + AT_TURN, sizeof proved->pit);
    while (proved->length < sizeof proved->pit && proved->pit[proved->length])
        proved->length++;
    return header;
}

static bool is_whole_turn(kalah_position position, const turn *moves)
{
    const int mover = position.to_move;
    for (size_t i = 0; i < moves->length; i++)
        if (position.to_move != mover || kalah_move(&position, moves->pit[i]) != KALAH_OK)
            return false;
    return !moves->length || position.to_move != mover;
}

static bool has_possible_bounds(const kalah_checkpoint_info *info)
{
    const kalah_position *position = &info->position;
    const int mover = position->to_move;
    int stones = 0;
    for (int pit = 0; pit < position->pits; pit++)
        stones += position->pit[0][pit] + position->pit[1][pit];
    const int least = position->kalah[mover] - position->kalah[!mover] - stones;
    const bool has_parity = KALAH_ENDING_OF(position->rules) != KALAH_ENDING_UNCOUNTED;
    return least <= info->lower && info->lower <= info->upper &&
           info->upper <= least + 2 * stones &&
           !(has_parity && ((info->lower - least) | (info->upper - least)) & 1);
}

/* Checksums can be forged, and a search must be able to rely on this much. */
static bool makes_sense(const checkpoint *header)
{
    const kalah_checkpoint_info *info = &header->info;
    return kalah_check(&info->position) == KALAH_OK && info->position.to_move != KALAH_NOBODY &&
           has_possible_bounds(info) && is_whole_turn(info->position, &header->proved) &&
           info->nodes < MOST_COST && info->ms < MOST_COST &&
           header->in_progress_count < MOST_COST &&
           header->entry_count < MOST_COST / 2; /* so that the file's size fits 64 bits */
}

static bool is_same_position(const kalah_position *a, const kalah_position *b)
{
    return a->rules == b->rules && a->pits == b->pits && a->to_move == b->to_move &&
           memcmp(a->kalah, b->kalah, sizeof a->kalah) == 0 &&
           memcmp(a->pit[0], b->pit[0], a->pits) == 0 && memcmp(a->pit[1], b->pit[1], a->pits) == 0;
}

static kalah_status check_header(const uint8_t *bytes, size_t size, const kalah_position *position,
                                 checkpoint *header)
{
    if (memcmp(bytes, CHECKPOINT_MAGIC, size < MAGIC_BYTES ? size : MAGIC_BYTES) != 0)
        return KALAH_ERROR_FILE_KIND;
    if (size < HEADER_BYTES)
        return KALAH_ERROR_FILE_CUT;
    if ((uint32_t)read_word(bytes + AT_FORMAT) > CHECKPOINT_VERSION)
        return KALAH_ERROR_FILE_NEWER;
    *header = read_header(bytes);
    if (checksum(bytes, AT_HEADER_SUM, 0) != read_word(bytes + AT_HEADER_SUM) ||
        !makes_sense(header))
        return KALAH_ERROR_FILE_DAMAGED;
    return !position || is_same_position(&header->info.position, position) ? KALAH_OK
                                                                           : KALAH_ERROR_FILE_RULES;
}

kalah_status kalah_may_replace_checkpoint(const char *path, const void *position)
{
    uint8_t bytes[HEADER_BYTES];
    size_t size = sizeof bytes;
    checkpoint header;
    const kalah_status status = kalah_read_first_bytes(path, bytes, &size);
    return status == KALAH_OK ? check_header(bytes, size, position, &header) : status;
}

static kalah_status check_body(const mapped_file *file, const checkpoint *header)
{
    const uint8_t *bytes = file->bytes;
    const uint64_t size =
        HEADER_BYTES + (header->in_progress_count + header->entry_count) * RECORD_BYTES;
    if (file->size != size)
        return file->size < size ? KALAH_ERROR_FILE_CUT : KALAH_ERROR_FILE_DAMAGED;
    uint64_t sum = 0;
    bool in_range = true;
    for (size_t at = HEADER_BYTES; at < file->size; at += RECORD_BYTES) {
        sum = absorb_record(sum, bytes + at);
        in_range &= read_short(bytes + at + WORD_BYTES) >> TT_MIN_BITS == 0;
    }
    return in_range && sum == read_word(bytes + AT_BODY_SUM) ? KALAH_OK : KALAH_ERROR_FILE_DAMAGED;
}

kalah_status kalah_checkpoint_map(mapped_file *file, checkpoint *header, const char *path,
                                  const kalah_position *position)
{
    kalah_status status = kalah_file_map(file, path, SIZE_MAX);
    if (status != KALAH_OK || !file->size)
        return status;
    status = check_header(file->bytes, file->size, position, header);
    if (status == KALAH_OK)
        status = check_body(file, header);
    if (status != KALAH_OK)
        kalah_file_unmap(file);
    return status;
}

void kalah_checkpoint_restore(search_context *search, const mapped_file *file,
                              const checkpoint *header, uint64_t most_bytes)
{
    engine_tables *tables = search->tables;
    search->call->progress.lower = search->result.lower = header->info.lower;
    search->call->progress.upper = search->result.upper = header->info.upper;
    search->proved_turn = header->proved;
    search->position_nodes = header->info.nodes;
    if (tables->growth_nodes < header->info.nodes)
        tables->growth_nodes = header->info.nodes;

    uint64_t bytes = TT_FIRST_BYTES;
    while (bytes / sizeof(uint64_t) / CHECKPOINT_DIVISOR < header->entry_count)
        bytes *= 2;
    kalah_tables_grow_proofs(tables, whole_budget(search->call),
                             bytes < most_bytes ? bytes : most_bytes);
    if (!tables->proofs.entries.start)
        return;

    const uint8_t *record = file->bytes + HEADER_BYTES;
    for (uint64_t i = 0; i < header->in_progress_count; i++, record += RECORD_BYTES)
        put_back_in_progress(&tables->in_progress, read_word(record));
    for (uint64_t i = 0; i < header->entry_count; i++, record += RECORD_BYTES)
        tt_put_back(&tables->proofs, read_short(record + WORD_BYTES), read_word(record));
}
