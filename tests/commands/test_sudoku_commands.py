import io
import subprocess
from pathlib import Path
from random import Random

import pytest

from game.content.bank import new_puzzle
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import GIVENS, Level
from game.logic.sudoku.solver import solutions, solve
from game.storage.text import MAX_BYTES
from main import main

DATA = Path(__file__).parents[2] / "../shared/data"
PUZZLE = to_line(new_puzzle(Level.HARD, Random(1)).givens)
SOLUTION = to_line(solve(Puzzle.from_line(CLASSIC, PUZZLE)))


@pytest.fixture
def solve_file(tmp_path, capsys):
    def run(content):
        path = tmp_path / "puzzles.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return main(["sudoku", "solve", str(path)]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("level", Level)
def test_seed_prints_first_the_puzzle_that_the_window_opens(level, capsys):
    assert main(["sudoku", "new", "--level", level.value, "--seed", "5", "--count", "3"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == to_line(new_puzzle(level, Random(5)).givens)
    assert len(set(lines)) == len(lines) == 3


def test_seed_may_stand_before_the_command(capsys):
    main(["--seed", "5", "sudoku", "new"])
    assert capsys.readouterr().out == to_line(new_puzzle(Level.MEDIUM, Random(5)).givens) + "\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_file_as_notepad_saves_it_is_solved(solve_file, encoding):
    assert solve_file(f"# Змеј\r\n{PUZZLE}\r\n".encode(encoding)) == (0, f"{SOLUTION}\n", "")


def test_dash_reads_standard_input(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(PUZZLE.encode())))
    assert main(["sudoku", "solve", "-"]) == 0
    assert capsys.readouterr().out == f"{SOLUTION}\n"


def test_puzzle_with_several_solutions_exits_1_and_the_rest_are_solved(solve_file):
    assert solve_file(f"{'.' * 81}\n{PUZZLE}") == (1, f"several solutions\n{SOLUTION}\n", "")


@pytest.mark.parametrize(
    ("cells", "sentence"),
    [
        ({18, 26}, "Row 3 has two 5s."),
        ({1, 37, 73}, "Column 2 has three 5s."),
        ({30, 40}, "Box 5 has two 5s."),
    ],
)
def test_clashing_givens_are_named(solve_file, cells, sentence):
    clashing = "".join("5" if cell in cells else "." for cell in range(81))
    status, out, err = solve_file(f"{PUZZLE}\n{clashing}")
    assert (status, out) == (1, f"{SOLUTION}\nno solution\n")
    assert err.endswith(f"puzzle 2: {sentence}\n")


@pytest.mark.parametrize(
    ("content", "sentence"),
    [
        ("", "There is no puzzle in it."),
        (f"{PUZZLE}\n{PUZZLE[2:]}", "Line 2 has 79 cells where 81 are needed."),
        ("12x", "Line 1 has “x” at position 3"),
        ("12\u200b3", "Line 1 has U+200B at position 3"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "It is not text."),
    ],
)
def test_unreadable_file_exits_2_and_names_the_cause(solve_file, content, sentence):
    status, out, err = solve_file(content)
    assert (status, out) == (2, "")
    assert f"puzzles.txt: {sentence}" in err


def test_missing_file_is_named(tmp_path, capsys):
    assert main(["sudoku", "solve", str(tmp_path / "gone.txt")]) == 2
    assert "gone.txt: There is no such file." in capsys.readouterr().err


def test_folder_is_refused(tmp_path, capsys):
    assert main(["sudoku", "solve", str(tmp_path)]) == 2
    assert str(tmp_path) in capsys.readouterr().err


def test_file_over_64_mib_is_refused(tmp_path, capsys):
    path = tmp_path / "huge.txt"
    with path.open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    assert main(["sudoku", "solve", str(path)]) == 2
    assert "64 MiB" in capsys.readouterr().err


@pytest.mark.reference
def test_every_verdict_agrees_with_the_reference_counts(solve_file):
    cases = [
        line.split()
        for line in (DATA / "solution-counts.txt").read_text(encoding="utf-8").splitlines()
    ]
    verdicts = {"0": "no solution"}
    expected = [
        solution[0] if solution else verdicts.get(count, "several solutions")
        for _, count, *solution in cases
    ]
    status, out, _ = solve_file("\n".join(case[0] for case in cases))
    assert (status, out.splitlines()) == (1, expected)
    for puzzle, count, *_ in cases:
        assert len(solutions(Puzzle.from_line(CLASSIC, puzzle), limit=int(count) + 1)) == int(count)


@pytest.mark.system
@pytest.mark.parametrize("level", Level)
def test_qqwing_finds_one_solution_for_each_new_puzzle(level, capsys):
    main(["sudoku", "new", "--level", level.value, "--count", "200", "--seed", "1"])
    puzzles = capsys.readouterr().out
    qqwing = ["qqwing", "--solve", "--count-solutions", "--one-line"]
    report = subprocess.run(qqwing, input=puzzles, capture_output=True, text=True, check=True)
    assert report.stdout.count("The solution to the puzzle is unique.") == 200
    counts = {81 - line.count(".") for line in puzzles.splitlines()}
    assert level is Level.MASTER or counts == {GIVENS[level]}
