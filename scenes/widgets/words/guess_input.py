"""Typing a guess and having it refused, in a round and in a riddle alike."""

from game.engine.actions import Action, Typed
from game.engine.context import SceneContext
from game.language import _
from game.logic.words.round import AgainstHardMode, RefusedGuess, RepeatedGuess, Round, TooShort
from game.services.words_session import GuessEntry
from game.wording.words import demand_sentence
from scenes.sounds import Sound
from scenes.widgets.backdrop.dragon import Dragon, Mood
from scenes.widgets.bubble import DragonLine
from scenes.widgets.words.board import WordsBoards


def edit_guess(context: SceneContext, entry: GuessEntry, action: Action) -> bool:
    """Type or delete a letter, with its sound, and say whether the guess changed."""
    if isinstance(action, Typed):
        changed, sound = entry.type_key(*action), Sound.LETTER
    else:
        changed, sound = entry.erase(), Sound.ERASE
    if changed:
        context.play_sound(sound)
    return changed


def show_refusal(context: SceneContext, boards: WordsBoards, dragon: Dragon) -> None:
    boards.shake()
    dragon.react(Mood.ANNOYED)
    context.play_sound(Sound.REFUSAL)


def refusal_line(refusal: RefusedGuess, played: Round) -> DragonLine:
    match refusal:
        case TooShort():
            return DragonLine(_("Not enough letters."), _("A guess has five."))
        case RepeatedGuess():
            tried = _("You have tried {word} already.").format(word=played.draft.upper())
            return DragonLine(tried, _("That cost you no guess."))
        case AgainstHardMode(demand=demand):
            return DragonLine(_("This is hard mode."), demand_sentence(demand))
    unknown = _("I do not know {word}.").format(word=played.draft.upper())
    return DragonLine(unknown, _("That cost you no guess."))
