/* Loops over arrays of positions. A board is two rows, the mover's first, each with its kalah last.
 */
#include "core.h"

#include <string.h>

typedef struct stepping {
    const kalah_position *before, *starts; /* without `starts`, a finished game stays so */
    const int64_t *actions;
    kalah_position *after;
    int16_t *margins;
    uint8_t *done;
} stepping;

static kalah_status step_one(const stepping *all, size_t i)
{
    kalah_position *game = &all->after[i];
    *game = all->before[i];
    const int mover = game->to_move;
    all->margins[i] = 0;
    all->done[i] = mover == KALAH_NOBODY;
    if (mover == KALAH_NOBODY)
        return KALAH_OK;
    const int64_t action = all->actions[i];
    const kalah_status status =
        kalah_move(game, action >= 0 && action < KALAH_MAX_PITS ? (int)action + 1 : 0);
    if (status == KALAH_OK && game->to_move == KALAH_NOBODY) {
        all->margins[i] =
            (int16_t)(game->kalah[mover != KALAH_SOUTH] - game->kalah[mover == KALAH_SOUTH]);
        all->done[i] = true;
        if (all->starts)
            *game = all->starts[i];
    }
    return status;
}

static PyObject *step_all(const stepping *all, size_t count)
{
    kalah_status status = KALAH_OK;
    size_t i = 0;
    PyThreadState *python = PyEval_SaveThread();
    while (i < count && (status = step_one(all, i)) == KALAH_OK)
        i++;
    PyEval_RestoreThread(python);
    if (status != KALAH_OK)
        return raise_status(status, "game %zu, action %lld", i, (long long)all->actions[i]);
    return Py_BuildValue("");
}

CALL(step)
{
    Py_buffer before, starts, actions, after, margins, done;
    int resets;
    if (!PyArg_ParseTuple(arguments, "y*y*py*w*w*w*", &before, &starts, &resets, &actions, &after,
                          &margins, &done))
        return NULL;
    const size_t count = positions_in(&before);
    const stepping all = {
        before.buf, resets ? starts.buf : NULL, actions.buf, after.buf, margins.buf, done.buf};
    const bool fits =
        holds(&starts, count, sizeof *all.starts) && holds(&actions, count, sizeof *all.actions) &&
        holds(&after, count, sizeof *all.after) && holds(&margins, count, sizeof *all.margins) &&
        holds(&done, count, sizeof *all.done);
    PyObject *result = fits ? step_all(&all, count) : NULL;
    release_buffers((Py_buffer *[]){&before, &starts, &actions, &after, &margins, &done, NULL});
    return result;
}

static void observe_all(const kalah_position *games, size_t count, uint8_t pits, uint8_t *boards,
                        uint8_t *legal, int8_t *to_move)
{
    for (const kalah_position *game = games; game < games + count; game++) {
        const int first = game->to_move == KALAH_NORTH;
        for (int row = 0; row < 2; row++) {
            memcpy(boards, game->pit[first ^ row], pits);
            boards[pits] = game->kalah[first ^ row];
            boards += pits + 1;
        }
        const unsigned moves = kalah_legal_moves(game);
        for (int pit = 0; pit < pits; pit++)
            *legal++ = moves >> pit & 1;
        *to_move++ = (int8_t)(game->to_move == KALAH_NOBODY ? -1 : first);
    }
}

CALL(observe)
{
    uint8_t pits;
    Py_buffer games, boards, legal, to_move;
    if (!PyArg_ParseTuple(arguments, "O&y*w*w*w*", to_width, &pits, &games, &boards, &legal,
                          &to_move))
        return NULL;
    const size_t count = positions_in(&games);
    const bool fits = holds(&boards, count, 2 * (pits + 1u)) && holds(&legal, count, pits) &&
                      holds(&to_move, count, 1);
    if (fits) {
        PyThreadState *python = PyEval_SaveThread();
        observe_all(games.buf, count, pits, boards.buf, legal.buf, to_move.buf);
        PyEval_RestoreThread(python);
    }
    release_buffers((Py_buffer *[]){&games, &boards, &legal, &to_move, NULL});
    return fits ? Py_BuildValue("") : NULL;
}

/* The mover becomes South. */
static PyObject *pack_all(kalah_position *games, size_t count, kalah_position blank,
                          const uint8_t *boards)
{
    for (size_t i = 0; i < count; i++) {
        kalah_position *game = &games[i];
        *game = blank;
        for (int side = 0; side < 2; side++, boards += blank.pits + 1) {
            memcpy(game->pit[side], boards, blank.pits);
            game->kalah[side] = boards[blank.pits];
        }
        kalah_status status = kalah_check(game);
        if (status == KALAH_ERROR_SIDE) {
            game->to_move = KALAH_NOBODY;
            status = kalah_check(game);
        }
        if (status == KALAH_ERROR_SIDE)
            return PyErr_Format(
                kalah_error, "board %zu: the game has ended, but stones are left in its pits", i);
        if (status != KALAH_OK)
            return raise_status(status, "board %zu", i);
    }
    return Py_BuildValue("");
}

CALL(pack)
{
    kalah_position blank = {.to_move = KALAH_SOUTH};
    Py_buffer boards, games;
    if (!PyArg_ParseTuple(arguments, "O&O&y*w*", to_width, &blank.pits, to_rules, &blank.rules,
                          &boards, &games))
        return NULL;
    const size_t count = positions_in(&games);
    PyObject *result = holds(&boards, count, 2 * (blank.pits + 1u))
                           ? pack_all(games.buf, count, blank, boards.buf)
                           : NULL;
    release_buffers((Py_buffer *[]){&boards, &games, NULL});
    return result;
}

PyMethodDef batch_calls[] = {LISTED(step), LISTED(observe), LISTED(pack), {0}};
