"""The Words riddles in sentences: what each asks, and what is said of a reply."""

from game.language import _
from game.logic.trail.riddles import Riddle, RiddleKind, confused_twins, repeated_letters
from game.logic.words.coach.report import ignored_clues
from game.wording.coach import ignored_sentence
from game.wording.letters import tile


def riddle_name(kind: RiddleKind) -> str:
    return {
        RiddleKind.LAST_WORD: _("The Last Word"),
        RiddleKind.DOUBLES: _("Seeing Double"),
        RiddleKind.TWINS: _("Near-Twins"),
    }[kind]


def riddle_task(kind: RiddleKind) -> str:
    return {
        RiddleKind.LAST_WORD: _(
            "These guesses were all scored against one hidden word. "
            "Only one word fits every mark. Which is it?"
        ),
        RiddleKind.DOUBLES: _(
            "The hidden word uses a letter more than once. Each copy in a guess gets "
            "a mark of its own. Which word fits every mark?"
        ),
        RiddleKind.TWINS: _(
            "The hidden word is one of these near-twins. Pick the guess that would get "
            "different marks from each, and so tell you which."
        ),
    }[kind]


def wrong_try_sentence(riddle: Riddle, word: str) -> str:
    """Why a word of five letters, which is not the answer, will not do."""
    if riddle.kind is RiddleKind.TWINS:
        first, second, *_more = confused_twins(riddle.twins, word)
        return _(
            "{word} gets the same marks from {first} as from {second}, "
            "so it cannot tell them apart."
        ).format(word=word.upper(), first=first.upper(), second=second.upper())
    for row, clue in enumerate(riddle.clues, start=1):
        if ignored := ignored_clues([clue], word):
            return _("{word} goes against row {row}, {guess}. {reason}").format(
                word=word.upper(),
                row=row,
                guess=clue.guess.upper(),
                reason=ignored_sentence(ignored[0]),
            )
    return _("{word} fits the marks, but it is not in the word list.").format(word=word.upper())


def right_sentence(riddle: Riddle) -> str:
    word = riddle.answer.upper()
    match riddle.kind:
        case RiddleKind.LAST_WORD:
            return _("Yes! {word} is the only word that fits every row.").format(word=word)
        case RiddleKind.DOUBLES:
            return _("Yes! The marks call for {letter} twice, and only {word} fits.").format(
                word=word, letter=tile(min(repeated_letters(word)))
            )
        case RiddleKind.TWINS:
            return _(
                "Yes! {word} gets different marks from each twin, so your next guess would win."
            ).format(word=word)
