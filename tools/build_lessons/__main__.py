"""Rebuild the lessons' positions and puzzles: `python -m tools.build_lessons [TECHNIQUE...]`.

Each file has a seed of its own, so that any technique can be made again by itself.
"""

from argparse import ArgumentParser
from itertools import islice
from pathlib import Path

from game.content import lessons
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.techniques.technique import Technique
from tools.build_lessons import small
from tools.build_lessons.positions import positions_for
from tools.build_lessons.practice import practice_for
from tools.build_lessons.puzzles import puzzles_for
from tools.text_files import write_lines


def build(technique: Technique, *, top_up: bool) -> None:
    positions = positions_for(technique, lessons.stored_exercises(technique) if top_up else ())
    _write(lessons.positions_file(technique), list(map(lessons.exercise_to_line, positions)))
    if lessons.is_classic(technique) and not top_up:
        puzzles = [to_line(puzzle.givens) for puzzle in puzzles_for(technique)]
        _write(lessons.puzzles_file(technique), puzzles)
    practice = [] if lessons.has_puzzles(technique) else practice_for(technique, positions)
    _write(lessons.practice_file(technique), list(map(lessons.exercise_to_line, practice)))
    if technique in small.BOARDS:
        build_small(technique)
    print(
        f"{technique.value}: {len(positions)} positions, {len(practice)} for practice", flush=True
    )


def build_small(technique: Technique) -> None:
    kind, _givens = small.BOARDS[technique]
    found = list(islice(small.small_exercises(technique), small.COUNT))
    _write(lessons.positions_file(technique, kind), list(map(lessons.exercise_to_line, found)))
    _write(lessons.puzzles_file(technique, kind), [to_line(each.givens) for each in found])


def _write(path: Path, lines: list[str]) -> None:
    if lines:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_lines(path, lines)
    else:
        path.unlink(missing_ok=True)


def main() -> None:
    parser = ArgumentParser(description="Rebuild the lessons' positions and puzzles.")
    parser.add_argument(
        "techniques", nargs="*", type=Technique, metavar="TECHNIQUE", help="all by default"
    )
    parser.add_argument(
        "--top-up", action="store_true", help="keep what is stored, and add the positions that lack"
    )
    arguments = parser.parse_args()
    for technique in arguments.techniques or Technique:
        build(technique, top_up=arguments.top_up)


if __name__ == "__main__":
    main()
