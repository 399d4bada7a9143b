"""Help in steps: how many words are left, a letter, the meaning, and then a guess to play."""

import re

from game.logic.words.marks import Mark
from game.logic.words.round import Hint, HintKind, Round
from game.logic.words.words_left import words_left

_BLANK = "…"


def helped_board(played: Round) -> int:
    """The board that hints are about: the first that is unsolved."""
    return next((board for board in range(played.mode.boards) if not played.solved(board)), 0)


def given(played: Round, kind: HintKind) -> list[Hint]:
    """The hints of this kind about the helped board. A count covers every board."""
    board = helped_board(played)
    return [
        hint
        for hint in played.hints
        if hint.kind is kind and (hint.board == board or kind is HintKind.COUNT)
    ]


def next_kind(played: Round, *, has_meaning: bool) -> HintKind:
    """What the next step tells.

    A word without a meaning gets a second letter. The last open letter is never given, since
    that would be the whole word.
    """
    if not given(played, HintKind.COUNT):
        return HintKind.COUNT
    letters = 1 if has_meaning else 2
    if len(given(played, HintKind.LETTER)) < letters and len(_open_places(played)) > 1:
        return HintKind.LETTER
    if has_meaning and not given(played, HintKind.MEANING):
        return HintKind.MEANING
    return HintKind.GUESS


def hint_of(kind: HintKind, played: Round, pool: tuple[str, ...]) -> Hint:
    """The hint of this kind for the round as it stands. `pool` holds the possible answers."""
    board = helped_board(played)
    match kind:
        case HintKind.LETTER:
            return Hint(kind, board, _most_useful_place(played, pool))
        case HintKind.GUESS:
            return Hint(kind, board, len(played.guesses))
    return Hint(kind, board)


def given_letters(played: Round) -> dict[int, str]:
    """The letters that were given for the helped board, by their places."""
    answer = played.answers[helped_board(played)]
    return {hint.at: answer[hint.at] for hint in given(played, HintKind.LETTER)}


def known_letters(played: Round) -> tuple[int, dict[int, str]]:
    """The unsolved board that shows the most letters in place, and those letters by their places.

    They come from its marks and the hints that were taken, so they tell nothing new.
    """

    def shown_on(board: int) -> dict[int, str]:
        marked = {
            place: clue.guess[place]
            for clue in played.clues(board)
            for place, mark in enumerate(clue.marks)
            if mark is Mark.POSITIONED
        }
        return marked | given_letters(played) if board == helped_board(played) else marked

    unsolved = (board for board in range(played.mode.boards) if not played.solved(board))
    known = ((board, shown_on(board)) for board in unsolved)
    return max(known, key=lambda each: len(each[1]), default=(0, {}))


def wants_guess(played: Round) -> bool:
    """Whether a guess was asked for in the row that is being typed."""
    rows = (hint.at for hint in given(played, HintKind.GUESS))
    return not played.over and len(played.guesses) in rows


def count_left(played: Round, board: int, pool: tuple[str, ...]) -> int:
    """How many words fit a board's marks and hinted letters, or 0 once it is solved.

    The answer counts, listed or not.
    """
    if played.solved(board):
        return 0
    answer = played.answers[board]
    told = [each.at for each in played.hints if (each.kind, each.board) == (HintKind.LETTER, board)]
    left = words_left(pool, played.clues(board))
    return 1 + sum(word != answer and all(word[at] == answer[at] for at in told) for word in left)


def without_word(meaning: str, word: str) -> str:
    """The meaning with a blank for the word, and for any that is made from it."""
    stem = word[:-1] if word[-1] in "ey" else word
    return re.sub(rf"\b(?:\w*{word}|{stem})\w*", _BLANK, meaning, flags=re.IGNORECASE)


def _open_places(played: Round) -> list[int]:
    """The places of the helped board whose letters were neither marked nor given."""
    clues, known = played.clues(helped_board(played)), given_letters(played)
    return [
        place
        for place in range(played.length)
        if place not in known and all(clue.marks[place] is not Mark.POSITIONED for clue in clues)
    ]


def _most_useful_place(played: Round, pool: tuple[str, ...]) -> int:
    """The open place whose letter leaves the fewest words, or else one with a letter not seen."""
    board = helped_board(played)
    answer, left = played.answers[board], words_left(pool, played.clues(board))
    for place, letter in given_letters(played).items():
        left = tuple(word for word in left if word[place] == letter)
    seen = {*"".join(played.guesses), *given_letters(played).values()}

    def what_remains(place: int) -> tuple[int, bool]:
        letter = answer[place]
        return sum(word[place] == letter for word in left), letter in seen

    return min(_open_places(played), key=what_remains)
