"""Reading a Sudoku off the screen, and the moves on it that many tests make."""

import re
from collections import Counter
from math import isqrt
from typing import NamedTuple

from pygame import Rect

from game.assets import ASSETS
from game.engine import svg
from game.engine.fonts import Face
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC, Layout, Puzzle
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.position import Position
from scenes.widgets.sudoku.areas import sudoku_areas
from scenes.widgets.sudoku.colours import PAINTS
from tests.support.player import colour_name, pixels

_FADE_IN_SECONDS = 0.17


class SeenBoard(NamedTuple):
    """What is written on the board. Notes are sets of digits, by the cells that have any."""

    givens: tuple
    digits: tuple
    notes: dict
    corners: dict

    @property
    def layout(self):
        return Layout.of(isqrt(len(self.givens)))

    @property
    def puzzle(self):
        return Puzzle(self.layout, self.givens)

    @property
    def solution(self):
        return solve(self.puzzle)

    @property
    def empty_cells(self):
        return [cell for cell in self.layout.cells if self.digits[cell] == EMPTY]

    @property
    def position(self):
        """A cell that has notes has no candidate but those."""
        digits = self.layout.digits
        removed = [(c, d) for c in self.notes for d in digits if d not in self.notes[c]]
        return Position.of(Puzzle(self.layout, self.digits), removed)

    def legal(self, cell):
        return set(CLASSIC.digits) - {self.digits[peer] for peer in CLASSIC.peers[cell]}

    def clashing_digit(self, cell):
        return max(self.givens[peer] for peer in CLASSIC.peers[cell])

    def wrong_legal_digit(self, cell):
        return min(self.legal(cell) - {self.solution[cell]})


def layout_shown(player):
    """The classic, unless the board that is showing is a plain 4x4 or 6x6."""
    board = getattr(getattr(player.context.visible[0], "session", None), "board", None)
    return board.layout if board and board.layout in (Layout.of(4), Layout.of(6)) else CLASSIC


def areas(player):
    return sudoku_areas(player.canvas.view, layout_shown(player))


def cell_area(player, cell):
    return areas(player).board.cell(cell)


def read_board(player):
    """The board as it is drawn. This lets a moment pass, in which a new digit fades in."""
    player.wait(_FADE_IN_SECONDS)
    place, pen = areas(player).board, player.canvas.theme.pen
    count = len(place.layout.cells)
    givens, digits, notes, corners = [EMPTY] * count, [EMPTY] * count, {}, {}
    for run in player.runs_in(place.rect):
        if run.text.isdigit():
            cell, digit = place.cell_under(Rect(run.item[1]).center), int(run.text)
            if run.font.pixels < place.size / 2:
                (corners if run.colour == pen else notes).setdefault(cell, set()).add(digit)
            else:
                digits[cell] = digit
                givens[cell] = digit if run.font.face is Face.BOLD else EMPTY
    assert any(givens), f"no board is showing, but {player.texts}"
    return SeenBoard(tuple(givens), tuple(digits), notes, corners)


def empty_cells(player):
    return read_board(player).empty_cells


def selection(player):
    """The cells that are outlined."""
    return set(_outlined_cells(player))


def cursor(player):
    """The cell whose outline is thicker than any other's."""
    outlined = _outlined_cells(player)
    (cell,) = (cell for cell in outlined if outlined[cell] == max(outlined.values()))
    return cell


def _outlined_cells(player):
    place, outlines = areas(player).board, player.outlines(player.canvas.theme.pen)
    return {place.cell_under(area.center): line for area, line in outlines if area.w > place.size}


def tint(player, cell):
    """The colour that most of a cell has."""
    window, area = player.screenshot(), cell_area(player, cell)
    points = ((x, y) for x in range(area.left, area.right) for y in range(area.top, area.bottom))
    return Counter(colour_name(window.get_at(point)) for point in points).most_common(1)[0][0]


def paint_number(player, cell):
    """The digit that stands for the colour which a cell was given, if it has one."""
    return {paint.pale: number for number, paint in PAINTS.items()}.get(tint(player, cell))


def timer(player):
    """The time that the header shows, if it shows one."""
    shown = (run.text for run in player.runs_in(areas(player).header))
    return next((text for text in shown if re.fullmatch(r"[\d:]+", text)), None)


def hints_left(player):
    """How many of the header's three flames still burn."""
    header = areas(player).header
    pictures = [picture for picture, area, _ in player.canvas.items if header.contains(area)]
    burning, spent = (
        sum(pixels(each) == pixels(svg.load(ASSETS / "art" / art, each.size)) for each in pictures)
        for art in ("hint-flame.svg", "hint-spent.svg")
    )
    assert burning + spent == 3
    return burning


def arrows(start, end, layout=CLASSIC):
    """The arrow presses from one cell to another."""
    down = layout.row_of(end) - layout.row_of(start)
    right = layout.column_of(end) - layout.column_of(start)
    return ["down"] * down + ["up"] * -down + ["right"] * right + ["left"] * -right


def picker_arrows(digit):
    """The arrow presses from the middle of the picker to a digit."""
    row, column = divmod(digit - 1, 3)
    return arrows(CLASSIC.cell_at(1, 1), CLASSIC.cell_at(row, column))


def pick_digit(player, pad, digit, button="a"):
    """Move to a digit in the open picker, on a board of any size, and press a button on it."""

    def key(wanted):
        return [run for run in player.canvas.text_runs if wanted(run) and run.text.isdigit()][-1]

    x, y = Rect(key(lambda run: run.text == str(digit)).item[1]).center
    while (lit := key(player.is_on_accent)).text != str(digit):
        area = Rect(lit.item[1])
        if area.top <= y <= area.bottom:
            pad.press("right" if x > area.centerx else "left")
        else:
            pad.press("down" if y > area.centery else "up")
    pad.press(button)


def select(player, cell):
    player.click(cell_area(player, cell).center)


def write(player, cell, key):
    select(player, cell)
    player.press(str(key))


def write_all(player, entries):
    """Key these digits into their cells within one frame, which spares drawing one for each."""
    here, keys = cursor(player), []
    for cell, digit in entries:
        keys += [*arrows(here, cell, layout_shown(player)), str(digit)]
        here = cell
    player.press_in_one_frame(*keys)


def fill(player, leave=0):
    """Solve the givens, and write the solution into all but the last few of the empty cells."""
    board = read_board(player)
    solution, cells = board.solution, board.empty_cells
    write_all(player, [(cell, solution[cell]) for cell in cells[: len(cells) - leave]])
