"""A game's tree of moves, its comments and tags, and its record."""
from __future__ import annotations

import itertools
import os
from types import MappingProxyType
from typing import Mapping

from . import _core
from ._checks import expect_first_turn, expect_type, library_file, text_options
from .position import SWAP, Move, Position


class Game:
    """A starting position and a tree of moves. `str()` is its record.

    One line of the tree is current: `moves` are its moves that are played and
    not undone. A copy or a pickle has all the variations, tags and comments.
    The game has the pie rule of its start.
    """

    # The numbers, from 1, of the played moves that were already in the tree
    # when they were pushed or entered. pop() does not delete those.
    _pushed_again: frozenset[int] = frozenset()

    def __init__(self, start: Position = Position()) -> None:
        expect_type(start, Position)
        expect_first_turn(start.pie)
        self._handle = _core.new_game(start._raw)

    @classmethod
    def read(
        cls, record: str | bytes, rules: str | None = None, *,
        numbering: str = "own", pits: int | None = None,
        pie: str | None = None,
    ) -> Game:
        """From a record, or bare moves. `rules` apply if it names none.

        `pie` applies if it has neither a Pie tag nor a Format tag.
        """
        expect_first_turn(pie)
        game = cls.__new__(cls)
        options = text_options(rules, pits, numbering, pie=pie)
        game._handle = _core.read_record(record, options)
        return game

    @classmethod
    def load(
        cls, path: str | os.PathLike[str], rules: str | None = None, *,
        numbering: str = "own", pits: int | None = None,
        pie: str | None = None,
    ) -> Game:
        with open(path, "rb") as file:
            # One byte past the limit, so that a longer file is refused.
            record = file.read(_core.MAX_TEXT_BYTES + 1)
        return cls.read(record, rules, numbering=numbering, pits=pits, pie=pie)

    def save(
        self, path: str | os.PathLike[str], *, overwrite: bool = False,
    ) -> None:
        """Writes the record, whole or not at all.

        Without `overwrite` it replaces only an earlier save of this game. Any
        other file that is not empty raises FileExistsError.
        """
        _core.save_record(self._handle, library_file(path), overwrite)

    @property
    def start(self) -> Position:
        return Position._from_raw(_core.position_after(self._handle, 0))

    @property
    def position(self) -> Position:
        """The position after `moves`."""
        return Position._from_raw(_core.position_after(self._handle, -1))

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that are played and not undone."""
        return self.line[:_core.move_counts(self._handle)[0]]

    @property
    def swapped(self) -> bool:
        """Whether `moves` has a swap. Tags name the players' first seats."""
        return SWAP in self.moves

    @property
    def positions(self) -> list[Position]:
        """The start, and the position after each move."""
        return list(
            itertools.accumulate(self.moves, Position.play, initial=self.start)
        )

    def push(self, move: int | str, *, numbering: str = "own") -> None:
        """Makes a move; or plays all of a text such as "3-2 swap 4", or none.

        Where the game has another move already, it starts a variation.
        """
        played, total = _core.move_counts(self._handle)
        if isinstance(move, str) or numbering != "own":
            options = text_options(numbering=numbering)
            _core.play_text(self._handle, str(move), options)
        else:
            _core.play(self._handle, move)
        now_played, now_total = _core.move_counts(self._handle)
        last_old = now_played - (now_total - total)
        if last_old > played:
            self._pushed_again |= set(range(played + 1, last_old + 1))

    def pop(self) -> Move:
        """Takes back the last move, forgets it, and returns it.

        The move is kept if other moves follow it, or if the game had it before
        it was pushed. So a search leaves the tree as it was.
        """
        played = _core.move_counts(self._handle)[0]
        move = _core.undo(self._handle, played not in self._pushed_again)
        self._forget_undone_pushes()
        return move

    def _forget_undone_pushes(self) -> None:
        if self._pushed_again:
            self._pushed_again &= set(range(len(self.moves) + 1))

    @property
    def line(self) -> tuple[Move, ...]:
        """The current line: `moves`, and then the undone moves."""
        return _core.current_line(self._handle)

    @property
    def main_line(self) -> tuple[Move, ...]:
        return _core.main_line(self._handle)

    @property
    def branches(self) -> tuple[Move, ...]:
        """The moves made from this position; variations come last."""
        return _core.branches(self._handle)

    def seek(self, played: int) -> None:
        """Undoes or redoes moves of `line` until `played` are played."""
        _core.seek(self._handle, played)
        self._forget_undone_pushes()

    def back(self) -> Move:
        """Takes back the last move, keeps it in the tree, and returns it."""
        move = _core.undo(self._handle, False)
        self._forget_undone_pushes()
        return move

    def enter(self, pit: Move) -> None:
        """Plays one of `branches`, whose line becomes the current one."""
        _core.enter(self._handle, pit)
        self._pushed_again |= {len(self.moves)}

    def enter_main(self) -> None:
        """Goes back to the main line, where the current one left it."""
        _core.enter_main(self._handle)
        self._forget_undone_pushes()

    def promote(self) -> None:
        """Makes the current line the main line."""
        _core.promote(self._handle)

    def delete(self, pit: Move) -> None:
        """Deletes one of `branches`, and all that follows it."""
        _core.delete_branch(self._handle, pit)

    def correct(self, index: int, pit: Move) -> int:
        """Puts `pit` in place of `line[index]`; the old line stays too.

        The later moves are kept as far as they are legal. It returns how many
        were not.
        """
        from_start = index + len(self.line) if index < 0 else index
        dropped = _core.correct(self._handle, from_start, pit)
        self._pushed_again = frozenset()
        return dropped

    @property
    def comments(self) -> tuple[str, ...]:
        """The comments on the last move; before any move, on the game."""
        comments: list[str] = []
        while (
            comment := _core.comment_at(self._handle, len(comments))
        ) is not None:
            comments.append(comment)
        return tuple(comments)

    def add_comment(self, text: str) -> None:
        _core.add_comment(self._handle, text)

    def remove_comment(self, index: int) -> None:
        _core.remove_comment(self._handle, index)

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

    def remove_tag(self, name: str) -> None:
        _core.remove_tag(self._handle, name)

    def __getstate__(self) -> str:
        return str(self)

    def __setstate__(self, record: str) -> None:
        self._handle = _core.read_record(record, text_options())

    def __str__(self) -> str:
        return _core.write_record(self._handle)

    def __repr__(self) -> str:
        return f"<Game of {len(self.moves)} moves, at {self.position!r}>"

    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()
