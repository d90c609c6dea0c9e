#include "rules.h"

unsigned kalah_row_stones(const uint8_t *row, uint8_t pits)
{
    unsigned stones = 0;
    for (; pits; pits--)
        stones += *row++;
    return stones;
}

kalah_status kalah_start(kalah_position *position, kalah_rules rules, int pits, int stones,
                         kalah_side first)
{
    if (!position || stones < 1)
        return KALAH_ERROR_ARGUMENT;
    if ((unsigned)rules > KALAH_AVALANCHE)
        return KALAH_ERROR_RULES;
    if (pits < 1 || pits > KALAH_MAX_PITS)
        return KALAH_ERROR_PITS;
    if (stones > KALAH_MAX_STONES || pits * stones > KALAH_MAX_STONES / 2)
        return KALAH_ERROR_STONES;
    if ((unsigned)first > KALAH_NORTH)
        return KALAH_ERROR_SIDE;

    for (uint8_t i = 0; i < KALAH_MAX_PITS; i++) {
        uint8_t count = i < (uint8_t)pits ? (uint8_t)stones : 0;
        position->pit[KALAH_SOUTH][i] = count;
        position->pit[KALAH_NORTH][i] = count;
    }
    position->kalah[KALAH_SOUTH] = 0;
    position->kalah[KALAH_NORTH] = 0;
    position->pits = (uint8_t)pits;
    position->rules = (uint8_t)rules;
    position->to_move = (uint8_t)first;
    return KALAH_OK;
}

kalah_status kalah_check(const kalah_position *position)
{
    if (!position)
        return KALAH_ERROR_ARGUMENT;
    if (position->rules > KALAH_AVALANCHE)
        return KALAH_ERROR_RULES;
    if (position->pits == 0 || position->pits > KALAH_MAX_PITS)
        return KALAH_ERROR_PITS;

    unsigned south = kalah_row_stones(position->pit[KALAH_SOUTH], position->pits);
    unsigned north = kalah_row_stones(position->pit[KALAH_NORTH], position->pits);
    if (south + north + kalah_row_stones(position->kalah, 2) > KALAH_MAX_STONES)
        return KALAH_ERROR_STONES;
    if (position->to_move == KALAH_NOBODY)
        return south || north ? KALAH_ERROR_SIDE : KALAH_OK;
    return position->to_move < KALAH_NOBODY && south && north ? KALAH_OK : KALAH_ERROR_SIDE;
}

kalah_status kalah_check_move(const kalah_position *position, int pit)
{
    kalah_status status = kalah_check(position);
    if (status != KALAH_OK)
        return status;
    if (position->to_move == KALAH_NOBODY)
        return KALAH_ERROR_GAME_OVER;
    if (pit < 1 || pit > (int)position->pits)
        return KALAH_ERROR_NO_SUCH_PIT;
    return position->pit[position->to_move][pit - 1] ? KALAH_OK : KALAH_ERROR_EMPTY_PIT;
}

unsigned kalah_legal_moves(const kalah_position *position)
{
    if (kalah_check(position) != KALAH_OK || position->to_move == KALAH_NOBODY)
        return 0;
    const uint8_t *row = position->pit[position->to_move];
    unsigned moves = 0;
    for (uint8_t i = position->pits; i--;)
        moves = moves << 1 | (row[i] != 0);
    return moves;
}

void kalah_finish_if_over(kalah_position *position)
{
    if (kalah_row_stones(position->pit[KALAH_SOUTH], position->pits) &&
        kalah_row_stones(position->pit[KALAH_NORTH], position->pits))
        return;
    for (uint8_t side = 0; side < 2; side++) {
        for (uint8_t i = 0; i < position->pits; i++) {
            position->kalah[side] += position->pit[side][i];
            position->pit[side][i] = 0;
        }
    }
    position->to_move = KALAH_NOBODY;
}

kalah_status kalah_move(kalah_position *position, int pit)
{
    kalah_status status = kalah_check_move(position, pit);
    if (status != KALAH_OK)
        return status;

    uint8_t mover = position->to_move;
    uint8_t pits = position->pits;
    uint8_t side = mover;
    uint8_t at = (uint8_t)(pit - 1);
    do {
        uint8_t hand = position->pit[side][at];
        position->pit[side][at] = 0;
        for (; hand; hand--) {
            at++;
            if (at == pits && side == mover) {
                position->kalah[mover]++;
                continue;
            }
            if (at >= pits) {
                at = 0;
                side ^= 1;
            }
            position->pit[side][at]++;
        }
    } while (position->rules == KALAH_AVALANCHE && at < pits && position->pit[side][at] > 1);

    if (at < pits) {
        uint8_t *opposite = &position->pit[mover ^ 1][pits - 1 - at];
        if (side == mover && position->pit[mover][at] == 1 &&
            (position->rules == KALAH_EMPTY_CAPTURE ||
             (position->rules == KALAH_STANDARD && *opposite))) {
            position->kalah[mover] += (uint8_t)(*opposite + 1);
            *opposite = 0;
            position->pit[mover][at] = 0;
        }
        position->to_move ^= 1;
    }
    kalah_finish_if_over(position);
    return KALAH_OK;
}

kalah_side kalah_winner(const kalah_position *position)
{
    if (kalah_check(position) != KALAH_OK)
        return KALAH_NOBODY;
    int in_play = (int)(kalah_row_stones(position->pit[KALAH_SOUTH], position->pits) +
                        kalah_row_stones(position->pit[KALAH_NORTH], position->pits));
    int lead = (int)position->kalah[KALAH_SOUTH] - (int)position->kalah[KALAH_NORTH];
    if (lead > in_play)
        return KALAH_SOUTH;
    return -lead > in_play ? KALAH_NORTH : KALAH_NOBODY;
}
