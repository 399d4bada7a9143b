"""Each sample file gives its puzzles, or its reason for having none."""

from pathlib import Path

import pytest

from main import main

SAMPLES = Path(__file__).parents[1] / "fixtures/puzzles"
THREE = (SAMPLES / "three.expected").read_text(encoding="utf-8")
ONE = THREE.splitlines(keepends=True)[0]
BAD = {
    "80-cells.txt": (2, "", "80 cells where 81 are needed"),
    "short-row.sdk": (2, "", "Row 5 has 8 cells"),
    "six-by-six.txt": (2, "", "a 6 by 6 grid; only 9 by 9 is read"),
    "pencil-marks.txt": (2, "", "a grid of candidates, in which givens cannot be told from solved"),
    "empty.txt": (2, "", "There is no puzzle in it"),
    "picture.png": (2, "", "It is not text"),
    "bad-line-2.sdm": (2, "", "Line 2 has 79 cells"),
    "two-fives.txt": (1, "no solution\n", "Row 3 has two 5s"),
    "no-solution.txt": (1, "no solution\n", ""),
    "several-solutions.txt": (1, "several solutions\n", ""),
}


def each_file_in(folder):
    paths = sorted((SAMPLES / folder).iterdir())
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


@each_file_in("one")
def test_file_gives_its_one_puzzle(path, capsys):
    assert main(["sudoku", "convert", str(path), "--to", "line"]) == 0
    assert capsys.readouterr() == (ONE, "")


@each_file_in("three")
def test_collection_gives_its_three_puzzles(path, capsys):
    assert main(["sudoku", "convert", str(path), "--to", "line"]) == 0
    assert capsys.readouterr() == (THREE, "")


@each_file_in("bad")
def test_bad_file_is_answered_with_its_cause(path, capsys):
    status, result, cause = BAD[path.name]
    assert main(["sudoku", "solve", str(path)]) == status
    out, err = capsys.readouterr()
    assert out == result
    assert cause in err
