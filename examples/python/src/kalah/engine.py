"""The player, the solver and review."""
from __future__ import annotations

import copy
import threading
from dataclasses import dataclass
from typing import Any

from . import _core
from ._checks import (
    UINT32_MAX, UINT64_MAX, checked_int, expect_type, optional_int,
)
from .game import Game
from .position import Position, Side


@dataclass(frozen=True)
class Result:
    """Scores are final margins, for the position's `scored_for`."""

    turn: tuple[int, ...]  # the mover's whole turn
    line: tuple[int, ...]  # the moves expected; from a proof, to the end
    score: float
    exact: bool
    lower: int  # the bounds proved
    upper: int
    depth: int
    nodes: int
    ms: float
    # If asked for: by pit, with None for an illegal one.
    values: dict[int, float | None]

    @property
    def move(self) -> int | None:
        """The pit to sow; None for a finished game."""
        return self.turn[0] if self.turn else None

    @property
    def margin(self) -> int | None:
        """With perfect play; None unless it is proved."""
        return self.lower if self.lower == self.upper else None


@dataclass(frozen=True)
class Verdict:
    """What one move gave away."""

    side: Side
    move: int
    best: int
    margin: float  # the mover's, after `best`
    loss: float  # how much less it is after `move`
    exact: bool
    grade: str  # best, inaccuracy, mistake or blunder
    reason: str | None  # missed-extra-turn, missed-capture or allowed-capture
    better: tuple[int, ...]  # the turn to play instead


def _limits(
    nodes: int | None, time_ms: int | None, depth: int | None = None,
    level: int | None = None, seed: int = 0,
) -> tuple[int, int, int, int, int]:
    return (
        optional_int("nodes", nodes, 1, UINT64_MAX),
        optional_int("time_ms", time_ms, 1, UINT32_MAX),
        optional_int("depth", depth, 1, _core.MAX_DEPTH),
        optional_int("level", level, 1, _core.MAX_LEVEL),
        checked_int("seed", seed, 0, UINT64_MAX),
    )


class Engine:
    """Keeps what it learns for later calls, so reuse it.

    By default it has one thread and at most 256 MB; `whole_machine` makes that
    every core and half of the memory. A search releases the GIL, and Ctrl-C
    stops it. Threads that share an engine take turns. A copy or a pickle
    starts with nothing learned.
    """

    def __init__(
        self, threads: int | None = None, memory_mb: int | None = None,
        whole_machine: bool = False,
    ) -> None:
        self._handle = _core.new_engine(
            optional_int("threads", threads, 1, _core.MAX_THREADS),
            optional_int(
                "memory_mb", memory_mb, _core.MIN_MEMORY_MB, UINT32_MAX),
            whole_machine,
        )
        self._options = threads, memory_mb, whole_machine
        self._lock = threading.RLock()

    def _search(
        self, position: Position, limits: tuple[int, int, int, int, int],
        solving: bool, values: bool,
    ) -> Result:
        expect_type(position, Position)
        with self._lock:
            found = _core.search(
                self._handle, position._raw, limits, solving, values,
                position._over_for_north)
        found["values"] = dict(enumerate(found["values"], 1)) if values else {}
        return Result(**found)

    def best(
        self, position: Position, *, level: int | None = None,
        time_ms: int | None = None, nodes: int | None = None,
        depth: int | None = None, seed: int = 0, values: bool = False,
    ) -> Result:
        """The best move found within the limits; by default, in a second.

        `level` runs from 1, for a child, to 9, full strength, and `seed`
        varies a weaker level's play. `values` also estimates each pit.
        """
        limits = _limits(nodes, time_ms, depth, level, seed)
        return self._search(position, limits, False, values)

    def solve(
        self, position: Position, *, time_ms: int | None = None,
        nodes: int | None = None, values: bool = False,
    ) -> Result:
        """Proves the margin and a perfect line; with `values`, each pit's.

        If a limit comes first, what is unproved is None.
        """
        return self._search(position, _limits(nodes, time_ms), True, values)

    def review(
        self, game: Game, *, time_ms: int | None = None,
        nodes: int | None = None,
    ) -> list[Verdict]:
        """Judges each move. Limits cover the whole game; default: a minute."""
        expect_type(game, Game)
        own = copy.copy(game)  # another thread may play on meanwhile
        with self._lock:
            found = _core.review(
                self._handle, own._handle, _limits(nodes, time_ms))
        return [Verdict(Side(row.pop("side")), **row) for row in found]

    def clear(self) -> None:
        """Forgets all that it has learned, and frees that memory."""
        with self._lock:
            _core.clear(self._handle)

    def __reduce__(self) -> tuple[Any, ...]:
        return Engine, self._options
