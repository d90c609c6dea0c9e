"""Many games at once, as NumPy arrays that are looped over in C.

A board has the shape (2, pits + 1): the mover's row and then the other, each
with its kalah last. Actions and columns count from 0: action 0 sows pit 1.
"""
from __future__ import annotations

import operator
from typing import Any, Iterable, Iterator, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._checks import UINT32_MAX, checked_int, expect_type
from ._core import KalahError
from .engine import Engine, _limits
from .position import Position

__all__ = ["Games", "Labels", "Step", "label"]


class Step(NamedTuple):
    """For each game, as the player who just moved sees it."""

    reward: NDArray[np.float32]  # if the game ended, 1, 0 or -1; otherwise 0
    margin: NDArray[np.int16]  # if it ended, the final margin; otherwise 0
    done: NDArray[np.bool_]


class Labels(NamedTuple):
    # The mover's final margin after each pit; NaN if illegal or unproved.
    values: NDArray[np.float32]
    proved: NDArray[np.bool_]  # whether every legal pit has its value


def _integers(name: str, given: Any) -> NDArray[Any]:
    array = np.asarray(given)
    if array.size and array.dtype.kind not in "iu":
        raise TypeError(f"{name} must be integers, not {array.dtype}")
    return array


def _pack_positions(
    positions: Iterable[Position],
) -> tuple[NDArray[np.uint8], int, str]:
    """Gives their bytes, and the pits and rules that they must share."""
    listed = list(positions)
    for position in listed:
        expect_type(position, Position)
        if position.pie:
            raise KalahError("a batch has no pie rule; give each position as "
                             "position.with_pie(None)")
    kinds = {(position.pits, position.rules) for position in listed}
    if len(kinds) != 1:
        raise KalahError("a batch needs positions of one width and rule set, "
                         f"not {sorted(kinds)}")
    packed = np.frombuffer(b"".join(p._raw for p in listed), np.uint8)
    return (packed.reshape(len(listed), -1), *kinds.pop())


def _pack_boards(given: Any, rules: str) -> tuple[NDArray[np.uint8], int]:
    if isinstance(next(iter(given), None), Position):
        raise TypeError("rules are for boards: positions hold their own")
    boards = _integers("boards", given)
    if boards.ndim != 3 or boards.shape[1] != 2:
        raise KalahError(
            f"boards must have the shape (n, 2, pits + 1), not {boards.shape}")
    if boards.size and (boards.min() < 0 or boards.max() > _core.MAX_STONES):
        raise KalahError(f"counts must be 0 to {_core.MAX_STONES}")
    pits = boards.shape[2] - 1
    packed = np.empty((len(boards), _core.POSITION_BYTES), np.uint8)
    _core.pack(pits, rules, np.ascontiguousarray(boards, np.uint16), packed)
    return packed, pits


def _to_fields(packed: NDArray[np.uint8]) -> NDArray[np.uint16]:
    """For pickles: a number for each field of a C position, which ends in
    two bytes. That depends on neither byte order nor the size of a count."""
    return np.hstack([packed.view(np.uint16)[:, :-1], packed[:, -2:]])


def _from_fields(fields: NDArray[Any]) -> NDArray[np.uint8]:
    counts = np.ascontiguousarray(fields[:, :-2], np.uint16)
    return np.ascontiguousarray(
        np.hstack([counts.view(np.uint8), fields[:, -2:]]), np.uint8)


class Games:
    """`count` games in step, from one start or from one each.

    With `auto_reset`, a game that ends is at once back at its start. Without,
    it ignores its actions until `reset()`. Each step makes new arrays, so
    those of earlier steps can be kept.
    """

    # (count, 2, pits + 1): uint8, or uint16 if a start has over 255 stones
    boards: NDArray[np.unsignedinteger[Any]]
    legal: NDArray[np.bool_]  # (count, pits)
    to_move: NDArray[np.int8]  # 0 for South, 1 for North, -1 once it is over

    def __init__(
        self, count: int, start: Position | Iterable[Position] = Position(),
        *, auto_reset: bool = True,
    ) -> None:
        count = checked_int("count", count, 1, UINT32_MAX)
        if isinstance(start, Position):
            starts, self._pits, self._rules = _pack_positions([start])
            starts = np.repeat(starts, count, axis=0)
        else:
            starts, self._pits, self._rules = _pack_positions(start)
        if len(starts) != count:
            raise KalahError(f"{count} games cannot have {len(starts)} starts")
        self._starts = starts
        self._auto_reset = auto_reset
        self._move_to(starts, np.dtype(np.uint16))
        if self.boards.sum(axis=(1, 2)).max() <= 255:
            self.boards = self.boards.astype(np.uint8)
        if (self.to_move < 0).any():
            raise KalahError("a game cannot start from a finished position")

    def _move_to(self, state: NDArray[np.uint8], dtype: np.dtype[Any]) -> None:
        boards = np.empty((len(state), 2, self._pits + 1), np.uint16)
        legal = np.empty((len(state), self._pits), np.bool_)
        to_move = np.empty(len(state), np.int8)
        _core.observe(self._pits, state, boards, legal, to_move)
        self._state = state
        self.boards = boards.astype(dtype, copy=False)
        self.legal, self.to_move = legal, to_move

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_starts": _to_fields(self._starts),
                "_state": _to_fields(self._state)}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved, _starts=_from_fields(saved["_starts"]),
                          _state=_from_fields(saved["_state"]))

    def _expect_one_each(self, name: str, array: NDArray[Any]) -> None:
        if array.shape != (len(self),):
            raise KalahError(f"{name} must have the shape ({len(self)},), "
                             f"not {array.shape}")

    @property
    def rules(self) -> str:
        return self._rules

    def step(self, actions: ArrayLike) -> Step:
        """Makes a move in every game; or if any is illegal, in none."""
        given = _integers("actions", actions)
        self._expect_one_each("actions", given)
        after = np.empty_like(self._state)
        margin = np.empty(len(self), np.int16)
        done = np.empty(len(self), np.bool_)
        _core.step(self._state, self._starts, self._auto_reset,
                   np.require(given, np.int64, ["C", "A"]), after, margin,
                   done)
        self._move_to(after, self.boards.dtype)
        return Step(np.sign(margin).astype(np.float32), margin, done)

    def reset(self, mask: ArrayLike | None = None) -> None:
        """Starts all the games again, or those where `mask` is True."""
        chosen = np.full(len(self), True) if mask is None else np.asarray(mask)
        if chosen.dtype != np.bool_:
            raise TypeError(f"mask must be booleans, not {chosen.dtype}")
        self._expect_one_each("mask", chosen)
        self._move_to(np.where(chosen[:, None], self._starts, self._state),
                      self.boards.dtype)

    def __len__(self) -> int:
        return len(self._state)

    def __getitem__(self, index: int) -> Position:
        return Position._from_raw(self._state[operator.index(index)].tobytes())

    def __iter__(self) -> Iterator[Position]:
        return (Position._from_raw(row.tobytes()) for row in self._state)


def label(
    positions: Games | Iterable[Position] | ArrayLike,
    rules: str | None = None, *, time_ms: int | None = None,
    nodes: int | None = None, engine: Engine | None = None,
) -> Labels:
    """Proves the value of each pit, within the limits for each position.

    It takes `Games`, positions, or an array of boards with their `rules`.
    """
    limits = _limits(nodes, time_ms)
    engine = Engine() if engine is None else engine
    expect_type(engine, Engine)
    given: Any = positions
    if rules is not None:
        packed, pits = _pack_boards(given, rules)
    elif isinstance(given, Games):
        packed, pits = given._state, given._pits
    elif isinstance(given, np.ndarray) and given.dtype != object:
        raise TypeError("boards need their rules: label(boards, 'standard')")
    else:
        packed, pits, _ = _pack_positions(given)
    values = np.empty((len(packed), pits), np.float32)
    proved = np.empty(len(packed), np.bool_)
    with engine._lock:
        _core.label(engine._handle, limits, pits, packed, values, proved)
    return Labels(values, proved)
