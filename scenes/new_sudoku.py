"""Choosing the level of a new Sudoku."""

from collections.abc import Callable
from functools import partial

from game.engine.stage import Stage
from game.language import _
from game.logic.sudoku.level import GIVENS, Level
from game.wording.sudoku import level_name
from scenes.widgets.dialog import Dialog
from scenes.widgets.menu import Row


def level_dialog(stage: Stage, start: Callable[[Level], None]) -> Dialog:
    rows = [
        Row(
            level_name(level),
            partial(start, level),
            _("{count} digits given").format(count=GIVENS[level]),
        )
        for level in Level
    ]
    return Dialog(stage, _("New game"), rows)
