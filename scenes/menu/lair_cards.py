"""Where the lair's cards lie, and how each sort of card is drawn."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from pygame import Rect

from game.assets import ASSETS
from game.engine import svg
from game.engine.canvas import Align, Canvas, text_line
from game.engine.fonts import BUTTON, HEADING, SMALL, Face, Font, Style
from game.engine.narration import Role
from game.engine.theme import CAVE_QUIET, CAVE_TEXT, GOLD, TITLE_SHADOW, Colour, Theme
from game.engine.view import View, centred, columns, cut_left, cut_top, square_in, tiles
from game.language import _
from game.logic.days.streak import Flame
from game.logic.words.marks import Mark
from game.wording.words import day_name, weekday_name
from scenes.menu.day_signs import draw_flame
from scenes.widgets import icons
from scenes.widgets.menu import Row
from scenes.widgets.panel import draw_progress_bar
from scenes.widgets.words.mark_looks import marked_look, paint_tile

_NAME = Style(Face.BOLD, 22)
_GRASS = "#a3b55c"
_GAP = 12
# The height of each line, as parts of the whole: heading, dailies, Trail, games, icons.
_HEIGHTS = (58, 252, 100, 76, 72)


class CardAreas(NamedTuple):
    """The lines of the lair's menu, from the top down."""

    heading: Rect
    week: Rect
    dailies: Rect
    trail: Rect
    games: Rect
    icons: Rect


def card_areas(view: View, menu: Rect) -> CardAreas:
    gap, lines = view.px(_GAP), []
    part = (menu.height - gap * (len(_HEIGHTS) - 1)) / sum(_HEIGHTS)
    for height in _HEIGHTS:
        line, menu = cut_top(menu, int(height * part), gap)
        lines.append(line)
    heading, week = cut_left(lines[0], lines[0].width * 52 // 100, gap)
    return CardAreas(heading, week, *lines[1:])


def side_by_side(view: View, line: Rect, count: int) -> list[Rect]:
    return columns(line, count, view.px(_GAP))


class _Inks(NamedTuple):
    name: Colour
    detail: Colour

    @classmethod
    def of(cls, theme: Theme, focused: bool) -> "_Inks":
        return cls(theme.on_accent, theme.on_accent) if focused else cls(theme.text, theme.quiet)


def draw_title(canvas: Canvas, area: Rect) -> None:
    font = Font(Face.TITLE, round(area.height * 0.9))
    align = Align.CENTRE if canvas.view.tall else Align.LEFT
    canvas.text(_("Zmej"), area, font, GOLD, align, shadow=TITLE_SHADOW)


def draw_heading(canvas: Canvas, area: Rect, day: date) -> None:
    line = cut_top(area, area.height // 4)[1]
    with canvas.spoken_as(Role.TEXT):
        taken = canvas.text(_("Today"), line, HEADING, CAVE_TEXT)
        rest = cut_left(line, taken.width, canvas.view.px(12))[1].move(0, canvas.view.px(3))
        in_full = f"{weekday_name(day)} {day_name(day)}"
    fits = canvas.text_width(in_full, SMALL) <= rest.width
    canvas.text(in_full if fits else day_name(day), rest, SMALL, CAVE_QUIET)


def draw_week(
    canvas: Canvas, area: Rect, week: Sequence[tuple[date, Flame]], streak: int, focused: bool
) -> None:
    """Draw a flame for each of the last seven days, and the length of the streak."""
    view, theme, ink = canvas.view, canvas.theme, _Inks.of(canvas.theme, focused).name
    canvas.box(
        area, theme.panel, 12, theme.cursor if focused else theme.edge, 3 if focused else 1.5
    )
    days, count = cut_left(area, area.width * 5 // 6)
    for (day, flame), place in zip(week, columns(view.inset(days, 6, 4), len(week)), strict=True):
        letter, below = cut_top(place, place.height * 2 // 5)
        with canvas.spoken_as(None):
            canvas.text(weekday_name(day)[0].upper(), letter, SMALL, theme.quiet, Align.CENTRE)
        draw_flame(canvas, below, flame)
    if focused:
        canvas.box(count, theme.accent, radius=12)
    top, below = cut_top(view.inset(count, 2, 5), count.height * 2 // 5)
    canvas.figure(icons.stroke(icons.CALENDAR, ink, 9), square_in(top, 0.9))
    with canvas.spoken_as(None):
        canvas.text(str(streak), below, _NAME, ink, Align.CENTRE)
    canvas.say(Role.FOCUS if focused else Role.EXTRA, _("Calendar"))


def draw_daily_card(canvas: Canvas, area: Rect, row: Row, focused: bool) -> Rect:
    """Draw a tall card with its words at the foot, and return the room for its picture."""
    view, theme, inks = canvas.view, canvas.theme, _Inks.of(canvas.theme, focused)
    if focused:
        canvas.box(area, theme.accent, 14)
    else:
        canvas.box(area, theme.panel, 14, theme.edge)
    picture, foot = cut_top(area, area.height - view.text_px(65))
    if focused:
        canvas.box(view.inset(picture, 4, 0).move(0, view.px(4)), theme.raised, 11)
    name, detail = cut_top(view.inset(foot, 10, 7).move(0, -view.px(1)), view.text_px(27))
    with canvas.choice(focused=focused):
        canvas.text(row.label, name, _NAME, inks.name, Align.CENTRE)
        canvas.text(row.detail, detail, SMALL, inks.detail, Align.CENTRE)
    return view.inset(picture, 12, 8).move(0, view.px(4))


def draw_gem_badge(canvas: Canvas, card: Rect, gem: str | None) -> None:
    """Mark a card as done, with the gem that it earned or else with a tick."""
    view, theme = canvas.view, canvas.theme
    badge = centred((view.px(40),) * 2, (card.right - view.px(16), card.top + view.px(16)))
    canvas.box(badge, theme.panel, 20, theme.cursor, 2.5)
    if gem:
        canvas.art(f"trail/{gem}", badge.scale_by(0.72))
    else:
        canvas.figure(icons.stroke(icons.TICK, theme.text), badge.scale_by(0.5))


def draw_wide_card(
    canvas: Canvas, area: Rect, row: Row, focused: bool, *, aspect: float = 1, share: float = -1
) -> Rect:
    """Draw a card with its words on the right, and return the room for its picture.

    A `share` from 0 to 1 is shown as a bar under the words.
    """
    view, theme, inks = canvas.view, canvas.theme, _Inks.of(canvas.theme, focused)
    canvas.box(area, theme.accent if focused else theme.panel, 14, None if focused else theme.edge)
    inside = view.inset(area, 11, 10)
    side = min(inside.height, inside.width // 4)
    picture, words = cut_left(inside, round(side * aspect), view.px(12))
    picture = centred((picture.width, side), picture.center)
    if share >= 0:
        words, bar = cut_top(words, words.height - view.px(10))
        words.height -= view.px(4)
        fill = theme.on_accent if focused else theme.cursor
        draw_progress_bar(canvas, bar, share, inks.detail, fill, radius=5)
    wrapped = canvas.paragraph_height(row.detail, words.width, SMALL)
    wraps = view.text_px(28) + wrapped <= words.height + view.px(12)
    height = view.text_px(28) + max(wrapped if wraps else 0, canvas.line_height(SMALL))
    name, detail = cut_top(centred((words.width, height), words.center), view.text_px(28))
    with canvas.choice(focused=focused):
        canvas.text(row.label, name, _NAME, inks.name)
        (canvas.paragraph if wraps else canvas.text)(row.detail, detail, SMALL, inks.detail)
    return picture


def draw_trail_picture(canvas: Canvas, area: Rect) -> None:
    """Draw the hatchling on the grass and, if there is room, a tree."""
    canvas.box(area, _GRASS, radius=9)
    side = area.height - canvas.view.px(6)
    hatchling = centred((side, side), area.center)
    if area.width > 1.5 * side:
        hatchling.left = area.left + side // 12
        size, path = (side * 124 // 140, side), ASSETS / "maps" / "trail" / "apple-tree.svg"
        tree = canvas.stored_picture(svg.load, path, size)
        canvas.put(tree, (area.right - tree.width - side // 12, hatchling.top))
    canvas.art("trail/hatchling-1", hatchling)


def draw_words_picture(canvas: Canvas, area: Rect) -> None:
    """Draw the game's name on four tiles."""
    canvas.box(area, canvas.theme.spent_key, radius=6)
    places = tiles(canvas.view.inset(area, 3, 3), 2, 2, canvas.view.line(2))
    marks = (Mark.POSITIONED, Mark.INCORRECT, Mark.GUESSED, Mark.POSITIONED)
    for place, mark, letter in zip(places, marks, _("Zmej").upper(), strict=False):
        look = marked_look(canvas.theme, mark)._replace(mark=None)
        canvas.put(canvas.picture(paint_tile, place.size, look), place.topleft)
        font = Font(Face.BOLD, max(1, place.height * 3 // 4))
        written = canvas.picture(text_line, canvas.fonts, letter, font, look.ink)
        canvas.put_centred(written, place.center)


def icon_places(canvas: Canvas, line: Rect, rows: Sequence[Row]) -> list[Rect]:
    """The line parted among the icons, with more room for a longer word."""
    widths = [canvas.text_width(row.label, BUTTON) + canvas.view.px(24) for row in rows]
    places, scale = [], line.width / sum(widths)
    for width in widths:
        place, line = cut_left(line, int(width * scale))
        places.append(place)
    return places


def draw_icon(canvas: Canvas, area: Rect, row: Row, focused: bool) -> None:
    """Draw an icon over its word, straight onto the cave. A row's value stands beside the icon."""
    view, theme = canvas.view, canvas.theme
    ink = theme.on_accent if focused else CAVE_QUIET
    if focused:
        canvas.box(area, theme.accent, radius=12)
    top, word = cut_top(view.inset(area, 5, 6), area.height // 2)
    sign = centred((min(top.height, view.px(30)),) * 2, top.center)
    if isinstance(row.value, str) and row.value:
        width = min(canvas.text_width(row.value, BUTTON), top.width - sign.width - view.px(3))
        sign.x -= (width + view.px(3)) // 2
        with canvas.spoken_as(None):
            canvas.text(
                row.value, top.move_to(left=sign.right + view.px(3), width=width), BUTTON, ink
            )
    if row.icon:
        canvas.figure(icons.stroke(row.icon, ink, 8), sign)
    else:
        canvas.art("trail/ruby", sign)
    with canvas.choice(focused=focused):
        canvas.text(row.label, word, BUTTON, ink, Align.CENTRE)
        canvas.say(Role.TEXT, row.detail)
