"""Kalah's rules, a strong player and an exact solver.

    >>> import kalah
    >>> kalah.Engine().solve(kalah.Position.start(stones=3)).margin
    2

Pits are numbered from 1, towards their owner's kalah. A margin is the final
kalah of the side to move, less the other. For NumPy, import `kalah.batch`.
"""
from ._core import RULES, VERSION, IllegalMoveError, KalahError
from .endgame import EndgameInfo, describe_endgame
from .engine import Engine, Result, Verdict
from .game import Game
from .matches import Match, Standing, match
from .players import Player, PlayerError, play, serve
from .position import NORTH, SOUTH, SWAP, Move, Position, Side

__version__ = VERSION
__all__ = [
    "NORTH",
    "RULES",
    "SOUTH",
    "SWAP",
    "EndgameInfo",
    "Engine",
    "Game",
    "IllegalMoveError",
    "KalahError",
    "Match",
    "Move",
    "Player",
    "PlayerError",
    "Position",
    "Result",
    "Side",
    "Standing",
    "Verdict",
    "describe_endgame",
    "match",
    "play",
    "serve",
]
