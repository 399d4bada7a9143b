"""From parsed options to the command that they name."""

from argparse import Namespace
from random import Random

from game.commands import sudoku, words
from game.commands.console import Status
from game.logic.words.alphabet import ENGLISH


def dispatch(options: Namespace) -> Status:
    match options.group, options.command:
        case "sudoku", "new":
            return sudoku.print_new(options.level, options.count, Random(options.seed))
        case "sudoku", "solve":
            return sudoku.print_solutions(options.file)
        case "words", "score":
            return words.print_marks(options.pair)
        case "words", "list":
            return words.print_list(options.kind, options.language or ENGLISH.language)
        case unknown:
            raise AssertionError(f"the parser offers {unknown}, which nothing runs")
