"""The codex: every technique, each leading to its own page."""

from collections.abc import Callable
from functools import partial

from game.engine.stage import Stage
from game.language import _
from game.logic.sudoku.techniques.engine import level_of
from game.logic.sudoku.techniques.technique import Technique
from game.wording.lessons import summary
from game.wording.steps import technique_name
from game.wording.sudoku import level_name
from scenes.widgets.den import Den
from scenes.widgets.menu_row import Row
from scenes.widgets.page import MenuPage


class Codex(MenuPage):
    def __init__(self, stage: Stage, den: Den, open_page: Callable[[Technique], None]) -> None:
        rows = [
            Row(
                technique_name(technique),
                partial(open_page, technique),
                value=level_name(level_of(technique)),
                tip=summary(technique),
            )
            for technique in Technique
        ]
        super().__init__(stage, den, lambda: rows)

    def title(self) -> str:
        return _("Codex")
