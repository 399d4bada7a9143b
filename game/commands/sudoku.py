"""`zmej sudoku new` and `zmej sudoku solve`."""

from random import Random

from game.commands.console import BadInput, Status, complain
from game.commands.source import about_source, read_source
from game.language import _
from game.logic.sudoku.formats import UnreadablePuzzle, read_puzzles
from game.logic.sudoku.grid import Grid, clashes, to_line
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import NoSolution, SeveralSolutions, solve
from game.storage.bank import new_puzzle
from game.wording.puzzle_input import reading_error_sentence
from game.wording.sudoku import clash_sentence

# Programs read these, so they are the same in every language.
NO_SOLUTION = "no solution"
SEVERAL_SOLUTIONS = "several solutions"


def print_new(level: Level, count: int, rng: Random) -> Status:
    for _number in range(count):
        print(to_line(new_puzzle(level, rng)))
    return Status.DONE


def print_solutions(source: str) -> Status:
    status = Status.DONE
    for number, puzzle in enumerate(_puzzles_in(source), start=1):
        try:
            print(to_line(solve(puzzle)))
        except SeveralSolutions:
            print(SEVERAL_SOLUTIONS)
            status = Status.NO_SINGLE_SOLUTION
        except NoSolution:
            print(NO_SOLUTION)
            status = Status.NO_SINGLE_SOLUTION
            if clash := next(clashes(puzzle), None):
                place = _("puzzle {number}").format(number=number)
                complain(about_source(source, f"{place}: {clash_sentence(clash)}"))
    return status


def _puzzles_in(source: str) -> list[Grid]:
    try:
        return read_puzzles(read_source(source))
    except UnreadablePuzzle as error:
        raise BadInput(about_source(source, reading_error_sentence(error))) from error
