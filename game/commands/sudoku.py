"""`zmej sudoku new` and `zmej sudoku solve`."""

from argparse import Namespace
from collections.abc import Callable
from random import Random

from game.commands.console import Status, print_error
from game.commands.progress import with_progress
from game.commands.source import about_puzzle, puzzles_in_source
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import NoSolution, SeveralSolutions, solve
from game.logic.sudoku.writers import to_link
from game.wording.clashes import clash_sentence

# Programs read these, so they are the same in every language.
VERDICTS = {NoSolution: "no solution", SeveralSolutions: "several solutions"}


def print_new(make: Callable[[Level, Random, Kind], Puzzle], options: Namespace) -> Status:
    rng = Random(options.seed)
    for _number in with_progress(range(options.count)):
        puzzle = make(options.level, rng, options.kind)
        print(to_line(puzzle.givens) if options.kind is Kind.CLASSIC else to_link(puzzle))
    return Status.DONE


def print_solutions(source: str) -> Status:
    status = Status.DONE
    for number, puzzle in enumerate(with_progress(puzzles_in_source(source)), start=1):
        try:
            print(to_line(solve(puzzle)))
        except (NoSolution, SeveralSolutions) as error:
            print(VERDICTS[type(error)])
            report_clash(source, number, puzzle)
            status = Status.NO_SINGLE_SOLUTION
    return status


def report_clash(source: str, number: int, puzzle: Puzzle) -> None:
    if clash := next(puzzle.layout.clashes(puzzle.givens), None):
        print_error(about_puzzle(source, number, clash_sentence(clash)))
