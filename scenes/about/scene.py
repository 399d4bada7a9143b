"""The About screen: a page for each topic."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from pygame import Rect

from game import __version__
from game.engine.actions import Action, Command, Scroll
from game.engine.canvas import Canvas
from game.engine.scene import Prompt
from game.engine.stage import Stage
from game.language import _
from scenes.about import controls, credits_page, rules
from scenes.widgets.bubble import Speech
from scenes.widgets.den import Den
from scenes.widgets.page import Page
from scenes.widgets.tabs import Tabs


class Topic(Enum):
    WORDS = auto()
    SUDOKU = auto()
    KEYBOARD = auto()
    GAMEPAD = auto()
    CREDITS = auto()


class _Leaf(NamedTuple):
    label: str
    draw: Callable[[Canvas, Rect], None]
    speech: Speech


class About(Page):
    def __init__(self, stage: Stage, den: Den, topic: Topic) -> None:
        super().__init__(stage, den)
        self._tabs = Tabs(stage, self._labels, list(Topic).index(topic))

    def title(self) -> str:
        return _("About")

    def speech(self) -> Speech:
        return self._leaves()[self._tabs.index].speech

    def act(self, action: Action) -> None:
        match action:
            case Command.CONFIRM | Command.NEXT:
                self._tabs.handle(Command.NEXT_PAGE)
            case Scroll(rows):
                self._tabs.handle(Command.NEXT_PAGE if rows > 0 else Command.PREVIOUS_PAGE)
            case Command.HELP:
                self.handle(Command.BACK)
            case _:
                self._tabs.handle(action)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.CONFIRM, _("Next page")), Prompt(Command.BACK, _("Back"))]

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        page = canvas.view.inset(self._tabs.draw(canvas, area), 8, 0)
        self._leaves()[self._tabs.index].draw(canvas, page)

    def _labels(self) -> list[str]:
        return [leaf.label for leaf in self._leaves()]

    def _leaves(self) -> list[_Leaf]:
        stage = self._stage
        return [
            _Leaf(
                _("Words"),
                rules.draw_words,
                Speech(_("A tip from an old dragon:"), _("Open with five different letters.")),
            ),
            _Leaf(
                _("Sudoku"),
                rules.draw_sudoku,
                Speech(_("You never need to guess."), _("Every puzzle has exactly one solution.")),
            ),
            _Leaf(
                _("Keyboard"),
                lambda canvas, area: controls.draw_keyboard(canvas, area, stage.bindings),
                Speech(_("The mouse works too."), _("Click any cell, key, button or prompt.")),
            ),
            _Leaf(
                _("Gamepad"),
                lambda canvas, area: controls.draw_pad(canvas, area, stage.bindings, stage.device),
                Speech(_("Plug one in at any time."), _("Saving and help are in the pause menu.")),
            ),
            _Leaf(
                _("Credits"),
                credits_page.draw,
                Speech(f"{_('Zmej')} {__version__}", _("My name is Macedonian for dragon.")),
            ),
        ]
