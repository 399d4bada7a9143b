"""Rebuild the bank of base puzzles: `python -m tools.build_bank`."""

from random import Random

from game.logic.sudoku.generator import generate
from game.logic.sudoku.grid import Grid, to_line
from game.logic.sudoku.level import GIVENS, Level
from game.storage.bank import bank_file

PUZZLES_PER_LEVEL = 100


def base_puzzle(level: Level, number: int) -> Grid:
    """Each puzzle has a seed of its own, so that any one can be made again by itself."""
    return generate(GIVENS[level], Random(f"{level.value} {number}"))


def main() -> None:
    for level in Level:
        lines = [to_line(base_puzzle(level, number)) for number in range(PUZZLES_PER_LEVEL)]
        path = bank_file(level)
        path.parent.mkdir(exist_ok=True)
        path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
        print(f"{path}: {len(lines)} puzzles")


if __name__ == "__main__":
    main()
