"""A step drawn on the board: houses and rules lit, candidates marked, links as arrows."""

from collections.abc import Collection
from dataclasses import replace
from itertools import product
from math import dist

from pygame import Rect

from game.engine.canvas import Align, Canvas, unspoken
from game.engine.fonts import Face, Font
from game.engine.theme import CAVE_TEXT, TITLE_SHADOW, Colour
from game.engine.view import centred
from game.language import _
from game.logic.sudoku.board import Board
from game.logic.sudoku.grid import Cell, Grid, House, symbol
from game.logic.sudoku.layout import CLASSIC, Layout, Puzzle
from game.logic.sudoku.rules.dots import Dots
from game.logic.sudoku.step_cells import (
    blocked_gaps,
    cells_concerned,
    cells_of_houses,
    cells_of_rules,
    unusual_sights,
)
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.singles import AFTER_REMOVALS
from game.logic.sudoku.techniques.step import Candidate, Link, Step
from game.logic.sudoku.techniques.technique import FISH, PLACING, Technique
from game.wording.board_reading import places
from game.wording.parts import Part, parts
from game.wording.places import line_tags
from game.wording.steps import where_to_look
from scenes.widgets import icons
from scenes.widgets.bubble import DragonLine
from scenes.widgets.sudoku import cells, highlights
from scenes.widgets.sudoku.areas import BoardGeometry
from scenes.widgets.sudoku.board import draw_frame
from scenes.widgets.sudoku.highlights import Pointer, light_cells, outline_cells
from scenes.widgets.sudoku.labels import draw_labels
from scenes.widgets.sudoku.lines import draw_lines

_EDGE_MARKS = {
    Technique.NO_PARTNER: (icons.RING, 9, 0.4),
    Technique.MISSING_DOT: (icons.CROSS, 16, 0.26),
}
"""A sign, the width of its line, and its size as a share of a cell."""
_BEGUN_IN_A_BOX = (Technique.W_WING, Technique.UNIQUE_RECTANGLE)
"""Their houses come late in the argument, so the words send the player to a box instead."""
# In pixels. Any nearer, the ring would touch the digit in a small window.
_LEAST_RING_MARGIN = 2
_MOST_SIGHT_LINES = 6
"""More would hide what they are meant to show."""


def needs_candidates(step: Step) -> bool:
    """Whether a step is drawn with candidates. Most that place a digit are clearer without."""
    if step.technique in PLACING and step.technique is not Technique.BUG_PLUS_ONE:
        return step.variant == AFTER_REMOVALS and not step.cells
    return True


@unspoken
def draw_step(
    canvas: Canvas,
    place: BoardGeometry,
    givens: Grid,
    position: Position,
    step: Step,
    candidates: bool | None = None,
) -> None:
    """Draw the board with a step on it. By default, candidates show if the step needs them."""
    if candidates is None:
        candidates = needs_candidates(step)
    board = Board.start(Puzzle(position.layout, givens)).with_digits(position.grid)
    notes = placed_candidates(place, board, position) if candidates else {}
    marked = {*step.remove, *step.accents, *step.pattern, *step.place}
    draw_frame(canvas, place)
    # A lesson builds its step up a piece at a time, and has words of its own for the pieces.
    named = parts(step, position) if step.place or step.remove else []
    _draw_lights(canvas, place, step)
    _light_parts(canvas, place, named if step.remove else [])
    draw_lines(canvas, place)
    cells.draw_digits(canvas, place, board, appearing=None)
    draw_plain_candidates(canvas, place, [notes[each] for each in notes if each not in marked])
    sights = unusual_sights(position, step)[:_MOST_SIGHT_LINES]
    # A classic pattern stands out by itself, but not among lines and cages, or on a large grid.
    if step.cells or sights or place.layout.side > CLASSIC.side:
        highlights.fade_others(canvas, place, cells_concerned(place.layout, step))
    _draw_outlines(canvas, place, step)
    draw_coordinates(canvas, place)
    heads = _draw_arrows(canvas, place, position.grid, notes, _links_shown(step), sights)
    _draw_marked_candidates(canvas, place, [notes[each] for each in notes if each in marked], step)
    if step.place and not candidates:
        _draw_placed_digit(canvas, place, position, step)
    if named:
        written = [*written_areas(canvas, place, marked, notes), *heads]
        draw_labels(canvas, place, named, written, cells.note_places(place, board, step.digits))


@unspoken
def draw_coordinates(canvas: Canvas, place: BoardGeometry) -> None:
    """Name the rows and columns on the frame. Draw outlines first, since they reach onto it."""
    height = round(place.frame * 1.35)
    font = Font(Face.BOLD, round(height * 0.78))
    for index in range(place.layout.side):
        cell, (row, column) = place.cell(place.layout.cell_at(index, index)), line_tags(index)
        for tag in (row, column):
            badge = Rect(0, 0, canvas.fonts.width(tag, font) + height // 6, height)
            if tag is row:
                badge.midright = (place.left - 1, cell.centery)
            else:
                badge.midbottom = (cell.centerx, place.top - 1)
            canvas.box(badge, TITLE_SHADOW, radius=6)
            canvas.text(tag, badge, font, CAVE_TEXT, Align.CENTRE)


def outline_houses(
    canvas: Canvas, place: BoardGeometry, houses: tuple[House, ...], weight: float = 0.7
) -> None:
    for house in houses:
        outline_cells(canvas, place, house.cells, canvas.theme.lit_edge, weight)


def outline_where_to_look(canvas: Canvas, place: BoardGeometry, step: Step) -> None:
    for area in _areas_to_look_in(place.layout, step):
        outline_cells(canvas, place, area, canvas.theme.lit_edge, weight=1.5)


def where_to_look_line(step: Step, layout: Layout) -> DragonLine:
    """The words that go with `outline_where_to_look`. Speech names an outline that they do not."""
    words = where_to_look(step, layout)
    outlined = places(set().union(*_areas_to_look_in(layout, step)), layout)
    unsaid = "" if outlined in words else _("Outlined: {cells}").format(cells=outlined)
    return DragonLine(_("Where to look"), words, pointed_at=unsaid)


def _areas_to_look_in(layout: Layout, step: Step) -> list[Collection[Cell]]:
    """The step's houses, or its cage or line, or else the box where it begins."""
    if step.cells:
        return [cells_of_houses(step.houses) or _cells_in_hand(layout, step)]
    cell = (step.place or step.pattern or step.remove)[0].cell
    houses = () if step.technique in _BEGUN_IN_A_BOX else step.houses
    return [house.cells for house in houses or (layout.house_around(cell),)]


def _draw_lights(canvas: Canvas, place: BoardGeometry, step: Step) -> None:
    """Tint what surrounds the argument faintly, and then ever more of its heart."""
    theme, ruled = canvas.theme, cells_of_rules(place.layout, step)
    houses = cells_of_houses(step.houses)
    for region in place.layout.regions or ():
        # A region's own tint would be taken for a light, and its walls show it well enough.
        light_cells(canvas, place, region, theme.paper)
    light_cells(canvas, place, ruled | houses | cells_of_houses(step.covers), theme.house)
    if step.cells and step.houses:
        light_cells(canvas, place, ruled or houses, theme.lit)
        light_cells(canvas, place, step.cells, theme.lit_cage)
    else:
        light_cells(canvas, place, houses or _cells_in_hand(place.layout, step), theme.lit)
    # The digits that a sum already has are simply part of it.
    sources = (cell for cell in step.witnesses if cell in step.cells or not step.cells)
    light_cells(canvas, place, (*sources, *step.counterparts), theme.same_digit)
    light_cells(canvas, place, (cell for cell, _digit in step.place), theme.hint)


def _light_parts(canvas: Canvas, place: BoardGeometry, named: list[Part]) -> None:
    for part in (part for part in named if not part.is_house):
        tint = canvas.theme.lit_cage if part.is_accent else canvas.theme.same_digit
        light_cells(canvas, place, part.cells, tint)


def _links_shown(step: Step) -> tuple[Link, ...]:
    """The links to draw. Of an ALS-XZ only the restricted digit's, as others start amid cells."""
    return step.links[1:2] if step.technique is Technique.ALS_XZ else step.links


def written_areas(
    canvas: Canvas,
    place: BoardGeometry,
    marked: set[Candidate],
    notes: dict[Candidate, cells.PlacedNote],
) -> list[Rect]:
    """The ink of every digit, sum and coordinate on the board, and the marks and dots."""
    framed = place.rect.inflate(2 * place.frame, 2 * place.frame)
    inks = (run.item[0].get_bounding_rect().move(run.item[1][:2]) for run in canvas.text_runs)
    marks = (note.spot.scale_by(0.9) for each, note in notes.items() if each in marked)
    dot_size = place.size // 4
    dots = (
        centred((dot_size, dot_size), place.cell(dot.first).union(place.cell(dot.second)).center)
        for rule in place.layout.rules_of(Dots)
        for dot in rule.white + rule.black
    )
    return [*(ink.inflate(2, 2) for ink in inks if framed.colliderect(ink)), *marks, *dots]


def _cells_in_hand(layout: Layout, step: Step) -> set[Cell]:
    """The whole cage or line that the step is about, or else the cells that it takes together."""
    ruled = cells_of_rules(layout, step)
    is_one_rule = step.cells and len(step.rules) == 1 and ruled.issuperset(step.cells)
    return ruled if is_one_rule and step.technique is not Technique.PEER_SET else set(step.cells)


def _draw_outlines(canvas: Canvas, place: BoardGeometry, step: Step) -> None:
    if step.technique is Technique.LEFTOVERS:
        # Its argument is the regions' shapes, whose walls any other outline would hide.
        for region in step.covers:
            highlights.outline_cells(canvas, place, region.cells, canvas.theme.ink, weight=1)
        return
    theme = canvas.theme
    if not step.cells:
        for cover in step.covers if step.technique in FISH else ():
            outline_cells(canvas, place, cover.cells, theme.link, weight=0.4)
        outline_houses(canvas, place, step.houses)
    elif step.houses:
        outline_cells(canvas, place, cells_of_houses(step.houses), theme.lit_edge, weight=0.9)
        outline_cells(canvas, place, step.cells, theme.link, weight=0.7)
        if step.total is not None and len(step.cells) > 1:
            _draw_total(canvas, place, min(step.cells), step.total)
    else:
        outline_cells(canvas, place, _cells_in_hand(place.layout, step), theme.lit_edge, weight=0.7)
    outline_cells(canvas, place, step.counterparts, theme.pen, weight=0.7)
    if step.technique in _EDGE_MARKS:
        _mark_edges(canvas, place, step)
    # A single rests on digits from all over the board. Other steps have theirs in what is lit.
    size = 0.86 if place.layout.sums else 1.12
    for cell in () if step.cells else step.witnesses:
        canvas.figure(icons.stroke(icons.RING, theme.pen, 4), place.cell(cell).scale_by(size))


def _draw_total(canvas: Canvas, place: BoardGeometry, cell: Cell, total: int) -> None:
    """A hidden cage's sum, in the corner where no real cage has its own."""
    area, font = place.cell(cell), Font(Face.BOLD, round(place.size * 0.24))
    badge = area.scale_by(0.46, 0.26).move_to(topright=area.topright)
    canvas.box(badge, canvas.theme.link, radius=6)
    canvas.text(str(total), badge, font, canvas.theme.paper, Align.CENTRE)


def _mark_edges(canvas: Canvas, place: BoardGeometry, step: Step) -> None:
    """Ring the dot between the first cell and each other, or cross the place that has none."""
    sign, width, share = _EDGE_MARKS[step.technique]
    mark, side = icons.stroke(sign, canvas.theme.link, width), round(place.size * share)
    for cell in step.cells[1:]:
        between = place.cell(step.cells[0]).union(place.cell(cell)).center
        canvas.figure(mark, centred((side, side), between))


def placed_candidates(
    place: BoardGeometry, board: Board, position: Position
) -> dict[Candidate, cells.PlacedNote]:
    placed = cells.placed_notes(place, replace(board, notes=position.notes))
    return {Candidate(note.cell, note.digit): note for note in placed}


def draw_plain_candidates(
    canvas: Canvas, place: BoardGeometry, notes: list[cells.PlacedNote]
) -> None:
    """Draw all the halos before any digit, since a halo may reach the digit beside it."""
    fonts = [Font(Face.MEDIUM, note.size) for note in notes]
    for note, font in zip(notes, fonts, strict=True):
        cells.draw_halo(canvas, place, note.cell, note.digit, note.spot, font)
    for note, font in zip(notes, fonts, strict=True):
        canvas.text(symbol(note.digit), note.spot, font, canvas.theme.note, Align.CENTRE)


def _draw_marked_candidates(
    canvas: Canvas, place: BoardGeometry, notes: list[cells.PlacedNote], step: Step
) -> None:
    """Draw all the marks before any digit, since those of neighbours may touch."""
    inks = [_draw_mark(canvas, place, note, step) for note in notes]
    for note, ink in zip(notes, inks, strict=True):
        canvas.text(symbol(note.digit), note.spot, Font(Face.BOLD, note.size), ink, Align.CENTRE)


def _draw_mark(canvas: Canvas, place: BoardGeometry, note: cells.PlacedNote, step: Step) -> Colour:
    """Draw what lies under a marked candidate, and return the ink for its digit."""
    theme, candidate = canvas.theme, Candidate(note.cell, note.digit)
    # Where whole cells are marked, or notes are small, round marks would cut into each other.
    crowded = bool(place.layout.sums or step.cells) or place.layout.side > CLASSIC.side
    spot = note.spot.clip(centred((round(note.size * 1.2),) * 2, note.spot.center))
    radius = min(spot.size) / canvas.view.unit * (0.36 if crowded else 1)
    if candidate in step.remove:
        disc = centred((min(spot.size) + 1,) * 2, spot.center)
        # Under a cage's sum the notes stand close: a steep slash would reach the digit above.
        slash = disc.scale_by(1.9, 1.0) if place.layout.sums else disc.scale_by(1.55)
        canvas.figure(icons.stroke(icons.SLASH, theme.on_clash, 10), slash)
        canvas.box(disc, theme.on_clash, radius=radius if place.layout.sums else place.size)
        return theme.paper
    if candidate in step.accents:
        canvas.box(spot.inflate(2, 2), theme.accent, radius=2, edge=theme.ink, line=1)
        return theme.ink
    margin = 1 if crowded else max(_LEAST_RING_MARGIN, round(spot.width * 0.09))
    ring = spot.inflate(2 * margin, 2 * margin)
    canvas.box(ring, theme.same_digit, radius + margin, theme.pen, line=1 if crowded else 1.5)
    return theme.pen


def _draw_placed_digit(
    canvas: Canvas, place: BoardGeometry, position: Position, step: Step
) -> None:
    """The digit where it goes, and a cross in each cell of the house that cannot take it."""
    ((target, digit),) = step.place
    font = Font(Face.BOLD, round(place.size * 0.62))
    cells.draw_halo(canvas, place, target, digit, place.cell(target), font)
    canvas.text(symbol(digit), place.cell(target), font, canvas.theme.pen, Align.CENTRE)
    for cell in blocked_gaps(position, step):
        cross = icons.stroke(icons.CROSS, canvas.theme.on_clash)
        canvas.figure(cross, place.cell(cell).scale_by(0.4))


def link_pointer(
    place: BoardGeometry, notes: dict[Candidate, cells.PlacedNote], link: Link
) -> Pointer:
    """An arrow between a link's nearest members, since a group's middle may be a filled cell."""
    # A link that is drawn without its candidates has only their cells to go by.
    starts, ends = (
        [(notes[each].spot if each in notes else place.cell(each.cell)).center for each in group]
        for group in (link.start, link.end)
    )
    return Pointer(*min(product(starts, ends), key=lambda two: dist(*two)), solid=link.strong)


def _arrowhead(place: BoardGeometry, arrow: Pointer) -> Rect:
    tip, *behind = highlights.trail(arrow, round(place.size * 0.28))[:-4:-1] or [Rect()]
    return tip.unionall(behind).inflate(place.size // 12, place.size // 12)


def _draw_arrows(
    canvas: Canvas,
    place: BoardGeometry,
    grid: Grid,
    notes: dict[Candidate, cells.PlacedNote],
    links: tuple[Link, ...],
    sights: list[tuple[Cell, Cell]],
) -> list[Rect]:
    """Draw the links and the lines of sight. Returns the areas of the links' arrowheads."""
    written = [*highlights.digit_areas(place, grid)]
    written += [note.spot.scale_by(0.62, 0.8) for note in notes.values()]
    mark = round(place.size * 0.3)
    straight = (link_pointer(place, notes, link) for link in links)
    arrows = [highlights.bowed_clear(arrow, place.rect, written, mark) for arrow in straight]
    highlights.draw_pointers(canvas, place, arrows, written, gap=0.17)
    highlights.draw_pointers(canvas, place, highlights.sight_lines(place, sights), written, gap=0.3)
    return [_arrowhead(place, arrow) for arrow in arrows]
