"""`zmej words coach`: a review of one round, or the coach's own game for every answer."""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from io import StringIO
from typing import NamedTuple

from game.commands.console import BadInput, Status
from game.commands.source import about_source, read_source
from game.commands.words import from_argument, word_as_spelt
from game.content import word_lists
from game.content.coaches import coach_for
from game.language import _
from game.logic.languages import ENGLISH, LANGUAGES
from game.logic.words.coach.coach import Coach
from game.logic.words.coach.report import ROWS, IgnoredClue, Report, Turn
from game.logic.words.marks import to_initials
from game.wording.coach import ignored_sentence, why_best

MOST_WORDS = 200_000
"""In one list file."""
MOST_PAIRS = 250_000_000
"""Of an answer and an accepted word. The search holds a byte for each."""


def run(options: Namespace) -> Status:
    if options.all and options.words:
        raise BadInput(_("--all plays every answer, so it takes no words."))
    if not options.all and len(options.words) < 2:
        raise BadInput(_("Give the answer and at least one guess, or --all."))
    if (options.answers is None) != (options.guesses is None):
        raise BadInput(_("--answers and --guesses go together."))

    if options.answers is None:
        setup = _bundled_setup(options.language or ENGLISH.code, options.hard)
    else:
        setup = _setup_from_files(options.answers, options.guesses, options.hard)
    if options.all:
        _print_games(setup.coach, setup.answers, as_json=options.json)
    else:
        answer, guesses = _round_from(options.words, setup.accepted)
        _print_report(setup.coach.review(answer, guesses), as_json=options.json)
    return Status.DONE


class _Setup(NamedTuple):
    """Two lists of words, and the coach that plays with them."""

    answers: Sequence[str]
    accepted: frozenset[str]
    coach: Coach


def _bundled_setup(language: str, hard: bool) -> _Setup:
    accepted = frozenset(word_lists.guesses(language))
    return _Setup(word_lists.answers(language), accepted, coach_for(language, hard))


def _setup_from_files(answers_file: str, guesses_file: str, hard: bool) -> _Setup:
    """The lists in two files. Every answer is an accepted guess too. Raises BadInput."""
    answers, guesses = (words_in_text(read_source(n), n) for n in (answers_file, guesses_file))
    accepted = frozenset(answers + guesses)
    if len(answers) * len(accepted) > MOST_PAIRS:
        message = _(
            "The lists are too long: answers times accepted words is {answers} × {words}, "
            "and the coach takes at most {most}."
        )
        raise BadInput(message.format(answers=len(answers), words=len(accepted), most=MOST_PAIRS))
    return _Setup(answers, accepted, Coach(answers, guesses, hard))


def _round_from(arguments: Sequence[str], accepted: frozenset[str]) -> tuple[str, list[str]]:
    """The answer and the guesses. Raises BadInput."""
    answer, *guesses = (_listed_word(argument, accepted) for argument in arguments)
    if answer in guesses[:-1]:
        message = _("The round ends at “{word}”, so no guess can follow it.")
        raise BadInput(message.format(word=answer))
    return answer, guesses


def words_in_text(text: str, name: str) -> list[str]:
    """The words of a list that has one on each line. Raises BadInput, which names the line."""
    words: list[str] = []
    for number, line in enumerate(StringIO(text), start=1):
        try:
            if line.strip():
                words.append(word_as_spelt(line.strip()))
        except BadInput as error:
            message = _("Line {number}: {problem}").format(number=number, problem=error)
            raise BadInput(about_source(name, message)) from error
        if len(words) > MOST_WORDS:
            message = _("The coach takes at most {most} words in a list.").format(most=MOST_WORDS)
            raise BadInput(about_source(name, message))
    if not words:
        raise BadInput(about_source(name, _("There is no word in it.")))
    return list(dict.fromkeys(words))


def _listed_word(argument: str, accepted: frozenset[str]) -> str:
    """The word as it is spelt, or else as the game would take it: éclat is eclat."""
    word = word_as_spelt(from_argument(argument))
    folded = (each.fold_word(word) for each in LANGUAGES.values())
    for spelling in (word, *folded):
        if spelling in accepted:
            return spelling
    raise BadInput(_("“{word}” is not in the word list.").format(word=word))


_MOST_NAMED = 10


def _print_games(coach: Coach, answers: Sequence[str], *, as_json: bool) -> None:
    games = {answer: coach.play(answer) for answer in answers}
    total = sum(map(len, games.values()))
    lost = sum(len(game) > ROWS for game in games.values())
    if as_json:
        _print_json({"total_guesses": total, "lost": lost, "games": games})
        return
    for answer, game in games.items():
        print(f"{answer}:", *game)
    summary = _("Answers: {answers}. Guesses: {total}. Mean: {mean}. Lost: {lost}.")
    mean = f"{total / len(games):.4f}"
    print(summary.format(answers=len(games), total=total, mean=mean, lost=lost))


def _print_report(report: Report, *, as_json: bool) -> None:
    own_game = [clue.guess for clue in report.own_game]
    if as_json:
        turns = [_turn_record(turn) for turn in report.turns]
        _print_json({"answer": own_game[-1], "turns": turns, "own_game": own_game})
        return
    for number, turn in enumerate(report.turns, start=1):
        print(f"{number}. {turn.clue.guess.upper()} {to_initials(turn.clue.marks)}")
        for line in _turn_lines(turn):
            print(f"   {line}")
    print(_("The coach's own game: {guesses}.").format(guesses=", ".join(own_game).upper()))


def _turn_lines(turn: Turn) -> Iterator[str]:
    counts = _("Answers left: {before} before, {after} after.")
    yield counts.format(before=len(turn.before), after=len(turn.after))
    if len(turn.after) <= _MOST_NAMED and turn.after != (turn.clue.guess,):
        yield _("Still possible: {words}.").format(words=", ".join(turn.after).upper())
    yield _("Skill {skill}, luck {luck}.").format(skill=turn.skill, luck=turn.luck)
    yield why_best(turn)
    yield from map(ignored_sentence, turn.ignored)


def _turn_record(turn: Turn) -> dict[str, object]:
    return {
        "guess": turn.clue.guess,
        "marks": to_initials(turn.clue.marks),
        "before": len(turn.before),
        "after": len(turn.after),
        "left": turn.after,
        "played": turn.played._asdict(),
        "best": turn.best._asdict(),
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
