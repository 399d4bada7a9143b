"""The dialogs that put puzzles on paper."""

import webbrowser
from collections.abc import Callable
from functools import partial

from game.engine.context import SceneContext
from game.language import _, ngettext
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.services.printing import Printed, PrintJob, PrintService
from game.settings import Paper
from scenes import routes
from scenes.routes import Go
from scenes.widgets import icons
from scenes.widgets.dialog import Dialog
from scenes.widgets.menu import Row, cycling_row
from scenes.widgets.waiting import WaitScene

_COUNTS = (1, 2, 4, 6, 8, 12, 16, 20, 24, 30, 36, 48, 60, 80)
_FIRST_COUNT = 60


def ask_to_print(
    context: SceneContext, go: Go, service: PrintService, route: routes.PrintPuzzles
) -> None:
    """Ask how many go on a page, and print these puzzles, or a page of new ones of a level."""
    what, kind = route.what, route.kind
    offered = () if isinstance(what, Level) else what
    count = min(len(offered), _FIRST_COUNT)

    def start(per_page: int) -> None:
        puzzles = (
            service.new_puzzles(what, kind, per_page) if isinstance(what, Level) else what[:count]
        )
        make_pdf(context, service.job(puzzles, per_page, route.first_number))

    def set_count(new: int) -> None:
        nonlocal count
        count = new

    def rows() -> list[Row]:
        return [
            *(
                Row(_per_page(each), partial(start, each), icon=icons.page_of(each))
                for each in service.PER_PAGE
            ),
            *([count_row(count, len(offered), set_count)] if len(offered) > 1 else []),
            paper_row(context),
            # Any other kind was offered a booklet beside its levels.
            *([booklet_row(go, kind)] if not offered and len(kind.levels) == 1 else []),
        ]

    text = _("The solutions come at the end.")
    if any(map(service.withholds, offered)):
        text = _("A scored game or a trial is printed without its solution until it is over.")
    context.push(Dialog(context, _("Print"), rows, text))


def make_pdf(context: SceneContext, job: PrintJob) -> None:
    context.push(WaitScene(context, _("Making the PDF…"), job, partial(_offer_to_open, context)))


def booklet_row(go: Go, kind: Kind) -> Row:
    detail = _("Many pages, of any kinds and levels")
    return Row(_("A booklet"), partial(go, routes.OpenBooklet(kind)), detail, icon=icons.BOOK)


def count_row(count: int, most: int, change: Callable[[int], None]) -> Row:
    counts = [*(each for each in _COUNTS if each < most), most]
    row = cycling_row(_("How many"), counts, count, change, icons.COPY)
    return row._replace(value=str(count), stays=True)


def paper_row(context: SceneContext) -> Row:
    def choose(paper: Paper) -> None:
        context.preferences.change(paper=paper)

    paper = context.settings.paper
    row = cycling_row(_("Paper"), list(Paper), paper, choose, icons.PAGE)
    return row._replace(value="A4" if paper is Paper.A4 else "Letter", stays=True)


def _per_page(count: int) -> str:
    return ngettext("{count} puzzle a page", "{count} puzzles a page", count).format(count=count)


def _offer_to_open(context: SceneContext, printed: Printed | None) -> None:
    if printed is None:
        return
    show = partial(webbrowser.open, printed.path.as_uri())
    rows = [
        Row(_("Close"), lambda: None, icon=icons.CROSS),
        Row(
            _("Open it"),
            partial(context.worker.submit, show, lambda _opened: None),
            icon=icons.LENS,
        ),
    ]
    text = str(printed.path)
    if printed.unproved:
        text += "\n" + ngettext(
            "{count} solution took too long to find, and is left out.",
            "{count} solutions took too long to find, and are left out.",
            printed.unproved,
        ).format(count=printed.unproved)
    context.push(Dialog(context, _("The PDF is ready."), rows, text))
