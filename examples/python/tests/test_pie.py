import functools
import pickle

import pytest

from kalah import (
    NORTH, SOUTH, SWAP, Game, IllegalMoveError, KalahError, Position,
)
from kalah.batch import Games, label

START = Position.start(pie="turn")
OFFERED = START.play(3, 2)


@functools.cache
def minimax(position):
    """The margin of the player to move, from play() alone."""
    def margin_after(move):
        after, mover = position.play(move), position.to_move
        if after.is_over:
            return after.kalahs[mover] - after.kalahs[1 - mover]
        moves_again = after.to_move == mover and move != SWAP
        return minimax(after) if moves_again else -minimax(after)
    return max(map(margin_after, position.legal_moves))


def test_a_swap_is_on_offer_once():
    assert [START.play(*moves).pie for moves in [(), (3,), (3, 2), (3, 2, 1)]
            ] == ["turn", "turn", "offered", None]
    assert OFFERED.legal_moves == (1, 2, 3, 4, 5, 6, "swap")
    assert OFFERED.play(SWAP) == Position().play(3, 2) != OFFERED
    assert str(OFFERED).endswith("North to move, or swap (standard)")


def test_under_pie_move_the_first_move_earns_no_extra_turn():
    after = Position.start(pie="move").play(3)
    assert (after.to_move, after.pie) == (NORTH, "offered")


@pytest.mark.parametrize("position", [
    START, OFFERED, Position.random(5, 2, "avalanche", seed=1, pie="move"),
    Position.of([[1, 2], [2, 1]], pie="turn"), Position.start(12, 12),
])
def test_a_position_keeps_its_rule(position):
    assert pickle.loads(pickle.dumps(position)) == position
    assert eval(repr(position)) == position


def test_a_game_with_a_swap():
    game = Game(START)
    for move in 3, 2, SWAP, 4:
        game.push(move)
    game.seek(2)
    assert game.position == OFFERED and not game.swapped
    game.push(1)
    assert game.back() == 1 and game.branches == ("swap", 1)
    game.enter(SWAP)
    assert game.swapped and game.main_line == (3, 2, "swap", 4)
    assert game.positions[-1] == game.position
    assert '[Pie "turn"]' in str(game) and "3-2 swap (1) 4" in str(game)
    for same in Game.read(str(game)), pickle.loads(pickle.dumps(game)):
        assert (same.start, same.moves) == (START, (3, 2, "swap"))
    assert game.correct(1, 1) == 0 and game.line == (3, 1, "swap", 4)
    assert Game.read("3-2 swap", pie="turn").pop() == SWAP


@pytest.mark.parametrize("pie", ["turn", "move"])
@pytest.mark.parametrize("rules", ["standard", "no-capture+stuck"])
def test_searches_agree_with_minimax(engine, pie, rules):
    start = Position.start(3, 2, rules, pie=pie)
    for position in start, *map(start.play, start.legal_moves):
        margin = minimax(position)
        solved = engine.solve(position, values=True, turns=True)
        assert solved.margin == margin == solved.values[solved.move]
        assert solved.turns[solved.turn] == margin
        assert position.play(*solved.line).is_over
        assert engine.best(position).score == margin
        assert engine.solve(position, at_least=margin).holds is True
        assert engine.solve(position, at_least=margin + 1).holds is False


def test_kalah_6_4_is_fair_by_one_turn(engine):
    turns = engine.solve(START, turns=True).turns
    assert {turn: margin for turn, margin in turns.items() if margin >= 0
            } == {(3, 2): 0}
    assert engine.solve(START.with_pie("move")).margin == -2


def test_the_player_swaps_after_a_strong_opening(engine):
    result = engine.best(START.play(3, 6), values=True)
    assert (result.turn, result.values[SWAP]) == (("swap",), 8)
    assert SWAP not in engine.best(START, values=True, nodes=1000).values


def test_a_review_follows_each_player(engine):
    start = Position.start(3, 2, pie="turn")
    game = Game(start)
    game.push("2-3 swap")
    taken = engine.review(game)
    assert [(each.side, each.move, each.changes_seat) for each in taken] == [
        (SOUTH, 2, True), (SOUTH, 3, True), (NORTH, "swap", True)]
    game.pop()
    game.push(1)
    missed = engine.review(game)[2]
    assert (missed.best, missed.better) == ("swap", ("swap",))
    assert missed.margin == minimax(start.play(2, 3)) and missed.loss > 0
    assert not missed.changes_seat


@pytest.mark.parametrize("error, message, act", [
    (IllegalMoveError, "swap: no swap is on offer", lambda: START.play(SWAP)),
    (IllegalMoveError, "pit 13: no such pit", lambda: OFFERED.play(13)),
    (IllegalMoveError, "needs the pie rule", lambda: Game().push(SWAP)),
    (TypeError, "kalah.SWAP, not 'Swap'", lambda: OFFERED.play("Swap")),
    (KalahError, "pie must be .* not True", lambda: Position(pie=True)),
    (KalahError, "cannot start with a swap", lambda: Game(OFFERED)),
    (KalahError, "a batch has no pie rule", lambda: Games(1, START)),
    (KalahError, "a batch has no pie rule", lambda: label([OFFERED])),
])
def test_errors_name_their_cause(error, message, act):
    with pytest.raises(error, match=message):
        act()


@pytest.mark.parametrize("file", ["checkpoint", "certificate"])
def test_a_proof_file_is_refused(engine, tmp_path, file):
    with pytest.raises(KalahError, match="do not cover the pie rule"):
        engine.solve(START, **{file: tmp_path / file})
    assert not list(tmp_path.iterdir())
