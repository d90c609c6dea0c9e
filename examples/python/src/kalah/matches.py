"""A round robin between players, in this process."""
from __future__ import annotations

import itertools
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ._checks import checked_int, expect_type
from ._core import KalahError
from .game import Game
from .players import (
    Function, Player, PlayerError, _function_of, _name_of, _play_out,
    _seat_to_move,
)
from .position import NORTH, SOUTH, Position

_MAX_GAMES = 1_000_000
_MAX_OPENING = 1000


@dataclass
class Standing:
    name: str
    wins: int = 0
    draws: int = 0
    losses: int = 0
    forfeits: int = 0  # they are among the losses
    first_error: str | None = None  # the cause of the first of them

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2


@dataclass(frozen=True, repr=False)
class Match:
    """It prints as a table."""

    standings: list[Standing]  # the best first
    games: list[Game]  # a forfeited one has the cause in its Forfeit tag

    def __repr__(self) -> str:
        width = max(len(each.name) for each in self.standings)
        lines = [f"{'':{width}}  Points   Wins  Draws  Losses  Forfeits"]
        lines += [f"{each.name:{width}}{each.points:8.1f}{each.wins:7}"
                  f"{each.draws:7}{each.losses:8}{each.forfeits:10}"
                  for each in self.standings]
        lines += [f"First forfeit: {each.first_error}"
                  for each in self.standings if each.first_error]
        return "\n".join(lines)


def _distinct_names(players: Sequence[Player]) -> list[str]:
    names = [_name_of(player) for player in players]
    return [name if names.count(name) == 1 else f"{name} #{number}"
            for number, name in enumerate(names, 1)]


def _openings(
    start: Position, moves: int, rng: random.Random,
) -> Iterator[Position]:
    """Random moves that do not end the game. The pie rule comes after them."""
    while True:
        position = start.with_pie(None)
        for _ in range(moves):
            choices = map(position.play, position.legal_moves)
            position = rng.choice(
                [each for each in choices if not each.is_over] or [position])
        yield position.with_pie(start.pie)


def _play_and_score(
    start: Position, seats: Sequence[tuple[Standing, Function]],
) -> Game:
    scores = [standing for standing, _ in seats]
    try:
        game = _play_out(start, [(each.name, ask) for each, ask in seats])
    except PlayerError as error:
        game, loser = error.game, _seat_to_move(error.game)
        cause = str(error)
        # A tag is one line of printable text.
        game.set_tag("Forfeit", "".join(
            letter if letter.isprintable() else " " for letter in cause))
        scores[loser].forfeits += 1
        scores[loser].first_error = scores[loser].first_error or cause
    else:
        winner = game.position.winner
        if winner is None:
            scores[SOUTH].draws += 1
            scores[NORTH].draws += 1
            return game
        loser = 1 - (winner ^ game.swapped)
    scores[loser].losses += 1
    scores[1 - loser].wins += 1
    return game


def match(
    *players: Player, games: int = 100, start: Position = Position(),
    opening: int = 4, time_ms: int | None = None, seed: int | None = None,
) -> Match:
    """Plays `games` games between each two players.

    Each `opening` of random moves is played twice, with the seats exchanged,
    and every two players get the same ones. A function that raises an
    exception or returns no legal move forfeits that game. `time_ms` and `seed`
    are as for play(); `seed` repeats the openings too.
    """
    if len(players) < 2:
        raise KalahError("a match needs two players or more, each as its own "
                         f"argument; it got {len(players)}")
    expect_type(start, Position)
    if start.is_over:
        raise KalahError("a match cannot start from a finished position")
    games = checked_int("games", games, 1, _MAX_GAMES)
    opening = checked_int("opening", opening, 0, _MAX_OPENING)
    rng = random.Random(seed)
    entrants = [(Standing(name), _function_of(player, rng, time_ms))
                for name, player in zip(_distinct_names(players), players)]
    starts = list(
        itertools.islice(_openings(start, opening, rng), (games + 1) // 2))
    played = [
        _play_and_score(starts[number // 2], pair[::-1 if number % 2 else 1])
        for pair in itertools.combinations(entrants, 2)
        for number in range(games)]
    standings = [standing for standing, _ in entrants]
    return Match(sorted(standings, key=lambda each: -each.points), played)
