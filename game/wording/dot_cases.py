"""A supposition about a run of dots, followed from dot to dot until each of its cases fails."""

from functools import cache
from typing import NamedTuple

from game.language import _
from game.logic.sudoku.grid import Cell, symbol
from game.logic.sudoku.rules.dots import Dots
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate, Step
from game.wording.places import all_of, cell_name, digit_choice


class _Move(NamedTuple):
    """The next cell of a run, and what becomes of each digit that is left for it."""

    cell: Cell
    repeats: tuple[int, ...]
    """The digits that suit its dots, but that the run already has."""
    takes_absent: bool
    """Whether the digit that is supposed absent suits its dots."""
    cases: tuple[tuple[int, "_Move"], ...]
    length: int
    """In moves, with all its cases."""


class DotCases:
    """Tells the shortest way in which a supposition fails, in a sentence for each case."""

    def __init__(self, step: Step, position: Position, absent: int | None = None) -> None:
        """`absent` is a digit that the whole run is supposed to be without."""
        (dots,) = (rule for rule in step.rules if isinstance(rule, Dots))
        side = position.layout.side
        pairs = [*dots.white_pairs(side), *dots.black_pairs(side)]
        inside = [pair for pair in pairs if {pair.first, pair.second} <= set(step.cells)]
        self._pairs = [*inside, *(pair.flipped() for pair in inside)]
        self._position = position
        self._absent = absent
        self._shortest = cache(self._find_shortest)

    def against(self, supposed: Candidate) -> list[str]:
        """The cases of a candidate that no filling of the run has."""
        return self._sentences([supposed], self._shortest(frozenset([supposed])))

    def _find_shortest(self, known: frozenset[Candidate]) -> _Move:
        filled = {each.cell for each in known}
        reached = {pair.second for pair in self._pairs if pair.first in filled} - filled
        moves = (self._move(cell, known) for cell in sorted(reached))
        return min(moves, key=lambda move: move.length)

    def _move(self, cell: Cell, known: frozenset[Candidate]) -> _Move:
        digits = {each.cell: each.digit for each in known}
        pairs = [pair for pair in self._pairs if pair.second == cell and pair.first in digits]
        suited = [
            digit
            for digit in self._position.candidates(cell)
            if all(pair.allows(digits[pair.first], digit) for pair in pairs)
        ]
        repeats = tuple(digit for digit in suited if digit in digits.values())
        cases = tuple(
            (digit, self._shortest(known | {Candidate(cell, digit)}))
            for digit in suited
            if digit not in repeats and digit != self._absent
        )
        length = 1 + sum(move.length for _digit, move in cases)
        return _Move(cell, repeats, self._absent in suited, cases, length)

    def _sentences(self, supposed: list[Candidate], move: _Move) -> list[str]:
        clauses = [self._clause(move)]
        while len(move.cases) == 1:
            ((_digit, move),) = move.cases
            clauses.append(self._clause(move))
        conditions = [
            _("{cell} were {digit}").format(
                cell=cell_name(cell, self._position.layout), digit=symbol(digit)
            )
            for cell, digit in supposed
        ]
        sentences = [
            _("If {supposed}, {results}.").format(
                supposed=all_of(conditions), results=all_of(clauses)
            )
        ]
        for digit, later in move.cases:
            sentences += self._sentences([*supposed, Candidate(move.cell, digit)], later)
        return sentences

    def _clause(self, move: _Move) -> str:
        digits = [digit for digit, _later in move.cases]
        if not digits and move.takes_absent and self._absent:
            digits = [self._absent]
            text = _("{cell} would be {digits} after all")
        elif digits:
            text = _("{cell} would be {digits}")
        elif move.repeats:
            digits, text = list(move.repeats), _("{cell} would repeat {digits}")
        else:
            text = _("no candidate of {cell} would fit")
        clause = text.format(
            cell=cell_name(move.cell, self._position.layout),
            digits=digit_choice(digits) if digits else "",
        )
        if passed_over := set(move.repeats).difference(digits):
            clause += " " + _("(not {digits} again)").format(digits=digit_choice(passed_over))
        return clause
