/* What a search or a review found, as the arguments of the classes in engine.py. */
#include "core.h"

static PyObject *from_score(double score, bool exact)
{
    return exact ? PyLong_FromDouble(score) : PyFloat_FromDouble(score);
}

/* Takes both references. After a failure one is null, and so the dict becomes null. */
static void put_entry(PyObject **dict, PyObject *key, PyObject *value)
{
    if (!key || !value || PyDict_SetItem(*dict, key, value) != 0)
        Py_CLEAR(*dict);
    Py_XDECREF(key);
    Py_XDECREF(value);
}

/* Has every pit, and a swap if one is on offer. */
static PyObject *from_move_scores(const kalah_result *result, const pie_position *from,
                                  unsigned moves_with_values)
{
    PyObject *values = PyDict_New();
    for (int i = 0; values && i < KALAH_MAX_MOVES; i++) {
        const bool is_offered_swap = i + 1 == KALAH_SWAP && from->pie == KALAH_PIE_OFFERED;
        if (i >= from->position.pits && !is_offered_swap)
            continue;
        put_entry(&values, from_move(i + 1),
                  moves_with_values >> i & 1
                      ? from_score(result->pit_score[i], result->exact_pits >> i & 1)
                      : Py_BuildValue(""));
    }
    return values;
}

PyObject *from_result(const kalah_result *result, const pie_position *from,
                      unsigned moves_with_values)
{
    return Py_BuildValue("{sNsNsNsNsisisisKsdsN}",                              //
                         "turn", from_moves(result->line, result->turn_length), //
                         "line", from_moves(result->line, result->line_length), //
                         "score", from_score(result->score, result->exact),     //
                         "exact", PyBool_FromLong(result->exact),               //
                         "lower", result->lower,                                //
                         "upper", result->upper,                                //
                         "depth", result->depth,                                //
                         "nodes", (unsigned long long)result->nodes,            //
                         "ms", result->ms,                                      //
                         "values", from_move_scores(result, from, moves_with_values));
}

PyObject *from_turns(const kalah_turn_margin *turns, size_t count)
{
    PyObject *margins = PyDict_New();
    for (const kalah_turn_margin *turn = turns; margins && turn < turns + count; turn++)
        put_entry(&margins, from_moves(turn->turn.pit, turn->turn.length),
                  Py_BuildValue(turn->lower == turn->upper ? "i" : "", turn->lower));
    return margins;
}

static PyObject *from_verdict(const kalah_verdict *verdict, const kalah_lesson *lesson)
{
    return Py_BuildValue("{sisNsNsNsNsNsNssszsN}",                                //
                         "side", verdict->side,                                   //
                         "changes_seat", PyBool_FromLong(verdict->changes_seat),  //
                         "move", from_move(verdict->move),                        //
                         "best", from_move(verdict->best),                        //
                         "margin", from_score(verdict->margin, verdict->exact),   //
                         "loss", from_score(verdict->loss, verdict->exact),       //
                         "exact", PyBool_FromLong(verdict->exact),                //
                         "grade", kalah_grade_name(kalah_verdict_grade(verdict)), //
                         "reason", kalah_reason_name(lesson->reason),             //
                         "better", from_moves(lesson->better.pit, lesson->better.length));
}

PyObject *from_verdicts(const kalah_verdict *verdicts, const kalah_lesson *lessons, size_t count)
{
    PyObject *list = PyList_New((Py_ssize_t)count);
    for (size_t i = 0; list && i < count; i++) {
        PyObject *verdict = from_verdict(&verdicts[i], &lessons[i]);
        if (!verdict || PyList_SetItem(list, (Py_ssize_t)i, verdict) != 0)
            Py_CLEAR(list);
    }
    return list;
}
