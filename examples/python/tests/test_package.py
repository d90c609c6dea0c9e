"""Each way to install it, and what its documents say."""
import importlib.metadata
import re
import shutil
import subprocess
import sys

import pytest
from conftest import ROOT, program

import kalah

SOLVE = ("import kalah; "
         "print(kalah.Engine().solve(kalah.Position.start(stones=3)).margin)")
OFFLINE = ["--no-index", "--no-build-isolation"]


def run(*command, **options):
    return subprocess.run(command, check=True, text=True,
                          stdout=subprocess.PIPE, **options).stdout


def pip(*arguments):
    run(sys.executable, "-m", "pip", *arguments)


def assert_installs(source, folder):
    """-S hides every other package, so this shows that it needs no NumPy."""
    pip("install", *OFFLINE, "--target", folder, source)
    assert run(sys.executable, "-S", "-c", SOLVE, cwd=folder) == "2\n"


@pytest.fixture
def repository(tmp_path):
    """The files as they are now, committed or not."""
    folder = tmp_path / "repository"
    for name in "src", "include", "examples/python":
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "LICENSE", folder)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email="]
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "-m", "All")
    return folder


def test_these_tests_use_an_installed_copy():
    assert kalah.__file__.startswith(sys.prefix)
    assert importlib.metadata.version("kalah") == kalah.__version__


def test_it_installs_from_a_git_url(repository, tmp_path):
    url = f"git+{repository.as_uri()}#subdirectory=examples/python"
    assert_installs(url, tmp_path / "installed")


def test_it_installs_from_a_wheel_of_a_source_archive(repository, tmp_path):
    run(sys.executable, "-c", "import mesonpy, sys; "
        "mesonpy.build_sdist(sys.argv[1])", tmp_path,
        cwd=repository / "examples/python")
    shutil.rmtree(repository)
    pip("wheel", *OFFLINE, "-w", tmp_path, *tmp_path.glob("*.tar.gz"))
    [wheel] = tmp_path.glob("*.whl")
    assert_installs(wheel, tmp_path / "installed")


def test_a_type_checker_sees_its_types(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "use.py").write_text(
        "import kalah\n"
        "margin: int = kalah.Engine().solve(kalah.Position()).margin\n")
    checked = subprocess.run([sys.executable, "-m", "mypy", "use.py"],
                             cwd=tmp_path, text=True, capture_output=True)
    assert re.search(r"use.py:2: .*(Optional\[int]|int \| None).*\nFound 1 ",
                     checked.stdout)


def test_the_examples_print_what_their_page_says(tmp_path):
    page = (ROOT / "docs/python.md").read_text()
    blocks = re.findall(r"^```(python|text)\n(.*?)^```", page, re.M | re.S)
    code, printed = ("".join(text for kind, text in blocks if kind == wanted)
                     for wanted in ("python", "text"))
    assert len(blocks) > 6
    assert run(sys.executable, "-c", code, cwd=tmp_path) == printed


def test_the_example_bot_beats_random_moves():
    bot = f"'{sys.executable}' '{ROOT}/examples/python/bot.py'"
    score = program("match", bot, "random", "--seed", 1, "--prove", 0)[-1]
    assert score["players"][0]["forfeits"] == 0
    assert score["points_interval"][0] > 0.5
