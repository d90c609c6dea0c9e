/* A game's tags, and the comments on its last played move. */
#include "core.h"

CALL(tag_at)
{
    kalah_game *game;
    Py_ssize_t index;
    const char *name, *value;
    if (!PyArg_ParseTuple(arguments, "O&n", to_game, &game, &index))
        return NULL;
    return kalah_game_tag_at(game, (size_t)index, &name, &value) ? Py_BuildValue("ss", name, value)
                                                                 : Py_BuildValue("");
}

static PyObject *after_tag_change(kalah_status status, const char *name)
{
    if (status == KALAH_ERROR_ARGUMENT)
        return PyErr_Format(
            kalah_error, "a tag's name is ASCII letters, digits, _ and -, but not Format, Rules, "
                         "Position or CurrentLine; its value has no control characters");
    return status == KALAH_OK ? Py_BuildValue("") : raise_status(status, "tag %s", name);
}

CALL(set_tag)
{
    kalah_game *game;
    const char *name, *value;
    if (!PyArg_ParseTuple(arguments, "O&ss", to_game, &game, &name, &value))
        return NULL;
    return after_tag_change(kalah_game_set_tag(game, name, value), name);
}

CALL(remove_tag)
{
    kalah_game *game;
    const char *name;
    if (!PyArg_ParseTuple(arguments, "O&s", to_game, &game, &name))
        return NULL;
    return after_tag_change(kalah_game_remove_tag(game, name), name);
}

CALL(comment_at)
{
    kalah_game *game;
    Py_ssize_t index;
    if (!PyArg_ParseTuple(arguments, "O&n", to_game, &game, &index))
        return NULL;
    return Py_BuildValue("z", kalah_game_comment(game, kalah_game_played(game), (size_t)index));
}

CALL(add_comment)
{
    kalah_game *game;
    const char *text;
    if (!PyArg_ParseTuple(arguments, "O&s", to_game, &game, &text))
        return NULL;
    const kalah_status status = kalah_game_add_comment(game, kalah_game_played(game), text);
    if (status == KALAH_ERROR_ARGUMENT)
        return PyErr_Format(kalah_error, "a comment is one line, with no control characters");
    return status == KALAH_OK ? Py_BuildValue("") : raise_status(status, "the comment");
}

CALL(remove_comment)
{
    kalah_game *game;
    Py_ssize_t index;
    if (!PyArg_ParseTuple(arguments, "O&n", to_game, &game, &index))
        return NULL;
    if (kalah_game_remove_comment(game, kalah_game_played(game), (size_t)index) != KALAH_OK)
        return PyErr_Format(PyExc_IndexError, "there is no comment at index %zd", index);
    return Py_BuildValue("");
}

PyMethodDef annotation_calls[] = {
    METHOD(tag_at),
    METHOD(set_tag),
    METHOD(remove_tag),
    METHOD(comment_at),
    METHOD(add_comment),
    METHOD(remove_comment),
    {0},
};
