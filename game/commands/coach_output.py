"""What `zmej words coach` prints, for a person or a program."""

import json
from collections.abc import Iterator, Sequence

from game.language import _
from game.logic.words.coach.coach import Coach
from game.logic.words.coach.report import ROWS, IgnoredClue, Report, Turn
from game.logic.words.marks import to_initials
from game.wording.coach import ignored_sentence, why_best

_MOST_NAMED = 10


def print_games(coach: Coach, answers: Sequence[str], *, as_json: bool) -> None:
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


def print_report(report: Report, *, as_json: bool) -> None:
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
