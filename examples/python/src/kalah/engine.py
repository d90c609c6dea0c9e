"""The player, the solver and review."""
from __future__ import annotations

import copy
import os
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from . import _core
from ._checks import (
    UINT32_MAX, UINT64_MAX, checked_int, expect_type, library_file,
    optional_int,
)
from ._core import KalahError
from .endgame import EndgameInfo, _checked_table
from .game import Game
from .position import Move, Position, Side

_ASK_MARGIN, _ASK_AT_LEAST, _ASK_OUTCOME = range(3)
_Limits = tuple[int, int, int, int, int]
_Request = tuple[bytes, _Limits, bool, bool]


@dataclass(frozen=True)
class Result:
    """Scores are final margins, for the position's `scored_for`.

    Under the pie rule they are those of the player who is to move, whichever
    seat that player ends in.
    """

    turn: tuple[Move, ...]  # the mover's whole turn
    line: tuple[Move, ...]  # the moves expected; from a proof, to the end
    score: float
    exact: bool
    lower: int  # the bounds proved
    upper: int
    depth: int
    nodes: int
    ms: float
    # If asked for: by move, with None for an illegal pit.
    values: dict[Move, float | None]
    # If asked for: by whole turn, with None for an unproved one.
    turns: dict[tuple[Move, ...], int | None] = field(default_factory=dict)
    at_least: int | None = None  # the bound that was asked about

    @property
    def move(self) -> Move | None:
        """The pit to sow, or SWAP; None for a finished game."""
        return self.turn[0] if self.turn else None

    @property
    def margin(self) -> int | None:
        """With perfect play; None unless it is proved."""
        return self.lower if self.lower == self.upper else None

    @property
    def holds(self) -> bool | None:
        """Whether the margin is `at_least` or more; None unless proved."""
        if self.at_least is None or self.lower < self.at_least <= self.upper:
            return None
        return self.lower >= self.at_least

    @property
    def outcome(self) -> Literal["win", "draw", "loss"] | None:
        """With perfect play; None unless it is proved."""
        if self.lower > 0:
            return "win"
        if self.upper < 0:
            return "loss"
        return "draw" if self.margin == 0 else None

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update({"turns": {}, **state})  # 1.0's pickles have none


@dataclass(frozen=True)
class Verdict:
    """What one move gave away."""

    side: Side
    move: Move
    best: Move
    margin: float  # the mover's, after `best`
    loss: float  # how much less it is after `move`
    exact: bool
    grade: str  # best, inaccuracy, mistake or blunder
    reason: str | None  # missed-extra-turn, missed-capture or allowed-capture
    better: tuple[Move, ...]  # the turn to play instead
    # This move or a later one is a swap, so the mover ends on the other side.
    changes_seat: bool = False


def _limits(
    nodes: int | None, time_ms: int | None, depth: int | None = None,
    level: int | None = None, seed: int = 0,
) -> _Limits:
    return (
        optional_int("nodes", nodes, 1, UINT64_MAX),
        optional_int("time_ms", time_ms, 1, UINT32_MAX),
        optional_int("depth", depth, 1, _core.MAX_DEPTH),
        optional_int("level", level, 1, _core.MAX_LEVEL),
        checked_int("seed", seed, 0, UINT64_MAX),
    )


def _request(position: Position, limits: _Limits, values: bool) -> _Request:
    expect_type(position, Position)
    return position._raw, limits, values, position._over_for_north


def _result(found: dict[str, Any], values: bool, **more: Any) -> Result:
    if not values:
        found["values"] = {}
    return Result(**found, **more)


def _question(
    at_least: int | None, outcome: bool, needs_margins: bool,
) -> tuple[int, int]:
    if at_least is None and not outcome:
        return _ASK_MARGIN, 0
    if at_least is not None and outcome:
        raise KalahError("at_least and outcome ask different things; give one")
    if needs_margins:
        raise KalahError("values and turns need exact margins, so they cannot "
                         "go with at_least or outcome")
    if at_least is None:
        return _ASK_OUTCOME, 0
    most = _core.MAX_STONES
    return _ASK_AT_LEAST, checked_int("at_least", at_least, -most, most)


def _claims(
    position: Position, result: Result, outcome: bool,
) -> Iterator[tuple[Position, int, int]]:
    """What a certificate of the result claims: nothing after a limit."""
    if not (result.exact or result.holds is not None
            or (outcome and result.outcome)):
        return
    yield position, result.lower, result.upper
    pits: dict[tuple[Move, ...], float | None] = {
        (pit,): value for pit, value in result.values.items()}
    for moves, value in {**pits, **result.turns}.items():
        if value is not None:
            after = position.play(*moves)
            same_mover = after.to_move == position.to_move
            margin = int(value if same_mover else -value)
            yield after, margin, margin


class Engine:
    """Keeps what it learns for later calls, so reuse it.

    By default it has one thread and at most 256 MB; `whole_machine` makes that
    every core and half of the memory. A search releases the GIL, and Ctrl-C
    stops it. Threads that share an engine take turns. A copy or a pickle
    starts with nothing learned, and opens the same endgame file.
    """

    def __init__(
        self, threads: int | None = None, memory_mb: int | None = None,
        whole_machine: bool = False,
        endgame: str | os.PathLike[str] | None = None,
    ) -> None:
        self._handle = _core.new_engine(
            optional_int("threads", threads, 1, _core.MAX_THREADS),
            optional_int(
                "memory_mb", memory_mb, _core.MIN_MEMORY_MB, UINT32_MAX),
            whole_machine,
        )
        self._options = threads, memory_mb, whole_machine
        self._lock = threading.RLock()
        self._endgame_path: str | None = None
        if endgame is not None:
            self.open_endgame(endgame)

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
        request = _request(position, limits, values)
        with self._lock:
            return _result(_core.best(self._handle, request), values)

    def solve(
        self, position: Position, *, time_ms: int | None = None,
        nodes: int | None = None, values: bool = False, turns: bool = False,
        at_least: int | None = None, outcome: bool = False,
        checkpoint: str | os.PathLike[str] | None = None,
        certificate: str | os.PathLike[str] | None = None,
        overwrite: bool = False,
    ) -> Result:
        """Proves the margin and a perfect line.

        `values` also proves each pit's margin, and `turns` each whole turn's.
        Two questions are cheaper: `at_least` proves only the result's `holds`,
        and `outcome` only its `outcome`. If a limit comes first, what is
        unproved is None. A `checkpoint` file keeps the work for a later call.

        A `certificate` file gets the proof, for kalah-check to verify, unless
        a limit comes first. Without `overwrite` it replaces only a certificate
        whose one claim the new one is sure to include.
        """
        request = _request(position, _limits(nodes, time_ms), values)
        question = _question(at_least, outcome, values or turns)
        if turns and checkpoint is not None:
            raise KalahError("a checkpoint keeps one position, so it cannot "
                             "go with turns; solve each turn separately")
        if position.pie and (checkpoint, certificate) != (None, None):
            raise KalahError("checkpoints and certificates do not cover the "
                             "pie rule; solve the position after each opening "
                             "with with_pie(None)")
        file = (None, b"") if checkpoint is None else library_file(checkpoint)
        if certificate is None:
            return self._solve(request, question, turns, file)
        name, path = library_file(certificate)
        if file[0] and os.path.realpath(file[0]) == os.path.realpath(name):
            raise KalahError("checkpoint and certificate need separate files")
        handle = _core.open_certificate(
            (name, path), position._raw, question, overwrite)
        try:
            with self._lock:
                result = self._solve(request, question, turns, file)
                for about, lower, upper in _claims(position, result, outcome):
                    _core.certify(self._handle, handle, name, about._raw,
                                  question, lower, upper)
        except BaseException:
            _core.discard_certificate(handle)
            raise
        _core.close_certificate(handle, name)
        return result

    def _solve(
        self, request: _Request, question: tuple[int, int], turns: bool,
        checkpoint: tuple[str | None, bytes],
    ) -> Result:
        values = request[2]
        ask, bound = question
        with self._lock:
            if turns:
                found, margins = _core.solve_turns(self._handle, request)
                return _result(found, values, turns=margins)
            found = _core.solve(self._handle, request, ask, bound, checkpoint)
        return _result(
            found, values, at_least=bound if ask == _ASK_AT_LEAST else None)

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

    def build_endgame(
        self, path: str | os.PathLike[str], max_stones: int, *, pits: int = 6,
        rules: str = "standard", overwrite: bool = False,
    ) -> EndgameInfo:
        """Saves a table of exact endgames, whole or not at all.

        Without `overwrite` it replaces only a table of the same rules and pits
        with no more stones. It does not open the file.
        """
        file = library_file(path)
        table = _checked_table(max_stones, pits, rules)
        with self._lock:
            return EndgameInfo(
                **_core.build_endgame(self._handle, file, table, overwrite))

    def open_endgame(self, path: str | os.PathLike[str]) -> EndgameInfo:
        """Uses the file in later searches, in place of any earlier one."""
        with self._lock:
            info = _core.open_endgame(self._handle, library_file(path))
            self._endgame_path = os.path.abspath(path)
        return EndgameInfo(**info)

    def close_endgame(self) -> None:
        """Lets the engine search under other rules or pits again."""
        with self._lock:
            _core.close_endgame(self._handle)
            self._endgame_path = None

    def verify_endgame(self, path: str | os.PathLike[str]) -> EndgameInfo:
        """Checks every byte of a file, and raises KalahError if one is bad."""
        with self._lock:
            return EndgameInfo(
                **_core.verify_endgame(self._handle, library_file(path)))

    def clear(self) -> None:
        """Forgets all that it has learned, and frees that memory."""
        with self._lock:
            _core.clear(self._handle)

    def __reduce__(self) -> tuple[Any, ...]:
        return Engine, (*self._options, self._endgame_path)
