"""Why a single holds: the digits on the board that leave one cell, or one digit."""

from game.language import _, ngettext
from game.logic.sudoku.grid import symbol
from game.logic.sudoku.step_cells import blocked_gaps
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate, Step
from game.wording.places import cell_name, cell_names, digit_list, house_names
from game.wording.relations import by_ways, with_ways


def full_house(step: Step, position: Position) -> list[str]:
    ((cell, digit),) = step.place
    return [
        _("Only {cell} is empty in {house}, and only {digit} is missing.").format(
            cell=cell_name(cell, position.layout),
            house=house_names(step.houses),
            digit=symbol(digit),
        )
    ]


def hidden_single(step: Step, position: Position) -> list[str]:
    layout, (digit,) = position.layout, step.digits
    gaps, reasons = set(blocked_gaps(position, step)), []
    for witness in step.witnesses:
        if seen := gaps & layout.peers[witness]:
            gaps -= seen
            ways = by_ways(Candidate(witness, digit), [Candidate(c, digit) for c in seen], layout)
            names = {way: [cell_name(each.cell, layout) for each in ways[way]] for way in ways}
            reasons.append(
                _("The {digit} in {cell} rules out {cells}.").format(
                    digit=symbol(digit), cell=cell_name(witness, layout), cells=with_ways(names)
                )
            )
    if gaps:
        reasons.append(
            ngettext(
                "{cells} no longer has {digit} among its candidates.",
                "{cells} no longer have {digit} among their candidates.",
                len(gaps),
            ).format(cells=cell_names(gaps, layout), digit=symbol(digit))
        )
    need = _("There must be one {digit} in {house}.")
    return [
        need.format(digit=symbol(digit), house=house_names(step.houses)),
        " ".join([*reasons, _("Only one empty cell is left there.")]),
    ]


def naked_single(step: Step, position: Position) -> list[str]:
    layout, grid, ((cell, digit),) = position.layout, position.grid, step.place
    # A digit's way is that of its cell, so all are asked about as if they were the one placed.
    ways = by_ways(step.place[0], [Candidate(each, digit) for each in step.witnesses], layout)
    seen = {way: [symbol(d) for d in sorted(grid[c] for c, _d in ways[way])] for way in ways}
    unseen = set(layout.digits) - {digit} - {grid[each] for each in step.witnesses}
    name, sentences = cell_name(cell, layout), []
    if seen:
        sees = _("{cell} already sees {digits}.")
        sentences.append(sees.format(cell=name, digits=with_ways(seen)))
    if unseen:
        lacks = _("{cell} no longer has {digits} among its candidates.")
        sentences.append(lacks.format(cell=name, digits=digit_list(unseen)))
    return [" ".join([*sentences, _("Only {digit} is left.").format(digit=symbol(digit))])]
