"""What the dragon says during Words."""

from game.content.word_lists import meaning
from game.language import _, ngettext
from game.logic.words.coach.report import Suggestion
from game.logic.words.mode import WordsMode
from game.logic.words.round import AgainstHardMode, RefusedGuess, Round, TooShort
from game.wording.coach import suggestion_sentence
from game.wording.words import demand_sentence
from scenes.widgets.bubble import DragonLine


def on_refusal(refusal: RefusedGuess, played: Round) -> DragonLine:
    match refusal:
        case TooShort():
            return DragonLine(_("Not enough letters."), _("A guess has five."))
        case AgainstHardMode(demand=demand):
            return DragonLine(_("This is hard mode."), demand_sentence(demand))
    unknown = _("I do not know {word}.").format(word=played.draft.upper())
    return DragonLine(unknown, _("That cost you no guess."))


def on_position(played: Round) -> DragonLine | None:
    count = len(played.guesses)
    if played.won:
        found = ngettext(
            "You found it in {count} guess.", "You found it in {count} guesses.", count
        )
        if played.mode.boards > 1:
            found = ngettext("That took {count} guess.", "That took {count} guesses.", count)
        cheer = _("Yes, {word}!").format(word=", ".join(played.answers).upper())
        return DragonLine(cheer, "\n".join((found.format(count=count), *_meanings(played))))
    if played.over:
        return DragonLine(given_away(played), "\n".join(_meanings(played)))
    if count == 0:
        return _greeting(played.mode)
    if count + 1 == played.mode.guesses:
        return DragonLine(_("One guess left."), _("Take your time."))
    return None


def ask_coach(played: Round) -> Suggestion:
    """Slow: the coach and numpy are loaded for it."""
    from game.content.coaches import coach_for

    return coach_for(played.language, played.hard, played.answers).suggest(played.clues())


def advice(suggestion: Suggestion) -> DragonLine:
    headline = _("The coach: {word}").format(word=suggestion.best.word.upper())
    return DragonLine(headline, suggestion_sentence(suggestion))


def given_away(played: Round) -> str:
    sentence = _("The word was {word}.") if played.mode.boards == 1 else _("The words were {word}.")
    return sentence.format(word=", ".join(played.answers).upper())


def _meanings(played: Round) -> list[str]:
    """There is room for one, even of the Hydra's words."""
    word = played.answers[played.hardest_board]
    if sense := meaning(played.language, word):
        return [_("{word}: {sense} (after WordNet)").format(word=word.capitalize(), sense=sense)]
    return []


def _greeting(mode: WordsMode) -> DragonLine:
    if mode.boards > 1:
        return DragonLine(_("Each head has a word."), _("Every guess goes to them all."))
    if mode is WordsMode.TRICKSTER:
        return DragonLine(_("I may change my word."), _("But never so that a mark becomes a lie."))
    if mode is WordsMode.CHALLENGE:
        return DragonLine(_("A friend chose this word."), _("Five letters, six guesses."))
    return DragonLine(_("I am thinking of a word."), _("Five letters, six guesses."))
