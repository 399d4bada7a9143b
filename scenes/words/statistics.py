"""How the player has done in each mode and language of Words."""

from collections import Counter

from pygame import Rect

from game.engine.actions import Action, Command
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BUTTON, SMALL
from game.engine.scene import Prompt
from game.engine.view import cut_left, cut_top
from game.language import _
from game.logic.languages import LANGUAGES
from game.logic.words.mode import WordsMode
from game.services.words import WordsService
from game.wording.words import mode_name
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine
from scenes.widgets.page import PageScene
from scenes.widgets.panel import draw_numbers
from scenes.widgets.tabs import Tabs

_MODES = list(WordsMode)
_TRICKSTER_BARS = range(4, 13)


class WordsStatisticsScene(PageScene):
    """The screen of Words statistics, with a tab for each mode."""

    def __init__(
        self,
        context: SceneContext,
        backdrop: Backdrop,
        go: Go,
        service: WordsService,
        mode: WordsMode,
        language: str,
    ) -> None:
        super().__init__(context, backdrop, go)
        self._table = {code: [service.statistics(m, code) for m in _MODES] for code in LANGUAGES}
        self._language = language or service.language.code
        self._tabs = Tabs(context, lambda: list(map(mode_name, _MODES)), _MODES.index(mode))

    def title(self) -> str:
        return _("Statistics")

    def dragon_line(self) -> DragonLine:
        rounds = _("Rounds in this language: {language}").format(
            language=LANGUAGES[self._language].name
        )
        if _MODES[self._tabs.index] is WordsMode.DAILY:
            return DragonLine(rounds, _("A missed day ends a streak."))
        return DragonLine(rounds, _("A lost round ends a streak."))

    def act(self, action: Action) -> None:
        if action is Command.CONFIRM:
            codes = list(LANGUAGES)
            self._language = codes[(codes.index(self._language) + 1) % len(codes)]
            self._context.play_sound(Sound.MENU_CHOOSE)
        else:
            self._tabs.handle(action)

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.NEXT_PAGE, _("Next mode")),
            Prompt(Command.BACK, _("Back")),
            Prompt(Command.CONFIRM, _("Other language")),
        ]

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        mode, stats = _MODES[self._tabs.index], self._table[self._language][self._tabs.index]
        figures = {
            _("Played"): stats.played,
            _("Won"): stats.wins.total(),
            _("Streak"): stats.streak,
            _("Best streak"): stats.best_streak,
        }
        area = draw_numbers(canvas, self._tabs.draw(canvas, area), figures)
        _draw_chart(canvas, canvas.view.inset(area, 6, 10), _bars(mode, stats.wins))


def _bars(mode: WordsMode, wins: Counter[int]) -> dict[str, int]:
    if mode.guesses:
        return {str(count): wins[count] for count in range(mode.boards, mode.guesses + 1)}
    low, *middle, high = _TRICKSTER_BARS
    return {
        f"≤{low}": sum(n for count, n in wins.items() if count <= low),
        **{str(count): wins[count] for count in middle},
        f"≥{high}": sum(n for count, n in wins.items() if count >= high),
    }


def _draw_chart(canvas: Canvas, area: Rect, bars: dict[str, int]) -> None:
    view, theme = canvas.view, canvas.theme
    caption, area = cut_top(area, canvas.line_height(SMALL), view.px(10))
    canvas.text(_("Wins, by the number of guesses"), caption, SMALL, theme.text)
    height, most = min(view.px(56), area.height // len(bars)), max(1, *bars.values())
    for label, count in bars.items():
        row, area = cut_top(area, height)
        name, room = cut_left(view.inset(row, 0, 5), view.px(46), view.px(12))
        canvas.text(label, name, BUTTON, theme.text, Align.RIGHT)
        length = max(view.px(4), (room.width - view.px(70)) * count // most)
        bar, rest = cut_left(room, length, view.px(10))
        canvas.box(bar, theme.cursor if count else theme.edge, radius=6)
        canvas.text(str(count), rest, BUTTON, theme.quiet)
