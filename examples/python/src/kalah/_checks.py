"""Checks of arguments, so that an error names the one at fault."""
from __future__ import annotations

import operator
import os

from ._core import MAX_PITS, KalahError

UINT32_MAX = 2**32 - 1
UINT64_MAX = 2**64 - 1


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


def text_options(
    rules: str | None = None, pits: int | None = None, numbering: str = "own",
    first: int = 0,
) -> tuple[str | None, int, str, int]:
    """The options of the library's text readers."""
    width = optional_int("pits", pits, 1, MAX_PITS)
    return rules, width, numbering, checked_int("first", first, 0, 1)


def library_file(path: str | os.PathLike[str]) -> tuple[str, bytes]:
    """A file's name for errors, and its path for the library."""
    name = os.fspath(path)
    # On Windows the library takes names in the system's code page.
    return name, name.encode("mbcs") if os.name == "nt" else os.fsencode(name)


def expect_type(value: object, kind: type) -> None:
    if not isinstance(value, kind):
        raise TypeError(
            f"expected a kalah.{kind.__name__}, not {type(value).__name__}")
