"""Why a text could not be read as puzzles. Lines and positions are counted from 1."""


class UnreadablePuzzle(Exception):
    """Any of the reasons below."""


class NoPuzzle(UnreadablePuzzle):
    """The text is empty, or holds only comments."""


class WrongCellCount(UnreadablePuzzle):
    def __init__(self, line: int, count: int) -> None:
        super().__init__(line, count)
        self.line = line
        self.count = count


class NotACell(UnreadablePuzzle):
    def __init__(self, line: int, position: int, character: str) -> None:
        super().__init__(line, position, character)
        self.line = line
        self.position = position
        self.character = character
