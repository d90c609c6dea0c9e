"""solve's certificates, verified by kalah-check."""
import subprocess

import pytest

from kalah import KalahError, Position

SMALL = Position.start(5, 3)  # a win by 6


def margins_in(path):
    run = subprocess.run(["kalah-check", path], capture_output=True,
                         check=True, text=True)
    return [line.split("the margin is ")[1]
            for line in run.stdout.splitlines()]


@pytest.mark.parametrize("asked, margins", [
    ({}, ["+6"]),
    ({"outcome": True}, ["at least +2"]),
    ({"at_least": 7}, ["at most +6"]),
    ({"values": True}, ["+6", "+12", "+14", "+6", "+4", "+4"]),
])
def test_what_was_asked_is_certified(engine, tmp_path, asked, margins):
    engine.solve(SMALL, certificate=tmp_path / "proof", **asked)
    assert margins_in(tmp_path / "proof") == margins


def test_each_turn_is_certified(engine, tmp_path):
    engine.solve(Position.start(3, 2), turns=True, certificate=tmp_path / "a")
    assert margins_in(tmp_path / "a") == ["+4", "+8", "0", "-4", "0"]


def test_a_limit_saves_nothing(engine, tmp_path):
    result = engine.solve(SMALL, nodes=9, certificate=tmp_path / "proof")
    assert result.margin is None
    assert not list(tmp_path.iterdir())


def test_other_files_are_kept(engine, tmp_path):
    path = tmp_path / "proof"
    path.write_text("3-6\n")
    with pytest.raises(FileExistsError, match="is not a certificate"):
        engine.solve(SMALL, certificate=path)
    engine.solve(SMALL, certificate=path, overwrite=True)
    with pytest.raises(FileExistsError, match="may prove what"):
        engine.solve(SMALL, outcome=True, certificate=path)
    with pytest.raises(FileNotFoundError):
        engine.solve(SMALL, certificate=tmp_path / "nowhere" / "proof")
    with pytest.raises(KalahError, match="separate files"):
        engine.solve(SMALL, certificate=path, checkpoint=path, overwrite=True)
    assert margins_in(path) == ["+6"]
    assert list(tmp_path.iterdir()) == [path]
