"""Rebuild the bank of base puzzles: `python -m tools.build_bank [LEVEL...]`.

The dailies draw on these files, so a rebuild that changes a line changes them too.
"""

from argparse import ArgumentParser
from random import Random

from game.content.bank import bank_file
from game.logic.sudoku.graded import fresh_puzzle
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from tools.text_files import write_lines

PUZZLES_PER_LEVEL = 1000


def base_puzzle(level: Level, number: int) -> Puzzle:
    """Each puzzle has a seed of its own, so that any one can be made again by itself."""
    return fresh_puzzle(level, Random(f"{level.value} {number}"))


def build(level: Level) -> None:
    lines = [to_line(base_puzzle(level, number).givens) for number in range(PUZZLES_PER_LEVEL)]
    path = bank_file(level)
    write_lines(path, lines)
    print(f"{path}: {len(lines)} puzzles")


def main() -> None:
    parser = ArgumentParser(description="Rebuild the bank of base puzzles.")
    parser.add_argument("levels", nargs="*", type=Level, metavar="LEVEL", help="all by default")
    for level in parser.parse_args().levels or Level:
        build(level)


if __name__ == "__main__":
    main()
