/* Moves, between Python and the library. Python names a swap "swap", and never by its number. */
#include "core.h"

#define SWAP_NAME "swap"

int to_move(PyObject *object, void *made)
{
    int *move = made;
    if (PyUnicode_Check(object) && PyUnicode_CompareWithASCIIString(object, SWAP_NAME) == 0) {
        *move = KALAH_SWAP;
        return true;
    }
    if (!PyIndex_Check(object)) {
        PyErr_Format(PyExc_TypeError, "a move is a pit's number or kalah.SWAP, not %R", object);
        return false;
    }
    if (!PyArg_Parse(object, "i", move))
        return false;
    if (*move != KALAH_SWAP)
        return true;
    raise_status(KALAH_ERROR_NO_SUCH_PIT, "pit %d", *move);
    return false;
}

PyObject *from_move(int move)
{
    return move == KALAH_SWAP ? PyUnicode_FromString(SWAP_NAME) : PyLong_FromLong(move);
}

PyObject *from_moves(const uint8_t *moves, size_t count)
{
    PyObject *tuple = PyTuple_New((Py_ssize_t)count);
    for (size_t i = 0; tuple && i < count; i++)
        put_item(&tuple, i, from_move(moves[i]));
    return tuple;
}

PyObject *raise_move_status(kalah_status status, int move)
{
    return raise_status(status, move == KALAH_SWAP ? SWAP_NAME : "pit %d", move);
}
