import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from conftest import program

import kalah
from kalah import SWAP, KalahError, PlayerError, Position

SMALL = Position.start(3, 2, pie="turn")

STUDENT = """
import kalah

def player(position):
    print("thinking about", position.text)
    return position.legal_moves[-1]

kalah.serve(player)
"""


def first(position):
    return position.legal_moves[0]


def last(position):
    return position.legal_moves[-1]


def broken(position):
    return position.rows[2]


def perfect(position):
    return kalah.Engine().solve(position).move


def test_each_function_keeps_playing_its_own_seat():
    asked = []

    def recorded(name):
        return lambda now: asked.append((name, now.to_move)) or last(now)

    game = kalah.play(recorded("opener"), recorded("swapper"), SMALL)
    assert game.moves[:2] == (3, SWAP) and game.position.is_over
    assert asked[:2] == [("opener", kalah.SOUTH), ("swapper", kalah.NORTH)]
    assert set(asked[2:]) == {
        ("opener", kalah.NORTH), ("swapper", kalah.SOUTH)}


def test_a_win_goes_to_the_player_who_swapped():
    def strongest_opening(position):
        return perfect(position.with_pie(None))

    result = kalah.match(
        strongest_opening, perfect, games=1, start=SMALL, opening=0)
    [game] = result.games
    assert game.swapped and game.position.winner == kalah.SOUTH
    assert [(each.name, each.points) for each in result.standings] == [
        ("perfect", 1), ("strongest_opening", 0)]


def test_a_round_robin():
    players = first, "level 6", "random", first
    result = kalah.match(*players, games=6, seed=1)
    assert result.standings[0].name == "level 6"
    assert {each.name for each in result.standings} == {
        "first #1", "level 6", "random", "first #4"}
    assert sum(each.points for each in result.standings) == 36
    for each in result.standings:
        won = [game for game in result.games
               if (side := game.position.winner) is not None
               and game.tags[side.name.title()] == each.name]
        assert (each.wins, each.draws + each.losses) == (
            len(won), 18 - len(won))
    one, two, three = result.games[:3]
    assert one.start == two.start != three.start
    assert one.tags["South"] == two.tags["North"] == "first #1"
    again = kalah.match(*players, games=6, seed=1)
    assert list(map(str, again.games)) == list(map(str, result.games))
    assert str(pickle.loads(pickle.dumps(result))) == str(result)


def test_openings_end_no_game_and_leave_the_pie_rule():
    result = kalah.match(first, last, games=20, start=SMALL, opening=50,
                         seed=1)
    assert {game.start.pie for game in result.games} == {"turn"}


def test_the_largest_board():
    game = kalah.play("level 9", "random", Position.start(12, 12), time_ms=2,
                      seed=1)
    assert sum(game.position.kalahs) == 288
    assert game.position.winner == kalah.SOUTH


@pytest.mark.parametrize("answer", [
    0, 7, 13, None, True, np.True_, 3.0, "3", SWAP, (3, 6), np.array([3, 6]),
])
def test_an_illegal_answer_is_reported(answer):
    with pytest.raises(PlayerError) as raised:
        kalah.play(lambda position: answer, "random")
    assert str(raised.value) == (
        f"<lambda> returned {answer!r} in {Position()!r}, "
        "where the legal moves are 1, 2, 3, 4, 5, 6")


def test_numpy_integers_are_moves():
    game = kalah.play(lambda position: np.int64(first(position)), first)
    assert game.moves == kalah.play(first, first).moves


def test_an_exception_is_reported_with_its_game():
    with pytest.raises(PlayerError, match=r"broken raised IndexError.*"
                       r"test_players.py, line \d+\) in Position") as raised:
        kalah.play(first, broken)
    assert isinstance(raised.value.__cause__, IndexError)
    assert raised.value.game.moves == (1,)


@pytest.mark.parametrize("failing", [
    lambda position: Position("nonsense"), lambda position: random.choice([]),
    lambda position: np.argmax([]),
])
def test_an_error_in_a_library_is_placed_at_the_players_call(failing):
    with pytest.raises(PlayerError, match=r"test_players.py, line \d+\) in "):
        kalah.play(failing, first)


@pytest.mark.parametrize("failing", [
    broken, lambda position: sys.exit(), lambda position: position,
    lambda position: position.rows,
    lambda position: SWAP if position.pie == "offered" else np.eye(2),
])
def test_a_failing_function_forfeits_and_the_match_goes_on(failing):
    result = kalah.match(failing, first, games=4, start=SMALL, opening=0)
    winner, loser = result.standings
    assert (winner.name, winner.wins, winner.forfeits) == ("first", 4, 0)
    assert (loser.losses, loser.forfeits) == (4, 4)
    assert str(result).endswith(f"First forfeit: {loser.first_error}")
    assert all(game.tags["Forfeit"].startswith(failing.__name__)
               for game in result.games)


@pytest.mark.parametrize("error, message, players, options", [
    (KalahError, "two players or more", [[first, last]], {}),
    (KalahError, "'level 9', not 'level 10'", [first, "level 10"], {}),
    (TypeError, "a player is a function.* not 3", [first, 3], {}),
    (KalahError, "games must be 1 to", [first, last], {"games": 0}),
    (KalahError, "time_ms must be", [first, "level 9"], {"time_ms": 0}),
    (TypeError, "kalah.Position", [first, last], {"start": "4,4/4,4/s"}),
])
def test_bad_arguments_are_refused(error, message, players, options):
    with pytest.raises(error, match=message):
        kalah.match(*players, **options)


@pytest.mark.parametrize("options", [
    [], ["--pits", 5, "--rules", "avalanche"], ["--pits", 12, "--stones", 12],
    ["--pie", "move"],
])
def test_a_function_plays_under_the_referee(tmp_path, options):
    (tmp_path / "student.py").write_text(STUDENT)
    score = program("match", f"'{sys.executable}' '{tmp_path}/student.py'",
                    "random", "--games", 4, "--seed", 1, "--prove", 0,
                    *options)[-1]
    assert [each["forfeits"] for each in score["players"]] == [0, 0]


def test_a_served_function_swaps_when_it_is_told_of_the_rule(tmp_path):
    (tmp_path / "swapper.py").write_text(
        "import kalah\n"
        "kalah.serve(lambda now: kalah.SWAP if now.pie == 'offered'\n"
        "            else now.legal_moves[0])\n")
    *games, score = program(
        "match", f"pie:'{sys.executable}' '{tmp_path}/swapper.py'", "random",
        "--pie", "turn", "--games", 2, "--opening", 0, "--seed", 1,
        "--prove", 0)
    assert [each["forfeits"] for each in score["players"]] == [0, 0]
    assert "swap" in games[1]["moves"]


def test_a_served_function_that_fails_says_why():
    run = subprocess.run(
        [sys.executable, "-c", "import kalah; kalah.serve(lambda now: 0)"],
        input=Position().text, text=True, capture_output=True)
    assert (run.returncode, run.stdout) == (1, "")
    assert "<lambda> returned 0 in Position(" in run.stderr
