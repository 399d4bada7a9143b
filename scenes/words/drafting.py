"""Typing and deleting the letters of a guess, in a round and in a riddle alike."""

from game.engine.actions import Action, Command, Typed
from game.engine.audio import Cue
from game.engine.stage import Stage
from game.logic.words.alphabet import ALPHABETS
from game.logic.words.round import Round
from scenes.words.motions import Motions


def redraft(stage: Stage, motions: Motions, played: Round, action: Action) -> Round | None:
    """The round with its draft changed, if the action changes it."""
    match action:
        case Typed(character, position) if played.cursor:
            if letter := ALPHABETS[played.language].letter_typed(character, position):
                motions.pop(played.cursor)
                stage.play(Cue.LETTER)
                return played.type(letter)
        case Command.ERASE if played.draft:
            stage.play(Cue.ERASE)
            return played.delete()
    return None
