"""The codex: every technique, each leading to its own page."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.actions import Action
from game.engine.canvas import Canvas
from game.engine.stage import Stage
from game.language import _
from game.logic.sudoku.techniques.engine import level_of
from game.logic.sudoku.techniques.technique import Technique
from game.wording.lessons import summary
from game.wording.steps import technique_name
from game.wording.sudoku import level_name
from scenes.widgets.bubble import Speech
from scenes.widgets.den import Den
from scenes.widgets.menu import Menu, Row
from scenes.widgets.page import Page


class Codex(Page):
    def __init__(self, stage: Stage, den: Den, open_page: Callable[[Technique], None]) -> None:
        super().__init__(stage, den)
        rows = [
            Row(
                technique_name(technique),
                partial(open_page, technique),
                value=level_name(level_of(technique)),
                tip=summary(technique),
            )
            for technique in Technique
        ]
        self._menu = Menu(stage, lambda: rows)

    def title(self) -> str:
        return _("Codex")

    def speech(self) -> Speech | None:
        row = self._menu.focused
        return Speech(row.label, row.tip) if row else None

    def act(self, action: Action) -> None:
        self._menu.handle(action)

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        self._menu.draw(canvas, area)
