"""A review put in terms of letters and words: what each guess tests, and what it tells apart."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple, TypeAlias

from game.logic.words.coach.report import TOP_SCORE, IgnoredClue, Report, Turn, ignored_clues
from game.logic.words.marks import Clue, Mark, marks

GOOD_SKILL = 85
FAIR_SKILL = 60
_MOST_TOLD_APART = 4
_MOST_FOR_EXAMPLES = 60
"""Among more words than this, a few examples say less than how common a letter is."""
_MOST_NEAR_MISSES = 16


class Group(NamedTuple):
    """The words from which a guess gets the same marks."""

    marks: tuple[Mark, ...]
    words: tuple[str, ...]


class Split(NamedTuple):
    """What one guess does to the words that are left."""

    clue: Clue
    """The guess, with the marks that the answer gives it."""
    groups: tuple[Group, ...]
    """The largest first. The answer is first in its own."""
    letters: tuple[str, ...]
    """Its open letters: those that some of the words have, and others lack."""
    places: tuple[str, ...]
    """Its letters that every word has, but not in the same places."""

    @property
    def answers_group(self) -> Group | None:
        """None if the answer is a rarer word than those that were counted, and unlike them all."""
        return next((group for group in self.groups if group.marks == self.clue.marks), None)


class Verdict(Enum):
    """What the coach thinks of a guess."""

    FOUND_LAST_WORD = auto()
    MISSED_LAST_WORD = auto()
    TOSS_UP = auto()
    """It was one of the last two words."""
    SAME = auto()
    AS_GOOD = auto()
    GOOD = auto()
    FAIR = auto()
    WEAK = auto()
    USELESS = auto()
    """Every word left gives it the same marks."""
    FOR_OTHER_BOARD = auto()
    """It did little on this board of a Hydra, but well on another."""


class TellsApart(NamedTuple):
    """These letters of a guess get different marks from each of these words."""

    guess: str
    letters: tuple[str, ...]
    words: tuple[str, ...]


class LetterCount(NamedTuple):
    """How many of the words left have a letter."""

    letter: str
    words: int


class BetterLetter(NamedTuple):
    """A letter of the coach's that divides the words more evenly than one of the player's."""

    advised: LetterCount
    played: LetterCount


class TellingLetters(NamedTuple):
    """The two letters of the player's guess that divide the words most evenly."""

    first: LetterCount
    second: LetterCount


class CouldWin(NamedTuple):
    """The coach's guess could have been the answer, and the player's could not."""

    guess: str


class OtherBoard(NamedTuple):
    """The answer of the board on which the guess did best."""

    answer: str


Reason: TypeAlias = TellsApart | BetterLetter | TellingLetters | CouldWin | OtherBoard


class NearMiss(NamedTuple):
    """A word that an earlier clue ruled out, and what in that clue did."""

    word: str
    against: IgnoredClue


class Explanation(NamedTuple):
    """One guess beside the coach's, with a verdict and the reason for it."""

    turn: Turn
    played: Split
    advised: Split
    verdict: Verdict
    reason: Reason | None
    near_misses: tuple[NearMiss, ...]

    @property
    def won(self) -> bool:
        return set(self.turn.clue.marks) == {Mark.POSITIONED}


def explain(reports: Sequence[Report], board: int = 0) -> tuple[Explanation, ...]:
    """An explanation of each guess at a board. `reports` has one for each board of the round."""
    return tuple(_explain_turn(reports, board, row) for row in range(len(reports[board].turns)))


def best_board(reports: Sequence[Report], row: int) -> int:
    """The board of a Hydra that a guess is taken to be meant for: where it shows most skill."""
    skills = {
        board: report.turns[row].skill
        for board, report in enumerate(reports)
        if row < len(report.turns)
    }
    return max(skills, key=skills.__getitem__)


def split_by(guess: str, words: Sequence[str], answer: str) -> Split:
    by_marks = defaultdict(list)
    for word in sorted(words, key=lambda word: word != answer):
        by_marks[marks(word, guess)].append(word)
    groups = [Group(shown, tuple(alike)) for shown, alike in by_marks.items()]
    groups.sort(key=lambda group: -len(group.words))
    telling = [
        _count(letter, words)
        for letter in dict.fromkeys(guess)
        if len({_marks_on(letter, guess, shown) for shown in by_marks}) > 1
    ]
    letters = tuple(each.letter for each in telling if each.words < len(words))
    places = tuple(each.letter for each in telling if each.words == len(words))
    return Split(Clue.of(answer, guess), tuple(groups), letters, places)


def _explain_turn(reports: Sequence[Report], board: int, row: int) -> Explanation:
    turns, answer = reports[board].turns, _answer_of(reports[board])
    turn = turns[row]
    played, advised = (split_by(w, turn.before, answer) for w in (turn.clue.guess, turn.best.word))
    meant_for = reports[best_board(reports, row)]
    reason: Reason | None
    if turn.skill < GOOD_SKILL <= meant_for.turns[row].skill:
        verdict, reason = Verdict.FOR_OTHER_BOARD, OtherBoard(_answer_of(meant_for))
    else:
        verdict, reason = _verdict(turn), _reason(turn, played, advised, answer)
    return Explanation(turn, played, advised, verdict, reason, _near_misses(turns[:row], answer))


def _answer_of(report: Report) -> str:
    return report.own_game[-1].guess


def _verdict(turn: Turn) -> Verdict:
    if len(turn.before) == 1:
        return Verdict.FOUND_LAST_WORD if turn.played.can_win else Verdict.MISSED_LAST_WORD
    if len(turn.before) == 2 and turn.played.can_win:
        return Verdict.TOSS_UP
    if turn.played.word == turn.best.word:
        return Verdict.SAME
    if len(turn.played.groups) == 1:
        return Verdict.USELESS
    least = {Verdict.AS_GOOD: TOP_SCORE, Verdict.GOOD: GOOD_SKILL, Verdict.FAIR: FAIR_SKILL}
    return next((verdict for verdict in least if turn.skill >= least[verdict]), Verdict.WEAK)


def _reason(turn: Turn, played: Split, advised: Split, answer: str) -> Reason | None:
    """What is good about a guess that was as good as the coach's, or else about the coach's."""
    words, many = turn.before, len(turn.before) > _MOST_FOR_EXAMPLES
    if len(words) == 1 or _verdict(turn) is Verdict.TOSS_UP:
        return None
    if turn.skill == TOP_SCORE:
        telling = _telling_letters(played, words) if many else None
        return telling or _tells_apart(played.clue.guess, words, answer)
    only_coach_can_win = turn.best.can_win and not turn.played.can_win
    if only_coach_can_win and len(advised.groups) <= len(played.groups):
        return CouldWin(advised.clue.guess)
    if many and (better := _better_letter(played.clue.guess, advised.clue.guess, words)):
        return better
    # The words that the player was really left with make the best example.
    groups = sorted(played.groups, key=lambda group: group.marks != played.clue.marks)
    examples = (_tells_apart(advised.clue.guess, group.words, answer) for group in groups)
    return next(filter(None, examples), None)


def _tells_apart(guess: str, words: Sequence[str], answer: str) -> TellsApart | None:
    """A few words like the answer that the guess tells apart, with the fewest letters that do."""
    examples: dict[tuple[Mark, ...], str] = {}
    for word in sorted(words, key=lambda word: -sum(marks(answer, word))):
        examples.setdefault(marks(word, guess), word)
    patterns = list(examples)[:_MOST_TOLD_APART]
    if len(patterns) < 2:
        return None
    letters = list(dict.fromkeys(guess))
    enough = next(
        chosen
        for count in range(1, len(letters) + 1)
        for chosen in combinations(letters, count)
        if len({_marks_on("".join(chosen), guess, shown) for shown in patterns}) == len(patterns)
    )
    return TellsApart(guess, enough, tuple(examples[shown] for shown in patterns))


def _telling_letters(played: Split, words: Sequence[str]) -> TellingLetters | None:
    counts = _most_even_first(played.letters, words)
    return TellingLetters(*counts[:2]) if len(counts) > 1 else None


def _better_letter(played: str, advised: str, words: Sequence[str]) -> BetterLetter | None:
    """The best letter that only the coach tests, if it beats the worst that only the player does.

    A letter that every word has is left out, since it may be there to find its place.
    """
    coachs = _most_even_first([letter for letter in advised if letter not in played], words)
    players = _most_even_first([letter for letter in played if letter not in advised], words)
    players = [each for each in players if each.words < len(words)]
    if coachs and players and _evenness(coachs[0], words) > _evenness(players[-1], words):
        return BetterLetter(coachs[0], players[-1])
    return None


def _most_even_first(letters: Sequence[str], words: Sequence[str]) -> list[LetterCount]:
    counts = (_count(letter, words) for letter in letters)
    return sorted(counts, key=lambda count: -_evenness(count, words))


def _evenness(count: LetterCount, words: Sequence[str]) -> int:
    """The words that a letter is sure to rule out, whether the answer has it or not."""
    return min(count.words, len(words) - count.words)


def _count(letter: str, words: Sequence[str]) -> LetterCount:
    return LetterCount(letter, sum(letter in word for word in words))


def _marks_on(letters: str, guess: str, shown: Sequence[Mark]) -> tuple[Mark, ...]:
    return tuple(mark for letter, mark in zip(guess, shown, strict=True) if letter in letters)


def _near_misses(earlier: Sequence[Turn], answer: str) -> tuple[NearMiss, ...]:
    """The words that the earlier guesses ruled out: the latest first, then the most alike.

    Those that repeat a reason come last.
    """
    guessed = {turn.clue.guess for turn in earlier}
    found: list[NearMiss] = []
    for turn in reversed(earlier):
        if room := _MOST_NEAR_MISSES - len(found):
            spared = guessed.union(turn.after)
            ruled_out = [word for word in turn.before if word not in spared]
            ruled_out.sort(key=lambda word: -sum(marks(answer, word)))
            found += (NearMiss(w, ignored_clues([turn.clue], w)[0]) for w in ruled_out[:room])
    reasons = [miss.against for miss in found]
    return tuple(sorted(found, key=lambda miss: found[reasons.index(miss.against)] != miss))
