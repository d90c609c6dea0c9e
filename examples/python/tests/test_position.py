import copy
import pickle
from xml.etree import ElementTree

import pytest
from conftest import cases, program

import kalah
from kalah import NORTH, SOUTH, IllegalMoveError, KalahError, Position


def test_moves_are_those_of_the_cases():
    rows = cases("moves.tsv")
    assert len(rows) > 40
    for _, rules, before, pit, after in rows:
        assert Position(before, rules).play(int(pit)).text == after


def test_its_parts():
    position = Position.start(3, 2, "no-capture").play(2)
    assert position.rows == ((2, 0, 3), (2, 2, 2))
    assert position.kalahs == (1, 0)
    assert position.to_move is SOUTH
    assert position.legal_moves == (1, 3)
    assert (position.pits, position.rules) == (3, "no-capture")
    assert (position.winner, position.is_over) == (None, False)

    end = Position("0,1,0/2,2,0/s").play(2)
    assert (end.to_move, end.winner, end.legal_moves) == (None, NORTH, ())


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", kalah.RULES)
@pytest.mark.parametrize("pits", [1, 5, 12])
def test_it_is_a_value(rules, pits):
    position = Position.random(pits, 3, rules, seed=1)
    seen = set()
    while True:
        same = [pickle.loads(pickle.dumps(position)), copy.deepcopy(position),
                Position(position.text, rules, pits=pits),
                Position(f"{position.text} {rules}"), eval(repr(position))]
        assert {position, *same} == {position}
        assert position not in seen
        seen.add(position)
        if position.is_over:
            break
        position = position.play(position.legal_moves[-1])


def test_rules_tell_positions_apart():
    assert Position() == Position.start() == eval(repr(Position()))
    assert Position() != Position.start(rules="avalanche")
    assert Position() != Position().text
    with pytest.raises(AttributeError):
        Position().to_move = NORTH


def test_a_pickle_of_the_first_version_opens():
    stored = (b"ckalah.position\n_unpickle\n(V1,2,0/3,4,5/n\n"
              b"Vavalanche\nI2\ntR.")
    assert pickle.loads(stored) == Position("1,2,0/3,4,5/n", "avalanche")


def test_starts_are_those_of_the_program():
    for kind in "random", "fair":
        [shown] = program("apply", "--start", kind, "--seed", 7)
        assert getattr(Position, kind)(seed=7).text == shown["position"]
    assert len({Position.random() for _ in range(5)}) > 1
    assert abs(kalah.Engine().solve(Position.fair(1, 2, seed=1)).margin) == 2
    with pytest.raises(KalahError, match="no start within 2 stones of a draw"):
        Position.fair(12, 10, "avalanche", seed=1)


def test_it_draws_itself():
    position = Position("1,2,13/4,100,6/n")
    assert str(position).splitlines() == [
        "        2    1  North",
        "     [100][  4]",
        "[  6]          [ 13]",
        "     [  1][  2]",
        "        1    2  South",
        "North to move (standard)",
    ]
    picture = ElementTree.fromstring(position._repr_svg_())
    counts = sorted((int(text.get("y")), float(text.get("x")), text.text)
                    for text in picture if text.get("font-size") == "15")
    assert [text for _, _, text in counts] == "100 4 6 1 2 13".split()


@pytest.mark.parametrize("error, message, attempt", [
    (IllegalMoveError, "pit 3: .*empty", lambda: Position().play(3, 3)),
    (IllegalMoveError, "pit 0: no such pit", lambda: Position().play(0)),
    (IllegalMoveError, "pit 257", lambda: Position().play(257)),
    (IllegalMoveError, "over", lambda: Position("0,1/0,1/-").play(1)),
    (TypeError, "not 1.0", lambda: Position().play(1.0)),
    (TypeError, "use Position.start", lambda: Position(6, 4)),
    (KalahError, "rows", lambda: Position("3,3,0/3,0/s")),
    (KalahError, "not UTF-8", lambda: Position("1,0/1,0/s\0")),
    (KalahError, "kalah.RULES", lambda: Position.start(rules="oware")),
    (TypeError, "string", lambda: Position.start(rules=0)),
    (KalahError, "pits must be 1 to 12", lambda: Position.start(13)),
    (KalahError, "288", lambda: Position.start(12, 13)),
    (KalahError, "seed must", lambda: Position.random(seed=-1)),
])
def test_errors_name_their_cause(error, message, attempt):
    with pytest.raises(error, match=message) as raised:
        attempt()
    assert type(pickle.loads(pickle.dumps(raised.value))) is error


def test_ambiguous_text_is_refused():
    with pytest.raises(KalahError, match="kalahs.*give the width as pits="):
        Position("4,4,4,4,4,4/4,4,4,4,4,4/s")
    assert Position("4,4,4,4,4,4/4,4,4,4,4,4/s", pits=6) == Position()
    with pytest.raises(KalahError, match="standard was asked for"):
        Position("1,0/1,0/s avalanche", "standard")
    array = str([4, 4, 0, 5, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0])
    with pytest.raises(KalahError, match="0-5,7-12; give .* numbering="):
        Position(array)
    assert Position(array, numbering="0-5,7-12") == Position().play(3)
    assert Position(array, numbering="0-5,7-12", first=NORTH).to_move == NORTH


@pytest.mark.parametrize("side, margin", [("n", 4), ("s", -4), ("-", -4)])
def test_a_finished_game_is_scored_for_the_side_named(engine, side, margin):
    read = Position(f"0,0,1/2,3,0/{side}")
    for position in read, pickle.loads(pickle.dumps(read)), eval(repr(read)):
        assert engine.solve(position).margin == margin
        assert (position.scored_for == NORTH) == (side == "n")


def test_a_position_from_counts():
    played = Position.start(5, 2, "avalanche").play(1)
    assert Position.of(
        played.rows, played.kalahs, played.to_move, played.rules) == played
    assert Position.of([[4] * 6, [4] * 6]) == Position()
    assert Position.of([[0], [0]], [1, 2], None).winner == 1
    for rows, cause in [
        ([[1, 2], [1]], "differ"), ([[1, -1], [1, 1]], "0 to 288"),
        ([[1, 1]], "two rows"), ([[200], [200]], "288"),
    ]:
        with pytest.raises(KalahError, match=cause):
            Position.of(rows)
