"""The screens of a won Sudoku's report."""

from collections.abc import Iterator

from game.engine.actions import Command, Digit, Direction
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.shortcuts import direct_path
from scenes import routes
from scenes.keymap import GameCommand
from tools.tour.driver import Driver


def win_slowly(driver: Driver, level: Level, kind: Kind) -> None:
    """Win by the engine's steps, with a wait for each, and with one mistake."""
    driver.go(routes.PractiseSudoku(level, kind=kind))
    session = driver.sudoku
    steps = direct_path(session.board.puzzle).steps
    slip_at = len(steps) // 2
    for number, step in enumerate(steps):
        session.pass_time(2 + number * 7 % 9 if step.place else 40)
        for cell, digit in step.place:
            driver.select(cell)
            if 0 < slip_at <= number:
                driver.do(Digit(digit % session.board.layout.side + 1))
                session.pass_time(64)
                slip_at = 0
            driver.do(Digit(digit))
    driver.fill(leave=0)


def report(driver: Driver) -> Iterator[str]:
    win_slowly(driver, Level.HARD, Kind.CLASSIC)
    driver.go(routes.OpenReport())
    driver.wait(0)
    yield "report"
    driver.do(Command.CONFIRM)
    driver.wait(0)
    yield "report-stall"
    driver.do(Command.CONFIRM)
    yield "report-step"
    driver.do(Command.BACK, GameCommand.ANOTHER, *[Command.NEXT_PAGE] * 5, Direction.RIGHT)
    yield "replay"
    driver.go(routes.PractiseSudoku(Level.EASY, kind=Kind.TINY))
    driver.sudoku.pass_time(5)
    driver.fill(leave=0)
    driver.go(routes.OpenReport())
    driver.wait(0)
    yield "report-clean"
