"""The page on which a booklet of new puzzles is put together."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, Direction
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BUTTON, SMALL
from game.engine.narration import Role
from game.engine.scene import Prompt
from game.engine.view import centred, cut_left, cut_top, tiles
from game.language import _, ngettext
from game.logic.sudoku.booklet import Booklet
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.services.printing import PrintService
from game.wording.kinds import kind_name
from game.wording.sudoku import level_name
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.sudoku.printing import count_row, make_pdf, paper_row
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine
from scenes.widgets.menu import Menu, Row, cycled, cycling_row
from scenes.widgets.page import PageScene
from scenes.widgets.sudoku.kind_pictures import picture_of
from scenes.widgets.sudoku.lines import draw_thumbnail

_FIRST_TOTAL = 12
_FIRST_PER_PAGE = 4
_KINDS_ACROSS = 6
_LINES: tuple[Sequence[Kind | Level], ...] = (
    tuple(Kind)[:_KINDS_ACROSS],
    tuple(Kind)[_KINDS_ACROSS:],
    tuple(Level),
)
_LEVELS_HEIGHT = 50
_GAP = 8


class BookletScene(PageScene):
    """Kinds and levels to tick, over a menu for the size of the booklet and of its paper."""

    def __init__(
        self, context: SceneContext, backdrop: Backdrop, go: Go, service: PrintService, kind: Kind
    ) -> None:
        super().__init__(context, backdrop, go)
        self._service = service
        self._per_page = _FIRST_PER_PAGE
        self._set_booklet(
            Booklet(frozenset({kind}), frozenset(kind.levels[:-1] or kind.levels), _FIRST_TOTAL)
        )
        self._tile: Kind | Level | None = kind
        """The kind or level in focus. None while the menu has the focus."""
        self._menu = self._menu_at(0)

    def title(self) -> str:
        return _("A booklet")

    def dragon_line(self) -> DragonLine:
        booklet, count = self._booklet, self._count
        if not count:
            return DragonLine(
                _("Nothing to print yet."), _("Tick a kind, and a level that it has.")
            )
        headline = ngettext("{count} puzzle", "{count} puzzles", count).format(count=count)
        printed = {section.kind for section in booklet.sections}
        if left_out := [kind for kind in Kind if kind in booklet.kinds - printed]:
            detail = _("{kind} has none of these levels.").format(kind=kind_name(left_out[0]))
        elif count < booklet.total:
            detail = _("That is all I have of these. Tick another kind or level for more.")
        else:
            detail = _("The easiest come first, and the solutions last. No two are alike.")
        return DragonLine(headline, detail)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.CONFIRM, _("Choose")),
            Prompt(Command.BACK, _("Back")),
            Prompt(Command.PRINT, _("Make the PDF")),
        ]

    def act(self, action: Action) -> None:
        tile, last_row = self._tile, len(self._rows()) - 1
        match action:
            case Command.PRINT:
                self._print()
            case Command.CONFIRM if tile:
                self._tick(tile)
            case Command.NEXT | Command.PREVIOUS:
                self.act(Direction.DOWN if action is Command.NEXT else Direction.UP)
            case Direction() if tile:
                self._focus(_tile_beside(tile, action))
                self._menu = self._menu_at(last_row if action.dy < 0 else 0)
            case Direction.UP if self._menu.focus == 0:
                self._focus(_LINES[-1][0])
            case Direction.DOWN if self._menu.focus == last_row:
                self._focus(_LINES[0][0])
            case _ if not tile:
                self._menu.handle(action)

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        view, gap = canvas.view, canvas.view.px(_GAP)
        above, rows = cut_top(area, area.height - self._menu.height(canvas) - 2 * gap, 2 * gap)
        kinds, levels = cut_top(above, above.height - view.px(_LEVELS_HEIGHT) - 2 * gap, 2 * gap)
        for kind, place in zip(Kind, tiles(kinds, _KINDS_ACROSS, 2, gap), strict=True):
            inside, ink = self._draw_tile(canvas, place, kind)
            picture, words = cut_top(inside, inside.height - view.px(60))
            name, box = cut_top(words, view.px(30))
            draw_thumbnail(canvas, picture, picture_of(kind))
            with canvas.spoken_as(None):
                canvas.text(kind_name(kind), view.inset(name, -5, 0), SMALL, ink, Align.CENTRE)
            _draw_tick_box(canvas, box, ink, ticked=kind in self._booklet.kinds)
        for level, place in zip(Level, tiles(levels, len(Level), 1, gap), strict=True):
            inside, ink = self._draw_tile(canvas, place, level)
            box, name = cut_left(inside, view.px(34), view.px(6))
            _draw_tick_box(canvas, box, ink, ticked=level in self._booklet.levels)
            with canvas.spoken_as(None):
                canvas.text(level_name(level), name, BUTTON, ink)
        self._menu.draw(canvas, rows, has_focus=self._tile is None)

    def _draw_tile(self, canvas: Canvas, area: Rect, tile: Kind | Level) -> tuple[Rect, str]:
        """Draw a tile's ground, and return the room inside it and the colour to write in."""
        theme, focused = canvas.theme, tile is self._tile
        ticked = tile in self._booklet.kinds or tile in self._booklet.levels
        fill = theme.accent if focused else theme.raised if ticked else theme.panel
        canvas.box(area, fill, 12, theme.cursor if ticked else theme.edge, 2.5 if ticked else 1.5)
        canvas.hotspot(area, partial(self._tick, tile), partial(self._focus, tile))
        if canvas.speaks:
            name = kind_name(tile) if isinstance(tile, Kind) else level_name(tile)
            state = _("ticked") if ticked else _("not ticked")
            canvas.say(Role.FOCUS if focused else Role.EXTRA, name, state)
        return canvas.view.inset(area, 8, 7), theme.on_accent if focused else theme.text

    def _rows(self) -> list[Row]:
        def set_total(total: int) -> None:
            self._set_booklet(self._booklet._replace(total=total))

        def set_per_page(count: int) -> None:
            self._per_page = count

        count, icon = self._per_page, icons.page_of(self._per_page)
        per_page = cycling_row(
            _("Puzzles a page"), self._service.PER_PAGE, count, set_per_page, icon
        )
        return [
            count_row(self._booklet.total, self._service.MOST_PUZZLES, set_total),
            per_page._replace(value=str(count)),
            paper_row(self._context),
            Row(_("Make the PDF"), self._print, icon=icons.PRINTER),
        ]

    def _menu_at(self, row: int) -> Menu:
        return Menu(self._context, self._rows, row, on_pointer=partial(self._focus, None))

    def _set_booklet(self, booklet: Booklet) -> None:
        self._booklet, self._count = booklet, self._service.count_in(booklet)

    def _focus(self, tile: Kind | Level | None) -> None:
        if tile is not self._tile:
            self._tile = tile
            self._context.play_sound(Sound.MENU_MOVE)

    def _tick(self, tile: Kind | Level) -> None:
        self._tile, booklet = tile, self._booklet
        if isinstance(tile, Kind):
            self._set_booklet(booklet._replace(kinds=booklet.kinds ^ {tile}))
        else:
            self._set_booklet(booklet._replace(levels=booklet.levels ^ {tile}))
        self._context.play_sound(Sound.MENU_CHOOSE)

    def _print(self) -> None:
        if self._count:
            make_pdf(self._context, self._service.booklet_job(self._booklet, self._per_page))
        else:
            self._context.play_sound(Sound.REFUSAL)


def _tile_beside(tile: Kind | Level, direction: Direction) -> Kind | Level | None:
    """The tile in that direction, or None above the first line and below the last."""
    number, line = next((number, line) for number, line in enumerate(_LINES) if tile in line)
    if direction.dx:
        return cycled(line, tile, direction.dx)
    if number + direction.dy not in range(len(_LINES)):
        return None
    other = _LINES[number + direction.dy]
    return other[int((line.index(tile) + 0.5) * len(other) / len(line))]


def _draw_tick_box(canvas: Canvas, area: Rect, ink: str, *, ticked: bool) -> None:
    box = centred((canvas.view.px(24),) * 2, area.center)
    canvas.box(box, None, 6, ink, 2)
    if ticked:
        canvas.figure(icons.stroke(icons.TICK, ink, 14), canvas.view.inset(box, 3, 3))
