"""Typing and deleting the letters of a guess, in a round and in a riddle alike."""

from game.engine.actions import Action, Command, Typed
from game.engine.context import SceneContext
from game.logic.languages import LANGUAGES
from game.logic.words.round import Round
from scenes.sounds import Sound
from scenes.widgets.words.motions import Motions


def redraft(context: SceneContext, motions: Motions, played: Round, action: Action) -> Round | None:
    """The round with its draft changed, if the action changes it."""
    match action:
        case Typed(character, position) if played.cursor:
            if letter := LANGUAGES[played.language].letter_typed(character, position):
                motions.pop(played.cursor)
                context.play_sound(Sound.LETTER)
                return played.type(letter)
        case Command.ERASE if played.draft:
            context.play_sound(Sound.ERASE)
            return played.delete()
    return None
