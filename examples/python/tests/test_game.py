import copy
import pickle

import pytest
from conftest import ROOT, program

from kalah import Game, IllegalMoveError, KalahError, Position

SAMPLE = ROOT / "tests/game/format-2.kalah"


def test_push_and_pop():
    game = Game()
    game.push(3)
    game.push("6 2-1")
    assert game.moves == (3, 6, 2, 1)
    assert game.pop() == 1
    assert game.position == Position().play(3, 6, 2)
    assert game.positions[:2] == [game.start, Position().play(3)]
    with pytest.raises(IllegalMoveError, match="South's pit 6 is empty"):
        game.push("1 6")
    assert game.moves == (3, 6, 2)
    with pytest.raises(IndexError):
        Game().pop()


def test_variations():
    game = Game.read("3-6 2-1 # fine\n5")
    assert (game.back(), game.comments) == (5, ("fine",))
    game.seek(3)
    game.push("3 5")
    game.add_comment("or this")
    assert (game.moves, game.main_line) == ((3, 6, 2, 3, 5), (3, 6, 2, 1, 5))
    assert str(game).endswith("3-6 2-1 # fine\n(2-3 5 # or this\n) 5 *\n")
    game.remove_comment(0)
    game.enter_main()
    assert (game.branches, game.line) == ((1, 3), game.main_line)
    game.enter(3)
    game.promote()
    game.back()
    game.delete(1)
    assert game.correct(1, 5) == 1
    assert str(game).endswith("\n3-5 (3-6 2-3 5) 2-3 *\n")
    with pytest.raises(KalahError, match="pit 6: the game has no such move"):
        game.enter(6)
    for slip in lambda: game.seek(-1), lambda: game.correct(5, 1):
        with pytest.raises(IndexError):
            slip()


def test_a_search_leaves_the_tree_as_it_was():
    def search(depth, spell):
        for pit in game.position.legal_moves if depth else ():
            game.push(spell(pit))
            search(depth - 1, spell)
            assert game.pop() == pit

    game = Game.read("3-6 # kept\n(4 2) 2")
    game.seek(0)
    before = str(game)
    search(3, int)
    search(3, str)
    game.enter(4)
    game.pop()
    assert str(game) == before


def test_pop_forgets_one_move_at_most():
    game = Game.read("4 2 5")
    game.seek(2)
    assert (game.pop(), game.main_line) == (2, (4, 2, 5))
    game.push("2 5")
    game.seek(3)
    assert (game.pop(), game.main_line) == (5, (4, 2, 5))
    game.seek(0)
    game.seek(3)
    assert (game.pop(), game.pop(), game.main_line) == (5, 2, (4,))


def test_a_tag_is_removed():
    game = Game.read("[Event a] 3")
    game.remove_tag("event")
    assert list(game.tags) == ["Format", "Rules", "Position"]
    with pytest.raises(KalahError, match="not Format"):
        game.remove_tag("Rules")


def test_a_save_replaces_only_the_same_game(tmp_path):
    path = tmp_path / "game"
    for old, cause in ("3 6", "Format tag"), ("[Format 1] 4", "game lacks"):
        path.write_text(old)
        with pytest.raises(FileExistsError, match=cause):
            Game.read("3-6 2").save(path)
        assert path.read_text() == old
    Game.read("3").save(path, overwrite=True)
    Game.read("3-6").save(path)
    game = Game.load(path)
    game.pop()
    game.save(path)
    assert Game.load(path).main_line == (3,)


def test_a_record_comes_back_unchanged(tmp_path):
    game = Game.load(SAMPLE)
    assert game.tags["South"] == "Ада"
    assert game.position.text == program(
        "apply", "--record", SAMPLE)[0]["position"]
    game.save(tmp_path / "saved.kalah")
    assert (tmp_path / "saved.kalah").read_bytes() == SAMPLE.read_bytes()
    for same in copy.copy(game), pickle.loads(pickle.dumps(game)):
        assert str(same) == str(game)
        same.pop()
        assert same.moves == game.moves[:-1]


def test_bytes_are_utf8():
    text = SAMPLE.read_text("utf-8")
    windows = text.replace("\n", "\r\n")
    assert str(Game.read(windows.encode("utf-8-sig"))) == text
    for encoding in "utf-16", "cp1251":
        with pytest.raises(KalahError, match="not UTF-8.*or decode it"):
            Game.read(windows.encode(encoding))


def test_pickles_of_the_first_version_open():
    game, engine, games = pickle.loads(
        (SAMPLE.parents[1] / "data/python-1.pickle").read_bytes())
    assert game.start == Position.start(5, 2, "avalanche")
    assert (game.moves, game.tags["Variant"]) == ((1,), "house")
    assert engine.solve(Position.start(stones=3)).margin == 2
    games.step([0])
    assert games[0] == Position.start(5, 4).play(1)


def test_pickled_results_of_the_first_version_open(engine):
    position, result, verdicts = pickle.loads(
        (ROOT / "examples/python/tests/results-1.pickle").read_bytes())
    assert position == Position.start(3, 2) and position.pie is None
    assert result.values == engine.solve(position, values=True).values
    game = Game(position)
    game.push(1)
    assert verdicts == engine.review(game)


@pytest.mark.parametrize("record, cause", [
    ("", "empty"), ("2-5", "no extra turn"), ("[Variant x] 1", "tag Variant"),
])
def test_ambiguous_text_is_refused(record, cause):
    with pytest.raises(KalahError, match=cause):
        Game.read(record)


def test_other_numberings():
    assert Game.read("2-5 1", numbering="from-zero").moves == (3, 6, 2)
    game = Game()
    game.push("[2, 5]", numbering="0-5,7-12")
    game.push(8, numbering="0-5,7-12")
    assert game.moves == (3, 6, 2)
    with pytest.raises(KalahError, match="not 'roman'"):
        Game.read("1", numbering="roman")


def test_bad_records_and_tags(tmp_path):
    with pytest.raises(KalahError, match="line 2: move 4: North's pit 2"):
        Game.read("3-6\n2-2")
    (tmp_path / "long").write_bytes(b" " * 2_000_000)
    with pytest.raises(KalahError, match="1048576"):
        Game.load(tmp_path / "long")
    with pytest.raises(KalahError, match="control characters"):
        Game().set_tag("South", "a\nb")
    with pytest.raises(TypeError, match="kalah.Position"):
        Game(Position().text)


def test_a_save_that_fails_loses_nothing(tmp_path):
    path, link = tmp_path / "game.kalah", tmp_path / "link"
    link.symlink_to(path)
    game = Game.read("3")
    game.save(link)
    path.chmod(0o600)
    game.save(link)
    assert path.stat().st_mode & 0o777 == 0o600
    game.set_tag("One", "x" * 600_000)
    game.set_tag("Two", "x" * 600_000)
    with pytest.raises(KalahError):
        game.save(path)
    with pytest.raises(FileNotFoundError, match="missing/game"):
        Game().save(tmp_path / "missing/game")
    with pytest.raises(NotADirectoryError, match="kalah/game"):
        Game().save(path / "game")
    assert Game.load(path).moves == (3,)
    assert link.is_symlink() and sorted(tmp_path.iterdir()) == [path, link]


def test_a_refusal_has_its_place_and_values():
    with pytest.raises(IllegalMoveError) as raised:
        Game.read("3 6\n2 1 (2)")
    for error in raised.value, pickle.loads(pickle.dumps(raised.value)):
        assert (error.line, error.column) == (2, 6) and error.code
        assert error.clauses == [
            ("move %1$s: North's pit %2$s is empty", ("4", "2")),
            (", in the variation that opens on line %1$s, column %2$s",
             ("2", "5")),
        ]
    with pytest.raises(KalahError) as raised:
        Game().set_tag("Rules", "avalanche")
    assert not raised.value.code and not raised.value.clauses
