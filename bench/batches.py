"""Times the package's batches. Its argument is the kalah program."""
from __future__ import annotations

import statistics
import subprocess
import sys
import time

import numpy as np
from numpy.typing import NDArray

import kalah
from kalah.batch import Games, label

RUNS = 5
STEPS = 4_000_000
MEMORY_MB = 4000


def random_actions(games: Games, rng: np.random.Generator) -> NDArray[np.intp]:
    draws = np.where(games.legal, rng.random(games.legal.shape), -1)
    return np.asarray(draws.argmax(axis=1))


def time_steps(start: kalah.Position, count: int) -> None:
    """Replays random games, so that choosing the moves is not timed."""
    rng = np.random.default_rng(1)
    games = Games(count, start)
    script = []
    for _ in range(STEPS // count):
        script.append(random_actions(games, rng))
        games.step(script[-1])
    rates = []
    for _ in range(RUNS):
        games.reset()
        began = time.perf_counter()
        for actions in script:
            games.step(actions)
        rates.append(count * len(script) / (time.perf_counter() - began))
    print(f"{start.pits:2} pits, {start.rules:10} {count:6} games: "
          f"{statistics.median(rates) / 1e6:5.1f} M steps a second")


def positions_with(stones: int, count: int) -> list[kalah.Position]:
    """Of each random game, the first with so many in its pits, or fewer."""
    rng = np.random.default_rng(stones)
    games = Games(count, auto_reset=False)
    found: dict[int, kalah.Position] = {}
    while len(found) < count:
        games.step(random_actions(games, rng))
        in_pits = games.boards[:, :, :-1].sum(axis=(1, 2))
        for index in np.flatnonzero(in_pits <= stones):
            if index not in found:
                found[index] = games[index]
    return [position for position in found.values() if not position.is_over]


def time_labels(program: str, stones: int, count: int, runs: int) -> None:
    """Each run starts from nothing, on one thread."""
    positions = positions_with(stones, count)
    lines = "".join(position.text + "\n" for position in positions).encode()
    command = [program, "solve", "--all", "--positions", "-", "--threads", "1",
               "--memory", str(MEMORY_MB)]
    ours, theirs = [], []
    for _ in range(runs):
        began = time.perf_counter()
        label(positions, engine=kalah.Engine(1, MEMORY_MB))
        between = time.perf_counter()
        subprocess.run(
            command, input=lines, stdout=subprocess.DEVNULL, check=True)
        ours.append(between - began)
        theirs.append(time.perf_counter() - between)
    python, native = statistics.median(ours), statistics.median(theirs)
    print(f"{len(positions):6} positions of up to {stones} stones: "
          f"{python:5.1f} s; the program {native:5.1f} s; "
          f"ratio {python / native:.2f}", flush=True)


for size in 64, 1024, 65536:
    time_steps(kalah.Position(), size)
time_steps(kalah.Position.start(rules="avalanche"), 1024)
time_steps(kalah.Position.start(12, 10), 1024)
time_labels(sys.argv[1], 20, 100_000, 3)
time_labels(sys.argv[1], 25, 100_000, 1)
time_labels(sys.argv[1], 30, 10_000, 1)
time_labels(sys.argv[1], 35, 1_000, 1)
time_labels(sys.argv[1], 40, 300, 1)
