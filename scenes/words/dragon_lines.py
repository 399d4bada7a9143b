"""What the dragon says during Words: its greeting, its remarks and hints, and the ending."""

from game.language import _, ngettext
from game.logic.words import hints
from game.logic.words.coach.report import Suggestion
from game.logic.words.mode import WordsMode
from game.logic.words.remarks import Event, Remark
from game.logic.words.round import HintKind, Round
from game.services.words_session import WordsSession
from game.wording.coach import suggestion_sentence
from scenes.widgets.bubble import DragonLine
from scenes.words.remark_lines import remark_sentence


def greeting(played: Round) -> DragonLine:
    if played.mode.boards > 1:
        return DragonLine(_("Each head has a word."), _("Every guess goes to them all."))
    if played.mode is WordsMode.TRICKSTER:
        return DragonLine(_("I may change my word."), _("But never so that a mark becomes a lie."))
    size = _("{letters} letters, {guesses} guesses.").format(
        letters=played.length, guesses=played.limit
    )
    if played.mode is WordsMode.CHALLENGE:
        return DragonLine(_("A friend chose this word."), size)
    return DragonLine(_("I am thinking of a word."), size)


def on_remark(remark: Remark) -> DragonLine:
    if remark.event is Event.LAST_GUESS:
        return DragonLine(_("One guess left."), remark_sentence(remark))
    return DragonLine(remark_sentence(remark))


def on_suggestion(suggestion: Suggestion) -> DragonLine:
    headline = _("The coach: {word}").format(word=suggestion.best.word.upper())
    return DragonLine(headline, suggestion_sentence(suggestion))


def count_sentence(session: WordsSession, shown: Round) -> str:
    """How many words fit, if that was asked. A solved board of the Hydra has a dash."""
    if not hints.given(shown, HintKind.COUNT):
        return ""
    counts = session.counts_left(shown)
    if len(counts) > 1:
        each = ", ".join(str(count or "–") for count in counts)
        return _("Words that fit: {counts}").format(counts=each)
    sentence = ngettext("{count} word still fits.", "{count} words still fit.", counts[0])
    return sentence.format(count=counts[0])


def meaning_sentence(session: WordsSession, shown: Round) -> str:
    """The meaning of the word that is being looked for, if that was asked."""
    meaning = session.hinted_meaning(shown)
    return _("It means: {meaning}").format(meaning=meaning) if meaning else ""


def on_end(session: WordsSession, remark: Remark) -> DragonLine:
    """The result, and a single word's meaning. The Hydra's have a panel of their own."""
    played, count = session.round, len(session.round.guesses)
    headline, result = answer_sentence(played), remark_sentence(remark)
    if played.won:
        headline = _("Yes, {word}!").format(word=", ".join(played.answers).upper())
        found = ngettext(
            "You found it in {count} guess.", "You found it in {count} guesses.", count
        )
        if played.mode.boards > 1:
            found = ngettext("That took {count} guess.", "That took {count} guesses.", count)
        result = f"{found.format(count=count)} {result}"
    if played.mode.boards == 1 and (meaning := session.meaning(0)):
        result += f"\n{played.answer.capitalize()}: {meaning}"
    return DragonLine(headline, result)


def answer_sentence(played: Round) -> str:
    sentence = _("The word was {word}.") if played.mode.boards == 1 else _("The words were {word}.")
    return sentence.format(word=", ".join(played.answers).upper())
