"""What went wrong with one of the player's files."""

from game.language import _
from game.storage.folder import Problem, ProblemKind


def problem_sentence(problem: Problem, *, closing: bool = False) -> str:
    sentence = {
        ProblemKind.DAMAGED: _("{file} is damaged. It is kept as {detail}."),
        ProblemKind.RESTORED: _(
            "{file} was damaged, and its last good copy is back. "
            "The damaged one is kept as {detail}."
        ),
        ProblemKind.SHRUNK: _("{file} held more before. Its old content is kept as {detail}."),
        ProblemKind.BAD_VALUES: _(
            "These settings in {file} could not be used, and have been reset: {detail}."
        ),
        ProblemKind.BAD_LINES: _(
            "Some lines of {file} could not be read. They are kept in {detail}."
        ),
        ProblemKind.CONVERTED: _(
            "{file} was not in UTF-8, so check the names in it. The original is kept as {detail}."
        ),
        ProblemKind.NEWER: _("{file} is from a newer version of Zmej, and is left as it is."),
        ProblemKind.UNREADABLE: _("{file} could not be read ({detail}), and is left as it is."),
        ProblemKind.UNWRITABLE: _("{file} could not be written ({detail})."),
        ProblemKind.BUSY: _("{file} could not be written while another window was writing."),
        ProblemKind.WAITING: _("New results are kept in {detail} until {file} can take them."),
    }[problem.kind]
    if problem.kind is ProblemKind.UNWRITABLE and not closing:
        sentence += " " + _("You can play on.")
    return sentence.format(file=problem.file, detail=problem.detail)
