"""Moves at the Sudoku board that many tests make."""

from game.engine.actions import Digit
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.solver import solve


def solution(player):
    return solve(player.scene.session.game.board.puzzle)


def empty_cells(player):
    return [cell for cell in CLASSIC.cells if player.scene.session.game.board.digits[cell] == EMPTY]


def clashing_digit(player, cell):
    return max(player.scene.session.game.board.givens[peer] for peer in CLASSIC.peers[cell])


def route(start, end):
    """The arrow presses from one cell to another."""
    down, right = (
        (CLASSIC.row_of(end) - CLASSIC.row_of(start)),
        (CLASSIC.column_of(end) - CLASSIC.column_of(start)),
    )
    return ["down"] * down + ["up"] * -down + ["right"] * right + ["left"] * -right


def picker_route(digit):
    return route(10, (digit - 1) // 3 * 9 + (digit - 1) % 3)


def write(player, cell, digit):
    player.click(player.cell(cell).center)
    player.press(str(digit))


def fill(player, leave=0):
    """Only the last digit is a real key press, which spares drawing a frame for each."""
    answer, cells = solution(player), empty_cells(player)
    cells = cells[: len(cells) - leave]
    for cell in cells:
        player.scene.session.cursor = player.scene.session.cursor.at(cell)
        if cell == cells[-1]:
            player.press(str(answer[cell]))
        else:
            player.app.manager.dispatch(Digit(answer[cell]))
