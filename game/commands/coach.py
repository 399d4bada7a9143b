"""`zmej words coach`: a review of one round, or the coach's own game for every answer.

The coach needs numpy, which is slow to load, so it is imported once the options are checked.
"""

from argparse import Namespace

from game.commands.console import BadInput, Status
from game.language import _


def run(options: Namespace) -> Status:
    if options.all and options.words:
        raise BadInput(_("--all plays every answer, so it takes no words."))
    if not options.all and len(options.words) < 2:
        raise BadInput(_("Give the answer and at least one guess, or --all."))
    if (options.answers is None) != (options.guesses is None):
        raise BadInput(_("--answers and --guesses go together."))

    from game.commands import coach_input, coach_output

    if options.answers is None:
        setup = coach_input.bundled_setup(options.language or "en", options.hard)
    else:
        setup = coach_input.setup_from_files(options.answers, options.guesses, options.hard)
    if options.all:
        coach_output.print_games(setup.coach, setup.answers, as_json=options.json)
    else:
        answer, guesses = coach_input.round_from(options.words, setup.accepted)
        coach_output.print_report(setup.coach.review(answer, guesses), as_json=options.json)
    return Status.DONE
