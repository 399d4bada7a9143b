"""Rebuild the lessons' positions and puzzles: `python -m tools.build_lessons [TECHNIQUE...]`."""

from argparse import ArgumentParser
from itertools import islice
from pathlib import Path

from game.logic.sudoku.grid import to_line
from game.logic.sudoku.techniques.engine import solve_path
from game.logic.sudoku.techniques.technique import Technique
from game.storage.lessons import exercise_to_line, positions_file, puzzles_file
from tools.build_lessons.finds import in_bank


def build(technique: Technique) -> None:
    found = islice(in_bank(technique), 6)
    _write(positions_file(technique), [exercise_to_line(exercise) for exercise in found])
    grids = (exercise.position.grid for exercise in in_bank(technique))
    paths = ((grid, solve_path(grid, technique)) for grid in grids)
    fit = (g for g, p in paths if p.solved and any(s.technique is technique for s in p.steps))
    _write(puzzles_file(technique), [to_line(grid) for grid in islice(fit, 1)])


def _write(path: Path, lines: list[str]) -> None:
    if lines:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    print(f"{path}: {len(lines)} lines", flush=True)


def main() -> None:
    parser = ArgumentParser(description="Rebuild the lessons' positions and puzzles.")
    parser.add_argument(
        "techniques", nargs="*", type=Technique, metavar="TECHNIQUE", help="all by default"
    )
    for technique in parser.parse_args().techniques or Technique:
        build(technique)


if __name__ == "__main__":
    main()
