"""The dialogs that lead to a new Sudoku, on the screen or on paper."""

import webbrowser
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache, partial
from pathlib import Path

from game.engine import clipboard
from game.engine.context import SceneContext
from game.language import _, ngettext
from game.logic.sudoku.game import Game
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import GIVENS, Level
from game.services.printing import PrintService
from game.services.sudoku import SudokuService
from game.wording.games import duration
from game.wording.sudoku import level_name
from game.wording.words import day_name
from scenes import routes
from scenes.routes import Go, Route
from scenes.widgets.dialog import Dialog, confirm
from scenes.widgets.menu import Row


class NewGameMenu:
    """Opens the dialogs in which a level, a daily, practice or a puzzle of one's own is chosen."""

    def __init__(self, context: SceneContext, go: Go, service: SudokuService) -> None:
        self._context = context
        self._go = go
        self._service = service

    def open(self) -> None:
        practice = _("As much help as you like, and no score.")
        others = [
            Row(_("Daily puzzle"), self._open_dailies),
            Row(
                _("Practice"),
                partial(self._ask_level, _("Practice"), routes.PractiseSudoku, practice),
            ),
            Row(_("Your own puzzle"), self._open_own),
            Row(_("Print"), partial(self._ask_level, _("Print"), routes.PrintPuzzles, "")),
            Row(_("Statistics"), partial(self._go, routes.OpenSudokuStatistics())),
        ]
        rows = [*self._level_rows(routes.PlaySudoku), *(row._replace(stays=True) for row in others)]
        self._context.push(Dialog(self._context, _("New game"), rows))

    def _ask_level(self, title: str, route: Callable[[Level], Route], text: str) -> None:
        self._context.push(Dialog(self._context, title, self._level_rows(route), text))

    def _open_dailies(self) -> None:
        # The rows are asked for in every frame, and the scores are read again only on a new day.
        rows_on, today = cache(self._daily_rows), self._service.today
        text = _("Everyone gets the same four today.")
        self._context.push(Dialog(self._context, _("Daily puzzle"), lambda: rows_on(today()), text))

    def _daily_rows(self, day: date) -> list[Row]:
        rows = self._level_rows(routes.PlayDailySudoku)
        for level, seconds in self._service.daily_times().items():
            solved = _("Solved in {time}").format(time=duration(seconds))
            rows[level.difficulty] = rows[level.difficulty]._replace(detail=solved)
        return [row._replace(value=day_name(day)) for row in rows]

    def _open_own(self) -> None:
        rows = [
            Row(_("Type one in"), partial(self._go, routes.OpenEditor())),
            Row(_("Paste"), lambda: self._go(routes.ImportPuzzles(clipboard.paste()))),
        ]
        text = _("You can also drop a file on this window. Your own puzzles are not scored.")
        self._context.push(Dialog(self._context, _("Your own puzzle"), rows, text))

    def _level_rows(self, route: Callable[[Level], Route]) -> list[Row]:
        needs = {
            Level.EASY: _("{count} givens. Singles are enough."),
            Level.MEDIUM: _("{count} givens. Locked candidates and pairs."),
            Level.HARD: _("{count} givens. Triples, fish and wings."),
            Level.MASTER: _("Chains and almost locked sets."),
        }
        return [
            Row(
                level_name(level),
                partial(self._go, route(level)),
                text.format(count=GIVENS.get(level)),
            )
            for level, text in needs.items()
        ]


def ask_before_practice(
    context: SceneContext, service: SudokuService, scored: Game | None, then: Callable[[], None]
) -> None:
    """Go on to practice. If a scored game has the same puzzle, ask first whether to give it up."""

    def give_up(game: Game) -> None:
        context.return_to_root()  # It may be on the screen, and is saved as it is left.
        service.give_up_score(game)
        then()

    if scored is None:
        then()
    elif scored.may_become_practice:
        text = _(
            "Practice on this puzzle makes that game practice too. "
            "It keeps its moves, but can have no score. There is no way back."
        )
        title = _("This is a scored game's puzzle.")
        confirm(context, title, text, _("Make it practice"), partial(give_up, scored))
    else:
        context.notify(
            _("This is your trial's puzzle.") + " " + _("A trial cannot become practice.")
        )


def ask_to_print(
    context: SceneContext, service: PrintService, what: Sequence[Puzzle] | Level
) -> None:
    """Ask how many puzzles go on a page, and make the PDF outside the frame."""

    def start(per_page: int) -> None:
        context.worker.submit(service.job(what, per_page), partial(_offer_to_open, context))

    rows = [Row(_per_page(count), partial(start, count)) for count in service.PER_PAGE]
    text = _("The solutions come at the end.")
    if not isinstance(what, Level) and service.withheld(what):
        text = _("A scored game or a trial is printed without its solution until it is over.")
    context.push(Dialog(context, _("Print"), rows, text))


def _per_page(count: int) -> str:
    return ngettext("{count} puzzle a page", "{count} puzzles a page", count).format(count=count)


def _offer_to_open(context: SceneContext, path: Path | None) -> None:
    if path:
        show = partial(webbrowser.open, path.as_uri())
        rows = [
            Row(_("Close"), lambda: None),
            Row(_("Open it"), partial(context.worker.submit, show, lambda _opened: None)),
        ]
        context.push(Dialog(context, _("The PDF is ready."), rows, str(path)))
