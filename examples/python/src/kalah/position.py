"""A board, its rules, and whose turn it is."""
from __future__ import annotations

import enum
import random
from typing import Any, Final, Literal, NamedTuple, Sequence, Union

from . import _core, _drawing
from ._checks import (
    PIE_NAMES, UINT64_MAX, checked_int, checked_pie, text_options,
)


class Side(enum.IntEnum):
    SOUTH = 0
    NORTH = 1


SOUTH = Side.SOUTH
NORTH = Side.NORTH
SWAP: Final = "swap"
Move = Union[int, Literal["swap"]]  # a pit's number, or SWAP
_SIDES = (SOUTH, NORTH, None)
_EVEN, _RANDOM, _FAIR = range(3)


class _Fields(NamedTuple):
    rows: tuple[tuple[int, ...], tuple[int, ...]]
    kalahs: tuple[int, int]
    rules: str
    to_move: int
    winner: int
    legal_moves: tuple[Move, ...]
    pie: int


class Position:
    """A value that never changes: it compares, hashes and pickles.

    `text` gives South's pits and kalah, then North's, then who moves. It may
    end with the name of a rule set; if not, `rules` or the standard rules
    apply. With `pits`, the board must have that width, and its rows may leave
    out their kalahs. With a `numbering` such as "0-5,7-12", the text may be
    one array, and `first` says who moves.

    With `pie`, the second player may answer the first "turn", or the first
    "move", with SWAP: the players change seats, and the same side is to move.
    """

    __slots__ = ("_raw", "_over_for_north", "_cached_fields")
    _raw: bytes
    _over_for_north: bool  # the game is over, and its text named North
    _cached_fields: _Fields | None

    def __init__(
        self,
        text: str = "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s",
        rules: str | None = None,
        *,
        pits: int | None = None,
        numbering: str = "own",
        first: Side = SOUTH,
        pie: str | None = None,
    ) -> None:
        if not isinstance(text, str):
            raise TypeError(f"a position's text is a str, not {text!r}; "
                            "use Position.start() for a new game, or "
                            "Position.of() for counts")
        raw, self._over_for_north = _core.read_position(
            text, text_options(rules, pits, numbering, first))
        self._raw = _core.with_pie(raw, checked_pie(pie))
        self._cached_fields = None

    @classmethod
    def _from_raw(cls, raw: bytes) -> Position:
        position = cls.__new__(cls)
        position._raw = raw
        position._over_for_north = False
        position._cached_fields = None
        return position

    @classmethod
    def of(
        cls, rows: Sequence[Sequence[int]], kalahs: Sequence[int] = (0, 0),
        to_move: int | None = SOUTH, rules: str = "standard", *,
        pie: str | None = None,
    ) -> Position:
        """From counts, in the form of `rows`, `kalahs` and `to_move`."""
        if len(rows) != 2 or len(kalahs) != 2:
            raise _core.KalahError(
                "there must be two rows and two kalahs, South's first")
        south, north = (
            ",".join(str(checked_int("a count", count, 0, _core.MAX_STONES))
                     for count in (*rows[side], kalahs[side]))
            for side in (SOUTH, NORTH))
        mover = ("-" if to_move is None
                 else "sn"[checked_int("to_move", to_move, 0, 1)])
        return cls(f"{south}/{north}/{mover}", rules, pits=len(rows[SOUTH]),
                   pie=pie)

    @classmethod
    def _new_start(
        cls, kind: int, pits: int, stones: int, rules: str, first: int,
        seed: int | None, pie: str | None,
    ) -> Position:
        if seed is None:
            seed = random.getrandbits(64)
        raw = _core.start(
            kind,
            checked_int("pits", pits, 1, _core.MAX_PITS),
            checked_int("stones", stones, 1, _core.MAX_STONES),
            rules,
            checked_int("first", first, 0, 1),
            checked_int("seed", seed, 0, UINT64_MAX),
        )
        return cls._from_raw(raw).with_pie(pie)

    @classmethod
    def start(
        cls, pits: int = 6, stones: int = 4, rules: str = "standard", *,
        first: Side = SOUTH, pie: str | None = None,
    ) -> Position:
        """A new game, with `stones` in every pit."""
        return cls._new_start(_EVEN, pits, stones, rules, first, 0, pie)

    @classmethod
    def random(
        cls, pits: int = 6, stones: int = 4, rules: str = "standard", *,
        first: Side = SOUTH, seed: int | None = None, pie: str | None = None,
    ) -> Position:
        """A new game, with the same stones spread unevenly."""
        return cls._new_start(_RANDOM, pits, stones, rules, first, seed, pie)

    @classmethod
    def fair(
        cls, pits: int = 6, stones: int = 4, rules: str = "standard", *,
        first: Side = SOUTH, seed: int | None = None, pie: str | None = None,
    ) -> Position:
        """A random start within 2 stones of a draw, proved or estimated."""
        return cls._new_start(_FAIR, pits, stones, rules, first, seed, pie)

    def _fields(self) -> _Fields:
        if self._cached_fields is None:
            self._cached_fields = _Fields(*_core.describe(self._raw))
        return self._cached_fields

    @property
    def text(self) -> str:
        """In the usual notation, without its rules or the pie rule."""
        return _core.write_position(self._raw)

    @property
    def rules(self) -> str:
        return self._fields().rules

    @property
    def pie(self) -> str | None:
        """How the pie rule stands.

        It is "turn" or "move" while the first player opens, "offered" while
        the second may swap, and otherwise None.
        """
        return PIE_NAMES[self._fields().pie]

    def with_pie(self, pie: str | None) -> Position:
        """The same board, with another value of `pie`."""
        position = self._from_raw(_core.with_pie(self._raw, checked_pie(pie)))
        position._over_for_north = self._over_for_north
        return position

    @property
    def pits(self) -> int:
        """The number of pits in a row."""
        return len(self.rows[SOUTH])

    @property
    def rows(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The stones in each pit: `rows[side][pit - 1]`."""
        return self._fields().rows

    @property
    def kalahs(self) -> tuple[int, int]:
        return self._fields().kalahs

    @property
    def to_move(self) -> Side | None:
        """The same side after an extra turn; None once the game is over."""
        return _SIDES[self._fields().to_move]

    @property
    def scored_for(self) -> Side:
        """Whose margin a search gives: the mover's.

        For a finished game it is South's, unless the text named North.
        """
        return NORTH if self._over_for_north else self.to_move or SOUTH

    @property
    def is_over(self) -> bool:
        return self.to_move is None

    @property
    def winner(self) -> Side | None:
        """Known as soon as it is certain. None until then, or for a draw."""
        return _SIDES[self._fields().winner]

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """The pits that may be sown, and last SWAP if it is on offer."""
        return self._fields().legal_moves

    def play(self, *moves: Move) -> Position:
        """The position after these moves, one after another."""
        raw = self._raw
        for move in moves:
            raw = _core.move(raw, move)
        return self._from_raw(raw)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self._raw == other._raw
                and self._over_for_north == other._over_for_north)

    def __hash__(self) -> int:
        return hash(self._raw)

    def _exact_text(self) -> str:
        return self.text[:-1] + "n" if self._over_for_north else self.text

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self._exact_text(), self.rules, self.pits, self.pie)

    def __repr__(self) -> str:
        try:
            Position(self.text, self.rules)
            width = ""
        except _core.KalahError:  # the text alone leaves the width ambiguous
            width = f", pits={self.pits}"
        pie = f", pie={self.pie!r}" if self.pie else ""
        return f"Position({self._exact_text()!r}, {self.rules!r}{width}{pie})"

    def __str__(self) -> str:
        return _drawing.as_text(self)

    def _repr_svg_(self) -> str:
        return _drawing.as_svg(self)


# Pickles name this function. They hold text, since the struct may change.
def _unpickle(
    text: str, rules: str, pits: int, pie: str | None = None,
) -> Position:
    return Position(text, rules, pits=pits, pie=pie)
