"""The settings, each of which takes effect at once."""

from abc import abstractmethod
from functools import partial, reduce

from pygame import Rect

from game.engine.actions import Action
from game.engine.canvas import Canvas
from game.engine.clock import AnimationClock
from game.engine.context import SceneContext
from game.engine.view import FrozenRect, cut_top, frozen
from game.language import _, current_language
from game.logic.languages import LANGUAGES
from game.logic.sudoku.board import Board, FillNotes, Move, Place, PlaceAndKeep, apply
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.layout import Layout, Puzzle
from game.settings import FULL_VOLUME, MarkColours, ThemeName
from scenes import routes
from scenes.menu.settings_menu import (
    Arrow,
    Bars,
    MarkSwatches,
    Segments,
    Setting,
    SettingsMenu,
    Swatches,
    Switch,
)
from scenes.routes import Go
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine
from scenes.widgets.menu import Row, cycling_row
from scenes.widgets.page import PageScene
from scenes.widgets.shared_actions import choose_language
from scenes.widgets.sudoku.areas import BoardGeometry
from scenes.widgets.sudoku.board import SudokuBoard
from scenes.widgets.sudoku.cells import BoardLook

_SAMPLE = "1....3.........4"
_SMALLEST_SAMPLE = 280
"""In a smaller one the notes cannot be read."""


class _SettingsPage(PageScene):
    """A page of settings, with the dragon explaining the one in focus."""

    def __init__(self, context: SceneContext, backdrop: Backdrop, go: Go) -> None:
        super().__init__(context, backdrop, go)
        self._menu = SettingsMenu(context, self._groups)

    @abstractmethod
    def _groups(self) -> list[list[Setting]]: ...

    def dragon_line(self) -> DragonLine | None:
        row = self._menu.focused
        return DragonLine(row.label, row.tip) if row else None

    def act(self, action: Action) -> None:
        self._menu.handle(action)

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        self._menu.draw(canvas, area)

    def _set(self, setting: str, value: object) -> None:
        self._context.preferences.change(**{setting: value})

    def _switch(self, setting: str, icon: str, label: str, tip: str) -> Setting:
        is_on = getattr(self._context.settings, setting)
        row = cycling_row(label, (False, True), is_on, partial(self._set, setting), icon, tip)
        return Setting(row, Switch(is_on))


class SettingsScene(_SettingsPage):
    """The screen of settings: what is seen, what is heard, and how games are played."""

    def title(self) -> str:
        return _("Settings")

    def _groups(self) -> list[list[Setting]]:
        switch, volume = self._switch, self._volume
        seen = [
            self._language(),
            switch(
                "fullscreen", icons.FULLSCREEN, _("Fullscreen"), _("Let the cave fill the screen.")
            ),
            self._theme(),
            self._mark_colours(),
            switch(
                "large_text", icons.LETTERS, _("Larger text"), _("Easier to read from the sofa.")
            ),
            switch(
                "reduced_motion",
                icons.WIND,
                _("Reduced motion"),
                _("Nothing flips, shakes or drifts."),
            ),
        ]
        heard = [
            volume(
                "effects_volume", icons.LOUD, _("Sound effects"), _("Digits, letters and my roar.")
            ),
            volume(
                "ambience_volume",
                icons.FLAME,
                _("Cave sounds"),
                _("The fire and the air around us."),
            ),
            volume(
                "music_volume", icons.MUSIC, _("Music"), _("A kaval, a tambura and a soft drum.")
            ),
            switch(
                "muted", icons.SILENT, _("Mute"), _("Silence, with the volumes left as they are.")
            ),
            switch(
                "speech",
                icons.SPEECH,
                _("Speech"),
                _("I read every screen aloud, through your screen reader or the system's voice."),
            ),
        ]
        played = [
            switch(
                "show_timer",
                icons.STOPWATCH,
                _("Show the timer"),
                _("Hidden, it still counts for the score."),
            ),
            switch(
                "rumble",
                icons.GAMEPAD,
                _("Rumble"),
                _("The gamepad shakes at a clash and at a win."),
            ),
            self._page(
                routes.OpenBoardSettings(),
                icons.GRID,
                _("Sudoku board"),
                _("What the board marks, lights and tidies for you."),
            ),
            self._page(
                routes.OpenControls(),
                icons.KEYBOARD,
                _("Keys and buttons"),
                _("Put each command where your fingers want it."),
            ),
        ]
        return [seen, heard, played]

    def _page(self, route: routes.Route, icon: str, label: str, tip: str) -> Setting:
        return Setting(Row(label, partial(self._go, route), tip=tip, icon=icon), Arrow())

    def _language(self) -> Setting:
        def choose(code: object) -> None:
            choose_language(self._context, str(code))

        names: dict[object, str] = {code: language.name for code, language in LANGUAGES.items()}
        code, tip = current_language(), _("For the menus, and for new rounds of Words.")
        row = cycling_row(_("Language"), list(names), code, choose, icons.GLOBE, tip)
        return Setting(row, Segments(names, code, choose))

    def _theme(self) -> Setting:
        names = {
            ThemeName.DARK.value: _("Dark"),
            ThemeName.LIGHT.value: _("Light"),
            ThemeName.CONTRAST.value: _("High contrast"),
        }
        theme, choose = self._context.settings.theme, partial(self._set, "theme")
        tip = _("The colours of boards and panels.")
        row = cycling_row(_("Theme"), list(names), theme, choose, icons.PALETTE, tip)
        return Setting(row, Swatches(names[theme], theme, choose))

    def _mark_colours(self) -> Setting:
        settings, choose = self._context.settings, partial(self._set, "mark_colours")
        name, whom_for = {
            MarkColours.GOLD: (_("Gold and blue"), _("My own colours for Words.")),
            MarkColours.GREEN: (_("Green and yellow"), _("For those who are used to them.")),
            MarkColours.PROTANOPIA: (_("Yellow and blue"), _("For red blindness, or protanopia.")),
            MarkColours.DEUTERANOPIA: (
                _("Orange and blue"),
                _("For green blindness, or deuteranopia."),
            ),
            MarkColours.TRITANOPIA: (
                _("Red and turquoise"),
                _("For blue blindness, or tritanopia."),
            ),
        }[chosen := settings.mark_colours]
        tip = f"{name}. {whom_for}"
        row = cycling_row(_("Tile colours"), list(MarkColours), chosen, choose, icons.DIAMOND, tip)
        return Setting(row, MarkSwatches(name, chosen, settings.theme, choose))

    def _volume(self, setting: str, icon: str, label: str, tip: str) -> Setting:
        level, choose = getattr(self._context.settings, setting), partial(self._set, setting)

        def nudge(step: int) -> None:
            choose(max(0, min(FULL_VOLUME, level + step)))

        # Left and right stop at the ends: silence must not wrap round to full volume.
        row = cycling_row(label, range(FULL_VOLUME + 1), level, choose, icon, tip)
        return Setting(row._replace(adjust=nudge), Bars(level, choose))


class BoardSettingsScene(_SettingsPage):
    """The screen of the settings for what a Sudoku board shows and does by itself."""

    def title(self) -> str:
        return _("Sudoku board")

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        rows, below = cut_top(area, self._menu.height(canvas))
        super().draw_body(canvas, rows.clip(area))
        if below.height >= canvas.view.px(_SMALLEST_SAMPLE):
            canvas.part(
                _draw_sample,
                frozen(below),
                self._context.settings.remove_notes,
                BoardLook.of(self._context.settings),
            )

    def _groups(self) -> list[list[Setting]]:
        switch = self._switch
        shown = [
            switch(
                "mark_clashes",
                icons.WARNING,
                _("Mark clashes"),
                _("Digits that break a rule turn red. On a full board they always do."),
            ),
            switch(
                "highlight_houses",
                icons.GRID,
                _("Shade row, column and box"),
                _("The row, column and box of the cursor, and its cage."),
            ),
            switch(
                "highlight_digits",
                icons.DIGIT_IN_CELL,
                _("Light equal digits"),
                _("Every digit and note like the one under the cursor."),
            ),
        ]
        written = [
            switch(
                "remove_notes",
                icons.ERASE,
                _("Remove notes for me"),
                _("A digit takes away the notes that it rules out."),
            ),
            self._notes(),
            switch(
                "digit_first",
                icons.ARROW_POINTER,
                _("Digit first"),
                _("Choose a digit, and then each cell for it."),
            ),
        ]
        return [shown, written]

    def _notes(self) -> Setting:
        names: dict[object, str] = {False: _("In a grid"), True: _("Centred")}
        centred, choose = self._context.settings.centre_notes, partial(self._set, "centre_notes")
        tip = _("Each in its digit's own place, or together in the middle.")
        row = cycling_row(_("Notes"), list(names), centred, choose, icons.NOTES_IN_CELL, tip)
        return Setting(row, Segments(names, centred, choose))


def _draw_sample(canvas: Canvas, area: FrozenRect, removes_notes: bool, look: BoardLook) -> None:
    """Draw a small board on which each setting shows: it has notes, a clash and a new digit."""
    layout, place = Layout.of(4), Place if removes_notes else PlaceAndKeep
    moves: tuple[Move, ...] = (FillNotes(), place(12, 4), place(10, 3))
    board = reduce(apply, moves, Board.start(Puzzle.from_line(layout, _SAMPLE)))
    geometry = BoardGeometry.fitting(Rect(area), layout)
    with canvas.spoken_as(None):
        SudokuBoard(AnimationClock()).draw(canvas, geometry, board, CursorState(10), look)
