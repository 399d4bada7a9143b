"""Teach me: a kind's rule is shown, a few cells are asked for, and then the board is finished."""

from enum import Enum, auto

from game.content import lessons
from game.logic.sudoku.board import Board, GivenCell
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.grid import EMPTY, Cell
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import Clash
from game.logic.sudoku.rules.rule import Cells
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.step import Candidate
from game.logic.trail.tutorial import Beat, Question, clash_to_tell, sure_cell, with_written


class Stage(Enum):
    """Where a learner is in a tutorial."""

    SHOWING = auto()
    ASKING = auto()
    ANSWERED = auto()
    CHOOSING = auto()
    """Between finishing the small board and a real game."""
    FINISHING = auto()
    SOLVED = auto()


class TutorialSession:
    """One visit to a kind's tutorial. Nothing of it is stored."""

    def __init__(self, kind: Kind, *, for_newcomer: bool = False) -> None:
        """A newcomer is shown nothing first, and learns the rule from the questions."""
        self.kind = kind
        self.for_newcomer = for_newcomer
        self.script = lessons.tutorials()[kind]
        self.stage = Stage.SHOWING
        self.page = 0
        """The index of the current beat or question."""
        self._cursor = CursorState()
        self.wrong: Candidate | None = None
        """The last try, if it was wrong. It is shown until the learner goes on, and never kept."""
        self._hinted: Cell | None = None
        self._puzzle = self.script.board.puzzle()
        self._solution = self._puzzle.solution or solve(self._puzzle)
        self._digits = self._puzzle.givens
        if for_newcomer:
            self._ask(0)

    @property
    def cursor(self) -> CursorState:
        return self._cursor

    @cursor.setter
    def cursor(self, cursor: CursorState) -> None:
        """One cell is selected at a time, and during a question it is the cell that was asked."""
        self.wrong = None
        asking = self.stage is Stage.ASKING
        self._cursor = CursorState(self.question.cell if asking else cursor.cell, checking=True)

    @property
    def beat(self) -> Beat:
        return self.script.beats[self.page]

    @property
    def question(self) -> Question:
        return self.script.questions[self.page]

    @property
    def on_last_beat(self) -> bool:
        return self.stage is Stage.SHOWING and self.page == len(self.script.beats) - 1

    @property
    def on_hinted_cell(self) -> bool:
        """Whether the cursor is on a cell that the learner was sent to."""
        return self.stage is Stage.ASKING or self._hinted == self.cursor.cell

    @property
    def takes_digits(self) -> bool:
        return self.stage in (Stage.ASKING, Stage.FINISHING)

    @property
    def board(self) -> Board:
        tried = (self.wrong,) if self.wrong else ()
        written = self.beat.written if self.stage is Stage.SHOWING else tried
        return Board.start(self._puzzle).with_digits(with_written(self._digits, *written))

    @property
    def lit(self) -> Cells:
        """The cells that are being talked about, the main one first."""
        if self.stage in (Stage.ASKING, Stage.ANSWERED):
            return (self.question.cell, *self.question.lit)
        return self.beat.lit if self.stage is Stage.SHOWING else ()

    @property
    def also_lit(self) -> Cells:
        return self.question.also if self.stage in (Stage.ASKING, Stage.ANSWERED) else ()

    @property
    def clash(self) -> Clash | None:
        return clash_to_tell(self._puzzle.layout, self.board.digits, self.lit)

    def turn(self, pages: int) -> None:
        """Go to another beat."""
        self.page = max(0, min(len(self.script.beats) - 1, self.page + pages))

    def move_on(self) -> None:
        """Take what follows a beat, an answered question, or the choice to finish the board."""
        match self.stage:
            case Stage.SHOWING if not self.on_last_beat:
                self.turn(1)
            case Stage.SHOWING:
                self._ask(0)
            case Stage.ANSWERED if self.page < len(self.script.questions) - 1:
                self._ask(self.page + 1)
            case Stage.ANSWERED:
                self.stage = Stage.CHOOSING
            case Stage.CHOOSING:
                self.stage = Stage.FINISHING
                self.cursor = CursorState(self._sure_cell())

    def write(self, digit: int) -> bool:
        """Try a digit in the cursor's cell, and say whether it is right. Raises GivenCell."""
        tried = Candidate(self.cursor.cell, digit)
        self.wrong = None
        if self._digits[tried.cell] != EMPTY:
            raise GivenCell
        if digit != self._solution[tried.cell]:
            self.wrong = tried
            return False
        self._digits, self._hinted = with_written(self._digits, tried), None
        if self.stage is Stage.ASKING:
            self.stage = Stage.ANSWERED
        elif EMPTY not in self._digits:
            self.stage = Stage.SOLVED
        return True

    def help(self) -> bool:
        """Go to a cell that can be filled or, once there, fill it. Say whether it was filled."""
        if self.on_hinted_cell:
            return self.write(self._solution[self.cursor.cell])
        self._hinted = self._sure_cell()
        self.cursor = CursorState(self._hinted)
        return False

    def _ask(self, page: int) -> None:
        self.stage, self.page = Stage.ASKING, page
        self.cursor = CursorState(self.question.cell)

    def _sure_cell(self) -> Cell:
        cell = sure_cell(self._puzzle.layout, self._digits)
        assert cell is not None, "every tutorial's board can be finished a sure cell at a time"
        return cell
