"""solve's turns, cheaper questions and checkpoints."""
import pickle
import subprocess
import sys

import pytest
from conftest import cases, program

from kalah import Engine, KalahError, Position

SMALL = Position.start(5, 3)  # a win by 6


def test_turns_are_those_of_the_program(engine):
    [native] = program("solve", "--pits", 5, "--stones", 3, "--turns", "--all")
    result = engine.solve(SMALL, turns=True, values=True)
    assert [("-".join(map(str, turn)), margin)
            for turn, margin in result.turns.items()
            ] == list(native["turns"].items())
    assert list(result.values.values()) == native["moves"]
    assert result.turns[result.turn] == result.margin == 6
    assert engine.solve(SMALL).turns == {}
    assert engine.solve(SMALL.play(*result.line), turns=True).turns == {}


def test_a_limit_leaves_later_turns_unproved(engine):
    whole = engine.solve(SMALL, turns=True)
    part = Engine().solve(SMALL, turns=True, nodes=whole.nodes * 3 // 4)
    assert not part.exact and list(part.turns) == list(whole.turns)
    proved = {turn: margin for turn, margin in part.turns.items()
              if margin is not None}
    assert {}.items() < proved.items() < whole.turns.items()


def test_cheaper_questions_agree_with_the_cases(engine):
    outcomes = set()
    for rules, text, value, *_ in cases("solved.tsv")[::4]:
        position, margin = Position(text, rules), int(value)
        assert engine.solve(position, at_least=margin).holds is True
        assert engine.solve(position, at_least=margin + 1).holds is False
        outcome = engine.solve(position, outcome=True).outcome
        assert outcome == ("win" if margin > 0 else
                           "loss" if margin < 0 else "draw")
        outcomes.add(outcome)
    assert outcomes == {"win", "draw", "loss"}


def test_a_cheaper_question_costs_less_and_may_be_stopped():
    whole = Engine().solve(SMALL)
    assert whole.holds is None and whole.outcome == "win"
    assert Engine().solve(SMALL, at_least=0).nodes < whole.nodes
    assert Engine().solve(SMALL, outcome=True).nodes < whole.nodes
    stopped = Engine().solve(SMALL, at_least=0, nodes=9)
    assert stopped.holds is None and stopped.outcome is None


def test_a_checkpoint_keeps_the_work(tmp_path):
    path = tmp_path / "work"
    first = Engine().solve(SMALL, checkpoint=path)
    again = Engine().solve(SMALL, checkpoint=str(path))
    assert again.margin == 6 and again.nodes < first.nodes


def test_a_checkpoints_errors_name_the_file_at_fault(engine, tmp_path):
    path, table = tmp_path / "work", tmp_path / "table"
    engine.solve(SMALL, checkpoint=path)
    with pytest.raises(KalahError, match=f"work.*another.*{SMALL.text}"):
        engine.solve(Position(), checkpoint=path)
    with pytest.raises(FileNotFoundError, match="nowhere"):
        engine.solve(SMALL, checkpoint=tmp_path / "nowhere/work")

    engine.build_endgame(table, 4)
    with pytest.raises(KalahError, match="checkpoint.*table.*not a file of"):
        engine.solve(SMALL, checkpoint=table)
    engine.open_endgame(table)
    with pytest.raises(KalahError, match="endgame file.*table.*other rules"):
        engine.solve(SMALL, checkpoint=path)
    path.write_bytes(path.read_bytes() + b"\n")
    with pytest.raises(KalahError, match="checkpoint.*work.*damaged"):
        engine.solve(Position(), checkpoint=path)


OUT_OF_MEMORY = """
import resource, sys, kalah
engine = kalah.Engine()
resource.setrlimit(resource.RLIMIT_AS, (0, 0))
try:
    engine.solve(kalah.Position(), checkpoint=sys.argv[1])
except MemoryError as error:
    print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_AS")
def test_a_lack_of_memory_is_not_blamed_on_the_checkpoint(tmp_path):
    message = subprocess.check_output(
        [sys.executable, "-c", OUT_OF_MEMORY, tmp_path / "work"], text=True)
    assert "the search failed" in message


def test_a_result_that_the_first_version_pickled_opens(engine):
    result, old = engine.solve(SMALL), Engine().solve(SMALL)
    vars(old).update(vars(result))
    del vars(old)["turns"], vars(old)["at_least"]
    assert pickle.loads(pickle.dumps(old)) == result


@pytest.mark.parametrize("error, message, options", [
    (KalahError, "give one", dict(at_least=0, outcome=True)),
    (KalahError, "need exact margins", dict(at_least=0, values=True)),
    (KalahError, "need exact margins", dict(outcome=True, turns=True)),
    (KalahError, "keeps one position", dict(checkpoint="work", turns=True)),
    (KalahError, "at_least must be -288", dict(at_least=2**32)),
    (TypeError, "at_least must be an int", dict(at_least=0.5)),
    (KalahError, "more than 100000 whole turns", dict(turns=True)),
])
def test_errors_name_their_cause(engine, error, message, options):
    with pytest.raises(error, match=message):
        engine.solve(Position.start(6, 6, rules="avalanche"), **options)
