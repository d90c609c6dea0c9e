/* Loops over arrays of positions. A board is two rows, the mover's first, each with its kalah last.
 */
#include "core.h"

#include <string.h>

typedef struct step_arrays {
    const kalah_position *before, *starts; /* with null `starts`, a finished game is not reset */
    const int64_t *actions;
    kalah_position *after;
    int16_t *margins;
    uint8_t *done;
} step_arrays;

static kalah_status step_one(const step_arrays *arrays, size_t i)
{
    kalah_position *game = &arrays->after[i];
    *game = arrays->before[i];
    const int mover = game->to_move;
    arrays->margins[i] = 0;
    arrays->done[i] = mover == KALAH_NOBODY;
    if (mover == KALAH_NOBODY)
        return KALAH_OK;
    const int64_t action = arrays->actions[i];
    const kalah_status status =
        kalah_move(game, action >= 0 && action < KALAH_MAX_PITS ? (int)action + 1 : 0);
    if (status == KALAH_OK && game->to_move == KALAH_NOBODY) {
        arrays->margins[i] =
            (int16_t)(game->kalah[mover != KALAH_SOUTH] - game->kalah[mover == KALAH_SOUTH]);
        arrays->done[i] = true;
        if (arrays->starts)
            *game = arrays->starts[i];
    }
    return status;
}

static PyObject *step_all(const step_arrays *arrays, size_t count)
{
    kalah_status status = KALAH_OK;
    size_t i = 0;
    PyThreadState *python = PyEval_SaveThread();
    while (i < count && (status = step_one(arrays, i)) == KALAH_OK)
        i++;
    PyEval_RestoreThread(python);
    if (status != KALAH_OK)
        return raise_status(status, "game %zu, action %lld", i, (long long)arrays->actions[i]);
    return Py_BuildValue("");
}

CALL(step)
{
    Py_buffer before, starts, actions, after, margins, done;
    int resets;
    if (!PyArg_ParseTuple(arguments, "y*y*py*w*w*w*", &before, &starts, &resets, &actions, &after,
                          &margins, &done))
        return NULL;
    const size_t count = count_positions(&before);
    const step_arrays arrays = {
        before.buf, resets ? starts.buf : NULL, actions.buf, after.buf, margins.buf, done.buf};
    const bool fits = has_size(&starts, count, sizeof *arrays.starts) &&
                      has_size(&actions, count, sizeof *arrays.actions) &&
                      has_size(&after, count, sizeof *arrays.after) &&
                      has_size(&margins, count, sizeof *arrays.margins) &&
                      has_size(&done, count, sizeof *arrays.done);
    PyObject *result = fits ? step_all(&arrays, count) : NULL;
    release_buffers((Py_buffer *[]){&before, &starts, &actions, &after, &margins, &done, NULL});
    return result;
}

static void observe_all(const kalah_position *games, size_t count, kalah_count pits,
                        kalah_count *boards, uint8_t *legal, int8_t *to_move)
{
    for (const kalah_position *game = games; game < games + count; game++) {
        const int first = game->to_move == KALAH_NORTH;
        for (int row = 0; row < 2; row++) {
            memcpy(boards, game->pit[first ^ row], pits * sizeof *boards);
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
    kalah_count pits;
    Py_buffer games, boards, legal, to_move;
    if (!PyArg_ParseTuple(arguments, "O&y*w*w*w*", to_width, &pits, &games, &boards, &legal,
                          &to_move))
        return NULL;
    const size_t count = count_positions(&games);
    const bool fits = has_size(&boards, count, 2 * (pits + 1u) * sizeof(kalah_count)) &&
                      has_size(&legal, count, pits) && has_size(&to_move, count, 1);
    if (fits) {
        PyThreadState *python = PyEval_SaveThread();
        observe_all(games.buf, count, pits, boards.buf, legal.buf, to_move.buf);
        PyEval_RestoreThread(python);
    }
    release_buffers((Py_buffer *[]){&games, &boards, &legal, &to_move, NULL});
    return fits ? Py_BuildValue("") : NULL;
}

/* Makes positions from boards. The mover becomes South. */
static PyObject *pack_all(kalah_position *games, size_t count, kalah_position blank,
                          const kalah_count *boards)
{
    for (size_t i = 0; i < count; i++) {
        kalah_position *game = &games[i];
        *game = blank;
        for (int side = 0; side < 2; side++, boards += blank.pits + 1) {
            memcpy(game->pit[side], boards, blank.pits * sizeof *boards);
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
    const size_t count = count_positions(&games);
    PyObject *result = has_size(&boards, count, 2 * (blank.pits + 1u) * sizeof(kalah_count))
                           ? pack_all(games.buf, count, blank, boards.buf)
                           : NULL;
    release_buffers((Py_buffer *[]){&boards, &games, NULL});
    return result;
}

PyMethodDef batch_calls[] = {METHOD(step), METHOD(observe), METHOD(pack), {0}};
