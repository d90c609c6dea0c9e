#include "core.h"

#define CAPSULE "kalah game"

static void destroy(PyObject *capsule)
{
    kalah_game_destroy(PyCapsule_GetPointer(capsule, CAPSULE));
}

static PyObject *from_game(kalah_game *game)
{
    PyObject *capsule = PyCapsule_New(game, CAPSULE, destroy);
    if (!capsule)
        kalah_game_destroy(game);
    return capsule;
}

int to_game(PyObject *object, void *game)
{
    return (*(kalah_game **)game = PyCapsule_GetPointer(object, CAPSULE)) != NULL;
}

CALL(new_game)
{
    pie_position start;
    kalah_game *game;
    if (!PyArg_ParseTuple(arguments, "O&", to_pie_position, &start))
        return NULL;
    const kalah_status status = kalah_game_create_with_pie(&game, &start.position, start.pie);
    return status == KALAH_OK ? from_game(game) : raise_status(status, "a new game");
}

CALL(read_record)
{
    const char *text;
    Py_ssize_t size;
    kalah_text_options options;
    if (!PyArg_ParseTuple(arguments, "s#O&", &text, &size, to_text_options, &options))
        return NULL;
    kalah_game *game;
    kalah_fault fault;
    const kalah_status status = kalah_record_read_as(&game, &options, text, (size_t)size, &fault);
    return status == KALAH_OK ? from_game(game) : raise_fault(&fault);
}

CALL(write_record)
{
    kalah_game *game;
    if (!PyArg_ParseTuple(arguments, "O&", to_game, &game))
        return NULL;
    size_t size = 0;
    const kalah_status status = kalah_record_write(game, NULL, 0, &size);
    if (status != KALAH_ERROR_BUFFER)
        return raise_status(status, "the record");
    char *text = PyMem_Malloc(size);
    if (!text)
        return PyErr_NoMemory();
    kalah_record_write(game, text, size, NULL);
    PyObject *record = PyUnicode_FromString(text);
    PyMem_Free(text);
    return record;
}

CALL(play)
{
    kalah_game *game;
    int move;
    if (!PyArg_ParseTuple(arguments, "O&O&", to_game, &game, to_move, &move))
        return NULL;
    const kalah_status status = kalah_game_play(game, move);
    return status == KALAH_OK ? Py_BuildValue("") : raise_move_status(status, move);
}

CALL(play_text)
{
    kalah_game *game;
    const char *text;
    Py_ssize_t size;
    kalah_text_options options;
    if (!PyArg_ParseTuple(arguments, "O&s#O&", to_game, &game, &text, &size, to_text_options,
                          &options))
        return NULL;
    kalah_fault fault;
    const kalah_status status = kalah_text_play_as(game, &options, text, (size_t)size, &fault);
    return status == KALAH_OK ? Py_BuildValue("") : raise_fault(&fault);
}

CALL(save_record)
{
    kalah_game *game;
    PyObject *name;
    const char *path;
    int overwrite;
    if (!PyArg_ParseTuple(arguments, "O&(Oy)p", to_game, &game, &name, &path, &overwrite))
        return NULL;
    const kalah_status status =
        kalah_record_save(game, path, &(kalah_save_options){.overwrite = overwrite});
    if (would_lose_file(status))
        return raise_file_exists(name, status == KALAH_ERROR_FILE_KIND
                                           ? "is not a game's record with a Format tag"
                                           : "holds something that this game lacks");
    return status == KALAH_OK ? Py_BuildValue("") : raise_file_status(status, name, "record");
}

CALL(move_counts)
{
    kalah_game *game;
    if (!PyArg_ParseTuple(arguments, "O&", to_game, &game))
        return NULL;
    return Py_BuildValue("nn", (Py_ssize_t)kalah_game_played(game),
                         (Py_ssize_t)kalah_game_total_moves(game));
}

CALL(current_line)
{
    kalah_game *game;
    if (!PyArg_ParseTuple(arguments, "O&", to_game, &game))
        return NULL;
    const size_t length = kalah_game_length(game);
    PyObject *moves = PyTuple_New((Py_ssize_t)length);
    for (size_t i = 0; moves && i < length; i++)
        put_item(&moves, i, from_move(kalah_game_move_at(game, i)));
    return moves;
}

CALL(seek)
{
    kalah_game *game;
    Py_ssize_t played;
    if (!PyArg_ParseTuple(arguments, "O&n", to_game, &game, &played))
        return NULL;
    if (kalah_game_seek(game, (size_t)played) != KALAH_OK)
        return PyErr_Format(PyExc_IndexError, "the line has 0 to %zu moves, not %zd",
                            kalah_game_length(game), played);
    return Py_BuildValue("");
}

CALL(undo)
{
    kalah_game *game;
    int forgets;
    if (!PyArg_ParseTuple(arguments, "O&p", to_game, &game, &forgets))
        return NULL;
    const size_t played = kalah_game_played(game);
    if (played == 0)
        return PyErr_Format(PyExc_IndexError, "there is no move to take back");
    const int move = kalah_game_move_at(game, played - 1);
    kalah_game_seek(game, played - 1);
    if (forgets && kalah_game_branches(game, played, NULL) == 0)
        kalah_game_delete(game, played - 1, move);
    return from_move(move);
}

CALL(position_after)
{
    kalah_game *game;
    Py_ssize_t played;
    if (!PyArg_ParseTuple(arguments, "O&n", to_game, &game, &played))
        return NULL;
    kalah_position position;
    const size_t point = played < 0 ? kalah_game_played(game) : (size_t)played;
    const kalah_status status = kalah_game_position(game, point, &position);
    return status == KALAH_OK ? from_position(&position, kalah_game_pie(game, point))
                              : raise_status(status, "move %zd", played);
}

PyMethodDef game_calls[] = {
    METHOD(new_game), METHOD(read_record), METHOD(write_record),   METHOD(save_record),
    METHOD(play),     METHOD(play_text),   METHOD(move_counts),    METHOD(current_line),
    METHOD(seek),     METHOD(undo),        METHOD(position_after), {0},
};
