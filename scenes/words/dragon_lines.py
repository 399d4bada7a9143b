"""What the dragon says during Words."""

from game.language import _, ngettext
from game.logic.words.coach.report import Suggestion
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round
from game.services.words_session import WordsSession
from game.wording.coach import suggestion_sentence
from scenes.widgets.bubble import DragonLine


def on_round(session: WordsSession) -> DragonLine | None:
    played = session.round
    count = len(played.guesses)
    if played.won:
        found = ngettext(
            "You found it in {count} guess.", "You found it in {count} guesses.", count
        )
        if played.mode.boards > 1:
            found = ngettext("That took {count} guess.", "That took {count} guesses.", count)
        cheer = _("Yes, {word}!").format(word=", ".join(played.answers).upper())
        return DragonLine(cheer, "\n".join((found.format(count=count), *_meanings(session))))
    if played.over:
        return DragonLine(answer_sentence(played), "\n".join(_meanings(session)))
    if count == 0:
        return _greeting(played.mode)
    if count + 1 == played.mode.guesses:
        return DragonLine(_("One guess left."), _("Take your time."))
    return None


def on_advice(suggestion: Suggestion) -> DragonLine:
    headline = _("The coach: {word}").format(word=suggestion.best.word.upper())
    return DragonLine(headline, suggestion_sentence(suggestion))


def answer_sentence(played: Round) -> str:
    sentence = _("The word was {word}.") if played.mode.boards == 1 else _("The words were {word}.")
    return sentence.format(word=", ".join(played.answers).upper())


def _meanings(session: WordsSession) -> list[str]:
    """The meaning of one answer, if it is known. The bubble has no room for more."""
    if not session.meaning:
        return []
    word, sense = session.meaning
    return [_("{word}: {sense} (after WordNet)").format(word=word.capitalize(), sense=sense)]


def _greeting(mode: WordsMode) -> DragonLine:
    if mode.boards > 1:
        return DragonLine(_("Each head has a word."), _("Every guess goes to them all."))
    if mode is WordsMode.TRICKSTER:
        return DragonLine(_("I may change my word."), _("But never so that a mark becomes a lie."))
    if mode is WordsMode.CHALLENGE:
        return DragonLine(_("A friend chose this word."), _("Five letters, six guesses."))
    return DragonLine(_("I am thinking of a word."), _("Five letters, six guesses."))
