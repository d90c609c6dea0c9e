/* Checks a whole checkpoint before any of it is used, and then hands it to a search. */
#include "checkpoint_format.h"
#include "checkpoint_format_1.h"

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
                         .version = (uint32_t)read_word(bytes + AT_FORMAT),
                         .in_progress_count = read_word(bytes + AT_IN_PROGRESS_COUNT)};
    for (int i = 0; i < 2 * KALAH_MAX_PITS; i++)
        header.info.position.pit[i / KALAH_MAX_PITS][i % KALAH_MAX_PITS] = bytes[AT_ROWS + i];
    turn *proved = &header.proved;
    memcpy(proved->pit, bytes + AT_TURN, TURN_BYTES);
    while (proved->length < TURN_BYTES && proved->pit[proved->length])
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

/* Checksums can be forged, and a search must be able to rely on this much. */
static bool makes_sense(const checkpoint *header)
{
    const kalah_checkpoint_info *info = &header->info;
    const kalah_position *position = &info->position;
    if (kalah_check(position) != KALAH_OK || !fits_in_file(position) ||
        position->to_move == KALAH_NOBODY)
        return false;
    const int lead = position->kalah[position->to_move] - position->kalah[!position->to_move];
    const bounds value = {info->lower - lead, info->upper - lead};
    return header->version > 0 && has_possible_bounds(position, value, MOST_STONES_IN_FILE) &&
           is_whole_turn(*position, &header->proved) && info->nodes < MOST_COST &&
           info->ms < MOST_COST;
}

static bool is_same_position(const kalah_position *a, const kalah_position *b)
{
    const size_t row_bytes = a->pits * sizeof(kalah_count);
    return a->rules == b->rules && a->pits == b->pits && a->to_move == b->to_move &&
           memcmp(a->kalah, b->kalah, sizeof a->kalah) == 0 &&
           memcmp(a->pit[0], b->pit[0], row_bytes) == 0 &&
           memcmp(a->pit[1], b->pit[1], row_bytes) == 0;
}

static kalah_status check_header(const uint8_t *bytes, size_t size, const kalah_position *position,
                                 checkpoint *header)
{
    if (memcmp(bytes, CHECKPOINT_MAGIC, size < MAGIC_BYTES ? size : MAGIC_BYTES) != 0)
        return KALAH_ERROR_FILE_KIND;
    if (size < HEADER_BYTES)
        return KALAH_ERROR_FILE_CUT;
    *header = read_header(bytes);
    if (header->version > CHECKPOINT_VERSION)
        return KALAH_ERROR_FILE_NEWER;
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

static kalah_status check_size_and_sum(const mapped_file *file, const checkpoint *header)
{
    const bool is_format_1 = header->version == 1;
    const size_t size = file->size - HEADER_BYTES;
    const uint64_t stated = is_format_1 ? kalah_format_1_body_bytes(file->bytes)
                                        : read_word(file->bytes + AT_BODY_BYTES);
    if (size != stated)
        return size < stated ? KALAH_ERROR_FILE_CUT : KALAH_ERROR_FILE_DAMAGED;
    const uint8_t *body = file->bytes + HEADER_BYTES;
    const uint64_t sum = is_format_1 ? kalah_format_1_sum(body, size) : sum_of_blocks(body, size);
    return sum == read_word(file->bytes + AT_BODY_SUM) ? KALAH_OK : KALAH_ERROR_FILE_DAMAGED;
}

/* Fills in the pits of a board, and returns the record's numbers. Null if the record passes `end`,
 * or has too many pits, or too many stones in one. */
static const uint8_t *read_board(const uint8_t *at, const uint8_t *end, kalah_position *board)
{
    int side = 0, pit = 0;
    for (size_t first_star = 0, first_bit = 0; side < 2; first_bit += 8) {
        if (end - at <= NUMBER_BYTES)
            return NULL;
        for (unsigned bars = *at++; bars; bars &= bars - 1) {
            const size_t bar = first_bit + highest_bit(bars & (0 - bars));
            if (side == 2 || bar - first_star > MOST_STONES_IN_FILE)
                return NULL;
            board->pit[side][pit] = (kalah_count)(bar - first_star);
            first_star = bar + 1;
            if (++pit == board->pits) {
                side++;
                pit = 0;
            }
        }
    }
    return at;
}

kalah_status kalah_checkpoint_visit(const mapped_file *file, const checkpoint *header,
                                    record_visitor visitor)
{
    if (header->version == 1)
        return kalah_format_1_visit(file, header, visitor);
    const kalah_position *position = &header->info.position;
    const int most_stones = stones_in_rows(position);
    const uint8_t *at = file->bytes + HEADER_BYTES, *const end = file->bytes + file->size;
    kalah_position board = {.pits = position->pits, .rules = position->rules};
    for (uint64_t i = 0; at < end || i < header->in_progress_count; i++, at += NUMBER_BYTES) {
        at = read_board(at, end, &board);
        if (!at)
            return KALAH_ERROR_FILE_DAMAGED;
        const uint32_t numbers = read_short(at) | (uint32_t)at[2] << 16;
        const int first = numbers & NUMBER_MASK, second = numbers >> NUMBER_BITS & NUMBER_MASK;
        const unsigned weight = numbers >> 2 * NUMBER_BITS;
        if (i < header->in_progress_count) {
            const move_in_progress move = {board, first - MARGIN_BIAS, second, weight};
            if (!is_possible_move(&move, most_stones))
                return KALAH_ERROR_FILE_DAMAGED;
            if (visitor.visit_move)
                visitor.visit_move(visitor.context, &move);
        } else {
            const proved_board entry = {board, {first - MARGIN_BIAS, second - MARGIN_BIAS}, weight};
            if (!has_possible_bounds(&board, entry.value, most_stones))
                return KALAH_ERROR_FILE_DAMAGED;
            visitor.visit_entry(visitor.context, &entry);
        }
    }
    return KALAH_OK;
}

static void count_entry(void *count, const proved_board *entry)
{
    (void)entry;
    ++*(uint64_t *)count;
}

kalah_status kalah_checkpoint_map(mapped_file *file, checkpoint *header, const char *path,
                                  const kalah_position *position)
{
    kalah_status status = kalah_file_map(file, path, SIZE_MAX);
    if (status != KALAH_OK || !file->size)
        return status;
    status = check_header(file->bytes, file->size, position, header);
    if (status == KALAH_OK)
        status = check_size_and_sum(file, header);
    if (status == KALAH_OK)
        status = kalah_checkpoint_visit(file, header,
                                        (record_visitor){NULL, count_entry, &header->entry_count});
    if (status != KALAH_OK)
        kalah_file_unmap(file);
    return status;
}

static void restore_move(void *context, const move_in_progress *move)
{
    engine_tables *tables = context;
    const node board = kalah_node_of(&tables->variant, &move->board);
    record_in_progress(&tables->in_progress, &board, move->target, move->weight, move->pit);
}

static void restore_entry(void *context, const proved_board *entry)
{
    const engine_tables *tables = context;
    const node board = kalah_node_of(&tables->variant, &entry->board);
    put_back_proof(&tables->proofs, &board, entry->value, entry->weight);
}

kalah_status kalah_checkpoint_restore(search_context *search, const mapped_file *file,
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
        return KALAH_OK; /* the call has stopped or failed, and says so itself */
    return kalah_checkpoint_visit(file, header,
                                  (record_visitor){restore_move, restore_entry, tables});
}
