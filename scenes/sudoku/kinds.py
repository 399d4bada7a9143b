"""The screen of kinds, where a new Sudoku is chosen by its picture."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command, Direction
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BUTTON, SMALL, STRONG
from game.engine.narration import Role
from game.engine.scene import Prompt
from game.engine.view import FrozenRect, centred, columns, cut_left, cut_top, square_in
from game.language import _
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Length, Level
from game.services.sudoku import SudokuService
from game.wording.games import duration
from game.wording.kinds import kind_name, rule_sentence
from scenes import routes
from scenes.keymap import GameCommand
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.sudoku.new_game import NewGameChoices
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.button import draw_button
from scenes.widgets.chooser import (
    CardLook,
    ChooserScene,
    PanelMenu,
    chooser_areas,
    draw_card,
    draw_side_choice,
)
from scenes.widgets.gems import LEVEL_GEMS
from scenes.widgets.menu import Row, cycled, look_on_panel, say_row
from scenes.widgets.sudoku.kind_pictures import picture_of
from scenes.widgets.sudoku.lines import draw_thumbnail

_TALLEST_CARD = 250
_DRILL_WIDTH = 250

# The heights of the panel's parts, in layout units.
_LEVEL = 66
_LENGTH_WIDTH = 74
_OTHER = 48
_OTHERS_DOWN = 3
_GAP = 6


class KindsScene(ChooserScene["_PanelMenu"]):
    """Twelve cards, and a panel with the rule and the levels of the one that is chosen.

    It opens with the focus on the level that was played last, so that one press plays it again.
    """

    _ACROSS = 4

    def __init__(
        self, context: SceneContext, backdrop: Backdrop, go: Go, service: SudokuService
    ) -> None:
        super().__init__(context, backdrop)
        self._go = go
        self._choices = NewGameChoices(context, go, service)
        self._best = service.best_times()
        self._show(Kind(context.settings.sudoku_kind), Level(context.settings.sudoku_level))

    def handle(self, action: Action) -> None:
        match action:
            case Command.PRINT:
                self._choices.ask_to_print(self.kind)
            case GameCommand.DRILL:
                self._go(routes.StartDrill())
            case Command.HELP:
                self._go(routes.TeachKind(self.kind))
            case _:
                super().handle(action)

    def prompts(self) -> list[Prompt]:
        return [
            *super().prompts(),
            Prompt(Command.NEXT_PAGE, _("Next kind")),
            Prompt(GameCommand.DRILL, _("Drill")),
            Prompt(Command.PRINT, _("Print")),
            Prompt(Command.PASTE, _("Paste a puzzle")),
        ]

    def more_keys(self) -> list[Prompt]:
        return []  # The key that turns the cards is among the prompts.

    def draw(self, canvas: Canvas) -> None:
        view, choices = canvas.view, len(Level) * _LEVEL + _OTHERS_DOWN * _OTHER
        areas = chooser_areas(view, len(Kind), self._ACROSS, choices, _TALLEST_CARD)
        self._draw_scenery(canvas, areas, _("Sudoku"))
        drill = view.inset(areas.title, 0, 9)
        drill = drill.move_to(width=view.text_px(_DRILL_WIDTH)).move_to(right=drill.right)
        draw_button(canvas, drill, _("Drill my weakest"), partial(self.handle, GameCommand.DRILL))
        for kind, box in zip(Kind, areas.cards, strict=True):
            look = self._card_look(canvas.theme, chosen=kind is self.kind)
            with canvas.choice(focused=self._on_cards and kind is self.kind):
                canvas.part(self._draw_card, box, kind, kind_name(kind), look)
                if canvas.speaks and kind.side != Kind.CLASSIC.side:
                    canvas.say(Role.TEXT, _("{side} by {side}").format(side=kind.side))
        unused = view.px((len(Level) - len(self.kind.levels)) * _LEVEL)
        panel = areas.panel.move_to(height=areas.panel.height - unused)
        self._draw_panel(canvas, panel, kind_name(self.kind), rule_sentence(self.kind))
        self._draw_tip(canvas, areas, _tip_for(self.kind))

    def _draw_card(
        self, canvas: Canvas, box: FrozenRect, kind: Kind, name: str, look: CardLook
    ) -> None:
        view = canvas.view
        picture, gems = draw_card(canvas, Rect(box), name, look, below=22)
        draw_thumbnail(canvas, view.inset(picture, 0, 1), picture_of(kind))
        gems = centred((view.px(24) * len(kind.levels), gems.height), gems.center)
        for level, place in zip(kind.levels, columns(gems, len(kind.levels)), strict=True):
            _draw_gem(canvas, place, level, won=(kind, level) in self._best)
        canvas.hotspot(Rect(box), partial(self._click_card, kind))

    def _show(self, kind: Kind, level: Level) -> None:
        """Put a kind in the panel, with the focus on this level, or on the nearest that it has."""
        self.kind = kind
        best = {level: time for (each, level), time in self._best.items() if each is kind}
        self._menu = _PanelMenu(self._context, self._choices, kind, best, self._focus_on_panel)
        self._menu.focus_on(level, Length(self._context.settings.sudoku_length))

    def _turn(self, step: int, *, keeps_choice: bool = False) -> None:
        before = self._menu
        self._show(cycled(list(Kind), self.kind, step), Level(self._context.settings.sudoku_level))
        if keeps_choice and not before.plays:
            self._menu.focus_as_in(before)
        self._context.play_sound(Sound.MENU_MOVE)

    def _click_card(self, kind: Kind) -> None:
        self._focus_on_panel()
        self._turn(list(Kind).index(kind) - list(Kind).index(self.kind))


class _PanelMenu(PanelMenu):
    """A kind's levels, and under them the other choices, which run down two columns.

    A short and a long Master stand beside Master.
    """

    _ICONS = (icons.BOOK, icons.TARGET, icons.CALENDAR, icons.FOLDER, icons.PRINTER, icons.CHART)

    def __init__(
        self,
        context: SceneContext,
        choices: NewGameChoices,
        kind: Kind,
        best: dict[Level, int],
        on_pointer: Callable[[], None],
    ) -> None:
        games = choices.levels(kind) + choices.lengths(kind)
        rows = games + choices.others(kind)
        super().__init__(context, lambda: rows, on_pointer=on_pointer)
        self._first_other = len(games)
        self._levels = kind.levels
        self._best = best

    @property
    def plays(self) -> bool:
        return self.focus < self._first_other

    def focus_on(self, level: Level, length: Length) -> None:
        self._focus = min(level.difficulty + list(Length).index(length), self._first_other - 1)

    def focus_as_in(self, other: "_PanelMenu") -> None:
        """Take the focus to the choice under the levels that has it in another kind's menu."""
        self._focus = self._first_other + other.focus - other._first_other

    def uses_sideways(self, direction: Direction) -> bool:
        """Whether there is a choice to that side of the one in focus."""
        last_level = range(len(self._levels) - 1, self._first_other)
        line = last_level if self.plays else range(self._first_other, len(self.rows()))
        return self.focus in line and self._beside(direction) in line

    def handle(self, action: Action) -> None:
        if isinstance(action, Direction) and action.dx:
            self._move_to(self._beside(action))
        else:
            super().handle(action)

    def _beside(self, direction: Direction) -> int:
        return self.focus + direction.dx * (1 if self.plays else _OTHERS_DOWN)

    def draw(self, canvas: Canvas, area: Rect, *, has_focus: bool = True) -> None:
        view, theme, gap, places = canvas.view, canvas.theme, canvas.view.px(_GAP), []
        for _level in self._levels:
            place, area = cut_top(area, view.px(_LEVEL) - gap, gap)
            places.append(place)
        if lengths := self._first_other - len(self._levels):
            width = lengths * (view.px(_LENGTH_WIDTH) + gap)
            places[-1], beside = cut_left(places[-1], area.width - width, gap)
            places += columns(beside, lengths, gap)
        for column in columns(area.move(0, gap), 2, gap):
            top = column.move_to(height=view.px(_OTHER) - gap)
            places += (top.move(0, down * view.px(_OTHER)) for down in range(_OTHERS_DOWN))
        for index, (row, place) in enumerate(zip(self.rows(), places, strict=True)):
            look = look_on_panel(theme, row, focused=has_focus and index == self.focus)
            if index < len(self._levels):
                canvas.box(place, look.fill or theme.raised, 12)
                with canvas.choice(focused=look.focused):
                    self._draw_level(canvas, place, row, self._levels[index], look.ink, look.quiet)
            elif index < self._first_other:
                canvas.box(place, look.fill or theme.raised, 12)
                with canvas.spoken_as(None):
                    canvas.text(row.label, view.inset(place, 5, 0), BUTTON, look.ink, Align.CENTRE)
                say_row(canvas, row, focused=look.focused)
            else:
                icon = self._ICONS[index - self._first_other]
                draw_side_choice(canvas, place, row.label, icon, look)
            canvas.hotspot(place, partial(self._choose, index), partial(self._point_at, index))

    def _draw_level(
        self, canvas: Canvas, area: Rect, row: Row, level: Level, ink: str, quiet: str
    ) -> None:
        view = canvas.view
        gem, words = cut_left(view.inset(area, 12, 2), view.px(30), view.px(10))
        _draw_gem(canvas, gem, level, won=level in self._best)
        words = centred((words.width, min(words.height, view.text_px(48))), words.center)
        above, below = cut_top(words, words.height // 2)
        canvas.text(row.label, above, STRONG, ink)
        time = self._best.get(level)
        best = "" if time is None else _("best {time}").format(time=duration(time))
        if level is Level.MASTER:  # Its lengths take the room on its right.
            canvas.text(best or row.detail, below, SMALL, quiet)
        else:
            canvas.text(row.detail, below, SMALL, quiet)
            canvas.text(best, above, BUTTON, ink, Align.RIGHT)


def _draw_gem(canvas: Canvas, area: Rect, level: Level, *, won: bool) -> None:
    name = LEVEL_GEMS[level] if won else "trail/gem-empty"
    canvas.art(name, square_in(area))


def _tip_for(kind: Kind) -> str:
    return {
        Kind.TINY: _("New to this? Start here."),
        Kind.MINI: _("Just right for a short break."),
        Kind.CLASSIC: _("The one that everyone knows."),
        Kind.GIANT: _("Dragon-sized. Bring a snack."),
        Kind.DIAGONAL: _("The centre is on both lines."),
        Kind.WINDOKU: _("Four more boxes to fill."),
        Kind.JIGSAW: _("I sat on the boxes. Sorry."),
        Kind.KNIGHT: _("I never did trust knights."),
        Kind.KILLER: _("Remember: each row adds up to 45."),
        Kind.THERMO: _("I like the hot end best."),
        Kind.KROPKI: _("Mind the missing dots too."),
        Kind.ARROW: _("Long arrows hold small digits."),
    }[kind]
