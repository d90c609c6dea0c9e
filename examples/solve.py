"""Solve a position from Python, through ctypes and the installed library.

    python3 solve.py 3,3,3,3,3,3,0/3,3,3,3,3,3,0/s
"""
import ctypes as c
import sys

STANDARD = 0


class Position(c.Structure):
    _fields_ = [("pit", c.c_uint8 * 12 * 2), ("kalah", c.c_uint8 * 2),
                ("pits", c.c_uint8), ("rules", c.c_uint8),
                ("to_move", c.c_uint8)]


class Result(c.Structure):
    _fields_ = [("move", c.c_int), ("exact", c.c_bool), ("score", c.c_double),
                ("lower", c.c_int), ("upper", c.c_int), ("depth", c.c_int),
                ("nodes", c.c_uint64), ("ms", c.c_double),
                ("pit_score", c.c_double * 12), ("turn_length", c.c_size_t),
                ("line_length", c.c_size_t), ("line", c.c_uint8 * 1024),
                ("reserved", c.c_uint64 * 4)]


kalah = c.CDLL("libkalah.so.1")
kalah.kalah_status_message.restype = c.c_char_p


def check(status: int) -> None:
    if status != 0:
        raise ValueError(kalah.kalah_status_message(status).decode())


def solve(text: str) -> Result:
    position, result, engine = Position(), Result(), c.c_void_p()
    check(kalah.kalah_position_read(c.byref(position), STANDARD,
                                    text.encode(), None))
    check(kalah.kalah_engine_create(c.byref(engine), None))
    try:
        check(kalah.kalah_solve(engine, c.byref(position), None,
                                c.byref(result)))
    finally:
        kalah.kalah_engine_destroy(engine)
    return result


if __name__ == "__main__":
    try:
        answer = solve(" ".join(sys.argv[1:]))
    except ValueError as error:
        sys.exit(f"cannot solve that position: {error}")
    print(f"margin {answer.score:+.0f}:", *answer.line[:answer.line_length])
