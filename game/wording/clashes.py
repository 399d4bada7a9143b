"""What a clash breaks, in the player's language."""

from typing import assert_never

from game.language import _
from game.logic.sudoku.grid import House, HouseKind, symbol
from game.logic.sudoku.layout import Clash, Fault
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.chess_moves import KingMove, KnightMove
from game.logic.sudoku.rules.dots import USUAL_DIFFERENCE, USUAL_RATIO, Dots
from game.logic.sudoku.rules.extra_houses import Diagonal, Window
from game.logic.sudoku.rules.thermometer import Thermometer


def clash_sentence(clash: Clash) -> str:
    """For example: Row 3 has two 5s."""
    match clash.source:
        case House(kind, number):
            return _repeat(_house_sentence(kind), clash, number)
        case Diagonal():
            return _repeat(_house_sentence(HouseKind.DIAGONAL), clash)
        case Window():
            return _repeat(_house_sentence(HouseKind.WINDOW), clash)
        case KnightMove():
            return _repeat(_("Two {digit}s are a knight's move apart."), clash)
        case KingMove():
            return _repeat(_("Two {digit}s touch at a corner."), clash)
        case Cage() as cage:
            return _in_cage(cage, clash)
        case Thermometer():
            return _on_thermometer(clash)
        case Dots() as dots:
            return _across_dot(dots, clash)
        case Arrow() as arrow:
            return _on_arrow(arrow, clash)
        case _:
            assert_never(clash.source)


def _house_sentence(kind: HouseKind) -> str:
    return {
        HouseKind.ROW: _("Row {number} has {count} {digit}s."),
        HouseKind.COLUMN: _("Column {number} has {count} {digit}s."),
        HouseKind.BOX: _("Box {number} has {count} {digit}s."),
        HouseKind.REGION: _("An outlined region has {count} {digit}s."),
        HouseKind.DIAGONAL: _("A diagonal has {count} {digit}s."),
        HouseKind.WINDOW: _("A shaded window has {count} {digit}s."),
    }[kind]


def _repeat(sentence: str, clash: Clash, number: int = 0) -> str:
    count = _spelled_out(len(clash.cells))
    return sentence.format(number=number, count=count, digit=symbol(clash.digits[0]))


def _in_cage(cage: Cage, clash: Clash) -> str:
    if clash.fault is Fault.REPEAT:
        return _repeat(_("A cage has {count} {digit}s."), clash)
    if len(clash.cells) == len(cage.cells):
        sentence = _("The cage should make {total}, but makes {made}.")
    elif sum(clash.digits) + len(cage.cells) - len(clash.cells) > (cage.total or 0):
        sentence = _("The cage of {total} already has {made}, with more to fill.")
    else:
        sentence = _("The cage of {total} has only {made}, and the rest cannot make that up.")
    return sentence.format(total=cage.total, made=sum(clash.digits))


def _on_thermometer(clash: Clash) -> str:
    first, second = clash.digits[:2]
    if second <= first:
        sentence = _("A thermometer must rise, but goes from {first} to {second}.")
    else:
        sentence = _("A thermometer has too many cells to rise from {first} to only {second}.")
    return sentence.format(first=symbol(first), second=symbol(second))


def _across_dot(dots: Dots, clash: Clash) -> str:
    low, high = sorted(clash.digits)
    white = [dot.value for dot in dots.white if (dot.first, dot.second) == clash.cells]
    black = [dot.value for dot in dots.black if (dot.first, dot.second) == clash.cells]
    if broken := [value for value in white if high - low != value]:
        sentence = _("Across a white dot, {low} and {high} do not differ by {value}.")
    elif (broken := [value for value in black if high != low * value]) == [USUAL_RATIO]:
        sentence = _("Across a black dot, {high} is not double {low}.")
    elif broken:
        sentence = _("Across a black dot, {high} is not {value} times {low}.")
    elif dots.all_white_shown and high - low == USUAL_DIFFERENCE:
        sentence = _("Side by side, {low} and {high} would need a white dot.")
    else:
        sentence = _("Side by side, {low} and {high} would need a black dot.")
    return sentence.format(low=symbol(low), high=symbol(high), value=broken[0] if broken else 0)


def _on_arrow(arrow: Arrow, clash: Clash) -> str:
    digits = dict(zip(clash.cells, clash.digits, strict=True))
    made = sum(digits.get(cell, 0) for cell in arrow.shaft)
    if not digits.keys() >= set(arrow.circle):
        return _("No circle can match an arrow with these digits.")
    total = sum(digits[cell] * 10**place for place, cell in enumerate(reversed(arrow.circle)))
    if digits.keys() >= set(arrow.shaft):
        sentence = _("An arrow adds up to {made}, but its circle says {total}.")
    else:
        sentence = _("With these digits, an arrow cannot add up to its circle's {total}.")
    return sentence.format(made=made, total=total)


def _spelled_out(count: int) -> str:
    """A count from two as a word, since a figure would run into the digit after it: "2 5s"."""
    words = (
        _("two"),
        _("three"),
        _("four"),
        _("five"),
        _("six"),
        _("seven"),
        _("eight"),
        _("nine"),
    )
    return words[count - 2] if count - 2 < len(words) else str(count)
