"""What is worth a remark in a round of Words.

While a round goes on, a remark follows from the guesses, their marks and the public list of
answers, and never from the hidden word. Only two kinds use the list: a clever guess, which is
judged without its own marks, and the Trickster's, whose count of words is on the screen.
"""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from game.logic.words.marks import Clue, Mark, marks
from game.logic.words.mode import WordsMode
from game.logic.words.round import HintKind, Round
from game.logic.words.words_left import words_left

MOST_OF_A_KIND = 3
"""How often one thing is remarked on in a round. Each needs at least this many wordings."""
CORNERED_AT = 5
"""The Trickster is cornered with this many words, or fewer."""

# Among fewer words any guess does well, and judging one among more would hold up a frame.
_JUDGED_AMONG = range(4, 21)
_CLEVER_MARGIN = 1.25
_LUCKY_WIN_AMONG = 6


class Event(Enum):
    """Something that a friend who watched the round would speak of."""

    NOTHING_FOUND = auto()
    ALL_MISPLACED = auto()
    ONE_LETTER_OFF = auto()
    STILL_ONE_OFF = auto()
    LUCKY = auto()
    CLEVER = auto()
    HEAD_FELL = auto()
    ONE_HEAD_LEFT = auto()
    LAST_GUESS = auto()

    DODGED = auto()
    """The guess fitted every clue, and the Trickster took another word."""
    DODGED_TO_LAST_WORD = auto()
    CORNERED = auto()
    DOWN_TO_ONE_WORD = auto()

    WON_AT_ONCE = auto()
    WON_AT_LAST = auto()
    WON_BY_LUCK = auto()
    TRICKSTER_CAUGHT = auto()
    HYDRA_BEATEN = auto()
    WON = auto()
    LOST_BY_A_LETTER = auto()
    LOST = auto()


# These pass in silence when the guess before had a remark.
_SMALL_TALK = {Event.NOTHING_FOUND, Event.LUCKY, Event.CLEVER, Event.DODGED}


class Remark(NamedTuple):
    """An event, and which of its wordings is used."""

    event: Event
    variant: int
    """Any whole number. It is one more each time that the event comes again in a round."""


def remark_on(played: Round, pool: tuple[str, ...]) -> Remark | None:
    """The remark on the round's latest guess, or on its end. `pool` holds the possible answers."""
    if played.over:
        ending = _ending(played, pool)
        return Remark(ending, _first_variant(played, ending))
    if played.mode is WordsMode.TRICKSTER and len(words_left(pool, played.clues()[:-1])) <= 1:
        return None  # Its round has no limit, and nothing more can happen in it.
    remark, made = None, Counter[Event]()
    for rows in range(1, len(played.guesses) + 1):
        event = _event(played.up_to(rows), pool)
        if event is None or made[event] == MOST_OF_A_KIND or (remark and event in _SMALL_TALK):
            remark = None
        else:
            remark = Remark(event, _first_variant(played, event) + made[event])
            made[event] += 1
    return remark


def _first_variant(played: Round, event: Event) -> int:
    return crc32(f"{played.id} {event.name}".encode())


def _ending(played: Round, pool: tuple[str, ...]) -> Event:
    clues = played.clues(played.hardest_board)
    if not played.won:
        close = played.mode.boards == 1 and clues and _is_one_off(clues[-1])
        return Event.LOST_BY_A_LETTER if close else Event.LOST
    if played.mode is WordsMode.TRICKSTER:
        return Event.TRICKSTER_CAUGHT
    if len(played.guesses) == played.limit:
        return Event.WON_AT_LAST
    if played.mode.boards > 1:
        return Event.HYDRA_BEATEN
    if played.assisted:
        return Event.WON
    if len(clues) == 1:
        return Event.WON_AT_ONCE
    lucky = len(words_left(pool, clues[:-1])) >= _LUCKY_WIN_AMONG
    return Event.WON_BY_LUCK if lucky else Event.WON


def _event(played: Round, pool: tuple[str, ...]) -> Event | None:
    """The most telling thing about the latest guess of a round that goes on."""
    rows = len(played.guesses)
    if rows + 1 == played.limit:
        return Event.LAST_GUESS
    if played.mode is WordsMode.TRICKSTER:
        return _trickster_event(played.clues(), pool)
    boards = [
        played.clues(board) for board in range(played.mode.boards) if not played.solved(board)
    ]
    if played.guesses[-1] in played.answers:
        return Event.ONE_HEAD_LEFT if len(boards) == 1 else Event.HEAD_FELL
    if event := _event_in_marks(boards):
        return event
    suggested = any(hint.kind is HintKind.GUESS and hint.at == rows - 1 for hint in played.hints)
    if not suggested and any(_is_clever(clues, pool) for clues in boards):
        return Event.CLEVER
    return None


def _event_in_marks(boards: Sequence[tuple[Clue, ...]]) -> Event | None:
    """What anyone can see in the latest row of the unsolved boards."""
    if close := [clues for clues in boards if _is_one_off(clues[-1])]:
        again = all(any(map(_is_one_off, clues[:-1])) for clues in close)
        return Event.STILL_ONE_OFF if again else Event.ONE_LETTER_OFF
    if any(_has_every_letter(clues[-1]) for clues in boards):
        return Event.ALL_MISPLACED
    if all(max(clues[-1].marks) is Mark.INCORRECT for clues in boards):
        return Event.NOTHING_FOUND
    return Event.LUCKY if any(map(_is_lucky, boards)) else None


def _trickster_event(clues: tuple[Clue, ...], pool: tuple[str, ...]) -> Event | None:
    before, after = words_left(pool, clues[:-1]), words_left(pool, clues)
    # Any opener could have been the word, so that is nothing to gloat about.
    dodged = len(clues) > 1 and clues[-1].guess in before
    if len(after) <= 1 < len(before):
        return Event.DODGED_TO_LAST_WORD if dodged else Event.DOWN_TO_ONE_WORD
    if len(after) <= CORNERED_AT < len(before):
        return Event.CORNERED
    return Event.DODGED if dodged else None


def _is_one_off(clue: Clue) -> bool:
    return clue.marks.count(Mark.POSITIONED) == len(clue.marks) - 1


def _has_every_letter(clue: Clue) -> bool:
    return min(clue.marks) is Mark.GUESSED


def _is_lucky(clues: tuple[Clue, ...]) -> bool:
    """Whether the latest row shows half a word more than the best row before it.

    A letter in its place counts for two that are only in the word.
    """
    *earlier, latest = (sum(clue.marks) for clue in clues)
    return latest - max(earlier, default=0) >= len(clues[-1].guess)


def _is_clever(clues: tuple[Clue, ...], pool: tuple[str, ...]) -> bool:
    """Whether the latest guess splits the words that were left as well as any of them would,
    and much better than most."""
    left = words_left(pool, clues[:-1])
    if len(left) not in _JUDGED_AMONG:
        return False
    made, plain = _groups(clues[-1].guess, left), _groups_of_each(left)
    return made >= max(max(plain), _CLEVER_MARGIN * sum(plain) / len(plain))


@lru_cache(maxsize=64)
def _groups_of_each(words: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(_groups(word, words) for word in words)


def _groups(guess: str, words: tuple[str, ...]) -> int:
    return len({marks(word, guess) for word in words})
