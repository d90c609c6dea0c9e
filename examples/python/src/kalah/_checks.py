"""Checks of arguments, so that an error names the one at fault."""
from __future__ import annotations

import operator
import os

from ._core import MAX_PITS, KalahError

UINT32_MAX = 2**32 - 1
UINT64_MAX = 2**64 - 1

PIE_NAMES = (None, "turn", "move", "offered")  # in the order of kalah_pie


def checked_int(name: str, value: int, least: int, most: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an int, not {value!r}") from None
    if not least <= number <= most:
        raise KalahError(f"{name} must be {least} to {most}, not {number}")
    return number


def optional_int(name: str, value: int | None, least: int, most: int) -> int:
    """The library takes 0 for a number that is not given."""
    return 0 if value is None else checked_int(name, value, least, most)


def checked_pie(pie: str | None) -> int:
    if pie == "none":  # as the kalah program and records spell it
        return 0
    if pie not in PIE_NAMES:
        raise KalahError(f"pie must be 'turn', 'move' or None, not {pie!r}")
    return PIE_NAMES.index(pie)


def expect_first_turn(pie: str | None) -> None:
    if pie == "offered":
        raise KalahError("a game cannot start with a swap on offer; start it "
                         "before the first move, with pie='turn' or 'move'")


def text_options(
    rules: str | None = None, pits: int | None = None, numbering: str = "own",
    first: int = 0, pie: str | None = None,
) -> tuple[str | None, int, str, int, int]:
    """The options of the library's text readers."""
    width = optional_int("pits", pits, 1, MAX_PITS)
    side = checked_int("first", first, 0, 1)
    return rules, width, numbering, side, checked_pie(pie)


def library_file(path: str | os.PathLike[str]) -> tuple[str, bytes]:
    """A file's name for errors, and its path for the library."""
    name = os.fspath(path)
    # On Windows the library takes names in the system's code page.
    return name, name.encode("mbcs") if os.name == "nt" else os.fsencode(name)


def expect_type(value: object, kind: type) -> None:
    if not isinstance(value, kind):
        raise TypeError(
            f"expected a kalah.{kind.__name__}, not {type(value).__name__}")
