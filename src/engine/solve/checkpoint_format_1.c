/* Format 1 holds words from the tables of release 1.0, as docs/formats.md describes. So this file
 * has that release's keys and hashes for itself, and must never use the engine's. */
#include "checkpoint_format_1.h"

#include "checkpoint_format.h"

#include <stdlib.h>
#include <string.h>

#define RECORD_BYTES (WORD_BYTES + 2)
#define MOVE_SLOTS 4096

/* The boards that visit_moves() looks through below each move in progress, for the next one. */
#define BOARDS_BELOW_A_MOVE 20000

typedef struct decoder {
    bool is_packed; /* each row has its own rank in a key; otherwise both have one */
    uint64_t rank_term[2 * KALAH_MAX_PITS][MOST_STONES_IN_FILE + 1]; /* [i][S]: C(S + i, i + 1) */

    uint64_t unfound[MOVE_SLOTS]; /* [top 12 bits]: a move's word; or 0 */
    move_in_progress found[MOVE_SLOTS];
    size_t found_count;
} decoder;

uint64_t kalah_format_1_body_bytes(const uint8_t *header)
{
    const uint64_t moves = read_word(header + AT_IN_PROGRESS_COUNT);
    const uint64_t entries = read_word(header + AT_BODY_BYTES);
    return (moves | entries) >> 56 ? UINT64_MAX : (moves + entries) * RECORD_BYTES;
}

uint64_t kalah_format_1_sum(const uint8_t *body, size_t size)
{
    uint64_t sum = 0;
    for (size_t at = 0; at < size; at += RECORD_BYTES)
        sum = absorb(absorb(sum, read_word(body + at)), read_short(body + at + WORD_BYTES));
    return sum;
}

static void start_decoder(decoder *self, const kalah_position *position)
{
    self->is_packed = position->pits <= 8 && KALAH_BASE_OF(position->rules) != KALAH_AVALANCHE;
    for (int i = 0; i < 2 * position->pits; i++)
        for (int sum = 1; sum <= MOST_STONES_IN_FILE; sum++)
            self->rank_term[i][sum] =
                self->rank_term[i][sum - 1] + (i ? self->rank_term[i - 1][sum] : 1);
}

/* A rank that is too large for 255 stones gives a board of 255. */
static void unrank(const decoder *self, uint64_t rank, kalah_count *pits, int count)
{
    int sum = 0;
    while (sum < MOST_STONES_IN_FILE && self->rank_term[count - 1][sum + 1] <= rank)
        sum++;
    for (int i = count - 1; i > 0; i--) {
        rank -= self->rank_term[i][sum];
        for (pits[i] = 0; self->rank_term[i - 1][sum] > rank; sum--)
            pits[i]++;
    }
    pits[0] = (kalah_count)sum;
}

static void read_entry(const decoder *self, const uint8_t *record, proved_board *entry)
{
    const uint64_t word = read_word(record);
    const uint64_t hash = (uint64_t)read_short(record + WORD_BYTES) << 41 | word << 23 >> 23;
    const uint64_t key =
        hash * 0x3142d32a1bfed5 << 8 >> 8; /* the inverse of the hash's multiplier */
    const int pits = entry->board.pits;
    kalah_count both[2 * KALAH_MAX_PITS];
    if (self->is_packed) {
        unrank(self, key >> 28, both, pits);
        unrank(self, key & 0xfffffff, both + pits, pits);
    } else {
        unrank(self, key, both, 2 * pits);
    }
    memcpy(entry->board.pit[0], both, (size_t)pits * sizeof *both);
    memcpy(entry->board.pit[1], both + pits, (size_t)pits * sizeof *both);
    const int stones = stones_in_rows(&entry->board);
    entry->value = (bounds){(int)(word >> 50 & 0x1ff) - stones, stones - (int)(word >> 41 & 0x1ff)};
    entry->weight = (unsigned)(word >> 59);
}

/* Without the top bit, which marked a key that had overflowed. */
static uint64_t key_of(const decoder *self, const kalah_position *board)
{
    uint64_t rank[2] = {0, 0};
    for (int side = 0, i = 0, sum = 0; side < 2; side++) {
        if (self->is_packed)
            i = sum = 0;
        for (int pit = 0; pit < board->pits; pit++) {
            sum += board->pit[side][pit];
            rank[side] += self->rank_term[i++][sum];
        }
    }
    return self->is_packed ? rank[0] << 28 ^ rank[1] : rank[0] + rank[1];
}

/* Whether a move that is not yet found has the tag of this board and target. It is then found. A
 * key's top bit changes only the tag's top bit, so both tags are tried. */
static bool find_move(decoder *self, const kalah_position *board, int target)
{
    uint64_t hash = (key_of(self, board) + ((uint64_t)target << 52)) * 0x9e3779b97f4a7c15;
    for (int tries = 0; tries < 2; tries++, hash ^= (uint64_t)1 << 63) {
        uint64_t *word = &self->unfound[hash >> 52];
        if (*word && *word >> 16 == hash >> 16) {
            self->found[self->found_count++] =
                (move_in_progress){*board, target, (int)(*word & 0xff), *word >> 8 & 0xff};
            *word = 0;
            return true;
        }
    }
    return false;
}

/* The position as a board: South is to move, and the kalahs are empty. */
static kalah_position board_of(const kalah_position *position)
{
    kalah_position board = {.pits = position->pits, .rules = position->rules};
    for (int side = 0; side < 2; side++)
        memcpy(board.pit[side], position->pit[position->to_move ^ side],
               position->pits * sizeof(kalah_count));
    return board;
}

static void find_moves_below(decoder *self, const kalah_position *board, int target, int boards)
{
    int move_count = 0;
    for (int pit = 0; pit < board->pits; pit++)
        move_count += board->pit[0][pit] > 0;
    for (int pit = 1; boards > 1 && pit <= board->pits; pit++) {
        kalah_position after = *board;
        if (kalah_move(&after, pit) != KALAH_OK || after.to_move == KALAH_NOBODY)
            continue;
        const int rest = target - after.kalah[KALAH_SOUTH];
        const int next_target = after.to_move == KALAH_SOUTH ? rest : value_step_of(board) - rest;
        const kalah_position child = board_of(&after);
        if (!find_move(self, &child, next_target))
            find_moves_below(self, &child, next_target, boards / (move_count > 2 ? move_count : 2));
    }
}

/* A tag cannot be turned back into its board. But the moves in progress lie along lines from the
 * root, a few moves apart, so this looks for their tags there. */
static void visit_moves(decoder *self, const uint8_t *records, const checkpoint *header,
                        record_visitor visitor)
{
    const size_t count = (size_t)header->in_progress_count;
    for (size_t i = 0; i < count; i++) {
        const uint64_t word = read_word(records + i * RECORD_BYTES);
        self->unfound[word >> 52] = word;
    }
    const kalah_position root = board_of(&header->info.position);
    const int stones = stones_in_rows(&root);
    for (int target = -stones; target <= stones; target += value_step_of(&root))
        if (self->found_count < count && !find_move(self, &root, target))
            find_moves_below(self, &root, target, BOARDS_BELOW_A_MOVE / KALAH_MAX_PITS);
    for (const move_in_progress *move = self->found; move < self->found + self->found_count;
         move++) {
        if (self->found_count < count)
            find_moves_below(self, &move->board, move->target, BOARDS_BELOW_A_MOVE);
        if (is_possible_move(move, stones))
            visitor.visit_move(visitor.context, move);
    }
}

static bool visit_entries(const decoder *self, const uint8_t *record, const uint8_t *end,
                          const kalah_position *position, record_visitor visitor)
{
    const int most_stones = stones_in_rows(position);
    proved_board entry = {.board = {.pits = position->pits, .rules = position->rules}};
    for (; record < end; record += RECORD_BYTES) {
        read_entry(self, record, &entry);
        if (read_short(record + WORD_BYTES) >> 15 ||
            !has_possible_bounds(&entry.board, entry.value, MOST_STONES_IN_FILE))
            return false;
        /* An engine that had solved a larger position saved entries of that too. */
        if (stones_in_rows(&entry.board) <= most_stones)
            visitor.visit_entry(visitor.context, &entry);
    }
    return true;
}

kalah_status kalah_format_1_visit(const mapped_file *file, const checkpoint *header,
                                  record_visitor visitor)
{
    decoder *self = calloc(1, sizeof *self);
    if (!self)
        return KALAH_ERROR_MEMORY;
    const uint8_t *records = file->bytes + HEADER_BYTES;
    start_decoder(self, &header->info.position);
    if (visitor.visit_move)
        visit_moves(self, records, header, visitor);
    const bool possible = visit_entries(self, records + header->in_progress_count * RECORD_BYTES,
                                        file->bytes + file->size, &header->info.position, visitor);
    free(self);
    return possible ? KALAH_OK : KALAH_ERROR_FILE_DAMAGED;
}
