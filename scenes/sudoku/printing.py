"""Printing puzzles to a PDF file in the player's folder."""

import webbrowser
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from game.engine.context import SceneContext
from game.language import _, ngettext
from game.logic.sudoku.layout import Puzzle
from game.storage.folder import DataFolder
from game.storage.pdf import PER_PAGE, puzzles_to_pdf
from game.wording.sudoku import numbered
from scenes.widgets.dialog import Dialog
from scenes.widgets.menu import Row


class Printer:
    def __init__(
        self, context: SceneContext, folder: DataFolder, puzzles: Callable[[int], Sequence[Puzzle]]
    ) -> None:
        self._context = context
        self._folder = folder
        self._puzzles = puzzles

    def confirm(self) -> None:
        rows = [
            Row(
                ngettext("{count} puzzle a page", "{count} puzzles a page", count).format(
                    count=count
                ),
                partial(self._print, count),
            )
            for count in PER_PAGE
        ]
        self._context.push(
            Dialog(self._context, _("Print"), rows, _("The solutions come at the end."))
        )

    def _print(self, per_page: int) -> None:
        name = f"printed/sudoku-{datetime.now():%Y-%m-%d-%H%M%S}.pdf"
        work = partial(self._write, name, self._puzzles(per_page), per_page)
        self._context.worker.submit(work, partial(self._on_written, name))

    def _write(self, name: str, puzzles: Sequence[Puzzle], per_page: int) -> bool:
        pdf = puzzles_to_pdf(numbered(puzzles), per_page, solutions_heading=_("Solutions"))
        return self._folder.write(name, pdf, insist=True, copy=False)

    def _on_written(self, name: str, written: bool) -> None:
        path = self._folder.path / name
        if written:
            show = partial(webbrowser.open, path.as_uri())
            rows = [
                Row(_("Close"), lambda: None),
                Row(_("Open it"), partial(self._context.worker.submit, show, lambda _opened: None)),
            ]
            self._context.push(Dialog(self._context, _("The PDF is ready."), rows, str(path)))
