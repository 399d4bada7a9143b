"""The pictures of a report: the board as a map of time, the cells filled, and the speeds."""

from math import log1p, sqrt

from pygame import Rect, Surface

from game.engine import svg
from game.engine.actions import Point
from game.engine.canvas import Align, Canvas, unspoken
from game.engine.fonts import SMALL, STRONG, Face, Font
from game.engine.shapes import blend
from game.engine.theme import CAVE_TEXT, FIRE, GOLD, INK, NIGHT, Theme
from game.engine.view import FrozenRect, centred, cut_left, cut_top
from game.language import _
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.report import Find, Report
from game.logic.sudoku.ways_on import Speed
from game.wording.games import duration
from game.wording.report import speed_value
from game.wording.steps import technique_name
from scenes.widgets.sudoku import cells
from scenes.widgets.sudoku.areas import BoardGeometry
from scenes.widgets.sudoku.board import draw_frame
from scenes.widgets.sudoku.lines import draw_lines

_BADGE = 24
_HEAT_STEPS = 8
_WARMEST = 0.52
"""The share of flame in the slowest cell. With more, its digit would be hard to read."""
_LEAST_BARRED = 0.5
_LEAST_HOTTEST = 30
"""Seconds. Without it, a quick and even game would look like one long stall."""
_SPEED_ROW = (38, 72)
"""The least and the greatest height."""
_SLOWEST_SHOWN = 300


@unspoken
def draw_badge(canvas: Canvas, area: Rect, number: int, *, lit: bool = True) -> None:
    """The number by which a stall or a mistake is known on the board, the chart and its card."""
    canvas.box(area, GOLD if lit else NIGHT, area.width, NIGHT if lit else GOLD, line=1)
    font = Font(Face.BOLD, round(area.height * 0.76))
    canvas.text(str(number), area, font, INK if lit else CAVE_TEXT, Align.CENTRE)


@unspoken
def draw_time_map(
    canvas: Canvas, place: BoardGeometry, report: Report, shown: range, focus: int
) -> None:
    """The longer a cell took, the warmer it is, and the longer the bar along its foot."""
    theme, spent = canvas.theme, report.seconds_by_cell()
    hottest = max((_LEAST_HOTTEST, *spent.values()))
    steps = {cell: round(sqrt(time / hottest) * _HEAT_STEPS) for cell, time in spent.items()}
    heats = {cell: step / _HEAT_STEPS for cell, step in steps.items() if step > 1}
    draw_frame(canvas, place)
    for cell, heat in heats.items():
        canvas.box(place.cell(cell), blend(theme.paper, FIRE[1], _WARMEST * heat**1.5))
    draw_lines(canvas, place)
    for cell, heat in ((cell, heat) for cell, heat in heats.items() if heat >= _LEAST_BARRED):
        area = place.cell(cell).scale_by(0.76)
        bar = Rect(0, 0, round(area.width * heat**2) + 2, max(2, place.size // 16))
        canvas.box(bar.move_to(bottomleft=(area.left, area.bottom + 1)), theme.note, radius=2)
    cells.draw_digits(canvas, place, report.game.board, appearing=None)
    side, moments = max(canvas.view.px(_BADGE), round(place.size * 0.26)), report.moments
    taken: list[int] = []
    for index in shown:
        cell = moments[index].cell
        badge = Rect(0, 0, side, side).move_to(topright=place.cell(cell).topright)
        # In a small cell it moves out over the corner, to leave the digit clear.
        outward = max(0, side - round(place.size * 0.34))
        badge.move_ip(outward, -outward)
        draw_badge(canvas, badge.move(0, side * taken.count(cell)), index + 1, lit=index == focus)
        taken.append(cell)


def plot_area(canvas: Canvas, area: Rect) -> Rect:
    """The part of the chart of cells filled in which the curve lies."""
    inside = canvas.view.inset(area, 16, 6)
    return cut_top(inside, inside.height - canvas.line_height(SMALL))[0]


def x_at(plot: Rect, report: Report, seconds: float) -> int:
    first, last = report.frames[0].seconds, report.frames[-1].seconds
    return plot.left + round(plot.width * (seconds - first) / max(last - first, 0.001))


@unspoken
def draw_progress(
    canvas: Canvas, box: FrozenRect, report: Report, shown: range = range(0), focus: int = -1
) -> None:
    """The cells filled over time. Stalls are drawn thicker, and the moments `shown` numbered."""
    area, view, theme = Rect(box), canvas.view, canvas.theme
    canvas.box(area, theme.panel, radius=12, edge=theme.edge)
    plot = plot_area(canvas, area)
    if min(plot.size) <= 0:
        return
    canvas.put(canvas.picture(_paint_curve, plot.size, report, theme, view.line(2)), plot.topleft)
    line = plot.move_to(height=canvas.line_height(SMALL))
    caption = canvas.text(_("Cells filled"), line, SMALL, theme.quiet)
    line.top = plot.bottom
    for frame, align in ((report.frames[0], Align.LEFT), (report.frames[-1], Align.RIGHT)):
        canvas.text(duration(int(frame.seconds)), line, SMALL, theme.quiet, align)
    side, moments, taken = view.px(_BADGE), report.moments, [caption]
    for index in shown:
        moment = moments[index]
        x = x_at(plot, report, (moment.start + moment.end) / 2)
        y = plot.top + _y_at(plot.height, report, report.frames[moment.frame].filled)
        badge = centred((side, side), (x, y - side * 0.8)).clamp(plot)
        while badge.collidelist(taken) >= 0:
            badge.x += side // 2
        taken.append(badge)
        draw_badge(canvas, badge, index + 1, lit=index == focus)


def draw_time_mark(canvas: Canvas, plot: Rect, report: Report, seconds: float) -> None:
    _caption, below = cut_top(plot, canvas.line_height(SMALL))
    mark = centred((canvas.view.px(4), below.height), (x_at(plot, report, seconds), below.centery))
    canvas.box(mark, canvas.theme.text, radius=2)


def _y_at(height: int, report: Report, filled: int) -> float:
    return height * (0.97 - 0.9 * filled / max(1, report.game.board.givens.count(EMPTY)))


def _paint_curve(size: Point, report: Report, theme: Theme, line: int) -> Surface:
    plot, frames = Rect((0, 0), size), report.frames
    # One height a pixel, however many moves there were.
    heights = {x_at(plot, report, f.seconds): _y_at(size[1], report, f.filled) for f in frames}
    curve = f"M0 {_y_at(size[1], report, frames[0].filled):.1f}"
    curve += "".join(f"H{x}V{y:.1f}" for x, y in heights.items())
    markup = (
        f'<path d="{curve}V{size[1]}H0Z" fill="{blend(theme.panel, theme.second_accent, 0.22)}"/>'
        f'<path d="{curve}" fill="none" stroke="{blend(theme.second_accent, theme.text, 0.25)}"'
        f' stroke-width="{line}" stroke-linejoin="round"/>'
    )

    def stretch(stall: Find) -> str:
        start, end = (x_at(plot, report, seconds) for seconds in (stall.start, stall.end))
        return (
            f'<path d="M{start} {heights[start]:.1f}H{end}" stroke="{theme.cursor}"'
            f' stroke-width="{2.5 * line}" stroke-linecap="round"/>'
        )

    return svg.draw(markup + "".join(map(stretch, report.stalls)), size)


@unspoken
def draw_speeds(
    canvas: Canvas, box: FrozenRect, speeds: tuple[Speed, ...] | None, weakest: Speed | None
) -> None:
    """A bar for each technique, the longer the quicker. `speeds` is None until they are known."""
    area, view, theme = Rect(box), canvas.view, canvas.theme
    least, greatest = map(view.text_px, _SPEED_ROW)
    area.height = min(area.height, view.text_px(56) + greatest * max(1, len(speeds or ())))
    canvas.box(area, theme.panel, radius=12, edge=theme.edge)
    title, room = cut_top(view.inset(area, 16, 10), canvas.line_height(STRONG), view.px(2))
    canvas.text(_("How fast you see them"), title, STRONG, theme.text)
    if not speeds:
        text = _("Let me think…") if speeds is None else _("No step could be timed.")
        canvas.paragraph(text, room, SMALL, theme.quiet)
        return
    # Where they do not all fit, the weakest stays, and then those that were met most often.
    kept = sorted(speeds, key=lambda each: (each != weakest, -each.found - each.missed))
    kept = kept[: max(1, room.height // least)]
    height = min(greatest, room.height // len(kept))
    for speed in (each for each in speeds if each in kept):
        row, room = cut_top(room, height)
        words, rest = cut_top(centred((row.width, least), row.center), canvas.line_height(SMALL))
        value = canvas.text(speed_value(speed), words, SMALL, theme.quiet, Align.RIGHT)
        name = cut_left(words, words.width - value.width - view.px(8))[0]
        canvas.text(technique_name(speed.technique), name, SMALL, theme.text)
        track = rest.move_to(height=view.px(9)).move(0, view.px(2))
        canvas.box(track, blend(theme.panel, theme.edge, 0.5), radius=5)
        if speed.seconds is not None:
            share = max(0.06, 1 - log1p(speed.seconds / 5) / log1p(_SLOWEST_SHOWN / 5))
            colour = theme.cursor if speed == weakest else theme.second_accent
            canvas.box(track.move_to(width=round(track.width * share)), colour, radius=5)
