"""`zmej words coach`: a review of one round, or the coach's own game for every answer.

The parser imports this module, so whatever is slow to load is imported when the command runs.
"""

from argparse import SUPPRESS, ArgumentParser, Namespace

from game.commands.console import BadInput, Status
from game.language import NAMES, _


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = (
        "%(prog)s [-h] (ANSWER GUESS... | --all) [--hard]"
        f" [--answers FILE --guesses FILE] [--json] [--lang {{{','.join(NAMES)}}}]"
    )
    add = parser.add_argument
    add("words", nargs="*", metavar="WORD", help=_("the answer, and then the guesses in order"))
    add("--all", action="store_true", help=_("let the coach play every answer"))
    add("--hard", action="store_true", help=_("hold the coach to hard mode"))
    add("--answers", metavar="FILE", help=_("the possible answers, one word a line"))
    add("--guesses", metavar="FILE", help=_("the accepted guesses, one word a line"))
    add("--json", action="store_true", help=_("print one JSON object"))
    add("--lang", dest="language", choices=NAMES, default=SUPPRESS, help=_("the language to use"))


def run(options: Namespace) -> Status:
    if options.all and options.words:
        raise BadInput(_("--all plays every answer, so it takes no words."))
    if not options.all and len(options.words) < 2:
        raise BadInput(_("Give the answer and at least one guess, or --all."))
    if (options.answers is None) != (options.guesses is None):
        raise BadInput(_("--answers and --guesses go together."))

    from game.commands import coach_input, coach_output

    if options.answers is None:
        lists = coach_input.bundled_lists(options.language or "en", options.hard)
    else:
        lists = coach_input.lists_in_files(options.answers, options.guesses, options.hard)
    if options.all:
        coach_output.print_games(lists.coach, lists.answers, as_json=options.json)
    else:
        answer, guesses = coach_input.round_from(options.words, lists)
        coach_output.print_report(lists.coach.review(answer, guesses), as_json=options.json)
    return Status.DONE
