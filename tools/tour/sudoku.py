"""The screens of Sudoku."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.lessons import stored_exercises
from game.engine.actions import Command, Digit, Direction, Extend, Modifier, Pasted, Typed
from game.logic.sudoku.grid import EMPTY, to_line
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import CLASSIC, Credits, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.engine import steps_of
from game.logic.sudoku.techniques.shortcuts import PlannedStep
from game.logic.sudoku.techniques.technique import Technique
from game.logic.sudoku.writers import to_link
from game.services.sudoku import SudokuService
from scenes import routes
from scenes.keymap import GameCommand
from scenes.sudoku.menus import Tool
from tools.tour.driver import Driver


def play(driver: Driver) -> Iterator[str]:
    driver.go(routes.OpenSudokuMenu())
    yield "new-sudoku"
    driver.do(Direction.LEFT, Direction.DOWN, Direction.DOWN, Direction.RIGHT)
    yield "new-sudoku-dots"
    driver.do(Command.PRINT)
    yield "print-level"
    driver.do(Direction.UP, Command.CONFIRM, Direction.RIGHT, Command.CONFIRM)
    yield "booklet"
    driver.go(routes.PlaySudoku(Level.MEDIUM))
    yield "sudoku-start"
    session = driver.sudoku
    session.pass_time(252)
    driver.fill(leave=38)
    empty = [cell for cell in CLASSIC.cells if session.board.digits[cell] == EMPTY]
    for cell in empty[:7]:
        driver.select(cell)
        driver.do(*(Digit(digit, Modifier.SHIFT) for digit in session.board.legal(cell)))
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
    driver.do(GameCommand.ANOTHER)
    yield "best-times"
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
    driver.do(GameCommand.OTHER_STEPS)
    driver.wait(1)
    yield "other-steps"
    driver.do(Command.BACK, Command.BACK, Tool.HELP)
    yield "help-choices"
    driver.do(Command.BACK)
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
    driver.do(GameCommand.PIN)
    yield "pin-picker"
    driver.do(Digit(7), Command.SELECT_ALL, Digit(1), Direction.UP)
    yield "pinned-digit"
    driver.do(GameCommand.TOOLS, Direction.DOWN, Direction.DOWN, Command.CONFIRM)
    yield "expert-tools"
    driver.do(Command.BACK, GameCommand.PIN, GameCommand.PIN)
    driver.do(GameCommand.CYCLE_PEN)
    driver.fill(leave=0)
    driver.wait(1)
    driver.wait(2.5)
    yield "practice-won"
    driver.go(routes.ReviewSolution(puzzle))
    yield "review"
    driver.do(Command.CONFIRM, Direction.DOWN)
    yield "review-hardest"


def chains(driver: Driver) -> Iterator[str]:
    """Each sort of chain in Explain, part of the way through and at its end."""
    for technique in (Technique.COLOURING, Technique.AIC, Technique.HOUSE_FORCING_CHAIN):
        position = stored_exercises(technique)[0].position
        step = next(steps_of(technique, position))
        driver.go(routes.PractiseSudoku(Level.MASTER, Puzzle(position.layout, position.grid)))
        driver.wait(0)
        driver.sudoku.open_step(PlannedStep(position, step))
        driver.do(*[Direction.RIGHT] * 2)
        yield f"{technique.value}-link"
        driver.do(*[Direction.RIGHT] * len(step.links))
        yield f"{technique.value}-conclusion"


def boards(driver: Driver) -> Iterator[str]:
    """A game of each kind, half played, with a few notes."""
    for kind in (each for each in Kind if each is not Kind.CLASSIC):
        driver.go(routes.PractiseSudoku(Level.EASY, kind=kind))
        yield f"sudoku-{kind.value}-start"
        driver.fill(leave=kind.side * 2)
        board = driver.sudoku.board
        for cell in (cell for cell in board.layout.cells if board.digits[cell] == EMPTY):
            driver.select(cell)
            driver.do(*(Digit(digit, Modifier.SHIFT) for digit in sorted(board.legal(cell))[:4]))
        driver.wait(1)
        yield f"sudoku-{kind.value}"
    killer = SudokuService(driver.app.services).new_puzzle(Level.HARD, Kind.KILLER)
    words = Credits("Ember", "Zmej", "Each cage adds up to the number in its corner. " * 40)
    driver.go(routes.PractiseSudoku(Level.HARD, replace(killer, credits=words)))
    board = driver.sudoku.board
    driver.select(max(map(board.combinations, board.layout.rules_of(Cage)), key=len)[0].cells[0])
    driver.do(GameCommand.COMBINATIONS, Command.CONFIRM, Direction.RIGHT)
    yield "sudoku-combinations"
    driver.do(Command.BACK, GameCommand.RULES)
    yield "sudoku-rules"


def own_puzzles(driver: Driver) -> Iterator[str]:
    driver.go(routes.OpenEditor())
    driver.do(Digit(5), Digit(0), Digit(3))
    yield "editor"
    driver.go(routes.OpenLair())
    puzzles = map(SudokuService(driver.app.services).new_puzzle, Level)
    driver.do(Pasted("\n".join(to_line(puzzle.givens) for puzzle in puzzles)))
    driver.wait(0.1)
    yield "collection"
    driver.do(Command.PRINT)
    yield "print"
    driver.do(Command.BACK, Command.CONFIRM)
    driver.wait(0.1)
    driver.fill(leave=0)
    driver.wait(1)
    driver.wait(2.5)
    yield "collection-won"
    driver.do(Command.CONFIRM)
    driver.wait(0.1)
    driver.fill(leave=30)
    driver.app.context.preferences.change(sudoku_kind="classic", sudoku_level="easy")
    driver.go(routes.OpenSudokuMenu())
    driver.do(*[Direction.UP] * 3, Command.CONFIRM)
    yield "own-puzzles"
    driver.do(Direction.UP, Command.CONFIRM)
    driver.wait(0.1)
    yield "collection-begun"
    driver.go(routes.PlayDailySudoku(Level.HARD))
    driver.fill(leave=50)
    puzzle = driver.sudoku.board.puzzle
    driver.go(routes.PrintPuzzles((puzzle,)))
    yield "print-scored"
    driver.do(Command.BACK)
    driver.go(routes.PractiseSudoku(Level.HARD, puzzle))
    yield "give-up-score"
    driver.do(Command.BACK)
    killer = SudokuService(driver.app.services).new_puzzle(Level.EASY, Kind.KILLER)
    driver.go(routes.PractiseSudoku(Level.MASTER, replace(killer, solution=None)))
    driver.app.context.worker.cancel_searches()
    yield "unproved"
    driver.do(GameCommand.HINT)
    yield "unproved-hint"
    driver.do(Pasted(to_link(killer)))
    driver.app.context.worker.cancel_searches()
    yield "wait"
