"""What an endgame file holds. An Engine builds, opens and verifies one."""
from __future__ import annotations

from dataclasses import dataclass

from . import _core
from ._checks import checked_int


@dataclass(frozen=True)
class EndgameInfo:
    """A table of every position with at most `max_stones` in its pits."""

    rules: str
    pits: int
    max_stones: int
    positions: int
    file_bytes: int
    build_memory_mb: int  # the least `memory_mb` that can build it


def _checked_table(
    max_stones: int, pits: int, rules: str,
) -> tuple[str, int, int]:
    """Which table is meant, in the form that _core takes."""
    return (
        rules,
        checked_int("pits", pits, 1, _core.MAX_PITS),
        checked_int("max_stones", max_stones, 2, _core.ENDGAME_MAX_STONES),
    )


def describe_endgame(
    max_stones: int, *, pits: int = 6, rules: str = "standard",
) -> EndgameInfo:
    """The size of the file that Engine.build_endgame() would make."""
    if isinstance(max_stones, str):
        raise TypeError("describe_endgame() takes a number of stones; "
                        "Engine.verify_endgame() describes a file")
    table = _checked_table(max_stones, pits, rules)
    return EndgameInfo(**_core.describe_endgame(table))
