"""The dialogs before and after puzzles are printed."""

import webbrowser
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.engine.context import SceneContext
from game.language import _, ngettext
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.services.printing import PrintService
from scenes.widgets.dialog import Dialog
from scenes.widgets.menu import Row


def ask_to_print(
    context: SceneContext, service: PrintService, what: Sequence[Puzzle] | Level
) -> None:
    """Ask how many puzzles go on a page, and make the PDF outside the frame."""

    def start(per_page: int) -> None:
        context.worker.submit(service.job(what, per_page), partial(_offer_to_open, context))

    rows = [Row(_per_page(count), partial(start, count)) for count in service.PER_PAGE]
    context.push(Dialog(context, _("Print"), rows, _("The solutions come at the end.")))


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
