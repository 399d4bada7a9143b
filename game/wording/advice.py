"""What is said around an explanation: a mistake and its cause, and what a step comes to."""

from game.language import _, ngettext
from game.logic.sudoku.first_mistake import Mistake, Trace, WrongEntry
from game.logic.sudoku.grid import symbol
from game.logic.sudoku.layout import Clash, Layout
from game.logic.sudoku.techniques.step import Step
from game.wording.clashes import clash_sentence
from game.wording.places import cell_in_full, cell_name, losses_of
from game.wording.steps import technique_name


def mistake_sentence(mistake: Mistake, layout: Layout) -> str:
    if isinstance(mistake, WrongEntry):
        sentence = _("The {digit} in {cell} is wrong.")
    else:
        sentence = _("You struck out {digit} in {cell} too soon.")
    return sentence.format(digit=symbol(mistake.digit), cell=cell_in_full(mistake.cell, layout))


def mistake_history(trace: Trace, layout: Layout) -> str:
    """When the mistake was made and, if that is quickly said, what showed it then."""
    ago = trace.moves_since + 1
    when = ngettext("That was {count} move ago.", "That was {count} moves ago.", ago)
    if not trace.moves_since:
        when = _("That was your last move.")
    return f"{when.format(count=ago)} {_reason(trace, layout)}"


def result_sentence(step: Step, layout: Layout) -> str:
    """What the step places or removes, without its argument."""
    for cell, digit in step.place:
        return _("{digit} goes in {cell}.").format(
            digit=symbol(digit), cell=cell_name(cell, layout)
        )
    return losses_of(step.remove, layout) + "."


def _reason(trace: Trace, layout: Layout) -> str:
    if trace.reason is None:
        return _("No short argument shows it, but it leaves the puzzle without a solution.")
    if isinstance(trace.reason, Clash):
        return clash_sentence(trace.reason)
    step = trace.reason.step
    return _("One step showed it then ({technique}): {result}").format(
        technique=technique_name(step.technique), result=result_sentence(step, layout)
    )
