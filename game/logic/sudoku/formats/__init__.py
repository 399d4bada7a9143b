"""Reading puzzles from text, whose content decides the format.

Text that looks like cells is read or refused, never skipped, and a player's progress is never
taken for givens or for another puzzle. A refusal names its cause and its place.

    a whole file      `xml_files` (OpenSudoku, KSudoku)
    several lines     `literals` (JSON, Python), `ipuz`, `fpuzzles`, `solo` (saves),
                      `sections` (.sdk), `spaced` (spaces for blanks)
    part of a line    `one_line`, which asks `fpuzzles_links`, `solo` (IDs), `other_sizes`,
                      `sudokuwiki` and `hodoku`; `unread_links`
    a row on a line   `rows`, put together by `grids`; `pencil_marks` (.sdx), `simple_sudoku`;
                      where the side is not 9, `other_rows` and `other_grids`

`plain_text` walks through any mixture of the last three, and `collection` gathers what it finds.
"""

from game.logic.sudoku.formats.collection import PuzzleCollection, collect
from game.logic.sudoku.formats.errors import NoPuzzle, UnreadablePuzzle
from game.logic.sudoku.formats.plain_text import read_plain_text
from game.logic.sudoku.formats.xml_files import is_xml, read_xml

__all__ = ["PuzzleCollection", "UnreadablePuzzle", "read_puzzles"]


def read_puzzles(text: str) -> PuzzleCollection:
    """Every puzzle in the text, at least one. Raises a kind of UnreadablePuzzle."""
    text = text.replace("\ufeff", "")
    puzzles = collect(read_xml(text) if is_xml(text) else read_plain_text(text))
    if not puzzles:
        raise NoPuzzle
    return puzzles
