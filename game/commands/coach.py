"""`zmej words coach`: a review of one round, or the coach's own game for every answer."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from io import StringIO
from typing import NamedTuple

from game.commands.console import BadInput, Status
from game.commands.source import about_source, read_source
from game.commands.words import check_length, from_argument, word_as_spelt
from game.content import word_lists
from game.content.coaches import coach_for
from game.language import _
from game.logic.languages import ENGLISH, LANGUAGES
from game.logic.words.coach.coach import Coach
from game.logic.words.coach.report import Appraisal, IgnoredClue, Report, Turn
from game.logic.words.coach.strategy import Strategy, Vocabulary
from game.logic.words.hard_mode import Difficulty
from game.logic.words.marks import to_initials
from game.logic.words.mode import STANDARD_LENGTH, guess_limit
from game.wording.coach import ignored_sentence, why_best

MOST_WORDS = 200_000
"""In one list file."""
MOST_PAIRS = 250_000_000
"""The most pairs of an answer and an accepted word. The search holds a byte for each."""


def run(options: Namespace) -> Status:
    if options.all and options.words:
        raise BadInput(_("--all plays every answer, so it takes no words."))
    if not options.all and len(options.words) < 2:
        raise BadInput(_("Give the answer and at least one guess, or --all."))
    if (options.answers is None) != (options.guesses is None):
        raise BadInput(_("--answers and --guesses go together."))

    difficulty = Difficulty.HARD if options.hard else Difficulty.NORMAL
    words = [word_as_spelt(from_argument(argument)) for argument in options.words]
    if options.answers is None:
        length = options.length or (len(words[0]) if words else STANDARD_LENGTH)
        lists = _bundled_lists(options.language or ENGLISH.code, length)
    else:
        lists = _lists_from_files(options.answers, options.guesses, options.length)

    def coach(vocabulary: Vocabulary) -> Coach:
        return lists.coach(Strategy(vocabulary, difficulty, guess_limit(lists.length)))

    if options.all:
        _print_games(coach(Vocabulary.ACCEPTED), lists, as_json=options.json)
        return Status.DONE
    answer, guesses = _round_from(words, lists)
    report = coach(Vocabulary.ACCEPTED).review(answer, guesses)
    everyday = coach(Vocabulary.EVERYDAY)
    clues = [turn.clue for turn in report.turns]
    advice = [everyday.suggest(clues[:row]).best for row in range(len(clues))]
    _print_report(report, advice, as_json=options.json)
    return Status.DONE


class _Lists(NamedTuple):
    """Two lists of words of one length, and the way to make a coach that plays with them."""

    answers: Sequence[str]
    accepted: frozenset[str]
    coach: Callable[[Strategy], Coach]

    @property
    def length(self) -> int:
        return len(self.answers[0])


def _bundled_lists(language: str, length: int) -> _Lists:
    accepted = frozenset(word_lists.guesses(language, length))
    answers = word_lists.answers(language, length)
    return _Lists(answers, accepted, partial(coach_for, language, length))


def _lists_from_files(answers_file: str, guesses_file: str, length: int | None) -> _Lists:
    """The lists in two files. Every answer is an accepted guess too. Raises BadInput."""
    answers = words_in_text(read_source(answers_file), answers_file, length)
    guesses = words_in_text(read_source(guesses_file), guesses_file, len(answers[0]))
    accepted = frozenset(answers + guesses)
    if len(answers) * len(accepted) > MOST_PAIRS:
        message = _(
            "The lists are too long: answers times accepted words is {answers} × {words}, "
            "and the coach takes at most {most}."
        )
        raise BadInput(message.format(answers=len(answers), words=len(accepted), most=MOST_PAIRS))
    return _Lists(answers, accepted, partial(Coach, answers, guesses))


def _round_from(words: Sequence[str], lists: _Lists) -> tuple[str, list[str]]:
    """The answer and the guesses. Raises BadInput."""
    answer, *guesses = (_listed_word(word, lists) for word in words)
    if answer in guesses[:-1]:
        message = _("The round ends at “{word}”, so no guess can follow it.")
        raise BadInput(message.format(word=answer))
    return answer, guesses


def words_in_text(text: str, name: str, length: int | None = None) -> list[str]:
    """The words of a list that has one on each line. Raises BadInput, which names the line.

    Each has this many letters, or else as many as the first.
    """
    words: list[str] = []
    for number, line in enumerate(StringIO(text), start=1):
        try:
            if line.strip():
                words.append(word_as_spelt(line.strip()))
                check_length(words[-1], length or len(words[0]))
        except BadInput as error:
            message = _("Line {number}: {problem}").format(number=number, problem=error)
            raise BadInput(about_source(name, message)) from error
        if len(words) > MOST_WORDS:
            message = _("The coach takes at most {most} words in a list.").format(most=MOST_WORDS)
            raise BadInput(about_source(name, message))
    if not words:
        raise BadInput(about_source(name, _("There is no word in it.")))
    return list(dict.fromkeys(words))


def _listed_word(word: str, lists: _Lists) -> str:
    """The word as it is spelt, or else as the game would take it: éclat is eclat."""
    check_length(word, lists.length)
    folded = (each.fold_word(word) for each in LANGUAGES.values())
    for spelling in (word, *folded):
        if spelling in lists.accepted:
            return spelling
    raise BadInput(_("“{word}” is not in the word list.").format(word=word))


_MOST_NAMED = 10


def _print_games(coach: Coach, lists: _Lists, *, as_json: bool) -> None:
    games = {answer: coach.play(answer) for answer in lists.answers}
    total = sum(map(len, games.values()))
    lost = sum(len(game) > guess_limit(lists.length) for game in games.values())
    if as_json:
        _print_json({"total_guesses": total, "lost": lost, "games": games})
        return
    for answer, game in games.items():
        print(f"{answer}:", *game)
    summary = _("Answers: {answers}. Guesses: {total}. Mean: {mean}. Lost: {lost}.")
    mean = f"{total / len(games):.4f}"
    print(summary.format(answers=len(games), total=total, mean=mean, lost=lost))


def _print_report(report: Report, advice: Sequence[Appraisal], *, as_json: bool) -> None:
    own_game = [clue.guess for clue in report.own_game]
    if as_json:
        turns = list(map(_turn_record, report.turns, advice))
        _print_json({"answer": own_game[-1], "turns": turns, "own_game": own_game})
        return
    for number, turn in enumerate(report.turns, start=1):
        print(f"{number}. {turn.clue.guess.upper()} {to_initials(turn.clue.marks)}")
        for line in _turn_lines(turn, advice[number - 1]):
            print(f"   {line}")
    print(_("The coach's own game: {guesses}.").format(guesses=", ".join(own_game).upper()))


def _turn_lines(turn: Turn, advice: Appraisal) -> Iterator[str]:
    counts = _("Answers left: {before} before, {after} after.")
    yield counts.format(before=len(turn.before), after=len(turn.after))
    if len(turn.after) <= _MOST_NAMED and turn.after != (turn.clue.guess,):
        yield _("Still possible: {words}.").format(words=", ".join(turn.after).upper())
    yield _("Skill {skill}, luck {luck}.").format(skill=turn.skill, luck=turn.luck)
    yield why_best(turn)
    if advice.word != turn.best.word:
        yield _("The best everyday word is {word}.").format(word=advice.word.upper())
    yield from map(ignored_sentence, turn.ignored)


def _turn_record(turn: Turn, advice: Appraisal) -> dict[str, object]:
    return {
        "guess": turn.clue.guess,
        "marks": to_initials(turn.clue.marks),
        "before": len(turn.before),
        "after": len(turn.after),
        "left": turn.after,
        "played": turn.played._asdict(),
        "best": turn.best._asdict(),
        "advice": advice._asdict(),
        "why": why_best(turn),
        "skill": turn.skill,
        "luck": turn.luck,
        "ignored": [_ignored_record(ignored) for ignored in turn.ignored],
    }


def _ignored_record(ignored: IgnoredClue) -> dict[str, str]:
    kind = ignored.lapse.name.lower()
    return {"kind": kind, "letter": ignored.letter, "text": ignored_sentence(ignored)}


def _print_json(record: dict[str, object]) -> None:
    print(json.dumps(record, ensure_ascii=False))
