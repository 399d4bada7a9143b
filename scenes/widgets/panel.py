"""What frames a screen: rounded panels, its heading, large figures and bars of progress."""

from collections.abc import Mapping

from pygame import Rect

from game.engine.actions import Point
from game.engine.canvas import Align, Canvas
from game.engine.fonts import BODY, HEADING, LARGE, SMALL, TITLE, Style
from game.engine.narration import Role
from game.engine.theme import CAVE_QUIET, GOLD, NIGHT, TITLE_SHADOW, Colour
from game.engine.view import View, centred, columns, cut_left, cut_top, tiles
from game.language import pgettext

DIMMING = NIGHT + "c0"
_PADDING = 22
_TITLE_HEIGHT = 54
_NUMBERS_HEIGHT = 80


def draw_panel(canvas: Canvas, area: Rect) -> Rect:
    """Draw a panel, and return the room inside it."""
    canvas.box(area, canvas.theme.panel, radius=20, edge=canvas.theme.edge, line=2)
    return canvas.view.inset(area, _PADDING, _PADDING)


def draw_panel_around(canvas: Canvas, inner_size: Point, centre: Point) -> Rect:
    return draw_panel(canvas, panel_around(canvas.view, inner_size, centre))


def panel_around(view: View, inner_size: Point, centre: Point) -> Rect:
    """The area of a panel with this much room inside it, as far as the window allows."""
    room = view.inset(view.content, 8, 8)
    return view.inset(centred(inner_size, centre), -_PADDING, -_PADDING).clamp(room).clip(room)


def draw_titled_panel(canvas: Canvas, title: str, inner_size: Point, centre: Point) -> Rect:
    title_height = canvas.view.text_px(_TITLE_HEIGHT)
    size = (inner_size[0], inner_size[1] + title_height)
    heading, inside = cut_top(draw_panel_around(canvas, size, centre), title_height)
    heading.y -= canvas.view.px(6)
    canvas.text(title, heading, HEADING, canvas.theme.heading, Align.CENTRE)
    return inside


def heading_style(canvas: Canvas) -> Style:
    """The style of a title over a subtitle, into which it would grow with the larger text."""
    return TITLE._replace(size=round(TITLE.size / canvas.view.text_scale))


def draw_heading(
    canvas: Canvas, area: Rect, title: str, subtitle: str, *, wraps: bool = False
) -> None:
    """Draw a title over its subtitle or, where there is room for only one line, before it.

    A subtitle that `wraps` takes two lines of small print if it is too long for one.
    """
    if area.height < canvas.view.px(_TITLE_HEIGHT):
        style = HEADING._replace(size=round(HEADING.size / canvas.view.text_scale))
        written = canvas.text(title, area, style, GOLD, shadow=TITLE_SHADOW)
        rest = cut_left(area, written.width, canvas.view.px(16))[1]
    else:
        above, rest = cut_top(area, area.height * 5 // 8)
        canvas.text(title, above, heading_style(canvas), GOLD, shadow=TITLE_SHADOW)
    small = canvas.font(SMALL._replace(size=round(SMALL.size / canvas.view.text_scale)))
    if wraps and canvas.text_width(subtitle, SMALL) > rest.width:
        first, *others = canvas.fonts.wrap(subtitle, small, rest.width)
        lines = [first, " ".join(others)] if others else [first]
        block = centred((rest.width, len(lines) * small.pixels * 6 // 5), rest.center)
        with canvas.spoken_as(None):
            for line, place in zip(lines, tiles(block, 1, len(lines)), strict=True):
                canvas.text(line, place, small, CAVE_QUIET)
        canvas.say(Role.TEXT, subtitle)
    else:
        canvas.text(subtitle, rest, BODY, CAVE_QUIET)


def draw_numbers(canvas: Canvas, area: Rect, figures: Mapping[str, object]) -> Rect:
    """Draw captioned numbers along the top of the area, and return the rest of it."""
    view, theme = canvas.view, canvas.theme
    row, rest = cut_top(area, view.px(_NUMBERS_HEIGHT), view.px(8))
    for caption, place in zip(figures, columns(row, len(figures), view.px(8)), strict=True):
        canvas.box(place, theme.raised, radius=12)
        above, below = cut_top(view.inset(place, 6, 7), view.px(39))
        with canvas.spoken_as(None):
            canvas.text(str(figures[caption]), above, LARGE, theme.text, Align.CENTRE)
            canvas.text(caption, below, SMALL, theme.quiet, Align.CENTRE)
        say_figure(canvas, caption, str(figures[caption]))
    return rest


def say_figure(canvas: Canvas, caption: str, figure: str) -> None:
    """A dash, which a voice would pass over, is said as a word."""
    if canvas.speaks:
        canvas.say(Role.TEXT, caption, figure.strip("-–—") or pgettext("no figure", "none"))


def draw_progress_bar(
    canvas: Canvas, area: Rect, share: float, outline: Colour, fill: Colour, radius: float
) -> None:
    canvas.box(area, None, radius, outline, line=1)
    canvas.box(area.move_to(width=round(area.width * share)), fill, radius)
