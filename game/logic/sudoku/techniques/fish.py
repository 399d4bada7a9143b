"""Fish: a digit that some lines, the bases, confine to as many crossing lines, the covers.

The bases then use the digit up in the covers. A finned fish has stray candidates, its fins. Either
a fin is true or the fish holds, so it removes only from cells that see every fin.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from game.logic.sudoku.grid import House
from game.logic.sudoku.techniques.position import (
    Position,
    bits_of,
    boards,
    candidates_in,
    cells_in,
    digits_in,
    peer_bits,
    seeing_all,
)
from game.logic.sudoku.techniques.relations import rules_between
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.subsets import closed_sets, small_unions
from game.logic.sudoku.techniques.technique import Technique

_PLAIN = {2: Technique.X_WING, 3: Technique.SWORDFISH, 4: Technique.JELLYFISH}
_FINNED = {2: Technique.FINNED_X_WING, 3: Technique.FINNED_SWORDFISH, 4: Technique.FINNED_JELLYFISH}

_MOST_FIN_LINES = 3


class _DigitLines(NamedTuple):
    """One digit's candidates, read along the rows or along the columns."""

    digit: int
    board: int
    lines: tuple[House, ...]
    crossing: tuple[House, ...]
    places: dict[int, int]
    """For the index of each line, a bit for each crossing line where it has the digit."""


def plain(size: int, position: Position) -> Iterator[Step]:
    for view in _digit_lines(position):
        for bases, reached in closed_sets(view.places, size):
            yield from _step(position, view, bases, digits_in(reached))


def finned(size: int, position: Position) -> Iterator[Step]:
    """Fish with fins, and sashimi fish: those that would be singles without their fins."""
    layout = position.layout
    # Of the crossing lines through the fins' box, one must be left as a cover.
    fin_lines = min(max(layout.box_height, layout.box_width) - 1, _MOST_FIN_LINES)
    for view in _digit_lines(position):
        # With a line of one candidate, the fish is a hidden single and something smaller.
        usable = {line: bits for line, bits in view.places.items() if bits.bit_count() > 1}
        # A fish among the last lines that lack the digit has no line left to remove from.
        if sum(map(bool, view.places.values())) <= size:
            continue
        for bases, reached in small_unions(usable, size, size + fin_lines):
            if reached.bit_count() > size:
                for covers in _covers_leaving_fins(position, view, bases, digits_in(reached)):
                    yield from _step(position, view, bases, covers)


# Six techniques in turn ask about the same position.
@lru_cache(maxsize=1)
def _digit_lines(position: Position) -> list[_DigitLines]:
    layout, views = position.layout, []
    for digit, board in enumerate(boards(position)):
        by_row, by_column = [0] * layout.side, [0] * layout.side
        for cell in cells_in(board):
            row, column = divmod(cell, layout.side)
            by_row[row] |= 1 << column
            by_column[column] |= 1 << row
        if board:
            views += [
                _DigitLines(digit, board, layout.rows, layout.columns, dict(enumerate(by_row))),
                _DigitLines(digit, board, layout.columns, layout.rows, dict(enumerate(by_column))),
            ]
    return views


def _covers_leaving_fins(
    position: Position, view: _DigitLines, bases: tuple[int, ...], reached: tuple[int, ...]
) -> Iterator[tuple[int, ...]]:
    """Each choice of covers that leaves out only lines whose fins some other candidate sees."""
    peers, body = peer_bits(position.layout), _on_lines(view, view.lines, bases)
    others = _on_lines(view, view.crossing, reached) & ~body
    seeing = {}
    for index in reached:
        line = bits_of(view.crossing[index].cells)
        if seen := seeing_all(peers, body & line, others & ~line):
            seeing[index] = seen
    for uncovered in combinations(seeing, len(reached) - len(bases)):
        if all(seeing[uncovered[0]] & seeing[index] for index in uncovered[1:]):
            yield tuple(index for index in reached if index not in uncovered)


def _on_lines(view: _DigitLines, lines: tuple[House, ...], indices: tuple[int, ...]) -> int:
    return view.board & sum([bits_of(lines[index].cells) for index in indices])


def _step(
    position: Position, view: _DigitLines, bases: tuple[int, ...], covers: tuple[int, ...]
) -> Iterator[Step]:
    """The step that this fish makes, if it removes anything."""
    body, covered = _on_lines(view, view.lines, bases), _on_lines(view, view.crossing, covers)
    fins, digits = body & ~covered, (view.digit,)
    if losing := seeing_all(peer_bits(position.layout), fins, covered & ~body):
        remove = candidates_in(position, digits, cells_in(losing))
        accents = candidates_in(position, digits, cells_in(fins))
        yield Step(
            (_FINNED if fins else _PLAIN)[len(bases)],
            remove=remove,
            digits=digits,
            houses=tuple(view.lines[index] for index in bases),
            covers=tuple(view.crossing[index] for index in covers),
            pattern=candidates_in(position, digits, cells_in(body ^ fins)),
            accents=accents,
            rules=rules_between(position.layout, product(remove, accents)),
        )
