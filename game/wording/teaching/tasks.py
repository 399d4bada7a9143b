"""What the learner is asked to do with a technique: always one digit in one cell."""

from game.language import _
from game.logic.sudoku.techniques.technique import Technique
from game.wording.steps import technique_name


def task(technique: Technique) -> str:
    match technique:
        case Technique.FULL_HOUSE:
            text = _(
                "Find a row, column or box with just one empty cell. Put the missing digit in that "
                "cell."
            )
        case Technique.HIDDEN_SINGLE:
            text = _(
                "Find a digit that has only one place left in a row, column or box. Put it there."
            )
        case Technique.NAKED_SINGLE:
            text = _("Find a cell where only one digit fits. Put that digit in it.")
        case Technique.POINTING:
            text = _(
                "Find a box whose places for a digit lie in one line. Strike that digit from a "
                "cell of the line outside the box."
            )
        case Technique.CLAIMING:
            text = _(
                "Find a line whose places for a digit lie in one box. Strike that digit from a "
                "cell of the box outside the line."
            )
        case Technique.NAKED_PAIR:
            text = _(
                "Find two cells of a house with just the same two candidates. Strike one of those "
                "from another cell of the house."
            )
        case Technique.NAKED_TRIPLE:
            text = _(
                "Find three cells of a house with only three digits between them. Strike one of "
                "those from another cell of the house."
            )
        case Technique.NAKED_QUAD:
            text = _(
                "Find four cells of a house with only four digits between them. Strike one of "
                "those from another cell of the house."
            )
        case Technique.HIDDEN_PAIR:
            text = _(
                "Find two digits that fit only in the same two cells of a house. Strike another "
                "candidate from one of those cells."
            )
        case Technique.HIDDEN_TRIPLE:
            text = _(
                "Find three digits that fit only in the same three cells of a house. Strike "
                "another candidate from one of those cells."
            )
        case Technique.HIDDEN_QUAD:
            text = _(
                "Find four digits that fit only in the same four cells of a house. Strike another "
                "candidate from one of those cells."
            )
        case Technique.X_WING | Technique.SWORDFISH | Technique.JELLYFISH:
            text = _(
                "Find the {technique} pattern. Strike its digit from another cell of the lines "
                "that cross it."
            )
        case Technique.FINNED_X_WING | Technique.FINNED_SWORDFISH | Technique.FINNED_JELLYFISH:
            text = _(
                "Find the {technique} pattern. Strike its digit from a cell that it rules out in "
                "the box of the fins."
            )
        case Technique.SKYSCRAPER:
            text = _("Find a Skyscraper. Strike its digit from a cell that sees both rooftops.")
        case Technique.TWO_STRING_KITE:
            text = _(
                "Find a Two-String Kite. Strike its digit from a cell that sees the far ends of "
                "both strings."
            )
        case Technique.XY_WING:
            text = _(
                "Find a pivot and its two pincers. Strike the digit that the pincers share from a "
                "cell that sees both."
            )
        case Technique.W_WING:
            text = _(
                "Find twin cells joined by a strong link on one digit. Strike their other digit "
                "from a cell that sees both twins."
            )
        case Technique.UNIQUE_RECTANGLE:
            text = _(
                "Find four corners in two boxes that share two candidates. Strike a candidate that "
                "would let those digits swap."
            )
        case Technique.BUG_PLUS_ONE:
            text = _(
                "Find the only cell with three candidates. Put in it the digit that has three "
                "places in its row."
            )
        case Technique.X_CHAIN | Technique.XY_CHAIN | Technique.AIC:
            text = _(
                "Find a chain of this kind. Strike a candidate that clashes with both of its ends."
            )
        case _:
            text = _("Find the {technique} pattern. Strike out one candidate that it rules out.")
    return text.format(technique=technique_name(technique))
