"""Why a challenge code was refused."""

from game.language import _
from game.logic.words.challenge import DamagedCode, NewerCode


def code_error_sentence(error: DamagedCode) -> str:
    if isinstance(error, NewerCode):
        return _("That code is from a newer version of Zmej.")
    return _("That code is damaged. Check each of its eight characters.")
