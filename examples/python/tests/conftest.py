import csv
import json
import subprocess
from pathlib import Path

import pytest

import kalah

ROOT = Path(__file__).resolve().parents[3]


def cases(name):
    """The rows of a file of right answers."""
    with open(ROOT / "tests/data" / name) as file:
        rows = csv.reader(file, delimiter="\t")
        return [row for row in rows if row and not row[0].startswith("#")]


def program(*arguments):
    """The JSON that the kalah program prints."""
    run = subprocess.run(["kalah", *map(str, arguments), "--json"],
                         capture_output=True, check=True)
    return [json.loads(line) for line in run.stdout.splitlines()]


@pytest.fixture
def engine():
    return kalah.Engine(threads=1)
