import json
from pathlib import Path

from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques import engine
from main import main

SAMPLES = Path(__file__).parents[1] / "fixtures/puzzles"
PUZZLE = str(SAMPLES / "one/line-dots.txt")


def test_steps_in_json_fill_the_grid_with_its_solution(capsys):
    assert main(["sudoku", "explain", PUZZLE, "--json"]) == 0
    explanation = json.loads(capsys.readouterr().out)
    assert list(explanation) == ["puzzle", "solved", "rating", "level", "steps"]
    assert explanation["solved"]
    puzzle = Puzzle.from_line(CLASSIC, explanation["puzzle"])
    grid = list(puzzle.givens)
    for step in explanation["steps"]:
        assert list(step) == ["technique", "place", "remove", "text"]
        for row, column, digit in step["place"]:
            grid[CLASSIC.cell_at(row - 1, column - 1)] = digit
    assert tuple(grid) == solve(puzzle)


def test_puzzle_without_a_single_solution_gets_no_steps(capsys):
    path = SAMPLES / "bad/several-solutions.txt"
    assert main(["sudoku", "explain", str(path), "--json"]) == 1
    expected = {"puzzle": path.read_text(encoding="utf-8").strip(), "error": "several solutions"}
    assert json.loads(capsys.readouterr().out) == expected


def test_explanation_says_where_the_techniques_end(monkeypatch, capsys):
    def two_steps(grid):
        return engine.SolvePath(engine.solve_path(grid).steps[:2], solved=False)

    monkeypatch.setattr("game.commands.explain.direct_path", two_steps)
    assert main(["sudoku", "explain", PUZZLE]) == 0
    assert capsys.readouterr().out.endswith("techniques end here, with 56 cells still empty.\n")


def test_fresh_puzzle_is_of_its_level(capsys):
    assert main(["sudoku", "new", "--fresh", "--level", "easy", "--seed", "1"]) == 0
    assert (
        engine.solve_path(Puzzle.from_line(CLASSIC, capsys.readouterr().out.strip())).level.value
        == "easy"
    )
