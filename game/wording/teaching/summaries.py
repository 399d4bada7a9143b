"""The idea of each technique, in a sentence or two."""

from game.language import _
from game.logic.sudoku.techniques.technique import Technique


def summary(technique: Technique) -> str:
    return {
        Technique.FULL_HOUSE: _(
            "When a row, column or box has just one empty cell, the one missing digit goes there."
        ),
        Technique.HIDDEN_SINGLE: _(
            "When a digit has only one place left in a row, column or box, it goes there."
        ),
        Technique.NAKED_SINGLE: _(
            "When every digit but one is ruled out of a cell, the cell holds that last digit."
        ),
        Technique.POINTING: _(
            "When a box's places for a digit all lie in one row or column, the rest of that line "
            "cannot hold the digit."
        ),
        Technique.CLAIMING: _(
            "When a row's or column's places for a digit all lie in one box, the rest of that box "
            "cannot hold the digit."
        ),
        Technique.NAKED_PAIR: _(
            "Two cells of a house with just the same two candidates use both up. No other cell of "
            "the house can hold them."
        ),
        Technique.HIDDEN_PAIR: _(
            "Two digits that fit only in the same two cells of a house fill those cells. Nothing "
            "else can go there."
        ),
        Technique.X_WING: _(
            "When two rows can hold a digit only in the same two columns, the rest of those "
            "columns cannot. Rows and columns may swap parts."
        ),
        Technique.NAKED_TRIPLE: _(
            "Three cells of a house with only three digits between them use all three up. No other "
            "cell of the house can hold them."
        ),
        Technique.SWORDFISH: _(
            "When three rows can hold a digit only in the same three columns, the rest of those "
            "columns cannot. Rows and columns may swap parts."
        ),
        Technique.HIDDEN_TRIPLE: _(
            "Three digits that fit only in the same three cells of a house fill those cells. "
            "Nothing else can go there."
        ),
        Technique.SKYSCRAPER: _(
            "Two parallel lines have two places each for a digit, and one end of each is level. "
            "One of the other two ends holds the digit."
        ),
        Technique.TWO_STRING_KITE: _(
            "A row and a column have two places each for a digit, and one end of each shares a "
            "box. One of the far ends holds the digit."
        ),
        Technique.XY_WING: _(
            "A cell that is X or Y sees one that is X or Z and one that is Y or Z. One of those "
            "two is Z, so no cell that sees both is."
        ),
        Technique.EMPTY_RECTANGLE: _(
            "A box's places for a digit lie on one row and one column. A line with two places "
            "leads into one of them, and rules out a cell on the other."
        ),
        Technique.XYZ_WING: _(
            "A cell that is X, Y or Z sees one that is X or Z and one that is Y or Z. One of the "
            "three is Z, so no cell that sees them all is."
        ),
        Technique.W_WING: _(
            "Two cells are each X or Z, and if both were X, some house would have no X. One of "
            "them is Z, so no cell that sees both is."
        ),
        Technique.UNIQUE_RECTANGLE: _(
            "Four corners in two boxes cannot all end up with the same two digits: those could "
            "swap, and a puzzle has only one solution."
        ),
        Technique.FINNED_X_WING: _(
            "An X-Wing with spare candidates, its fins, in one box. It rules out what it would "
            "without them, but only inside that box."
        ),
        Technique.NAKED_QUAD: _(
            "Four cells of a house with only four digits between them use all four up. No other "
            "cell of the house can hold them."
        ),
        Technique.JELLYFISH: _(
            "When four rows can hold a digit only in the same four columns, the rest of those "
            "columns cannot. Rows and columns may swap parts."
        ),
        Technique.HIDDEN_QUAD: _(
            "Four digits that fit only in the same four cells of a house fill those cells. Nothing "
            "else can go there."
        ),
        Technique.FINNED_SWORDFISH: _(
            "A Swordfish with spare candidates, its fins, in one box. It rules out what it would "
            "without them, but only inside that box."
        ),
        Technique.FINNED_JELLYFISH: _(
            "A Jellyfish with spare candidates, its fins, in one box. It rules out what it would "
            "without them, but only inside that box."
        ),
        Technique.BUG_PLUS_ONE: _(
            "When every empty cell has two candidates but one has three, that cell holds the digit "
            "that has three places in its row, column and box."
        ),
        Technique.COLOURING: _(
            "Colour a digit's places in turn along its strong links. All of one colour are right, "
            "so a candidate that sees both colours is wrong."
        ),
        Technique.X_CHAIN: _(
            "Strong and weak links on one digit take turns, with a strong one at each end. One end "
            "is right, so no cell that sees both holds the digit."
        ),
        Technique.XY_CHAIN: _(
            "Cells with two candidates each force the next, like dominoes. One end holds the digit "
            "they share, so no cell that sees both ends does."
        ),
        Technique.AIC: _(
            "Strong and weak links take turns, through any cells and digits. One end of the chain "
            "is right, so whatever clashes with both is wrong."
        ),
        Technique.ALS_XZ: _(
            "Two sets of cells each have one digit to spare. If only one set can hold X, one must "
            "hold Z, so no cell that sees every Z in both is Z."
        ),
        Technique.CELL_FORCING_CHAIN: _(
            "Follow each candidate of one cell in turn. Whatever all of them rule out is wrong, "
            "whichever of them is right."
        ),
        Technique.HOUSE_FORCING_CHAIN: _(
            "Follow each place for a digit in one house in turn. Whatever all of them rule out is "
            "wrong, whichever of them is right."
        ),
    }[technique]
