import pickle

import numpy as np
import pytest

import kalah
from kalah import IllegalMoveError, KalahError, Position, _core
from kalah.batch import Games, label


def random_actions(games, rng):
    return np.where(games.legal, rng.random(games.legal.shape), -1).argmax(1)


def board_of(position):
    mover = position.to_move or 0
    return [[*position.rows[side], position.kalahs[side]]
            for side in (mover, 1 - mover)]


@pytest.mark.parametrize("rules", kalah.RULES)
@pytest.mark.parametrize("pits, stones", [(1, 3), (6, 4), (12, 12)])
@pytest.mark.parametrize("auto_reset", [True, False])
def test_a_batch_steps_as_its_positions_do(rules, pits, stones, auto_reset):
    starts = [Position.random(pits, stones, rules, seed=seed, first=seed % 2)
              for seed in range(4)]
    games = Games(4, starts, auto_reset=auto_reset)
    positions, rng, ended = list(starts), np.random.default_rng(1), 0
    while ended < 4:
        actions = random_actions(games, rng)
        step = games.step(actions)
        for i, before in enumerate(positions):
            after = before if before.is_over else before.play(actions[i] + 1)
            margin = 0
            if after.is_over and not before.is_over:
                ended += 1
                mover = before.to_move
                margin = after.kalahs[mover] - after.kalahs[1 - mover]
            assert [column[i] for column in step] == [
                np.sign(margin), margin, after.is_over]
            positions[i] = starts[i] if auto_reset and after.is_over else after
        assert list(games) == positions
        assert games.boards.tolist() == list(map(board_of, positions))
        assert games.to_move.tolist() == [
            -1 if p.is_over else p.to_move for p in positions]
        assert [tuple(np.flatnonzero(row) + 1) for row in games.legal] == [
            p.legal_moves for p in positions]


def test_reset_and_what_was_kept():
    games = Games(3)
    first = games.boards
    games.step(np.array([[0, 9], [1, 9], [2, 9]], ">i2")[:, 0])
    assert (first[:, :, :-1] == 4).all()
    games.reset([False, True, False])
    assert list(games) == [Position().play(1), Position(), Position().play(3)]
    copied = pickle.loads(pickle.dumps(games))
    games.reset(np.arange(3) == 0)
    assert games[0] == Position() != games[-1]
    games.reset()
    assert set(games) == {Position()} and copied[0] == Position().play(1)


def test_boards_are_bytes_unless_a_count_may_not_fit():
    assert Games(1).boards.dtype == np.uint8
    start = Position("1,1,280/1,1,0/s standard")
    games = pickle.loads(pickle.dumps(Games(2, start)))
    games.step([1, 1])
    assert games.boards.dtype == np.uint16
    assert games.boards[0].tolist() == [[1, 0, 281], [1, 1, 0]]
    assert games[1] == start.play(2)


@pytest.mark.parametrize("error, message, actions", [
    (IllegalMoveError, "game 1, action 2: .*empty", [0, 2]),
    (IllegalMoveError, "game 1, action 6: no such pit", [0, 6]),
    (IllegalMoveError, "action -1", [0, -1]),
    (IllegalMoveError, "action 4294967296", [0, 2**32]),
    (KalahError, r"shape \(2,\), not \(3,\)", [0, 0, 0]),
    (KalahError, "shape", [[0], [0]]),
    (KalahError, "shape", 0),
    (TypeError, "integers, not float64", [0.0, 1.0]),
    (TypeError, "integers, not bool", [True, False]),
    (TypeError, "integers", None),
])
def test_a_bad_step_moves_no_game(error, message, actions):
    games = Games(2, Position().play(3))
    with pytest.raises(error, match=message):
        games.step(actions)
    assert set(games) == {Position().play(3)}


@pytest.mark.parametrize("rules", kalah.RULES)
def test_labels_are_the_solvers_values(engine, rules):
    games = Games(40, Position.start(4, 2, rules), auto_reset=False)
    rng = np.random.default_rng(2)
    while (games.to_move >= 0).all():
        games.step(random_actions(games, rng))
    expected = np.array([
        list(engine.solve(position, values=True).values.values())
        for position in games], float)
    assert np.isnan(expected[~games.legal]).all()
    wide = np.asfortranarray(games.boards, np.int64)
    for values, proved in label(games), label(list(games)), label(wide, rules):
        np.testing.assert_array_equal(values, expected)
        assert proved.all()


def test_labels_mark_what_was_not_proved():
    easy = Position("0,0,0,0,2,1,20/0,0,0,0,0,1,24/s")
    values, proved = label([Position(), easy], nodes=5000)
    assert proved.tolist() == [False, True]
    assert np.isnan(values).tolist() == [[True] * 6, [True] * 4 + [False] * 2]
    assert label(np.zeros((0, 2, 7), int), "standard").values.shape == (0, 6)


def boards(shape, count=1):
    return lambda: label(np.full(shape, count), "standard")


@pytest.mark.parametrize("error, message, attempt", [
    (KalahError, "shape", boards((2, 7))),
    (KalahError, "shape", boards((1, 3, 7))),
    (KalahError, "1 to 12 pits", boards((1, 2, 14))),
    (KalahError, "1 to 12 pits", boards((1, 2, 0))),
    (KalahError, "0 to 288", boards((1, 2, 7), -1)),
    (KalahError, "0 to 288", boards((1, 2, 7), 65537)),
    (KalahError, "board 0: .*288", boards((1, 2, 7), 21)),
    (TypeError, "integers", boards((1, 2, 7), 1.0)),
    (KalahError, "ended", lambda: label([[[0, 1], [1, 1]]], "standard")),
    (TypeError, "their rules", lambda: label(Games(1).boards)),
    (TypeError, "their own", lambda: label([Position()], "standard")),
    (KalahError, "one width", lambda: label([Position(), Position.start(5)])),
    (KalahError, "count must", lambda: Games(0)),
    (KalahError, "cannot have 1 starts", lambda: Games(2, [Position()])),
    (KalahError, "finished", lambda: Games(1, Position("0,1/0,1/-"))),
    (TypeError, "Position, not str", lambda: Games(1, "4,0/4,0/s")),
    (TypeError, "booleans", lambda: Games(2).reset([0, 1])),
    (KalahError, "mask must have", lambda: Games(2).reset([True])),
])
def test_errors_name_their_cause(error, message, attempt):
    with pytest.raises(error, match=message):
        attempt()


def test_the_extension_checks_sizes_itself():
    games = Games(2)
    with pytest.raises(ValueError, match="wrong size"):
        _core.observe(6, games._state, games.boards[:1], games.legal,
                      games.to_move)
    with pytest.raises(TypeError, match="not a position"):
        _core.describe(b"\xff" * _core.POSITION_BYTES)
