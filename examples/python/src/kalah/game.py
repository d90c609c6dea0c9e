"""A game's moves and tags, and its record."""
from __future__ import annotations

import contextlib
import itertools
import os
import shutil
import uuid
from pathlib import Path
from types import MappingProxyType
from typing import Mapping

from . import _core
from ._checks import expect, reading
from .position import Position


class Game:
    """A starting position and the moves made from it. `str()` is its record.

    It copies and pickles, with its tags and comments.
    """

    def __init__(self, start: Position = Position()) -> None:
        expect(start, Position)
        self._handle = _core.new_game(start._raw)

    @classmethod
    def read(
        cls, record: str | bytes, rules: str | None = None, *,
        numbering: str = "own", pits: int | None = None,
    ) -> Game:
        """From a record, or bare moves. `rules` hold if it names none."""
        game = cls.__new__(cls)
        options = reading(rules, pits, numbering)
        game._handle = _core.read_record(record, options)
        return game

    @classmethod
    def load(
        cls, path: str | os.PathLike[str], rules: str | None = None, *,
        numbering: str = "own", pits: int | None = None,
    ) -> Game:
        with open(path, "rb") as file:
            # One byte too many is enough for the library to refuse.
            record = file.read(_core.MAX_TEXT_BYTES + 1)
        return cls.read(record, rules, numbering=numbering, pits=pits)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the record in place of any file, whole or not at all."""
        record = str(self).encode()
        target = Path(path).resolve()
        if target.exists() and not target.is_file():
            raise OSError(f"{path} is not a regular file")
        draft = target.with_name(f".{uuid.uuid4().hex}.part")
        try:
            draft.write_bytes(record)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(path)) from None
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()

    @property
    def start(self) -> Position:
        return Position._of(_core.position_after(self._handle, 0))

    @property
    def position(self) -> Position:
        """After the last move."""
        return Position._of(_core.position_after(self._handle, -1))

    @property
    def moves(self) -> tuple[int, ...]:
        return tuple(_core.moves_of(self._handle))

    @property
    def positions(self) -> list[Position]:
        """The start, and the position after each move."""
        return list(
            itertools.accumulate(self.moves, Position.play, initial=self.start)
        )

    def push(self, move: int | str, *, numbering: str = "own") -> None:
        """Sows a pit; or plays all of a text such as "3-6 2", or none."""
        if isinstance(move, str):
            _core.play_text(self._handle, move, reading(numbering=numbering))
        elif numbering != "own":
            self.push(str(move), numbering=numbering)
        else:
            _core.play(self._handle, move)

    def pop(self) -> int:
        """Takes back the last move, and returns it."""
        return _core.undo(self._handle)

    @property
    def tags(self) -> Mapping[str, str]:
        tags: dict[str, str] = {}
        index = 0
        while tag := _core.tag_at(self._handle, index):
            tags.setdefault(*tag)
            index += 1
        return MappingProxyType(tags)

    def set_tag(self, name: str, value: str) -> None:
        _core.set_tag(self._handle, name, value)

    def __getstate__(self) -> str:
        return str(self)

    def __setstate__(self, record: str) -> None:
        self._handle = _core.read_record(record, reading())

    def __str__(self) -> str:
        return _core.write_record(self._handle)

    def __repr__(self) -> str:
        return f"<Game of {len(self.moves)} moves, at {self.position!r}>"

    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()
