import os
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import cases, program

from kalah import Engine, Game, KalahError, Position
from kalah.batch import label

ENDLESS = Position.start(12, 10)
MANY_TURNS = Position.start(rules="avalanche")


def test_it_solves():
    start = Position.start(stones=3)
    result = Engine().solve(start)
    assert result.margin == 2 and result.exact and result.values == {}
    south, north = start.play(*result.line).kalahs
    assert south - north == 2
    assert Engine().solve(start.play(*result.line)).move is None


def test_values_are_those_of_the_cases(engine):
    rows = cases("solved.tsv") + cases("ending-solved.tsv")
    assert len(rows) > 200
    for rules, text, margin, values, *_ in rows:
        result = engine.solve(Position(text, rules), values=True)
        assert result.margin == int(margin)
        assert list(result.values.values()) == [
            None if value == "-" else int(value) for value in values.split()
        ]


def test_what_is_unproved_is_none(engine):
    position = ENDLESS.play(3)
    result = engine.solve(position, nodes=1000, values=True)
    assert result.margin is None and not result.exact
    assert set(result.values.values()) == {None}
    assert result.move in position.legal_moves

    values = engine.best(position, nodes=1000, values=True).values
    assert [pit for pit in values if values[pit] is None] == [3]


def test_levels_are_those_of_the_program(engine):
    moves = set()
    for seed in range(10):
        [native] = program("best", "--level", 2, "--seed", seed)
        turn = engine.best(Position(), level=2, seed=seed).turn
        assert "-".join(map(str, turn)) == native["turn"]
        moves.add(turn)
    assert len(moves) > 1


def test_a_review_is_that_of_the_program(engine, tmp_path):
    game = Game(Position.start(4, 3))
    while not game.position.is_over:
        game.push(game.position.legal_moves[0])
    game.save(tmp_path / "game")
    native = program("review", tmp_path / "game")
    verdicts = engine.review(game)
    assert [(v.side.name.lower(), v.move, v.loss, v.margin, v.grade)
            for v in verdicts] == [
        (v["side"], v["move"], v["loss"], v["margin"], v["grade"])
        for v in native]
    faults = [verdict for verdict in verdicts if verdict.loss]
    assert faults and all(v.better[0] == v.best for v in faults)
    assert engine.review(Game()) == []


def test_a_cleared_or_pickled_engine_is_as_new(engine):
    start = Position.start(5, 3)
    nodes = engine.solve(start).nodes
    assert engine.solve(start).nodes < nodes
    assert pickle.loads(pickle.dumps(engine)).solve(start).nodes == nodes
    engine.clear()
    assert engine.solve(start).nodes == nodes


def long_game():
    game = Game(ENDLESS)
    for _ in range(20):
        game.push(game.position.legal_moves[0])
    return game


# The signal comes from a thread of Python's, which needs the GIL to send it.
@pytest.mark.parametrize("work", [
    lambda engine: engine.solve(ENDLESS),
    lambda engine: engine.solve(MANY_TURNS, turns=True),
    lambda engine: engine.best(ENDLESS, time_ms=10**9),
    lambda engine: engine.review(long_game(), time_ms=10**9),
    lambda engine: label([ENDLESS], engine=engine),
    lambda engine: label([ENDLESS] * 10**6, nodes=20_000, engine=engine),
])
def test_ctrl_c_stops_a_search_and_leaves_the_engine_whole(work):
    engine = Engine(threads=2, memory_mb=64)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(1, signal.raise_signal, [signal.SIGINT]).start()
        work(engine)
    assert engine.solve(Position.start(stones=3)).margin == 2


def test_a_signals_handler_cannot_reenter_the_engine(engine):
    signal.signal(signal.SIGUSR1, lambda *_: engine.clear())
    with pytest.raises(RuntimeError, match="middle of a search"):
        threading.Timer(0.5, signal.raise_signal, [signal.SIGUSR1]).start()
        engine.solve(ENDLESS)


# The slow finalizer keeps the interpreter exiting while the search reports.
DAEMON = """
import threading, time, kalah
class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(1)
slow = Slow()
endless = kalah.Position.start(12, 10)
for _ in range(12):
    engine = kalah.Engine(threads=2, memory_mb=32)
    threading.Thread(target=engine.solve, args=[endless], daemon=True).start()
time.sleep(2)
"""


def test_the_interpreter_may_exit_while_daemon_threads_search():
    assert subprocess.run([sys.executable, "-c", DAEMON]).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="it counts in /proc")
@pytest.mark.parametrize("whole_machine", [False, True])
def test_only_an_option_takes_the_whole_machine(whole_machine):
    engine = Engine(whole_machine=whole_machine)
    search = threading.Thread(
        target=lambda: engine.best(ENDLESS, nodes=5_000_000))
    before = most = len(os.listdir("/proc/self/task"))
    search.start()
    while search.is_alive():
        most = max(most, len(os.listdir("/proc/self/task")))
    has_cores = len(os.sched_getaffinity(0)) > 1
    assert (most > before + 1) == (whole_machine and has_cores)


def test_threads_may_share_an_engine(engine):
    starts = [Position.random(4, 4, seed=seed) for seed in range(40)]
    with ThreadPoolExecutor(4) as pool:
        shared = [result.margin for result in pool.map(engine.solve, starts)]
    assert shared == [Engine().solve(start).margin for start in starts]


@pytest.mark.parametrize("error, message, attempt", [
    (KalahError, "level must be 1 to 9", lambda e: e.best(ENDLESS, level=10)),
    (KalahError, "time_ms must", lambda e: e.solve(ENDLESS, time_ms=0)),
    (KalahError, "nodes must", lambda e: e.solve(ENDLESS, nodes=2**64)),
    (TypeError, "time_ms must", lambda e: e.solve(ENDLESS, time_ms=0.5)),
    (TypeError, "Position, not Game", lambda e: e.best(Game())),
    (TypeError, "Game, not Position", lambda e: e.review(ENDLESS)),
    (KalahError, "memory_mb must be 8", lambda e: Engine(memory_mb=1)),
])
def test_errors_name_their_cause(engine, error, message, attempt):
    with pytest.raises(error, match=message):
        attempt(engine)
