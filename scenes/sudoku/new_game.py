"""The menus that lead to a new Sudoku."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.engine import clipboard
from game.engine.context import SceneContext
from game.language import _
from game.logic.sudoku.level import GIVENS, Level
from game.storage.saves import daily_game_id
from game.storage.scores import ScoreFile
from game.wording.games import duration
from game.wording.sudoku import level_name
from scenes.screens.sudoku import SudokuScreens
from scenes.widgets.dialog import Dialog
from scenes.widgets.menu import Row


class NewGameMenus:
    def __init__(self, context: SceneContext, screens: SudokuScreens, scores: ScoreFile) -> None:
        self._context = context
        self._screens = screens
        self._scores = scores

    def open(self) -> None:
        screens = self._screens
        practice = _("As much help as you like, and no score.")
        others = [
            Row(_("Daily puzzle"), self._open_dailies),
            Row(_("Practice"), partial(self._ask_level, _("Practice"), screens.practise, practice)),
            Row(_("Your own puzzle"), self._open_own),
            Row(_("Print"), partial(self._ask_level, _("Print"), self._print, "")),
            Row(_("Statistics"), screens.open_statistics),
        ]
        rows = [*_level_rows(screens.new), *(row._replace(stays=True) for row in others)]
        self._context.push(Dialog(self._context, _("New game"), rows))

    def _ask_level(self, title: str, then: Callable[[Level], None], text: str) -> None:
        self._context.push(Dialog(self._context, title, _level_rows(then), text))

    def _open_dailies(self) -> None:
        times = {score.game_id: score.seconds for score in self._scores.read()}
        rows = _level_rows(self._screens.daily)
        for index, level in enumerate(Level):
            if (seconds := times.get(daily_game_id(level, date.today()))) is not None:
                solved = _("Solved in {time}").format(time=duration(seconds))
                rows[index] = rows[index]._replace(detail=solved)
        text = _("Everyone gets the same four today.")
        self._context.push(Dialog(self._context, _("Daily puzzle"), rows, text))

    def _open_own(self) -> None:
        rows = [
            Row(_("Type one in"), self._screens.open_editor),
            Row(_("Paste"), lambda: self._screens.importer.read(clipboard.paste())),
        ]
        text = _("You can also drop a file on this window. Your own puzzles are not scored.")
        self._context.push(Dialog(self._context, _("Your own puzzle"), rows, text))

    def _print(self, level: Level) -> None:
        self._screens.print_puzzles(
            lambda count: [self._screens.puzzle(level) for _n in range(count)]
        )


def _level_rows(choose: Callable[[Level], None]) -> list[Row]:
    needs = {
        Level.EASY: _("{count} givens. Singles are enough."),
        Level.MEDIUM: _("{count} givens. Locked candidates and pairs."),
        Level.HARD: _("{count} givens. Triples, fish and wings."),
        Level.MASTER: _("Chains and almost locked sets."),
    }
    return [
        Row(level_name(level), partial(choose, level), text.format(count=GIVENS.get(level)))
        for level, text in needs.items()
    ]
