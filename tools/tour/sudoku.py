"""The screens of Sudoku."""

from collections.abc import Iterator

from game.engine.actions import Command, Digit, Direction, Extend, Pasted, Typed
from game.logic.sudoku.grid import EMPTY, to_line
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solve
from game.services.sudoku import SudokuService
from scenes import routes
from scenes.keymap import GameCommand
from scenes.sudoku.menus import Tool
from tools.tour.driver import Driver


def play(driver: Driver) -> Iterator[str]:
    driver.go(routes.OpenSudokuMenu())
    yield "new-sudoku"
    driver.go(routes.PlaySudoku(Level.MEDIUM))
    yield "sudoku-start"
    session = driver.sudoku
    session.pass_time(252)
    driver.fill(leave=38)
    empty = [cell for cell in CLASSIC.cells if session.board.digits[cell] == EMPTY]
    for cell in empty[:7]:
        driver.select(cell)
        driver.do(*(Digit(digit, as_note=True) for digit in session.board.legal(cell)))
    driver.do(GameCommand.HINT)
    yield "sudoku-hint"
    driver.wait(2.5)
    cell = max(cell for cell in empty if session.board.digits[cell] == EMPTY)
    driver.select(cell)
    driver.do(Digit(max(session.board.puzzle.givens[peer] for peer in CLASSIC.peers[cell])))
    yield "sudoku"
    driver.do(Command.UNDO, Command.CONFIRM, Direction.UP)
    driver.wait(2)
    yield "sudoku-picker"
    for name, command in (
        ("paused", Command.PAUSE),
        ("help", GameCommand.ASSIST),
        ("tools", GameCommand.TOOLS),
    ):
        driver.do(Command.BACK, command)
        driver.wait(1)
        yield f"sudoku-{name}"
    driver.do(Command.BACK, Command.SAVE)
    yield "save"
    driver.do(Command.SUBMIT)
    driver.app.context.dismiss_notice()
    driver.fill(leave=0)
    driver.wait(1)
    driver.wait(1)
    yield "sudoku-won"
    driver.do(*map(Typed, "Ана Marija"), Command.SUBMIT)
    yield "high-scores"
    for seconds in (410, 305, 630, 280):
        driver.go(routes.PlaySudoku(Level.MEDIUM))
        driver.sudoku.pass_time(seconds)
        driver.fill(leave=0)
    driver.go(routes.OpenSudokuStatistics())
    yield "sudoku-statistics"


def practice(driver: Driver) -> Iterator[str]:
    driver.go(routes.PractiseSudoku(Level.MASTER))
    puzzle = driver.sudoku.board.puzzle
    driver.do(GameCommand.EXPLAIN)
    yield "explain-where"
    driver.do(GameCommand.EXPLAIN)
    yield "explain-why"
    cell = puzzle.givens.index(EMPTY)
    driver.select(cell)
    driver.do(Digit(solve(puzzle)[cell] % 9 + 1), GameCommand.EXPLAIN)
    driver.wait(2)
    driver.do(GameCommand.EXPLAIN)
    yield "explain-mistake"
    driver.do(Command.BACK, Tool.CHECK, Tool.FILL_NOTES)
    driver.select(36)
    driver.do(*[GameCommand.CYCLE_PEN] * 2, *[Extend(Direction.RIGHT)] * 3, Digit(2), Digit(7))
    driver.do(GameCommand.CYCLE_PEN)
    for digit in CLASSIC.digits:
        driver.select(71 + digit)
        driver.do(Digit(digit))
    driver.do(Extend(Direction.UP), Extend(Direction.LEFT))
    yield "sudoku-marks"
    driver.do(GameCommand.CYCLE_PEN)
    driver.fill(leave=0)
    driver.wait(1)
    driver.wait(2.5)
    yield "practice-won"
    driver.go(routes.ReviewSolution(puzzle))
    yield "review"
    driver.do(Direction.DOWN)
    yield "review-hardest"


def own_puzzles(driver: Driver) -> Iterator[str]:
    driver.go(routes.OpenEditor())
    driver.do(Digit(5), Digit(0), Digit(3))
    yield "editor"
    puzzles = map(SudokuService(driver.app.services).new_puzzle, Level)
    driver.do(Pasted("\n".join(to_line(puzzle.givens) for puzzle in puzzles)))
    driver.wait(0.1)
    yield "collection"
    driver.do(Command.PRINT)
    yield "print"
    driver.go(routes.PlayDailySudoku(Level.HARD))
    driver.fill(leave=50)
    puzzle = driver.sudoku.board.puzzle
    driver.go(routes.PrintPuzzles((puzzle,)))
    yield "print-scored"
    driver.do(Command.BACK)
    driver.go(routes.PractiseSudoku(Level.HARD, puzzle))
    yield "give-up-score"
    driver.do(Command.BACK)
