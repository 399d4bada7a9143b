"""How a layout looks, as plain shapes that both the screen and the PDF draw.

A length of 1 is the side of a cell, and (0, 0) is the top left corner of the grid. A shape names
its ink by what it is for, and whoever draws it chooses the colour.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import chain, count, groupby, islice, pairwise
from math import ceil, cos, pi, sin
from typing import NamedTuple, TypeAlias, assert_never

from game.logic.sudoku.grid import Cell
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.rules import AnyRule
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.chess_moves import KingMove, KnightMove
from game.logic.sudoku.rules.dots import USUAL_DIFFERENCE, USUAL_RATIO, Dots
from game.logic.sudoku.rules.extra_houses import Diagonal, Window
from game.logic.sudoku.rules.rule import Cells, cells_a_step_apart
from game.logic.sudoku.rules.thermometer import Thermometer

Point: TypeAlias = complex
"""x + yj. With y downwards, a direction times 1j is that direction turned to the right."""

Segment: TypeAlias = tuple[Point, Point]


class Ink(Enum):
    """What a shape is drawn in. A later ink lies over an earlier one."""

    GRID = auto()
    EXTRA_HOUSE = auto()
    TUBE_RIM = auto()
    TUBE = auto()
    ARROW_BAND = auto()
    ARROW = auto()
    CAGE = auto()
    WALL = auto()
    BLACK = auto()
    WHITE = auto()


class Tint(Enum):
    """The background of a cell."""

    EXTRA_HOUSE = auto()
    NO_REGION = auto()
    REGION_1 = auto()
    REGION_2 = auto()
    REGION_3 = auto()
    REGION_4 = auto()


class Form(Enum):
    """What a stroke makes of its points."""

    BARS = auto()
    """A level or upright line between each two, with square ends. It can lie on whole pixels."""
    CURVE = auto()
    """One line through all of them, with round ends and corners."""
    DISC = auto()
    """A filled circle around the only one."""


class Stroke(NamedTuple):
    """A line, some lines or a disc, in one ink."""

    form: Form
    points: tuple[Point, ...]
    width: float
    ink: Ink

    @property
    def segments(self) -> Iterator[Segment]:
        if self.form is Form.BARS:
            return zip(self.points[::2], self.points[1::2], strict=True)
        return pairwise(self.points)


class Label(NamedTuple):
    """A small number in bold."""

    text: str
    centre: Point
    size: float
    ink: Ink


class Shade(NamedTuple):
    """Cells with a tinted background."""

    cells: Cells
    tint: Tint


class Reach(NamedTuple):
    """Pairs of cells that see each other. They are too many to draw, but for the cursor's."""

    pairs: tuple[Cells, ...]


class Margins(NamedTuple):
    """How far notes keep from the sides of every cell, to stay clear of what is drawn there."""

    top: float = 0.06
    others: float = 0.06


Shape: TypeAlias = Stroke | Label | Shade | Reach | Margins


class Drawing(NamedTuple):
    """A layout's shapes, in the order in which they are drawn."""

    tints: dict[Cell, Tint]
    grid: Stroke
    under_walls: tuple[Stroke, ...]
    walls: Stroke
    over_walls: tuple[Stroke, ...]
    labels: tuple[Label, ...]
    reach: tuple[Cells, ...]
    margins: Margins
    crossed: frozenset[Cell]
    """The cells in which a curve may run behind a digit."""

    @property
    def strokes(self) -> tuple[Stroke, ...]:
        return (self.grid, *self.under_walls, self.walls, *self.over_walls)

    def reached_from(self, cell: Cell) -> list[Cell]:
        """The cells that this one sees by a rule that has no mark of its own on the grid."""
        return [other for pair in self.reach if cell in pair for other in pair if other != cell]


@lru_cache(maxsize=16)
def drawing_of(layout: Layout) -> Drawing:
    shapes = [*_region_shades(layout)]
    shapes += [shape for rule in layout.rules for shape in _shapes_of(rule, layout)]
    strokes = sorted((s for s in shapes if isinstance(s, Stroke)), key=lambda s: s.ink.value)
    margins = [Margins(), *(each for each in shapes if isinstance(each, Margins))]
    return Drawing(
        tints={cell: s.tint for s in shapes if isinstance(s, Shade) for cell in s.cells},
        grid=_grid(layout.side),
        under_walls=tuple(each for each in strokes if each.ink.value < Ink.WALL.value),
        walls=_walls(layout),
        over_walls=tuple(each for each in strokes if each.ink.value > Ink.WALL.value),
        labels=tuple(each for each in shapes if isinstance(each, Label)),
        reach=tuple(pair for each in shapes if isinstance(each, Reach) for pair in each.pairs),
        margins=Margins(*map(max, zip(*margins, strict=True))),
        crossed=_crossed(layout.side, [each for each in strokes if each.form is Form.CURVE]),
    )


def _shapes_of(rule: AnyRule, layout: Layout) -> Iterable[Shape]:
    side = layout.side
    match rule:
        case Diagonal():
            corners = (complex(side - at if rule.rising else at, at) for at in range(side + 1))
            line = _path(corners, 0.022, Ink.EXTRA_HOUSE)
            return Shade(rule.cells_on(side), Tint.EXTRA_HOUSE), *line
        case Window():
            frame = _bars(_edges(outlines(rule.cells, side, 0.045)), 0.026, Ink.EXTRA_HOUSE)
            return Shade(rule.cells, Tint.EXTRA_HOUSE), frame, Margins(0.08, 0.08)
        case KnightMove() | KingMove():
            return [Reach(tuple(rule.groups(side)))]
        case Cage():
            return _cage(rule, layout)
        case Thermometer():
            return _thermometer(rule, side)
        case Dots():
            return _dots(rule, side)
        case Arrow():
            return _arrow(rule, layout)
        case _:
            assert_never(rule)


def _crossed(side: int, curves: Iterable[Stroke]) -> frozenset[Cell]:
    touched = set()
    for _form, points, width, _ink in curves:
        for start, end in pairwise(points):
            steps, aside = ceil(abs(end - start) * 3), _direction(start, end) * width * 0.5j
            along = (start + (end - start) * (step + 0.5) / steps for step in range(steps))
            touched |= {point + off for point in along for off in (aside, -aside)}
    inside = (point for point in touched if 0 <= point.real < side and 0 <= point.imag < side)
    return frozenset(int(point.imag) * side + int(point.real) for point in inside)


def _grid(side: int) -> Stroke:
    level = ((complex(0, at), complex(side, at)) for at in range(1, side))
    upright = ((complex(at, 0), complex(at, side)) for at in range(1, side))
    return _bars((*level, *upright), 1 / 64, Ink.GRID)


def _walls(layout: Layout) -> Stroke:
    """The edge of the grid, and the lines between its boxes or regions."""
    side, box_of = layout.side, {cell: box.number for box in layout.boxes for cell in box.cells}
    segments = [*_edges([[0, side, side + side * 1j, side * 1j]])]
    for lines in (layout.rows, layout.columns):
        along, across = (1, 1j) if lines is layout.rows else (1j, 1)
        for before, after in pairwise(lines):
            neighbours = zip(before.cells, after.cells, strict=True)
            start = complex(across * before.number)
            for walled, run in groupby(box_of.get(a) != box_of.get(b) for a, b in neighbours):
                end = start + along * len(list(run))
                segments += [(start, end)] if walled else []
                start = end
    return _bars(segments, side / 200, Ink.WALL)


_REGION_TINTS = (None, Tint.REGION_1, Tint.REGION_2, Tint.REGION_3, Tint.REGION_4)


def _region_shades(layout: Layout) -> Iterator[Shape]:
    """A tint for each region, the least used that no neighbour has. Plain paper counts as one."""
    if not layout.regions:
        return
    region_of = {cell: region for region in layout.regions for cell in region}
    touching: dict[Cells, set[Cells]] = {region: set() for region in layout.regions}
    for cell, other in cells_a_step_apart(layout.side, [(0, 1), (1, 0)]):
        if cell in region_of and other in region_of:
            touching[region_of[cell]].add(region_of[other])
            touching[region_of[other]].add(region_of[cell])
    # Those with the fewest neighbours are tinted last, when there is still a tint left for them.
    waiting, order = list(layout.regions), []
    while waiting:
        order.append(min(waiting, key=lambda region: len(touching[region].intersection(waiting))))
        waiting.remove(order[-1])
    tints: dict[Cells, Tint | None] = {}
    for region in reversed(order):
        taken, used = (
            {tints[each] for each in touching[region] & tints.keys()},
            Counter(tints.values()),
        )
        tints[region] = min(_REGION_TINTS, key=lambda tint: (tint in taken, used[tint]))
    yield from (Shade(region, tint) for region, tint in tints.items() if tint)
    yield Shade(tuple(cell for cell in layout.cells if cell not in region_of), Tint.NO_REGION)


_CAGE_INSET, _CAGE_STEP, _DEEPEST_CAGE = 0.075, 0.05, 2
_DASH_PERIOD, _DASH_SHARE = 0.15, 0.5
_SUM_SIZE, _SUM_FIGURE_WIDTH, _SUM_LEFT, _SUM_MIDDLE = 0.24, 0.135, 0.065, 0.16
SIDE_OF_SMALLEST_SUMS = 12
"""On a larger grid the sums stay the size that they are on this one, so that they can be read."""


def _cage(cage: Cage, layout: Layout) -> Iterator[Shape]:
    """A dashed outline, which is broken for every sum that it would run through."""
    side, (depths, sums) = layout.side, _cage_places(layout)
    inset = _CAGE_INSET + _CAGE_STEP * min(depths[cage], _DEEPEST_CAGE)
    labels = [label for cell in cage.cells for label in islice(sums.get(cell, {}).values(), 3)]
    dashes = (dash for edge in _edges(outlines(cage.cells, side, inset)) for dash in _dashes(edge))
    clear = (dash for dash in dashes if not any(_touches(dash, label) for label in labels))
    yield _bars(clear, 0.022, Ink.CAGE)
    yield Margins(inset + 0.025, inset + 0.025)
    if cage.cells and cage.total is not None:
        yield (label := sums[cage.cells[0]][cage])
        yield Margins(top=label.centre.imag % 1 + 0.105 * label.size / _SUM_SIZE)


@lru_cache(maxsize=1)
def _cage_places(layout: Layout) -> tuple[dict[Cage, int], dict[Cell, dict[Cage, Label]]]:
    """How many outlines lie outside each cage's own, and the sums in each cell, side by side."""
    depths: dict[Cage, int] = {}
    sums: dict[Cell, dict[Cage, Label]] = {}
    taken: defaultdict[Cell, set[int]] = defaultdict(set)
    scale = max(1, layout.side / SIDE_OF_SMALLEST_SUMS)
    width, middle = _SUM_FIGURE_WIDTH * scale, _SUM_MIDDLE + 0.05 * (scale - 1)
    for cage in sorted(layout.rules_of(Cage), key=lambda each: -len(each.cells)):
        depths[cage] = next(n for n in count() if all(n not in taken[cell] for cell in cage.cells))
        for cell in cage.cells:
            taken[cell].add(depths[cage])
        if cage.cells and cage.total is not None:
            text, beside = str(cage.total), sums.setdefault(cage.cells[0], {})
            figures = sum(len(label.text) + 0.7 for label in beside.values()) + len(text) / 2
            corner = middle_of(cage.cells[0], layout.side) - (0.5 + 0.5j)
            centre = corner + complex(_SUM_LEFT + figures * width, middle)
            beside[cage] = Label(text, centre, _SUM_SIZE * scale, Ink.WALL)
    return depths, sums


def _touches(dash: Segment, label: Label) -> bool:
    start, end = ((point - label.centre) * _SUM_SIZE / label.size for point in dash)
    if min(abs(start.imag), abs(end.imag)) > 0.11:
        return False
    return min(abs(start.real), abs(end.real)) <= len(label.text) * _SUM_FIGURE_WIDTH / 2 + 0.03


def _dashes(edge: Segment) -> Iterator[Segment]:
    """Even dashes with half a one at each end, so that every corner is drawn."""
    start, end = edge
    periods = max(1, round(abs(end - start) / _DASH_PERIOD))
    step = (end - start) / periods
    half = step * _DASH_SHARE / 2
    yield start, start + half
    yield from ((start + step * i - half, start + step * i + half) for i in range(1, periods))
    yield end - half, end


def _thermometer(thermometer: Thermometer, side: int) -> Iterator[Shape]:
    """All rims lie under all tubes, so the branches of one thermometer run together."""
    points = tuple(middle_of(cell, side) for cell in thermometer.cells)
    for ink, rim in ((Ink.TUBE_RIM, 0.022), (Ink.TUBE, 0)):
        yield from _path(points, 0.27 + 2 * rim, ink)
        yield from (_disc(bulb, 0.37 + rim, ink) for bulb in points[:1])


_DOT_RADIUS, _NUMBERED_DOT_RADIUS, _DOT_RIM = 0.105, 0.15, 0.022


def _dots(dots: Dots, side: int) -> Iterator[Shape]:
    for colour, usual in ((dots.white, USUAL_DIFFERENCE), (dots.black, USUAL_RATIO)):
        for dot in colour:
            centre = (middle_of(dot.first, side) + middle_of(dot.second, side)) / 2
            radius = _DOT_RADIUS if dot.value == usual else _NUMBERED_DOT_RADIUS
            is_white = usual == USUAL_DIFFERENCE
            yield _disc(centre, radius, Ink.BLACK)
            yield Margins(radius + 0.01, radius + 0.01)
            if is_white:
                yield _disc(centre, radius - _DOT_RIM, Ink.WHITE)
            if dot.value != usual:
                yield Label(str(dot.value), centre, 0.21, Ink.BLACK if is_white else Ink.WHITE)


_CIRCLE_RADIUS, _ARROW_WIDTH, _ARROW_HEAD = 0.43, 0.036, 0.22
_BAND_WIDTH, _RING_BAND_WIDTH = 0.2, 0.12
_STEPS_IN_A_CORNER = 12


def _arrow(arrow: Arrow, layout: Layout) -> Iterator[Shape]:
    """A ring around the circle's cells, and a shaft from the nearest of them.

    The line gives way to every note that it meets, so a pale band under it keeps the arrow whole.
    """
    side = layout.side
    for corners in outlines(arrow.circle, side, 0.5 - _CIRCLE_RADIUS):
        ring = _rounded(corners, _CIRCLE_RADIUS)
        yield Stroke(Form.CURVE, ring, _ARROW_WIDTH, Ink.ARROW)
        yield Stroke(Form.CURVE, ring, _RING_BAND_WIDTH, Ink.ARROW_BAND)
    if not (arrow.shaft and arrow.circle):
        return
    shaft = [middle_of(cell, side) for cell in arrow.shaft]
    root = min((middle_of(cell, side) for cell in arrow.circle), key=lambda p: abs(p - shaft[0]))
    start = root + _direction(root, shaft[0]) * _CIRCLE_RADIUS
    onward = _direction([root, *shaft][-2], shaft[-1])
    # The head lies past the middle of the last cell, where a digit leaves it in sight. In a cell
    # that it shares it stops short, or two arrows would look like one.
    is_shared = any(
        arrow.shaft[-1] in other.cells_on(side)
        for other in layout.rules_of(Arrow)
        if other != arrow
    )
    tip = shaft[-1] + onward * (-0.16 if is_shared else 0.41)
    yield from _path((start, *shaft[:-1], tip), _ARROW_WIDTH, Ink.ARROW)
    left, right = (tip - onward * _ARROW_HEAD * (0.8 + lean) for lean in (0.85j, -0.85j))
    yield Stroke(Form.CURVE, (left, tip, right), _ARROW_WIDTH, Ink.ARROW)
    within = tip - onward * 0.04
    yield from _path(
        (start + (start - root) * 0.15, *shaft[:-1], within), _BAND_WIDTH, Ink.ARROW_BAND
    )
    yield Stroke(Form.CURVE, (left, within, right), _BAND_WIDTH, Ink.ARROW_BAND)


def _bars(segments: Iterable[Segment], width: float, ink: Ink) -> Stroke:
    return Stroke(Form.BARS, tuple(chain.from_iterable(segments)), width, ink)


def _disc(centre: Point, radius: float, ink: Ink) -> Stroke:
    return Stroke(Form.DISC, (centre,), 2 * radius, ink)


def _path(points: Iterable[Point], width: float, ink: Ink) -> Iterator[Stroke]:
    """A line in straight pieces. Few of them differ, so a screen has little to trace."""
    return (Stroke(Form.CURVE, ends, width, ink) for ends in pairwise(points))


def _rounded(corners: list[Point], radius: float) -> tuple[Point, ...]:
    """A closed line around these right angles, with a quarter of a circle at each."""
    points = []
    for index, corner in enumerate(corners):
        inward = _direction(corners[index - 1], corner) * radius
        outward = _direction(corner, corners[(index + 1) % len(corners)]) * radius
        for step in range(_STEPS_IN_A_CORNER + 1):
            angle = step / _STEPS_IN_A_CORNER * pi / 2
            points.append(corner + inward * (sin(angle) - 1) + outward * (1 - cos(angle)))
    return (*points, points[0])


def middle_of(cell: Cell, side: int) -> Point:
    row, column = divmod(cell, side)
    return complex(column + 0.5, row + 0.5)


def outlines(cells: Iterable[Cell], side: int, inset: float = 0) -> list[list[Point]]:
    """The corners of each closed line around these cells, `inset` inside their edge."""
    middles = {middle_of(cell, side) for cell in cells}
    # A stretch of the edge is a cell and the way that it is passed, with the cell on the right.
    stretches = [
        (middle, way)
        for middle in sorted(middles, key=lambda point: (point.imag, point.real))
        for way in (1, 1j, -1, -1j)
        if middle - way * 1j not in middles
    ]
    unvisited, loops = set(stretches), []
    for middle, way in stretches:
        corners = []
        while (middle, way) in unvisited:
            unvisited.remove((middle, way))
            left = way * -1j
            if middle + way not in middles:
                corners.append(middle + (way + left) * (0.5 - inset))
                way *= 1j
            elif middle + way + left in middles:
                corners.append(middle + way * (0.5 + inset) + left * (0.5 - inset))
                middle, way = middle + way + left, left
            else:
                middle += way
        loops += [corners] if corners else []
    return loops


def _edges(loops: Iterable[list[Point]]) -> Iterator[Segment]:
    return (edge for corners in loops for edge in pairwise([*corners, corners[0]]))


def _direction(start: Point, end: Point) -> Point:
    return (end - start) / (abs(end - start) or 1)
