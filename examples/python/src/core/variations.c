/* A game's branches. A call that takes no index works at the current position. */
#include "core.h"

CALL(branches)
{
    kalah_game *game;
    uint8_t pits[KALAH_MAX_MOVES];
    if (!PyArg_ParseTuple(arguments, "O&", to_game, &game))
        return NULL;
    return from_moves(pits, kalah_game_branches(game, kalah_game_played(game), pits));
}

CALL(main_line)
{
    kalah_game *game;
    uint8_t first[KALAH_MAX_MOVES] = {0};
    if (!PyArg_ParseTuple(arguments, "O&", to_game, &game))
        return NULL;
    kalah_game_branches(game, 0, first);
    const size_t length = kalah_game_branch_moves(game, 0, first[0], NULL, 0);
    uint8_t *moves = PyMem_Malloc(length);
    if (!moves)
        return PyErr_NoMemory();
    PyObject *line = from_moves(moves, kalah_game_branch_moves(game, 0, first[0], moves, length));
    PyMem_Free(moves);
    return line;
}

static PyObject *act_on_branch(PyObject *arguments, kalah_status (*act)(kalah_game *, size_t, int))
{
    kalah_game *game;
    int move;
    if (!PyArg_ParseTuple(arguments, "O&O&", to_game, &game, to_move, &move))
        return NULL;
    const kalah_status status = act(game, kalah_game_played(game), move);
    return status == KALAH_OK ? Py_BuildValue("") : raise_move_status(status, move);
}

CALL(enter)
{
    return act_on_branch(arguments, kalah_game_enter);
}

CALL(delete_branch)
{
    return act_on_branch(arguments, kalah_game_delete);
}

static PyObject *act_on_game(PyObject *arguments, kalah_status (*act)(kalah_game *))
{
    kalah_game *game;
    if (!PyArg_ParseTuple(arguments, "O&", to_game, &game))
        return NULL;
    act(game);
    return Py_BuildValue("");
}

CALL(enter_main)
{
    return act_on_game(arguments, kalah_game_enter_main);
}

CALL(promote)
{
    return act_on_game(arguments, kalah_game_promote);
}

CALL(correct)
{
    kalah_game *game;
    Py_ssize_t index;
    int move;
    if (!PyArg_ParseTuple(arguments, "O&nO&", to_game, &game, &index, to_move, &move))
        return NULL;
    size_t dropped = 0;
    const kalah_status status = kalah_game_correct(game, (size_t)index, move, &dropped);
    if (status == KALAH_ERROR_ARGUMENT)
        return PyErr_Format(PyExc_IndexError, "the line has no move at index %zd", index);
    return status == KALAH_OK ? PyLong_FromSize_t(dropped) : raise_move_status(status, move);
}

PyMethodDef variation_calls[] = {
    METHOD(branches),   METHOD(main_line), METHOD(enter),   METHOD(delete_branch),
    METHOD(enter_main), METHOD(promote),   METHOD(correct), {0},
};
