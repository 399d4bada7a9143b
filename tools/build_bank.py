"""Rebuild the bank of base puzzles: `python -m tools.build_bank [LEVEL...] [--kinds [KIND...]]`.

The dailies draw on the classics, so a rebuild that changes one of their lines changes those too.
After a change to the techniques, `--ratings` rates the puzzles again and leaves them as they are.
"""

from argparse import ArgumentParser
from collections.abc import Iterable
from random import Random

from game.content.bank import bank_file, bank_line, base_puzzles, rating_line, ratings_file
from game.logic.sudoku.graded import fresh_puzzle
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.rating import rate
from tools.text_files import write_lines

CLASSICS_PER_LEVEL = 1000
OTHERS_PER_LEVEL = 50
OTHER_KINDS = [kind for kind in Kind if kind is not Kind.CLASSIC]


def base_puzzle(level: Level, number: int, kind: Kind = Kind.CLASSIC) -> Puzzle:
    """Each puzzle has a seed of its own, so that any one can be made again by itself."""
    seed = f"{level.value} {number}"
    return fresh_puzzle(
        level, Random(seed if kind is Kind.CLASSIC else f"{kind.value} {seed}"), kind
    )


def build(level: Level, kind: Kind) -> None:
    count = CLASSICS_PER_LEVEL if kind is Kind.CLASSIC else OTHERS_PER_LEVEL
    path = bank_file(level, kind)
    puzzles = [base_puzzle(level, number, kind) for number in range(count)]
    write_lines(path, [bank_line(puzzle, kind) for puzzle in puzzles])
    print(f"{path}: {count} puzzles")
    write_ratings(puzzles, level, kind)


def write_ratings(puzzles: Iterable[Puzzle], level: Level, kind: Kind) -> None:
    write_lines(ratings_file(level, kind), [rating_line(rate(puzzle)) for puzzle in puzzles])


def main() -> None:
    parser = ArgumentParser(description="Rebuild the bank of base puzzles.")
    parser.add_argument("levels", nargs="*", type=Level, metavar="LEVEL", help="all by default")
    parser.add_argument(
        "--kinds",
        nargs="*",
        type=Kind,
        default=[Kind.CLASSIC],
        metavar="KIND",
        help="these in place of classic; if none is named, all the others",
    )
    parser.add_argument("--ratings", action="store_true", help="only rate the puzzles again")
    options = parser.parse_args()
    for kind in options.kinds or OTHER_KINDS:
        for level in kind.levels:
            if options.levels and level not in options.levels:
                continue
            if options.ratings:
                write_ratings(base_puzzles(level, kind), level, kind)
            else:
                build(level, kind)


if __name__ == "__main__":
    main()
