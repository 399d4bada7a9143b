"""Random layouts with any mix of rules, each built around a grid that keeps them."""

from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.chess_moves import KingMove, KnightMove
from game.logic.sudoku.rules.dots import Dot, Dots
from game.logic.sudoku.rules.extra_houses import Diagonal, Window
from game.logic.sudoku.rules.rule import cells_a_step_apart
from game.logic.sudoku.rules.thermometer import Thermometer
from game.logic.sudoku.solver import solutions


def mixed_puzzle(side, rng, drawn=8, givens=0.2):
    """A puzzle with this many drawn rules and this share of givens, and one of its solutions."""
    laws = rng.sample([Diagonal(True), Diagonal(False), KnightMove(), KingMove()], rng.randrange(2))
    plain = Layout.of(side, rules=laws if side in (6, 8, 9) else ())
    names = [EMPTY, *rng.sample(plain.digits, side)]
    grid = tuple(names[digit] for digit in rng.choice(solutions(Puzzle.blank(plain), 30)))
    makers = rng.choices([_cage, _cage, _window, _thermometer, _arrow], k=drawn)
    rules = [*plain.rules, *(make(_walk(side, rng), grid, rng) for make in makers)]
    rules += [_dots(side, grid, rng)] if rng.random() < 0.5 else []
    layout = Layout.of(side, rules=filter(None, rules))
    return Puzzle(layout, tuple(d if rng.random() < givens else EMPTY for d in grid)), grid


def _walk(side, rng):
    row, column = rng.randrange(side), rng.randrange(side)
    cells = []
    for _step in range(rng.randint(2, side + 2)):
        cells.append(row * side + column)
        row = min(max(row + rng.randint(-1, 1), 0), side - 1)
        column = min(max(column + rng.randint(-1, 1), 0), side - 1)
    return list(dict.fromkeys(cells))


def _without_repeats(cells, grid):
    return tuple(sorted({grid[cell]: cell for cell in cells}.values()))


def _cage(cells, grid, rng):
    cells = _without_repeats(cells, grid)
    return Cage(cells, sum(grid[cell] for cell in cells) if rng.random() < 0.9 else None)


def _window(cells, grid, _rng):
    return Window(_without_repeats(cells, grid))


def _thermometer(cells, grid, _rng):
    return Thermometer(tuple(sorted(_without_repeats(cells[:4], grid), key=grid.__getitem__)))


def _arrow(shaft, grid, rng):
    """With a circle of one cell if the sum is a digit, and else of two. None if none fits."""
    shaft = shaft[:4]
    total = sum(grid[cell] for cell in shaft)
    circle = []
    for digit in [total] if total in grid else divmod(total, 10):
        holders = [c for c, held in enumerate(grid) if held == digit and c not in shaft + circle]
        if not holders:
            return None
        circle.append(rng.choice(holders))
    return Arrow(tuple(circle), tuple(shaft))


def _dots(side, grid, rng):
    every = rng.random() < 0.3
    white, black = [], []
    for first, second in sorted(cells_a_step_apart(side, [(0, 1), (1, 0)])):
        low, high = sorted((grid[first], grid[second]))
        if high == 2 * low and (every or rng.random() < 0.3):
            black.append(Dot(first, second, 2))
        elif high - low == 1 if every else rng.random() < 0.05:
            white.append(Dot(first, second, high - low))
    return Dots(tuple(white), tuple(black), every, every)
