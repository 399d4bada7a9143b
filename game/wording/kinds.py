"""The kinds of Sudoku and their rules, in the player's language."""

from typing import assert_never

from game.language import _, pgettext
from game.logic.sudoku.grid import symbol
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.rules import AnyRule
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.chess_moves import KingMove, KnightMove
from game.logic.sudoku.rules.dots import USUAL_DIFFERENCE, USUAL_RATIO, Dot, Dots
from game.logic.sudoku.rules.extra_houses import Diagonal, Window
from game.logic.sudoku.rules.thermometer import Thermometer

_LAST_FIGURE = 9


def kind_name(kind: Kind) -> str:
    return {
        Kind.TINY: pgettext("kind", "Tiny"),
        Kind.MINI: pgettext("kind", "Mini"),
        Kind.CLASSIC: pgettext("kind", "Classic"),
        Kind.GIANT: pgettext("kind", "Giant"),
        Kind.DIAGONAL: pgettext("kind", "Diagonal"),
        Kind.WINDOKU: pgettext("kind", "Windows"),
        Kind.JIGSAW: pgettext("kind", "Jigsaw"),
        Kind.KNIGHT: pgettext("kind", "Knight"),
        Kind.KILLER: pgettext("kind", "Killer"),
        Kind.THERMO: pgettext("kind", "Thermo"),
        Kind.KROPKI: pgettext("kind", "Dots"),
        Kind.ARROW: pgettext("kind", "Arrow"),
    }[kind]


def byline(puzzle: Puzzle) -> str:
    setter = puzzle.credits.setter
    return _("by {setter}").format(setter=setter) if setter else ""


def rule_sentence(kind: Kind) -> str:
    """What sets the kind apart, for someone who has never played it."""
    examples: dict[Kind, AnyRule] = {
        Kind.DIAGONAL: Diagonal(rising=True),
        Kind.WINDOKU: Window(()),
        Kind.KNIGHT: KnightMove(),
        Kind.KILLER: Cage((), total=0),
        Kind.THERMO: Thermometer(()),
        Kind.ARROW: Arrow((), ()),
    }
    if kind is Kind.KROPKI:
        return _(
            "Digits across a white dot differ by 1, and across a black dot one is double. "
            "No dot means neither."
        )
    if kind in examples:
        return " ".join(_sentences_of(examples[kind]))
    return _house_sentence(Layout.of(kind.side, regions=None), bent=kind is Kind.JIGSAW)


def rule_sentences(layout: Layout) -> list[str]:
    """Every rule of the layout, each once, beginning with that of the rows and columns."""
    special = (sentence for rule in layout.rules for sentence in _sentences_of(rule))
    return [_house_sentence(layout, bent=layout.regions is not None), *dict.fromkeys(special)]


def rules_in_short(layout: Layout) -> list[str]:
    """What sets the layout apart, in as few sentences as say all of it."""
    houses, *special = rule_sentences(layout)
    every_usual_dot = Dots((Dot(0, 1, USUAL_DIFFERENCE),), (Dot(0, 1, USUAL_RATIO),), True, True)
    if special == _dot_sentences(every_usual_dot):
        special = [rule_sentence(Kind.KROPKI)]
    return [houses, *special] if layout.regions is not None or not special else special


def _house_sentence(layout: Layout, *, bent: bool) -> str:
    if not layout.boxes:
        sentence = _("Each row and column holds {digits} once.")
    elif bent:
        sentence = _("Each row, column and outlined region holds {digits} once.")
    else:
        sentence = _("Each row, column and box holds {digits} once.")
    return sentence.format(digits=digit_range(layout.side))


def digit_range(side: int) -> str:
    if side <= _LAST_FIGURE:
        return _("1 to {last}").format(last=side)
    if side == _LAST_FIGURE + 1:
        return _("1 to 9 and A")
    return _("1 to 9 and A to {last}").format(last=symbol(side))


def _sentences_of(rule: AnyRule) -> list[str]:
    match rule:
        case Diagonal():
            return [_("No digit repeats along a marked diagonal.")]
        case Window():
            return [_("No digit repeats in a shaded window.")]
        case KnightMove():
            return [_("Equal digits are never a chess knight's move apart.")]
        case KingMove():
            return [_("Equal digits never touch, not even at a corner.")]
        case Cage(total=None):
            return [_("No digit repeats in a dashed cage.")]
        case Cage():
            return [_("The digits in a dashed cage add up to its small number, and never repeat.")]
        case Thermometer():
            return [_("Digits rise along a thermometer, from its bulb to its tip.")]
        case Arrow(circle=circle):
            pill = [_("A long circle is read as one number.")] if len(circle) > 1 else []
            return [_("The digits along an arrow add up to its circle, and may repeat."), *pill]
        case Dots():
            return _dot_sentences(rule)
        case _:
            assert_never(rule)


def _dot_sentences(dots: Dots) -> list[str]:
    sentences = []
    if dots.white:
        usual = all(dot.value == USUAL_DIFFERENCE for dot in dots.white)
        sentences.append(
            _("Digits across a white dot differ by 1.")
            if usual
            else _("Digits across a white dot differ by its number, or else by 1.")
        )
    if dots.black:
        sentences.append(
            _("Across a black dot, one digit is double the other.")
            if dots.ratios == {USUAL_RATIO}
            else _("Across a black dot, one digit is the other times its number, or else double.")
        )
    if dots.all_white_shown:
        sentences.append(_("Neighbours with no dot never differ by 1."))
    if dots.all_black_shown:
        sentences.append(
            _("Between neighbours with no dot, neither is double the other.")
            if dots.ratios == {USUAL_RATIO}
            else _("Neighbours with no dot are never in the ratio of a black dot.")
        )
    return sentences
