"""Why a text could not be read as puzzles. Lines, rows and positions are counted from 1."""


class UnreadablePuzzle(Exception):
    """Any of the reasons below."""


class NoPuzzle(UnreadablePuzzle):
    """The text is empty, or holds only titles and comments."""


class WrongCellCount(UnreadablePuzzle):
    """A line that stands for a whole puzzle does not have 81 cells."""

    def __init__(self, line: int, count: int) -> None:
        super().__init__(line, count)
        self.line = line
        self.count = count


class WrongRowLength(UnreadablePuzzle):
    def __init__(self, line: int, row: int, count: int) -> None:
        super().__init__(line, row, count)
        self.line = line
        self.row = row
        self.count = count


class WrongRowCount(UnreadablePuzzle):
    def __init__(self, line: int, count: int) -> None:
        super().__init__(line, count)
        self.line = line
        self.count = count


class OtherSize(UnreadablePuzzle):
    """A square grid, but not 9 by 9."""

    def __init__(self, line: int, side: int) -> None:
        super().__init__(line, side)
        self.line = line
        self.side = side


class NotACell(UnreadablePuzzle):
    def __init__(self, line: int, position: int, character: str) -> None:
        super().__init__(line, position, character)
        self.line = line
        self.position = position
        self.character = character


class CandidateGrid(UnreadablePuzzle):
    """Pencil marks, in which a given and a solved cell look the same."""

    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line


class UnclearColumns(UnreadablePuzzle):
    """A sheet has spare empty columns, and the grid could begin in more than one."""

    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line


class BrokenXml(UnreadablePuzzle):
    def __init__(self, line: int, position: int) -> None:
        super().__init__(line, position)
        self.line = line
        self.position = position


class UnsafeXml(UnreadablePuzzle):
    """A document type or deep nesting: puzzles need neither, and both can exhaust memory."""

    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line
