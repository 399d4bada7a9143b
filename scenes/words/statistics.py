"""How the player has done in each mode, language and length of Words."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.actions import Action, Command
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BUTTON, SMALL
from game.engine.narration import Role
from game.engine.scene import Prompt
from game.engine.view import FrozenRect, columns, cut_left, cut_top, frozen
from game.language import _, current_language, ngettext
from game.logic.languages import LANGUAGES
from game.logic.words.coach.rating import TREND_ROUNDS, Rating, mean_rating, trend_of
from game.logic.words.coach.report import TOP_SCORE
from game.logic.words.mode import LENGTHS, STANDARD_LENGTH, WordsMode
from game.logic.words.round import Round
from game.logic.words.statistics import Opener
from game.services.words_statistics import Record, WordsStatisticsService, rate_round
from game.wording.coach import trend_sentence
from game.wording.words import mode_name
from scenes.keymap import GameCommand
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine
from scenes.widgets.menu import cycled
from scenes.widgets.page import PageScene
from scenes.widgets.panel import draw_numbers
from scenes.widgets.tabs import Tabs

_MODES = list(WordsMode)
_TRICKSTER_BARS = range(4, 13)
_OPENER_COLUMNS = (0.42, 0.26, 0.32)


class WordsStatisticsScene(PageScene):
    """The screen of Words statistics, with a tab for each mode."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        go: Go,
        service: WordsStatisticsService,
        mode: WordsMode,
        language: str,
        length: int,
    ) -> None:
        super().__init__(context, backdrop, go)
        self._service = service
        self._chosen_length = length
        self._records: dict[tuple[WordsMode, str, int], Record] = {}
        self._asked: set[str] = set()
        """The ids of the rounds that were given to the coach to rate."""
        self._rating = False
        self._language = language or current_language()
        self._tabs = Tabs(context, lambda: list(map(mode_name, _MODES)), _MODES.index(mode))

    def update(self, seconds: float) -> None:
        # One round at a time, so that the work ends soon after the screen is left.
        waiting = [each for each in self._record().unrated if each.id not in self._asked]
        if waiting and not self._rating:
            played, self._rating = waiting[-1], True
            self._asked.add(played.id)
            self._context.worker.submit(partial(rate_round, played), partial(self._keep, played))

    def title(self) -> str:
        return _("Statistics")

    def dragon_line(self) -> DragonLine:
        rounds = _("Rounds in this language: {language}").format(
            language=LANGUAGES[self._language].name
        )
        length = ngettext("Words of {count} letter.", "Words of {count} letters.", self._length)
        daily, record = self._mode is WordsMode.DAILY, self._record()
        streak = _("Any daily keeps the streak.") if daily else _("A lost round ends a streak.")
        detail = f"{length.format(count=self._length)} {streak}"
        if not record.unrated and (trend := trend_of(record.ratings)):
            detail += f"\n{trend_sentence(trend)}"
        return DragonLine(rounds, detail)

    def act(self, action: Action) -> None:
        if action is Command.CONFIRM:
            self._language = cycled(list(LANGUAGES), self._language, 1)
            self._context.play_sound(Sound.MENU_CHOOSE)
        elif action is GameCommand.ANOTHER and self._mode is not WordsMode.DAILY:
            self._chosen_length = cycled(LENGTHS, self._chosen_length, 1)
            self._context.play_sound(Sound.MENU_CHOOSE)
        else:
            self._tabs.handle(action)

    def prompts(self) -> list[Prompt]:
        has_lengths = self._mode is not WordsMode.DAILY
        return [
            Prompt(Command.NEXT_PAGE, _("Next mode")),
            Prompt(Command.BACK, _("Back")),
            Prompt(Command.CONFIRM, _("Other language")),
            *([Prompt(GameCommand.ANOTHER, _("Other length"))] if has_lengths else []),
        ]

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        view, record = canvas.view, self._record()
        stats = record.figures
        figures = {
            _("Played"): stats.played,
            _("Won"): stats.wins.total(),
            _("Streak"): stats.streak,
            _("Best streak"): stats.best_streak,
        }
        area = draw_numbers(canvas, self._tabs.draw(canvas, area), figures)
        area = view.inset(area, 6, 4)
        above, trend = cut_top(area, area.height * 3 // 5, view.px(8))
        wins, openers = columns(above, 2, view.px(20))
        _draw_chart(canvas, wins, _bars(self._mode, self._length, stats.wins))
        canvas.part(_draw_openers, frozen(openers), record.openers)
        canvas.part(_draw_trend, frozen(trend), record.ratings, bool(record.unrated))

    @property
    def _mode(self) -> WordsMode:
        return _MODES[self._tabs.index]

    @property
    def _length(self) -> int:
        return STANDARD_LENGTH if self._mode is WordsMode.DAILY else self._chosen_length

    def _record(self) -> Record:
        shown = (self._mode, self._language, self._length)
        if shown not in self._records:
            self._records[shown] = self._service.record(*shown)
        return self._records[shown]

    def _keep(self, played: Round, rating: Rating) -> None:
        self._service.keep_rating(played, rating)
        self._records.clear()
        self._rating = False


def _bars(mode: WordsMode, length: int, wins: Counter[int]) -> dict[str, int]:
    if limit := mode.guesses(length):
        return {str(count): wins[count] for count in range(mode.boards, limit + 1)}
    low, *middle, high = _TRICKSTER_BARS
    return {
        f"≤{low}": sum(n for count, n in wins.items() if count <= low),
        **{str(count): wins[count] for count in middle},
        f"≥{high}": sum(n for count, n in wins.items() if count >= high),
    }


def _draw_chart(canvas: Canvas, area: Rect, bars: dict[str, int]) -> None:
    view, theme = canvas.view, canvas.theme
    caption, area = cut_top(area, canvas.line_height(SMALL), view.px(4))
    with canvas.spoken_as(Role.TEXT if any(bars.values()) else None):
        canvas.text(_("Wins, by the number of guesses"), caption, SMALL, theme.heading)
    height, most = min(view.px(56), area.height // len(bars)), max(1, *bars.values())
    for label, count in bars.items():
        row, area = cut_top(area, height)
        name, room = cut_left(view.inset(row, 0, 3), view.px(46), view.px(12))
        with canvas.spoken_as(None):
            canvas.text(label, name, BUTTON, theme.text, Align.RIGHT)
        length = max(view.px(4), (room.width - view.px(70)) * count // most)
        bar, rest = cut_left(room, length, view.px(10))
        canvas.box(bar, theme.cursor if count else theme.edge, radius=6)
        with canvas.spoken_as(None):
            canvas.text(str(count), rest, BUTTON, theme.quiet)
        if count:
            wins = ngettext("{count} win in {guesses}", "{count} wins in {guesses}", count)
            canvas.say(Role.TEXT, wins.format(count=count, guesses=label))


def _draw_openers(canvas: Canvas, box: FrozenRect, openers: Sequence[Opener]) -> None:
    """A table of the commonest first guesses, with the mean guesses of the rounds that they won."""
    view, theme = canvas.view, canvas.theme
    header, area = cut_top(Rect(box), canvas.line_height(SMALL), view.px(4))
    headings = (_("Opener"), _("Played"), _("Won in"))
    _draw_cells(canvas, header, headings, theme.heading)
    if not openers:
        hint = _("Your first guesses will be listed here.")
        canvas.paragraph(hint, view.inset(area, 8, 4), SMALL, theme.quiet)
    height = canvas.line_height(SMALL) + view.px(10)
    for opener in openers[: area.height // height]:
        row, area = cut_top(area, height - view.px(3), view.px(3))
        canvas.box(row, theme.raised, radius=7)
        mean = "—" if opener.mean_guesses is None else f"{opener.mean_guesses:.1f}"
        cells = (opener.word.upper(), str(opener.played), mean)
        _draw_cells(canvas, row, cells, theme.text)
        named = (
            f"{name} {cell}" for name, cell in zip(headings, cells, strict=True) if cell != "—"
        )
        canvas.say(Role.TEXT, *named)


def _draw_cells(canvas: Canvas, row: Rect, texts: Sequence[str], colour: str) -> None:
    rest = canvas.view.inset(row, 8, 0)
    widths = [int(share * rest.width) for share in _OPENER_COLUMNS]
    for index, (text, width) in enumerate(zip(texts, widths, strict=True)):
        cell, rest = cut_left(rest, width)
        with canvas.spoken_as(None):
            canvas.text(text, cell, SMALL, colour, Align.RIGHT if index else Align.LEFT)


def _draw_trend(canvas: Canvas, box: FrozenRect, ratings: Sequence[Rating], pending: bool) -> None:
    """The skill and the luck of the latest rounds as two lines, under their means."""
    view, theme = canvas.view, canvas.theme
    header, chart = cut_top(Rect(box), canvas.line_height(SMALL), view.px(4))
    caption, *keys = columns(header, 3)
    canvas.text(_("Latest rounds"), caption, SMALL, theme.heading)
    canvas.box(chart, theme.raised, radius=12)
    if not ratings:
        empty = _("The skill and luck of your last {count} rounds will show here.")
        text = _("Let me think…") if pending else empty.format(count=TREND_ROUNDS)
        canvas.text(text, view.inset(chart, 10, 0), SMALL, theme.quiet, Align.CENTRE)
        return
    mean = mean_rating(ratings)
    lines = (
        (_("Skill"), mean.skill, [each.skill for each in ratings], theme.cursor, 3.5),
        (_("Luck"), mean.luck, [each.luck for each in ratings], theme.quiet, 1.5),
    )
    scale, plot = cut_left(view.inset(chart, 10, 8), view.text_px(24), view.px(6))
    label = scale.move_to(height=canvas.line_height(SMALL))
    with canvas.spoken_as(None):
        canvas.text(str(TOP_SCORE), label, SMALL, theme.quiet, Align.RIGHT)
        canvas.text("0", label.move_to(bottom=scale.bottom), SMALL, theme.quiet, Align.RIGHT)
    for (name, average, values, colour, thickness), key in zip(lines, keys, strict=True):
        written = canvas.text(f"{name} {average}", key, SMALL, theme.text, Align.RIGHT)
        sample = Rect(0, 0, view.px(26), view.line(thickness))
        canvas.box(sample.move_to(midright=(written.left - view.px(8), key.centery)), colour)
        line = _line_markup(values, plot, label.height / 2, colour, view.line(thickness))
        canvas.figure(line, plot)


def _line_markup(values: Sequence[int], plot: Rect, margin: float, colour: str, width: int) -> str:
    """A line through the values with a dot on each, as a figure that fills the plot."""
    step, rise = plot.width / len(values), (plot.height - 2 * margin) / TOP_SCORE
    points = [((n + 0.5) * step, margin + (TOP_SCORE - v) * rise) for n, v in enumerate(values)]
    path = " L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    dots = "".join(
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{width + 1}" fill="{colour}"/>' for x, y in points
    )
    return (
        f'<g transform="scale({100 / plot.width} {100 / plot.height})">'
        f'<path d="M{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>{dots}</g>'
    )
