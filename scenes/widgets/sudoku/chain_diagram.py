"""A chain on the board, as far as it has been told: its letters, marks and arrows."""

from collections.abc import Mapping, Sequence

from pygame import Rect

from game.engine.canvas import Align, Canvas, unspoken
from game.engine.fonts import Face, Font
from game.engine.shapes import blend
from game.engine.view import centred
from game.logic.sudoku.board import Board
from game.logic.sudoku.grid import Grid, symbol
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.step_cells import cells_of, cells_of_houses
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate, Link
from game.wording.links import Mark, Row, ToldChain
from game.wording.parts import Part
from scenes.widgets import icons
from scenes.widgets.sudoku import cells, diagram, highlights
from scenes.widgets.sudoku.areas import BoardGeometry
from scenes.widgets.sudoku.board import draw_frame
from scenes.widgets.sudoku.highlights import Pointer, light_cells, outline_cells
from scenes.widgets.sudoku.labels import draw_labels
from scenes.widgets.sudoku.lines import draw_lines

_MARK_OVER_FONT = 1.16
_EARLIER_LINKS = 0.45
"""How far their colour is on the way to the paper's."""


@unspoken
def draw_chain(
    canvas: Canvas,
    place: BoardGeometry,
    givens: Grid,
    position: Position,
    told: ToldChain,
    rows: tuple[Row, ...],
    coming: tuple[Row, ...],
    watched: tuple[Candidate, ...],
) -> None:
    """Draw the board with these rows, the last of them brightest. `watched` get letters too.

    Room is left for the rows that are `coming`, so that nothing moves as the reader goes on.
    """
    theme, in_hand = canvas.theme, rows[-1]
    board = Board.start(Puzzle(position.layout, givens)).with_digits(position.grid)
    notes = diagram.placed_candidates(place, board, position)
    groups = dict.fromkeys(group for row in rows for _mark, group in row.marks)
    marks = {c: (mark, len(g) > 1) for row in rows for mark, g in row.marks for c in g}
    reached, houses = set(cells_of([*marks, *watched])), cells_of_houses(in_hand.houses)
    if in_hand == told.conclusion:
        # What followed from the supposition holds no longer, and would pass for a cell's digit.
        marks = {c: each for c, each in marks.items() if each[0] not in (Mark.TRUE, Mark.FALSE)}

    draw_frame(canvas, place)
    for region in place.layout.regions or ():
        light_cells(canvas, place, region, theme.paper)
    light_cells(canvas, place, houses, theme.lit)
    light_cells(canvas, place, reached - houses, theme.house)
    light_cells(canvas, place, {c.cell for _mark, g in in_hand.marks for c in g}, theme.lit_cage)
    draw_lines(canvas, place)
    cells.draw_digits(canvas, place, board, appearing=None)
    diagram.draw_plain_candidates(canvas, place, [notes[c] for c in notes if c not in marks])
    highlights.fade_others(canvas, place, reached | houses)
    for house in dict.fromkeys(in_hand.houses):
        outline_cells(canvas, place, house.cells, theme.lit_edge, weight=0.35)
    for group in (group for group in groups if len(group) > 1):
        outline_cells(canvas, place, cells_of(group), theme.pen, weight=0.6)
    diagram.draw_coordinates(canvas, place)

    for candidate, (mark, in_group) in marks.items():
        note = notes[candidate]
        # A colouring, which has no notation, uses its circles for a colour and not for a choice.
        is_choice = mark is Mark.CIRCLE and bool(told.conclusion.notation)
        draw_mark(canvas, _mark_area(note), mark, note.digit, hollow=in_group or is_choice)
    all_marked = {each for row in rows + coming for _mark, group in row.marks for each in group}
    written = diagram.written_areas(canvas, place, all_marked, notes)
    size = _mark_area(notes[rows[0].marks[0][1][0]]).width
    arrows = {
        link: highlights.bowed_clear(
            diagram.link_pointer(place, notes, link), place.rect, written, size
        )
        for row in rows + coming
        for link in row.links
    }
    _draw_links(canvas, place, rows, arrows, written, size)
    named = {told.letter_of(group): group for group in (*groups, watched)}
    parts = [Part(name, tuple(cells_of(g)), is_accent=True) for name, g in named.items() if name]
    trails = [spot for arrow in arrows.values() for spot in highlights.trail(arrow, size)]
    draw_labels(canvas, place, parts, written, trails)


def draw_mark(canvas: Canvas, area: Rect, mark: Mark, digit: int, *, hollow: bool) -> None:
    """Draw a candidate: round if it is true, and square and struck through if it is false.

    A `hollow` one is one of several that may be true: a group's, or a chain's ends or cases.
    """
    theme, radius = canvas.theme, area.width
    if mark is Mark.FALSE:
        canvas.box(area, theme.paper, radius=2, edge=theme.ink, line=1)
        pale = blend(theme.on_clash, theme.paper, 0.45)  # The digit must stay legible over it.
        canvas.figure(icons.stroke(icons.SLASH, pale, 9), area.scale_by(1.3))
        ink = theme.ink
    elif mark is Mark.SQUARE:
        canvas.box(area, theme.accent, radius=2, edge=theme.ink, line=1)
        ink = theme.ink
    else:
        green = blend(theme.lit_edge, theme.ink, 0.12)
        colour = {Mark.TRUE: green, Mark.CIRCLE: theme.pen}.get(mark, theme.on_clash)
        if mark is Mark.REMOVED:
            canvas.figure(icons.stroke(icons.SLASH, colour, 10), area.scale_by(1.55))
        canvas.box(area, theme.paper if hollow else colour, radius, colour, line=2)
        ink = theme.ink if hollow else theme.paper
    font = Font(Face.BOLD, round(area.height / _MARK_OVER_FONT))
    canvas.text(symbol(digit), area, font, ink, Align.CENTRE)


def _mark_area(note: cells.PlacedNote) -> Rect:
    side = max(note.size, min(round(note.size * _MARK_OVER_FONT), max(note.spot.size)))
    return centred((side, side), note.spot.center)


def _draw_links(
    canvas: Canvas,
    place: BoardGeometry,
    rows: Sequence[Row],
    arrows: Mapping[Link, Pointer],
    written: list[Rect],
    mark_size: int,
) -> None:
    theme, gap = canvas.theme, mark_size * 0.58 / place.size
    earlier = [link for row in rows[:-1] for link in row.links]
    removes = any(mark is Mark.REMOVED for mark, _group in rows[-1].marks)
    in_hand = _between_cells(rows[-1].links) if removes else rows[-1].links
    for links, colour in (
        (_between_cells(earlier), blend(theme.link, theme.paper, _EARLIER_LINKS)),
        (in_hand, theme.on_clash if removes else theme.link),
    ):
        highlights.draw_pointers(canvas, place, (arrows[k] for k in links), written, gap, colour)


def _between_cells(links: Sequence[Link]) -> list[Link]:
    """A link inside a cell is drawn only while it is read, since a few of them make a knot."""
    return [link for link in links if cells_of(link.start) != cells_of(link.end)]
