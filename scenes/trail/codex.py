"""The codex: every technique, each leading to its own page."""

from functools import partial

from game.engine.context import SceneContext
from game.language import _
from game.logic.sudoku.techniques.engine import level_of
from game.logic.sudoku.techniques.technique import Technique
from game.wording.lessons import summary
from game.wording.steps import technique_name
from game.wording.sudoku import level_name
from scenes import routes
from scenes.routes import Go
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.menu import Row
from scenes.widgets.page import MenuPageScene


class CodexScene(MenuPageScene):
    """The screen that lists every Sudoku technique."""

    def __init__(self, context: SceneContext, backdrop: Backdrop, go: Go) -> None:
        rows = [
            Row(
                technique_name(technique),
                partial(go, routes.OpenTechnique(technique)),
                value=level_name(level_of(technique)),
                tip=summary(technique),
            )
            for technique in Technique
        ]
        super().__init__(context, backdrop, go, lambda: rows)

    def title(self) -> str:
        return _("Codex")
