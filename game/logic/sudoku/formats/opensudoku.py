"""OpenSudoku's XML: a `game` element for each puzzle, with its cells in `data`."""

from xml.parsers import expat

from game.logic.sudoku.formats.cells import read_cells
from game.logic.sudoku.formats.errors import BrokenXml, UnsafeXml
from game.logic.sudoku.grid import Grid

_DEEPEST = 16


def read_opensudoku(text: str) -> list[Grid]:
    # Expat wants the declaration at the very start. Lines are still counted from the top.
    document = text.lstrip()
    skipped_lines = text.count("\n", 0, len(text) - len(document))
    parser = expat.ParserCreate("utf-8")
    puzzles: list[Grid] = []
    open_elements: list[str] = []

    def refuse(*_details: object) -> None:
        raise UnsafeXml(skipped_lines + parser.CurrentLineNumber)

    def enter(name: str, attributes: dict[str, str]) -> None:
        open_elements.append(name)
        if len(open_elements) > _DEEPEST:
            refuse()
        if name == "game":
            cells = attributes.get("data", "").strip()
            puzzles.append(read_cells(cells, skipped_lines + parser.CurrentLineNumber))

    parser.StartDoctypeDeclHandler = refuse
    parser.StartElementHandler = enter
    parser.EndElementHandler = lambda _name: open_elements.pop()
    try:
        parser.Parse(document.encode("utf-8", "replace"), True)
    except expat.ExpatError as error:
        raise BrokenXml(skipped_lines + error.lineno, error.offset + 1) from error
    return puzzles
