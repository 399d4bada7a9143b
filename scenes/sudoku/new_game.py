"""The choices that lead to a new Sudoku of a kind: its levels, and the dialogs for the rest."""

from collections.abc import Callable
from datetime import date
from functools import cache, partial

from game.engine import clipboard
from game.engine.context import SceneContext
from game.language import _, pgettext
from game.logic.days.plays import Daily
from game.logic.sudoku.game import Game
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import FEWEST_STEPS_IF_LONG, GIVENS, Length, Level
from game.logic.sudoku.twist import twist_of
from game.services.sudoku import SudokuService
from game.wording.games import duration, solved_of
from game.wording.kinds import kind_name
from game.wording.sudoku import level_name
from game.wording.words import day_name
from scenes import routes
from scenes.routes import Go, Route
from scenes.sudoku.printing import booklet_row
from scenes.widgets import icons
from scenes.widgets.dialog import Dialog, confirm
from scenes.widgets.gems import LEVEL_GEMS
from scenes.widgets.menu import Row


class NewGameChoices:
    """What the screen of kinds offers for a kind, as rows, and the dialogs that they open."""

    def __init__(self, context: SceneContext, go: Go, service: SudokuService) -> None:
        self._context = context
        self._go = go
        self._service = service

    def levels(self, kind: Kind) -> list[Row]:
        return self._level_rows(kind, partial(routes.PlaySudoku, kind=kind))

    def lengths(self, kind: Kind) -> list[Row]:
        """A short and a long Master, if the kind has that level."""
        return self._length_rows(kind, partial(routes.PlaySudoku, Level.MASTER))

    def others(self, kind: Kind) -> list[Row]:
        go = self._go
        return [
            Row(_("Teach me"), partial(go, routes.TeachKind(kind)), tip=_("Try the rule with me.")),
            Row(_("Practice"), partial(self._practise, kind), tip=_("Free help, and no score.")),
            Row(_("Daily puzzle"), self._open_dailies, tip=_("Four classics and a twist a day.")),
            Row(_("Your own puzzle"), self._open_own, tip=_("Paste, drop or type one.")),
            Row(
                _("Print"),
                partial(self.ask_to_print, kind),
                tip=_("A page or a booklet, for pencil."),
            ),
            Row(
                _("Statistics"),
                partial(go, routes.OpenSudokuStatistics(kind)),
                tip=_("Your times and streaks."),
            ),
        ]

    def ask_to_print(self, kind: Kind) -> None:
        self._ask_level(
            kind, _("Print"), partial(routes.PrintPuzzles, kind=kind), [booklet_row(self._go, kind)]
        )

    def _practise(self, kind: Kind) -> None:
        text = _("As much help as you like, and no score.")
        lengths = [
            row._replace(label=f"{level_name(Level.MASTER)}: {row.label.lower()}", detail=row.tip)
            for row in self._length_rows(kind, partial(routes.PractiseSudoku, Level.MASTER))
        ]
        route = partial(routes.PractiseSudoku, kind=kind)
        self._ask_level(kind, _("Practice"), route, lengths, text)

    def _ask_level(
        self,
        kind: Kind,
        title: str,
        route: Callable[[Level], Route],
        more: list[Row],
        text: str = "",
    ) -> None:
        if len(kind.levels) == 1:
            self._go(route(*kind.levels))
        else:
            rows = self._level_rows(kind, route) + more
            self._context.push(Dialog(self._context, f"{title}: {kind_name(kind)}", rows, text))

    def _open_dailies(self) -> None:
        # The rows are asked for in every frame, and the scores are read again only on a new day.
        rows_on, today = cache(self._daily_rows), self._service.today
        text = _("Everyone gets the same puzzles today.")
        self._context.push(Dialog(self._context, _("Daily puzzle"), lambda: rows_on(today()), text))

    def _daily_rows(self, day: date) -> list[Row]:
        rows = self._level_rows(Kind.CLASSIC, routes.PlayDailySudoku)
        for level, seconds in self._service.daily_times().items():
            solved = _("Solved in {time}").format(time=duration(seconds))
            rows[level.difficulty] = rows[level.difficulty]._replace(detail=solved)
        twist = partial(self._go, routes.PlayDaily(Daily.TWIST, day))
        return [
            *(row._replace(value=day_name(day)) for row in rows),
            Row(_("Today's twist"), twist, value=kind_name(twist_of(day).kind), icon=icons.GEM),
            Row(_("Past days"), partial(self._go, routes.OpenCalendar()), icon=icons.CALENDAR),
        ]

    def _open_own(self) -> None:
        rows = [
            Row(
                _("Type one in"),
                partial(self._go, routes.OpenEditor()),
                _("A classic, from paper"),
                icon=icons.PENCIL,
            ),
            Row(
                _("Paste"),
                lambda: self._go(routes.ImportPuzzles(clipboard.paste())),
                _("Digits or a link that you have copied"),
                icon=icons.CLIPBOARD,
            ),
            *(
                Row(
                    entry.name,
                    partial(self._go, routes.OpenCollection(key)),
                    solved_of(entry),
                    icon=icons.FOLDER,
                )
                for key, entry in self._service.collections().items()
            ),
        ]
        text = _("You can also drop a file on this window. Your own puzzles are not scored.")
        self._context.push(Dialog(self._context, _("Your own puzzle"), rows, text))

    def _level_rows(self, kind: Kind, route: Callable[[Level], Route]) -> list[Row]:
        return [
            Row(
                level_name(level),
                partial(self._go, route(level)),
                _how_it_feels(kind, level),
                tip=_what_a_classic_needs(level) if kind is Kind.CLASSIC else "",
                art=LEVEL_GEMS[level],
            )
            for level in kind.levels
        ]

    def _length_rows(self, kind: Kind, route: Callable[..., Route]) -> list[Row]:
        if Level.MASTER not in kind.levels:
            return []
        short = _("A Master with only a hard step or two.")
        long = _("A Master with about {count} hard steps, or more.").format(
            count=FEWEST_STEPS_IF_LONG
        )
        return [
            Row(
                pgettext("Master", "Short"),
                partial(self._go, route(length=Length.SHORT)),
                tip=short,
                art=LEVEL_GEMS[Level.MASTER],
            ),
            Row(
                pgettext("Master", "Long"),
                partial(self._go, route(length=Length.LONG)),
                tip=long,
                art=LEVEL_GEMS[Level.MASTER],
            ),
        ]


def _how_it_feels(kind: Kind, level: Level) -> str:
    if level is Level.EASY:
        return {
            Kind.TINY: _("A minute or two"),
            Kind.MINI: _("A quick five minutes"),
            Kind.GIANT: _("Long, but never tricky"),
        }.get(kind, _("A calm ten minutes"))
    return {
        Level.MEDIUM: _("You will want notes"),
        Level.HARD: _("Needs a trick or two"),
        Level.MASTER: _("My very hardest"),
    }[level]


def _what_a_classic_needs(level: Level) -> str:
    return {
        Level.EASY: _("{count} digits to start. No notes needed."),
        Level.MEDIUM: _("{count} digits to start. Note what may fit."),
        Level.HARD: _("{count} digits to start. Spot the patterns."),
        Level.MASTER: _("If this, then that, and so on."),
    }[level].format(count=GIVENS.get(level))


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
