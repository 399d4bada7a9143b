"""The panel that lists the combinations of the cursor's cage, for the player to strike out."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.actions import Action, Command, Direction, Hover, Scroll
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import SMALL, STRONG, Face, Font
from game.engine.narration import Role
from game.engine.scene import Prompt
from game.engine.view import FrozenRect, centred, cut_left, cut_top, frozen, tiles
from game.language import _, ngettext
from game.logic.sudoku.board import Board, Strike
from game.logic.sudoku.grid import symbol
from game.logic.sudoku.rules.cage import Cage
from game.wording.places import digit_list
from scenes.keymap import GameCommand
from scenes.sounds import Sound
from scenes.widgets import icons
from scenes.widgets.button import draw_icon_button
from scenes.widgets.sudoku.board_input import BoardHolder

_ROWS = 2
_MOST_ACROSS, _LEAST_ACROSS = 6, 2
_DIGITS_IN_A_ROW = 32
_ACROSS_FOR_A_FINGER, _DIGITS_FOR_A_FINGER = 4, 24
_ARROW_FOR_A_FINGER = 60


class _Page(NamedTuple):
    """As many of one cage's combinations as the panel shows at once."""

    cage: Cage
    across: int
    combinations: tuple[Strike, ...]
    for_finger: bool
    """A finger gets one row of tall chips, with the arrows that turn the page at its ends."""


class CombinationPanel:
    """Shows the sets of digits that fit the cursor's cages, a page at a time."""

    def __init__(
        self, context: SceneContext, holder: BoardHolder, strike: Callable[[Strike], None]
    ) -> None:
        self.focus: int | None = None
        """The place on the page that the keys or the pad are at, while they are in the panel."""
        self._context = context
        self._holder = holder
        self._strike = strike
        self._number = 0
        self._listed_for: tuple[Board, int, bool] | None = None
        self._listed: list[_Page] = []

    @property
    def has_any(self) -> bool:
        return any(page.combinations for page in self._pages())

    def open(self) -> None:
        if self.has_any:
            self.focus = 0
            self._context.play_sound(Sound.MENU_MOVE)

    def close(self) -> None:
        self.focus = None

    def take(self, action: Action) -> bool:
        """Act on what is meant for the panel, and say whether it was."""
        pages = self._pages()
        match action:
            case Scroll(rows) if pages:
                self._turn(1 if rows > 0 else -1)
            case _ if self.focus is None or isinstance(action, Hover):
                return False
            case Direction():
                page = pages[self._number]
                self._move(page, self.focus + action.dx + action.dy * page.across)
            case Command.CONFIRM:
                for strike in pages[self._number].combinations[self.focus :][:1]:
                    self._strike(strike)
            case Command.BACK | GameCommand.COMBINATIONS:
                self.close()
            case Command.UNDO | Command.REDO:
                return False
            case _:
                self.close()
                return False
        return True

    def prompts(self) -> list[Prompt]:
        shown = self._pages()[self._number].combinations if self.has_any else ()
        is_struck = shown and shown[self.focus or 0] in self._holder.board.strikes
        return [
            Prompt(Command.CONFIRM, _("Bring back") if is_struck else _("Strike out")),
            Prompt(Command.BACK, _("Back to the board")),
            Prompt(Command.UNDO, _("Undo")),
        ]

    def draw(self, canvas: Canvas, area: Rect) -> None:
        if area.height:
            pages, struck = self._pages(), self._holder.board.strikes
            page, place = pages[self._number] if pages else None, (self._number, len(pages))
            offers_click = self.focus is None and not self._context.device.is_pad
            with canvas.spoken_as(None):
                canvas.part(self._draw, frozen(area), page, place, struck, self.focus, offers_click)
            if canvas.speaks and page:
                self._describe(canvas, page)

    def _describe(self, canvas: Canvas, page: _Page) -> None:
        """The cage's whole list is spoken as one, whatever its pages."""
        listed = _all_in(own for own in self._listed if own.cage == page.cage)
        in_hand = None if self.focus is None else page.combinations[self.focus :][:1]
        canvas.say(
            Role.EXTRA if in_hand is None else Role.FOCUS, _("Combinations"), _title(page.cage)
        )
        for number, each in enumerate(listed, start=1):
            state = _("struck out") if each in self._holder.board.strikes else ""
            place = _("{number} of {count}").format(number=number, count=len(listed))
            digits = ", ".join(filter(None, (digit_list(each.digits), state)))
            canvas.say(Role.FOCUS if in_hand == (each,) else Role.EXTRA, f"{digits}. {place}")
        if not listed:
            canvas.say(Role.FOCUS if in_hand == () else Role.EXTRA, _("Nothing fits these digits."))

    def _pages(self) -> list[_Page]:
        """The pages for the board and the cursor as they are now, with the focus kept on them."""
        board, cursor = self._holder.board, self._holder.cursor
        for_finger = bool(self._context.least_target)
        if self._listed_for != (board, cursor.cell, for_finger):
            cages = (cage for cage in cursor.cages(board.layout) if cage.total)
            pages = [page for cage in cages for page in _pages_of(board, cage, for_finger)]
            if [page.cage for page in pages] != [page.cage for page in self._listed]:
                self._number = 0
            # The key that opens the panel after a touch also changes its pages.
            if for_finger or _all_in(pages) != _all_in(self._listed):
                self.close()
            self._listed_for, self._listed = (board, cursor.cell, for_finger), pages
        return self._listed

    def _move(self, page: _Page, to: int) -> None:
        """Go to a place on the page. Past either end, go on to the next page that way."""
        count = len(page.combinations)
        in_last_row = (self.focus or 0) // page.across >= (count - 1) // page.across
        if to < 0:
            self._turn(-1)
            self._focus_on(_ROWS * page.across + to)
        elif to >= count and in_last_row:
            self._turn(1)
            self._focus_on(0 if to == (self.focus or 0) + 1 else to % page.across)
        else:
            self._focus_on(to)
        self._context.play_sound(Sound.MENU_MOVE)

    def _turn(self, step: int) -> None:
        self._number = (self._number + step) % len(self._listed)
        if self.focus is not None:
            self._focus_on(self.focus)

    def _focus_on(self, place: int) -> None:
        self.focus = max(0, min(place, len(self._listed[self._number].combinations) - 1))

    def _draw(
        self,
        canvas: Canvas,
        box: FrozenRect,
        page: _Page | None,
        place: tuple[int, int],
        struck: frozenset[Strike],
        focus: int | None,
        offers_click: bool,
    ) -> None:
        view, theme = canvas.view, canvas.theme
        edge, line = (theme.edge, 1.5) if focus is None else (theme.cursor, 2)
        canvas.box(Rect(box), theme.panel, radius=14, edge=edge, line=line)
        inside = view.inset(Rect(box), 12, 8)
        if page is None:
            canvas.text(_("No cage with a sum is here."), inside, SMALL, theme.quiet, Align.CENTRE)
            return
        heading, body = cut_top(inside, view.px(28), view.px(2))
        taken = canvas.text(_title(page.cage), view.inset(heading, 4, 0), STRONG, theme.text)
        beside = cut_left(heading, taken.width, view.px(20))[1]
        if place[1] > 1:
            body = self._draw_pager(canvas, beside, body, place, page.for_finger)
        elif offers_click and len(page.combinations) > 1:
            canvas.text(_("Click one to strike it out"), beside, SMALL, theme.quiet, Align.RIGHT)
        if not page.combinations:
            canvas.text(_("Nothing fits these digits."), body, SMALL, theme.quiet, Align.CENTRE)
        count = len(page.combinations)
        if page.for_finger:
            chips = tiles(body, page.across, 1, view.px(5))
        elif place[1] == 1 and 0 < count <= page.across:
            chips = tiles(view.inset(body, 0, 6), max(count, 3), 1, view.px(5))
        else:
            chips = tiles(body, page.across, _ROWS, view.px(5))
        for index, (each, chip) in enumerate(zip(page.combinations, chips, strict=False)):
            _draw_combination(canvas, chip, each.digits, each in struck, focused=index == focus)
            canvas.hotspot(chip, partial(self._strike, each))

    def _draw_pager(
        self, canvas: Canvas, area: Rect, body: Rect, place: tuple[int, int], for_finger: bool
    ) -> Rect:
        """Draw the page's number and its arrows. Returns what they leave of the body."""
        colour, words = canvas.theme.text, f"{place[0] + 1} / {place[1]}"
        right = area.move_to(width=canvas.view.px(36)).move_to(right=area.right)
        middle = area.move_to(width=canvas.view.text_px(72)).move_to(right=right.left)
        left = right.move_to(right=middle.left)
        if for_finger:
            left = body.move_to(width=canvas.view.px(_ARROW_FOR_A_FINGER))
            right, middle = left.move_to(right=body.right), middle.move_to(right=area.right)
            body = body.inflate(-2 * left.width, 0)
        canvas.text(words, middle, SMALL, canvas.theme.quiet, Align.CENTRE)
        draw_icon_button(canvas, left, icons.LEFT, colour, partial(self._turn, -1))
        draw_icon_button(canvas, right, icons.RIGHT, colour, partial(self._turn, 1))
        return body


def _title(cage: Cage) -> str:
    title = ngettext("{total} in {count} cell", "{total} in {count} cells", len(cage.cells))
    return title.format(total=cage.total, count=len(cage.cells))


def _all_in(pages: Iterable[_Page]) -> list[Strike]:
    return [each for page in pages for each in page.combinations]


def _pages_of(board: Board, cage: Cage, for_finger: bool) -> list[_Page]:
    """At least one page, of chips as wide as their number and their digits allow."""
    combinations = tuple(board.combinations(cage))
    if for_finger:
        rows, wanted, digits = 1, _ACROSS_FOR_A_FINGER, _DIGITS_FOR_A_FINGER
    else:
        rows, digits = _ROWS, _DIGITS_IN_A_ROW
        wanted = 4 if len(combinations) <= 4 * _ROWS else _MOST_ACROSS
    across = max(_LEAST_ACROSS, min(wanted, digits // len(cage.cells)))
    return [
        _Page(cage, across, combinations[first : first + across * rows], for_finger)
        for first in range(0, len(combinations) or 1, across * rows)
    ]


def _draw_combination(
    canvas: Canvas, chip: Rect, digits: tuple[int, ...], struck: bool, *, focused: bool
) -> None:
    view, theme = canvas.view, canvas.theme
    fill = theme.accent if focused else theme.panel if struck else theme.raised
    ink = theme.on_accent if focused else theme.quiet if struck else theme.text
    canvas.box(chip, fill, radius=8, edge=None if focused else theme.edge, line=1)
    font = Font(Face.REGULAR if struck else Face.BOLD, min(view.px(24), round(chip.height * 0.6)))
    is_roomy = chip.width > len(digits) * font.pixels
    # With one narrow space, a pair would read as a number: 1 2 as twelve.
    gap = "" if not is_roomy else "  " if len(digits) == 2 else " "
    text = gap.join(map(symbol, digits))
    written = canvas.text(text, view.inset(chip, 3, 0), font, ink, Align.CENTRE)
    if struck:
        width = min(chip.width - view.px(6), written.width + view.px(16))
        canvas.box(centred((width, view.line(2)), chip.center), ink)
