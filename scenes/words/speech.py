"""What the dragon says during Words."""

from game.language import _, ngettext
from game.logic.words.round import GUESSES, Refusal, Round, TooShort
from scenes.widgets.bubble import Speech


def on_refusal(refusal: Refusal, played: Round) -> Speech:
    if isinstance(refusal, TooShort):
        return Speech(_("Not enough letters."), _("A guess has five."))
    unknown = _("I do not know {word}.").format(word=played.draft.upper())
    return Speech(unknown, _("That cost you no guess."))


def on_position(played: Round) -> Speech | None:
    count, answer = len(played.guesses), played.answer.upper()
    if played.won:
        found = ngettext(
            "You found it in {count} guess.", "You found it in {count} guesses.", count
        )
        return Speech(_("Yes, {word}!").format(word=answer), found.format(count=count))
    if played.over:
        return given_away(played)
    if count == 0:
        return Speech(_("I am thinking of a word."), _("Five letters, six guesses."))
    if count == GUESSES - 1:
        return Speech(_("One guess left."), _("Take your time."))
    return None


def given_away(played: Round) -> Speech:
    return Speech(_("The word was {word}.").format(word=played.answer.upper()), _("Another?"))
