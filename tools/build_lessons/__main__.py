"""Rebuild the lessons' positions and puzzles: `python -m tools.build_lessons [TECHNIQUE...]`.

Each file has a seed of its own, so that any technique can be made again by itself.
"""

from argparse import ArgumentParser
from pathlib import Path

from game.content.lessons import exercise_to_line, positions_file, puzzles_file
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.techniques.technique import Technique
from tools.build_lessons.positions import positions_for
from tools.build_lessons.puzzles import puzzles_for
from tools.text_files import write_lines


def build(technique: Technique) -> None:
    positions, puzzles = positions_for(technique), puzzles_for(technique)
    _write(positions_file(technique), list(map(exercise_to_line, positions)))
    _write(puzzles_file(technique), [to_line(puzzle.givens) for puzzle in puzzles])
    print(f"{technique.value}: {len(positions)} positions, {len(puzzles)} puzzles", flush=True)


def _write(path: Path, lines: list[str]) -> None:
    if lines:
        write_lines(path, lines)
    else:
        path.unlink(missing_ok=True)


def main() -> None:
    parser = ArgumentParser(description="Rebuild the lessons' positions and puzzles.")
    parser.add_argument(
        "techniques", nargs="*", type=Technique, metavar="TECHNIQUE", help="all by default"
    )
    for technique in parser.parse_args().techniques or Technique:
        build(technique)


if __name__ == "__main__":
    main()
