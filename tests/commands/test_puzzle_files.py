"""Each sample file gives its puzzles, or its reason for having none."""

import csv
import tracemalloc
from pathlib import Path

import pytest

from game.commands import source
from main import main

SAMPLES = Path(__file__).parents[1] / "fixtures/puzzles"
THREE = (SAMPLES / "three.expected").read_text(encoding="utf-8")
ONE = THREE.splitlines(keepends=True)[0]
WILD = Path(__file__).parents[2] / "../shared/data/wild"
BAD = {
    "80-cells.txt": (2, "", "80 cells where 81 are needed"),
    "short-row.sdk": (2, "", "Row 5 has 8 cells"),
    "six-by-six.txt": (1, "several solutions\n", ""),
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


@pytest.mark.reference
@pytest.mark.skipif(not WILD.is_dir(), reason="../shared/data is missing")
def test_files_that_people_saved_give_their_puzzles(capsys):
    with (WILD / "index.tsv").open(encoding="utf-8") as index:
        files = list(csv.DictReader(index, delimiter="\t"))
    assert files
    for file in files:
        status = main(["sudoku", "convert", str(WILD / file["file"]), "--to", "line"])
        out, err = capsys.readouterr()
        if status and file["must"] == "read or refuse":
            assert (status, out, "Line " in err) == (2, "", True), file["file"]
        else:
            assert (status, out.split()) == (0, file["puzzles"].split()), file["file"]


@pytest.mark.parametrize("puzzle", [ONE, (SAMPLES / "one/plain.sdk").read_text(encoding="utf-8")])
def test_large_collection_takes_little_more_memory_than_its_text(puzzle, monkeypatch, tmp_path):
    text = puzzle * 3000
    monkeypatch.setattr(source, "read_source", lambda _name: text)
    arguments = ["sudoku", "convert", "-", "--to", "line", "--output", str(tmp_path / "out")]
    main(arguments)  # What it imports is not to be counted.
    tracemalloc.start()
    main(arguments)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (tmp_path / "out").read_text(encoding="utf-8") == ONE * 3000
    assert peak < 5 * len(text)


def test_running_out_of_memory_is_a_message(monkeypatch, capsys):
    def run_out(_text):
        raise MemoryError

    monkeypatch.setattr(source, "read_puzzles", run_out)
    assert main(["sudoku", "solve", str(SAMPLES / "one/plain.sdk")]) == 2
    assert "not enough memory" in capsys.readouterr().err


@each_file_in("kinds")
def test_file_of_another_kind_gives_its_solution(path, capsys):
    lines = (SAMPLES / "kinds.expected").read_text(encoding="utf-8").splitlines()
    assert main(["sudoku", "solve", str(path)]) == 0
    assert capsys.readouterr() == (dict(map(str.split, lines))[path.name] + "\n", "")
