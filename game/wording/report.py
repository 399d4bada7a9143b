"""The sentences of a won Sudoku's report, on the screen and on the command line."""

from collections.abc import Iterable

from game.language import _, ngettext
from game.logic.sudoku.game import Game
from game.logic.sudoku.grid import EMPTY, symbol
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.report import Mistake, Moment, Report
from game.logic.sudoku.techniques.shortcuts import Plan
from game.logic.sudoku.techniques.technique import Technique
from game.logic.sudoku.ways_on import Speed, hardest_in
from game.wording.games import duration, layout_name, level_of_game, short_time
from game.wording.places import cell_name, house_name
from game.wording.steps import technique_name
from game.wording.sudoku import rating_figure

_AS_USUAL_SECONDS = 2
_SLOWEST_NAMED = 3


def game_and_time(game: Game) -> str:
    """For example: Killer, Hard (4.2), 11:52."""
    level = level_of_game(game)
    if rating := game.board.puzzle.rating:
        level += f" ({rating_figure(rating)})"
    return ", ".join((layout_name(game.board.layout), level, duration(game.seconds)))


def comparison(report: Report, usual: int | None) -> str:
    """The time beside the player's usual. Empty for an unproved, mixed or half-done import."""
    game = report.game
    if not (game.kind and game.proved) or (
        report.frames[0].filled and not report.frames[0].seconds
    ):
        return ""
    if usual is None:
        return _("No earlier win to compare with")
    if abs(game.seconds - usual) <= _AS_USUAL_SECONDS:
        return _("Just your usual time")
    faster = game.seconds < usual
    text = _("{time} faster than your usual") if faster else _("{time} slower than your usual")
    return text.format(time=duration(abs(game.seconds - usual)))


def coverage(report: Report) -> str:
    """Which part of the game the report leaves out, if any."""
    first, last = report.frames[0], report.frames[-1]
    if report.ends_early:
        return _("Moves after {time} were not kept.").format(time=duration(int(last.seconds)))
    if first.seconds:
        return _("Moves before {time} have no times.").format(time=duration(int(first.seconds)))
    return _("The digits that you began with have no times.") if report.begins_late else ""


def moment_title(moment: Moment) -> str:
    is_mistake = isinstance(moment, Mistake)
    text = _("A wrong digit stood for {time}") if is_mistake else _("Stuck for {time}")
    return text.format(time=duration(max(1, round(moment.seconds))))


def mistake_detail(mistake: Mistake, layout: Layout) -> str:
    text = _("You wrote {digit} in {cell}.")
    if mistake.moves:
        text += " " + ngettext("Then came {count} move.", "Then came {count} moves.", mistake.moves)
    cell = cell_name(mistake.cell, layout)
    return text.format(digit=symbol(mistake.digit), cell=cell, count=mistake.moves)


def way_on_sentence(plan: Plan) -> str:
    """The simplest step that was there, in a line.

    It starts with a word, since it may follow a cell: "r3c7. 4 had" would read as a number.
    """
    if not plan:
        return _("None of my techniques leads on from there.")
    position, step = plan[0]
    if step.technique is Technique.HIDDEN_SINGLE:
        text = _("The {digit} had only one place in {house}.")
        return text.format(digit=symbol(step.place[0].digit), house=house_name(step.houses[0]))
    if step.technique in (Technique.NAKED_SINGLE, Technique.FULL_HOUSE):
        cell, digit = step.place[0]
        text = _("Only {digit} could go in {cell}.")
        return text.format(cell=cell_name(cell, position.layout), digit=symbol(digit))
    if (hardest := hardest_in(plan)) is not step.technique:
        text = _("The way on: {first}, then {hardest}.")
        return text.format(first=technique_name(step.technique), hardest=technique_name(hardest))
    if len(step.digits) == 1:
        text = _("The way on: {technique}, on {digit}.")
        return text.format(technique=technique_name(step.technique), digit=symbol(step.digits[0]))
    return _("The way on: {technique}.").format(technique=technique_name(step.technique))


def slowest_cells(report: Report) -> str:
    """The warmest cells of the map of time, in words."""
    spent, layout = report.seconds_by_cell(), report.game.board.layout
    slowest = sorted(spent, key=lambda cell: -spent[cell])[:_SLOWEST_NAMED]
    each = "; ".join(f"{cell_name(cell, layout)}, {short_time(spent[cell])}" for cell in slowest)
    return _("The warmest cells: {cells}").format(cells=each) if each else ""


def pace_sentence(report: Report) -> str:
    """The curve of cells filled, in words: when it passed each quarter."""
    to_fill = report.game.board.givens.count(EMPTY)
    shares = (
        _("a quarter by {time}"),
        _("half by {time}"),
        _("three quarters by {time}"),
        _("all by {time}"),
    )
    passed = []
    for quarters, text in enumerate(shares, start=1):
        frames = (each for each in report.frames if 4 * each.filled >= quarters * to_fill)
        if frame := next(frames, None):
            passed.append(text.format(time=duration(int(frame.seconds))))
    return _("Cells filled") + ": " + ", ".join(passed) if passed else ""


def speeds_sentence(speeds: Iterable[Speed]) -> str:
    """The bars of the techniques, in words."""
    each = "; ".join(f"{technique_name(speed.technique)}, {speed_value(speed)}" for speed in speeds)
    return _("How fast you see them") + ": " + each if each else _("No step could be timed.")


def speed_value(speed: Speed) -> str:
    return _("missed") if speed.seconds is None else short_time(speed.seconds)
