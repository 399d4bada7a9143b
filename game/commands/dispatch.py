"""From parsed options to the command that they name.

The technique engine, numpy and platformdirs are slow to load, so only the commands that need
them import them.
"""

from argparse import Namespace

from game.commands import sudoku, words
from game.commands.console import Status
from game.logic.languages import ENGLISH


def dispatch(options: Namespace) -> Status:
    match options.group, options.command:
        case "sudoku", "new" if options.fresh:
            from game.logic.sudoku.graded import fresh_puzzle

            return sudoku.print_new(fresh_puzzle, options)
        case "sudoku", "new":
            from game.content.bank import new_puzzle

            return sudoku.print_new(new_puzzle, options)
        case "sudoku", "solve":
            return sudoku.print_solutions(options.file)
        case "sudoku", "explain":
            from game.commands.explain import print_explanations

            return print_explanations(options.file, as_json=options.json)
        case "sudoku", "convert":
            from game.commands.convert import convert

            return convert(options.file, options.to, options.output, options.per_page)
        case "sudoku", "report":
            from game.commands.report import print_report

            return print_report(options.data_dir, as_json=options.json)
        case "words", "score":
            return words.print_marks(options.pair)
        case "words", "list":
            language = options.language or ENGLISH.code
            return words.print_list(options.word_list, language, options.length)
        case "words", "challenge":
            return words.print_challenge(options.word, options.language)
        case "words", "coach":
            from game.commands import coach

            return coach.run(options)
        case "desktop-entry", command:
            from game.commands import desktop_entry

            return desktop_entry.remove() if command == "remove" else desktop_entry.add()
        case unknown:
            raise AssertionError(f"the parser offers {unknown}, which nothing runs")
