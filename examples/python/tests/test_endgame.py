import pickle
import signal
import threading

import pytest
from conftest import program

from kalah import Engine, KalahError, Position, describe_endgame

COVERED = Position("1,2,0,1,0,2,0/1,0,2,0,1,0,0/s")


@pytest.fixture
def table(engine, tmp_path):
    engine.build_endgame(tmp_path / "table", 10)
    return tmp_path / "table"


def test_a_file_is_as_described_and_the_program_reads_it(engine, tmp_path):
    path, kind = tmp_path / "таблица", dict(pits=4, rules="no-capture+stuck")
    info = engine.build_endgame(str(path), 9, **kind)
    assert info == describe_endgame(9, **kind) == engine.verify_endgame(path)
    assert info.file_bytes == path.stat().st_size
    [native] = program("endgame", "verify", path)
    for key in "rules", "pits", "max_stones", "positions":
        assert getattr(info, key) == native[key]
    assert (info.rules, info.pits) == ("no-capture+stuck", 4)


def test_an_open_file_saves_work_in_a_pickled_engine_too(table, monkeypatch):
    alone = Engine().solve(COVERED)
    monkeypatch.chdir(table.parent)
    engine = Engine(endgame="table")
    monkeypatch.chdir("/")
    for user in engine, pickle.loads(pickle.dumps(engine)):
        result = user.solve(COVERED)
        assert result.margin == alone.margin and result.nodes < alone.nodes


def test_other_rules_need_the_file_closed(engine, table):
    assert engine.open_endgame(table) == engine.open_endgame(table)
    with pytest.raises(KalahError, match=r"table' \(standard, 6 pits\)"):
        engine.solve(Position.start(5, 3))
    engine.close_endgame()
    for user in engine, pickle.loads(pickle.dumps(engine)):
        assert user.solve(Position.start(5, 3)).margin == 6


def test_a_build_replaces_only_what_it_covers(engine, table):
    assert engine.build_endgame(table, 11).max_stones == 11
    with pytest.raises(FileExistsError, match="more stones.*overwrite=True"):
        engine.build_endgame(table, 5)
    table.write_text("notes")
    with pytest.raises(FileExistsError, match="not an endgame file"):
        engine.build_endgame(table, 5)
    assert table.read_text() == "notes"
    engine.build_endgame(table, 5, overwrite=True)
    assert engine.verify_endgame(table).max_stones == 5


def test_a_bad_file_is_refused_by_name(engine, table):
    stored = table.read_bytes()
    table.write_bytes(stored[:-1] + bytes([stored[-1] ^ 1]))
    with pytest.raises(KalahError, match="table.*damaged"):
        engine.verify_endgame(table)
    table.write_text("3-6 2-1 5\n")
    with pytest.raises(KalahError, match="table.*not a file of this kind"):
        engine.open_endgame(table)
    table.unlink()
    with pytest.raises(FileNotFoundError, match="table"):
        Engine(endgame=table)


def test_ctrl_c_stops_a_build_and_leaves_no_file(tmp_path):
    engine = Engine(memory_mb=describe_endgame(24).build_memory_mb)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
        engine.build_endgame(tmp_path / "table", 24)
    assert list(tmp_path.iterdir()) == []
    assert engine.solve(Position.start(5, 3)).margin == 6


@pytest.mark.parametrize("error, message, stones, options", [
    (KalahError, "max_stones must be 2 to", 1, {}),
    (KalahError, "on eight pits", 33, dict(pits=8)),
    (KalahError, "avalanche on 6 pits: endgame", 9, dict(rules="avalanche")),
    (KalahError, "not in kalah.RULES", 9, dict(rules="oware")),
    (MemoryError, r"needs Engine\(memory_mb=\d+\)", 36, {}),
])
def test_errors_name_their_cause(
        engine, tmp_path, error, message, stones, options):
    with pytest.raises(error, match=message):
        engine.build_endgame(tmp_path / "table", stones, **options)
