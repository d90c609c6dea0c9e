#include "core.h"

typedef enum start_kind { EVEN, RANDOM, FAIR } start_kind;

CALL(start)
{
    int kind, pits, stones, first;
    uint8_t rules;
    unsigned long long seed;
    if (!PyArg_ParseTuple(arguments, "iiiO&iK", &kind, &pits, &stones, to_rules, &rules, &first,
                          &seed))
        return NULL;
    kalah_position made;
    PyThreadState *python = PyEval_SaveThread();
    kalah_status status;
    if (kind == EVEN)
        status = kalah_start(&made, rules, pits, stones, first);
    else if (kind == RANDOM)
        status = kalah_start_random(&made, rules, pits, stones, first, seed);
    else
        status = kalah_start_fair(&made, rules, pits, stones, first, seed, NULL);
    PyEval_RestoreThread(python);
    if (status != KALAH_OK)
        return raise_status(status, "%d pits of %d stones", pits, stones);
    return from_position(&made, KALAH_PIE_NONE);
}

CALL(read_position)
{
    const char *text;
    Py_ssize_t size;
    kalah_text_options options;
    if (!PyArg_ParseTuple(arguments, "s#O&", &text, &size, to_text_options, &options))
        return NULL;
    kalah_unit read;
    kalah_fault fault;
    const kalah_status status = kalah_text_unit(&read, &options, text, (size_t)size, &fault);
    if (status != KALAH_OK)
        return raise_fault(&fault);
    if (read.has_bound)
        return PyErr_Format(kalah_error, "a position's text has no bound");
    return Py_BuildValue(
        "NN", from_position(&read.position, KALAH_PIE_NONE),
        PyBool_FromLong(read.position.to_move == KALAH_NOBODY && read.scored_for == KALAH_NORTH));
}

CALL(write_position)
{
    kalah_position position;
    char text[KALAH_POSITION_TEXT_SIZE];
    if (!PyArg_ParseTuple(arguments, "O&", to_position, &position))
        return NULL;
    kalah_position_write(&position, text, sizeof text);
    return PyUnicode_FromString(text);
}

static PyObject *tuple_of_counts(const kalah_count *counts, Py_ssize_t length)
{
    PyObject *tuple = PyTuple_New(length);
    for (Py_ssize_t i = 0; tuple && i < length; i++)
        put_item(&tuple, i, PyLong_FromLong(counts[i]));
    return tuple;
}

CALL(describe)
{
    pie_position given;
    if (!PyArg_ParseTuple(arguments, "O&", to_pie_position, &given))
        return NULL;
    const kalah_position *position = &given.position;
    uint8_t legal[KALAH_MAX_MOVES];
    size_t count = 0;
    const unsigned moves = kalah_pie_legal_moves(position, given.pie);
    for (uint8_t move = 1; move <= KALAH_MAX_MOVES; move++)
        if (moves >> (move - 1) & 1)
            legal[count++] = move;
    return Py_BuildValue("(NN)NsiiNi", tuple_of_counts(position->pit[KALAH_SOUTH], position->pits),
                         tuple_of_counts(position->pit[KALAH_NORTH], position->pits),
                         tuple_of_counts(position->kalah, 2), kalah_rules_name(position->rules),
                         position->to_move, kalah_winner(position), from_moves(legal, count),
                         given.pie);
}

CALL(with_pie)
{
    kalah_position position;
    uint8_t pie;
    if (!PyArg_ParseTuple(arguments, "O&b", to_position, &position, &pie))
        return NULL;
    return from_position(&position, (kalah_pie)pie);
}

CALL(move)
{
    pie_position now;
    int made;
    if (!PyArg_ParseTuple(arguments, "O&O&", to_pie_position, &now, to_move, &made))
        return NULL;
    const kalah_status status = kalah_pie_move(&now.position, &now.pie, made);
    return status == KALAH_OK ? from_position(&now.position, now.pie)
                              : raise_move_status(status, made);
}

PyMethodDef position_calls[] = {
    METHOD(start),
    METHOD(read_position),
    METHOD(write_position),
    METHOD(describe),
    METHOD(with_pie),
    METHOD(move),
    {0},
};
