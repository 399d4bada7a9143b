"""Printing puzzles to a PDF file in the player's folder."""

import webbrowser
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from game.engine.stage import Stage
from game.language import _, ngettext
from game.logic.sudoku.grid import Grid
from game.storage.folder import DataFolder
from game.storage.pdf import PER_PAGE, puzzles_to_pdf
from game.wording.sudoku import numbered
from scenes.widgets.dialog import Dialog
from scenes.widgets.menu_row import Row


class Printer:
    def __init__(
        self, stage: Stage, folder: DataFolder, puzzles: Callable[[int], Sequence[Grid]]
    ) -> None:
        self._stage = stage
        self._folder = folder
        self._puzzles = puzzles

    def ask(self) -> None:
        rows = [
            Row(
                ngettext("{count} puzzle a page", "{count} puzzles a page", count).format(
                    count=count
                ),
                partial(self._print, count),
            )
            for count in PER_PAGE
        ]
        self._stage.push(Dialog(self._stage, _("Print"), rows, _("The solutions come at the end.")))

    def _print(self, per_page: int) -> None:
        name = f"printed/sudoku-{datetime.now():%Y-%m-%d-%H%M%S}.pdf"
        work = partial(self._write, name, self._puzzles(per_page), per_page)
        self._stage.thinker.think(work, partial(self._on_written, name))

    def _write(self, name: str, puzzles: Sequence[Grid], per_page: int) -> bool:
        pdf = puzzles_to_pdf(numbered(puzzles), per_page, solutions_heading=_("Solutions"))
        return self._folder.write(name, pdf, insist=True, copy=False)

    def _on_written(self, name: str, written: bool) -> None:
        path = self._folder.path / name
        if written:
            show = partial(webbrowser.open, path.as_uri())
            rows = [
                Row(_("Close"), lambda: None),
                Row(_("Open it"), partial(self._stage.thinker.think, show, lambda _opened: None)),
            ]
            self._stage.push(Dialog(self._stage, _("The PDF is ready."), rows, str(path)))
