"""The saved games, as pages of cards: resuming one, or deleting it."""

from functools import partial
from math import ceil
from typing import TypeAlias

from pygame import Rect

from game.engine.actions import Action, Command, Direction, Scroll
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BUTTON, LABEL
from game.engine.scene import Prompt
from game.engine.view import centred, columns, cut_top, tiles
from game.engine.worker import Job, ShouldStop
from game.language import _
from game.logic.saved_game import SavedGame, StopVisit
from game.logic.sudoku.board import Board
from game.logic.words.round import Round
from game.services.lair import LairService
from game.wording.games import summary
from scenes import routes
from scenes.menu.save_card import draw_save_card, own_name
from scenes.routes import Go
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine
from scenes.widgets.button import draw_icon_button
from scenes.widgets.dialog import confirm
from scenes.widgets.grid_menu import GridMenu
from scenes.widgets.menu import Row
from scenes.widgets.page import PageScene

_Pictures: TypeAlias = dict[str, Round | Board | None]
"""By the save's file."""

_ACROSS, _DOWN = 3, 2
_PER_PAGE = _ACROSS * _DOWN
# In layout units.
_GAP = 10
_TALLEST_CARD = 330
_PAGER = (420, 36)


class LoadScene(PageScene):
    """The screen of saved games. The worker lists them, and replays only those that are in view."""

    def __init__(
        self, context: SceneContext, backdrop: Backdrop, go: Go, service: LairService
    ) -> None:
        super().__init__(context, backdrop, go)
        self._service = service
        self._listing: Job | None = None
        self._is_listed = False
        self._saves: list[SavedGame] = []
        self._lines: list[list[Row]] = []
        self._menu = _PagedGrid(context, lambda: self._lines)
        self._pictures: _Pictures = {}
        self._replaying: Job | None = None
        self._files_asked_for: list[str] = []

    def on_top(self) -> None:
        # Only now has the game underneath been saved, or dropped if it is untouched.
        if self._listing is None:
            self._listing = self._context.worker.submit(self._service.saved_games, self._show)

    def update(self, seconds: float) -> None:
        self._fetch_pictures()

    def title(self) -> str:
        return _("Load")

    def dragon_line(self) -> DragonLine | None:
        if save := self._focused:
            how = _("You saved this one yourself.") if save.name else _("I saved it as you played.")
            return DragonLine(summary(save), how)
        line = DragonLine(_("I guard every game."), _("Unfinished ones are saved by themselves."))
        return line if self._is_listed else None

    def act(self, action: Action) -> None:
        if (save := self._focused) and action is Command.ERASE:
            text, delete = f"{own_name(save)}\n{summary(save)}".strip(), partial(self._delete, save)
            confirm(self._context, _("Delete this save?"), text, _("Delete"), delete, icons.BIN)
        elif save:
            self._menu.handle(action)

    def prompts(self) -> list[Prompt]:
        on_a_save = [Prompt(Command.CONFIRM, _("Load")), Prompt(Command.ERASE, _("Delete"))]
        paging = [Prompt(Command.NEXT_PAGE, _("Next page"))] if self._pages > 1 else []
        return [*(on_a_save if self._saves else ()), Prompt(Command.BACK, _("Back")), *paging]

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        view, today, focus = canvas.view, self._service.day(), self._menu.focus
        if self._is_listed and not self._saves:
            canvas.text(_("No saved games yet."), area, LABEL, canvas.theme.quiet, Align.CENTRE)
        if self._pages > 1:
            area, foot = cut_top(area, area.height - view.px(_PAGER[1]), view.px(_GAP))
            self._draw_pager(canvas, centred((view.px(_PAGER[0]), view.px(_PAGER[1])), foot.center))
        area = area.move_to(height=min(area.height, view.px(_DOWN * _TALLEST_CARD)))
        places = tiles(area, _ACROSS, _DOWN, view.px(_GAP))
        for index, place in zip(self._in_view, places, strict=False):
            save = self._saves[index]
            self._menu.place(canvas, place, index)
            delete = partial(self.act, Command.ERASE) if index == focus else None
            draw_save_card(canvas, place, save, self._pictures.get(save.file), today, delete)

    def _draw_pager(self, canvas: Canvas, area: Rect) -> None:
        page, quiet = self._menu.focus // _PER_PAGE, canvas.theme.quiet
        left, *_middle, right = columns(area, 6)
        words = _("Page {number} of {count}").format(number=page + 1, count=self._pages)
        canvas.text(words, area, BUTTON, quiet, Align.CENTRE)
        draw_icon_button(canvas, left, icons.LEFT, quiet, partial(self.act, Command.PREVIOUS_PAGE))
        draw_icon_button(canvas, right, icons.RIGHT, quiet, partial(self.act, Command.NEXT_PAGE))

    @property
    def _focused(self) -> SavedGame | None:
        return self._saves[self._menu.focus] if self._saves else None

    @property
    def _pages(self) -> int:
        return ceil(len(self._saves) / _PER_PAGE)

    @property
    def _in_view(self) -> range:
        first = self._menu.focus // _PER_PAGE * _PER_PAGE
        return range(first, min(first + _PER_PAGE, len(self._saves)))

    def _show(self, saves: list[SavedGame]) -> None:
        rows = [Row(save.name, partial(self._load, save)) for save in saves]
        self._lines = [rows[first : first + _ACROSS] for first in range(0, len(rows), _ACROSS)]
        self._saves, self._is_listed = saves, True
        self._fetch_pictures()

    def _fetch_pictures(self) -> None:
        """Have the page's saves replayed, in place of those of a page that was only passed."""
        shown = (self._saves[index] for index in self._in_view)
        missing = [save for save in shown if save.file not in self._pictures]
        files = [save.file for save in missing]
        if not missing or files == self._files_asked_for:
            return

        def replay(should_stop: ShouldStop) -> _Pictures:
            picture_of = self._service.picture_of
            return {save.file: picture_of(save) for save in missing if not should_stop()}

        if self._replaying:
            self._replaying.cancel()
        self._files_asked_for = files
        self._replaying = self._context.worker.search(replay, self._take_pictures)
        self._context.cancel_with(self, self._replaying)

    def _take_pictures(self, pictures: _Pictures) -> None:
        """A game whose moves cannot be replayed has been set aside, and leaves the page."""
        self._pictures |= pictures
        unreadable = {file for file, picture in pictures.items() if picture is None}
        kept = [s for s in self._saves if s.file not in unreadable or isinstance(s.game, StopVisit)]
        if len(kept) < len(self._saves):
            self._show(kept)

    def _load(self, save: SavedGame) -> None:
        resume = partial(self._go, routes.ResumeGame(save))
        if self._service.would_lose_moves(save):
            text = _("The moves made in this game since then are lost. Time and hints stay spent.")
            confirm(self._context, _("Go back to this save?"), text, _("Load"), resume, icons.UNDO)
        else:
            resume()

    def _delete(self, save: SavedGame) -> None:
        self._service.delete(save)
        self._show([each for each in self._saves if each is not save])


class _PagedGrid(GridMenu):
    """Cards that are read like a book: left and right run on over the ends of lines and pages."""

    def handle(self, action: Action) -> None:
        match action:
            case Direction.LEFT | Direction.RIGHT:
                self._step(action.dx)
            case Command.NEXT_PAGE | Command.PREVIOUS_PAGE:
                self._turn_page(1 if action is Command.NEXT_PAGE else -1)
            case Scroll(rows) if rows:
                self._turn_page(1 if rows > 0 else -1)
            case _:
                super().handle(action)

    def _turn_page(self, step: int) -> None:
        count, (page, place) = len(self.rows()), divmod(self.focus, _PER_PAGE)
        if 0 <= page + step < count / _PER_PAGE:
            self._move_to(min(count - 1, (page + step) * _PER_PAGE + place))
