"""`zmej sudoku new` and `zmej sudoku solve`."""

from collections.abc import Callable
from random import Random

from game.commands.console import Status, print_error
from game.commands.progress import with_progress
from game.commands.source import about_puzzle, puzzles_in_source
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import NoSolution, SeveralSolutions, solve
from game.wording.sudoku import clash_sentence

# Programs read these, so they are the same in every language.
VERDICTS = {NoSolution: "no solution", SeveralSolutions: "several solutions"}


def print_new(
    make: Callable[[Level, Random], Puzzle], level: Level, count: int, rng: Random
) -> Status:
    for _number in with_progress(range(count)):
        print(to_line(make(level, rng).givens))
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
