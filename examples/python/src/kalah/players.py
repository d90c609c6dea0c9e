"""A player is a function that takes a Position and returns a move."""
from __future__ import annotations

import contextlib
import random
import re
import sys
import sysconfig
import traceback
from numbers import Integral
from pathlib import Path
from typing import Callable, Union

from ._checks import UINT32_MAX, optional_int
from ._core import MAX_LEVEL, KalahError
from .engine import Engine
from .game import Game
from .position import Move, Position

Function = Callable[[Position], Move]
Player = Union[Function, str]  # or "random", or a level such as "level 3"


class PlayerError(KalahError):
    """A function raised an exception, or returned no legal move."""

    game: Game  # from play(): the moves until then


def _name_of(player: Player) -> str:
    if isinstance(player, str):
        return player
    return str(getattr(player, "__name__", type(player).__name__))


def _function_of(
    player: Player, rng: random.Random, time_ms: int | None,
) -> Function:
    if callable(player):
        return player
    if not isinstance(player, str):
        raise TypeError("a player is a function, 'random' or a level such as "
                        f"'level 3', not {player!r}")
    if player == "random":
        return lambda position: rng.choice(position.legal_moves)
    named = re.fullmatch(r"level[ -]?([1-9])", player)
    if not named:
        raise KalahError("a player's name is 'random', or 'level 1' to "
                         f"'level {MAX_LEVEL}', not {player!r}")
    optional_int("time_ms", time_ms, 1, UINT32_MAX)
    engine, level = Engine(), int(named[1])
    return lambda position: engine.best(
        position, level=level, time_ms=time_ms, seed=rng.getrandbits(64),
    ).turn[0]


def _place_of(error: BaseException) -> traceback.FrameSummary:
    """The innermost frame in the player's own code, or else its outermost."""
    frames = traceback.extract_tb(error.__traceback__)
    outermost = frames[:2][-1]  # the first frame is _ask()
    libraries = {Path(__file__).parent, Path(sysconfig.get_path("stdlib"))}

    def is_own(frame: traceback.FrameSummary) -> bool:
        if frame.filename.startswith("<"):  # generated, or typed at a prompt
            return frame.filename == outermost.filename
        file = Path(frame.filename)
        return (libraries.isdisjoint(file.parents)
                and {"site-packages", "dist-packages"}.isdisjoint(file.parts))

    return next(filter(is_own, reversed(frames)), outermost)


def _ask(name: str, function: Function, position: Position) -> Move:
    try:
        answer = function(position)
    except (Exception, SystemExit) as error:
        place = _place_of(error)
        raise PlayerError(
            f"{name} raised {error!r} ({place.filename}, line {place.lineno})"
            f" in {position!r}") from error
    # Integral has NumPy's integers too. True would pass for pit 1.
    if (isinstance(answer, (Integral, str)) and not isinstance(answer, bool)
            and answer in position.legal_moves):
        return answer
    legal = ", ".join(map(repr, position.legal_moves))
    raise PlayerError(f"{name} returned {answer!r} in {position!r}, where the "
                      f"legal moves are {legal}")


def _seat_to_move(game: Game) -> int:
    """Where the player who is to move sat at the start."""
    return game.position.scored_for ^ game.swapped


def _play_out(start: Position, seats: list[tuple[str, Function]]) -> Game:
    game = Game(start)
    for tag, (name, _) in zip(("South", "North"), seats):
        game.set_tag(tag, name)
    while not (position := game.position).is_over:
        try:
            game.push(_ask(*seats[_seat_to_move(game)], position))
        except PlayerError as error:
            error.game = game
            raise
    return game


def play(
    south: Player, north: Player, start: Position = Position(), *,
    time_ms: int | None = None, seed: int | None = None,
) -> Game:
    """Plays one game. If a function fails, this raises PlayerError.

    `time_ms` limits each move of a level. `seed` repeats the choices of
    "random" and of the weaker levels.
    """
    rng = random.Random(seed)
    return _play_out(start, [
        (_name_of(player), _function_of(player, rng, time_ms))
        for player in (south, north)])


def serve(player: Player) -> None:
    """Plays in `kalah match`: answers each position on standard input.

    What the function prints goes to standard error.
    """
    function = _function_of(player, random.Random(), None)
    answers = sys.stdout
    with contextlib.redirect_stdout(sys.stderr):
        for line in filter(str.strip, sys.stdin):
            text, _, pie = line.partition("# pie ")
            position = Position(text, pie=pie.strip() or None)
            move = _ask(_name_of(player), function, position)
            print(move, file=answers, flush=True)
