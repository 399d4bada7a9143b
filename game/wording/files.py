"""What went wrong with one of the player's files."""

from game.language import _
from game.storage.folder import Problem, Trouble


def problem_sentence(problem: Problem) -> str:
    sentence = {
        Trouble.DAMAGED: _("{file} is damaged. It is kept as {detail}."),
        Trouble.RESTORED: _(
            "{file} was damaged, and its last good copy is back. It is kept as {detail}."
        ),
        Trouble.BAD_LINES: _("Some lines of {file} could not be read. They are kept in {detail}."),
        Trouble.NEWER: _("{file} is from a newer version of Zmej, and is left as it is."),
        Trouble.UNREADABLE: _("{file} could not be read ({detail}), and is left as it is."),
        Trouble.UNWRITABLE: _("{file} could not be written ({detail}). You can play on."),
    }[problem.trouble]
    return sentence.format(file=problem.file, detail=problem.detail)
