"""The first lessons: the rules, the singles, and what a candidate is."""

from game.language import _
from game.logic.sudoku.grid import EMPTY, Cell, House
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.singles import AFTER_REMOVALS
from game.logic.sudoku.techniques.step import Step
from game.wording.places import (
    cell_name,
    digit_list,
    house_name,
    house_names,
)
from game.wording.teaching.slide import (
    Slide,
    any_technique,
    blank,
    filled_in,
    houses_only,
    without_conclusion,
)


def full_house(position: Position, step: Step) -> list[Slide]:
    ((cell, digit),) = step.place
    row, column, box = position.layout.houses_of[cell]
    bare = blank(step)
    script = [
        Slide(
            _(
                "Welcome, little one! This is a Sudoku. Each small square is a cell, and your goal "
                "is to fill every empty cell with a digit from 1 to 9."
            ),
            bare,
        ),
        Slide(
            _(
                "A row runs across, and this is {row}. In the end, every row must hold each digit "
                "from 1 to 9 exactly once: none missing, none twice."
            ),
            bare._replace(houses=(row,)),
        ),
        Slide(
            _(
                "A column runs down, and this is {column}. Every column must hold each digit "
                "exactly once, too."
            ),
            bare._replace(houses=(column,)),
        ),
        Slide(
            _(
                "So must every box: nine cells inside the thick lines. Boxes are counted across "
                "and then down, so this is {box}. Those are all the rules!"
            ),
            bare._replace(houses=(box,)),
        ),
        Slide(
            _(
                "Rows, columns and boxes are all called houses. Now look at this house, {house}. "
                "Just one of its cells is still empty."
            ),
            houses_only(step),
        ),
        Slide(
            _("Count through it from 1 to 9. It already has {present}. Which digit is missing?"),
            without_conclusion(step),
        ),
        Slide(
            _(
                "It is {digit}, so that goes in the empty cell, at {cell}. Filling the last gap of "
                "a house is called a Full House. No guessing needed!"
            ),
            step,
        ),
    ]
    return filled_in(
        _without_candidates(script),
        row=house_name(row),
        column=house_name(column),
        box=house_name(box),
        house=house_names(step.houses),
        present=digit_list(position.grid[witness] for witness in step.witnesses),
        digit=digit,
        cell=cell_name(cell, position.layout),
    )


def hidden_single(position: Position, step: Step) -> list[Slide]:
    if step.variant == AFTER_REMOVALS or not step.witnesses:
        return any_technique(position, step)
    ((cell, digit),) = step.place
    (house,) = step.houses
    gaps = [gap for gap in house.cells if position.grid[gap] == EMPTY]
    shut = _blocking_houses(step.witnesses, gaps, position)
    script = [
        Slide(
            _(
                "Most houses have several gaps, and so has {house}. So pick a digit that it "
                "lacks, and ask where that could go. Let us try {digit}."
            ),
            houses_only(step),
        ),
        Slide(
            _(
                "Look for that digit nearby. A cell sees all the cells in its row, column and box, "
                "and no cell that sees a ringed {digit} can be {digit} too."
            ),
            houses_only(step)._replace(witnesses=step.witnesses),
        ),
        Slide(
            _(
                "Follow the shading along {shut}. That shuts the {digit} out of every gap in "
                "{house} but one. Can you spot it?"
            ),
            without_conclusion(step)._replace(covers=shut),
        ),
        Slide(
            _(
                "There! The {digit} of {house} must go somewhere, and only {cell} is left. A digit "
                "with one place in a house is a Hidden Single."
            ),
            step._replace(covers=shut),
        ),
    ]
    return filled_in(
        _without_candidates(script),
        house=house_name(house),
        digit=digit,
        shut=house_names(shut),
        cell=cell_name(cell, position.layout),
    )


def naked_single(position: Position, step: Step) -> list[Slide]:
    layout = position.layout
    if step.variant == AFTER_REMOVALS:
        return any_technique(position, step)
    ((cell, digit),) = step.place
    row, column, _box = layout.houses_of[cell]
    bare = blank(step)
    around = bare._replace(covers=layout.houses_of[cell])
    script = [
        Slide(
            _(
                "This time, start from a cell and ask which digits could go in it. Take the empty "
                "cell where {row} crosses {column}."
            ),
            bare._replace(houses=(row, column)),
            candidates=False,
        ),
        Slide(
            _(
                "It cannot repeat a digit that it sees. Between them, its row, column and box "
                "already have {seen}."
            ),
            around._replace(witnesses=step.witnesses),
            candidates=False,
        ),
        Slide(
            _(
                "A digit that could still go in a cell is called a candidate. Here I have written "
                "each empty cell's candidates in it, very small."
            ),
            bare,
        ),
        Slide(
            _(
                "Such small digits are notes: reminders, not answers. To write or strike out your "
                "own, turn on Notes beside the board and press the digit."
            ),
            bare,
        ),
        Slide(
            _(
                "Now look at our cell again, at {cell}. It has just one candidate, the ringed "
                "{digit}."
            ),
            around._replace(pattern=step.pattern),
        ),
        Slide(
            _(
                "Nothing else fits, so the cell is {digit}. A cell with only one candidate left is "
                "a Naked Single."
            ),
            step,
            candidates=False,
        ),
    ]
    return filled_in(
        script,
        row=house_name(row),
        column=house_name(column),
        seen=digit_list(position.grid[witness] for witness in step.witnesses),
        cell=cell_name(cell, layout),
        digit=digit,
    )


def _without_candidates(script: list[Slide]) -> list[Slide]:
    return [slide._replace(candidates=False) for slide in script]


def _blocking_houses(
    witnesses: tuple[Cell, ...], gaps: list[Cell], position: Position
) -> tuple[House, ...]:
    """Few houses that join the witnesses to the gaps that they see, in reading order."""
    still_open, chosen = set(gaps), []
    houses = [house for witness in witnesses for house in position.layout.houses_of[witness]]
    while useful := [house for house in houses if still_open.intersection(house.cells)]:
        chosen.append(max(useful, key=lambda house: len(still_open.intersection(house.cells))))
        still_open.difference_update(chosen[-1].cells)
    return tuple(house for house in position.layout.houses if house in chosen)
