"""Whether a round that comes from outside could have been played."""

from game.logic.words.alphabet import ALPHABETS
from game.logic.words.marks import WORD_LENGTH
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round

_LETTERS = {language: frozenset(alphabet.letters) for language, alphabet in ALPHABETS.items()}


def is_possible(played: Round) -> bool:
    """The word lists have no say, since they may have changed since it was played."""
    return _is_spelt_right(played) and _keeps_to_its_mode(played) and not _ran_past_its_win(played)


def _is_spelt_right(played: Round) -> bool:
    words = (*played.answers, *played.guesses)
    return (
        played.language in _LETTERS
        and _LETTERS[played.language].issuperset("".join(words) + played.draft)
        and all(len(word) == WORD_LENGTH for word in words)
        and len(played.draft) <= WORD_LENGTH
    )


def _keeps_to_its_mode(played: Round) -> bool:
    mode, count = played.mode, len(played.guesses)
    return (
        len(played.answers) == mode.boards
        and count <= (mode.guesses or count)
        and (mode.may_be_hard or not played.hard)
        and (mode is WordsMode.DAILY) == (played.day is not None)
        and (played.opened_at is None or played.opened_at.tzinfo is not None)
    )


def _ran_past_its_win(played: Round) -> bool:
    return played.up_to(len(played.guesses) - 1).won
