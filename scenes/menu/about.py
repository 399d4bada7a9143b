"""The About screen: a page for each topic."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game import __version__
from game.engine.actions import Action, Command, Scroll
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.fonts import SMALL, STRONG
from game.engine.scene import Prompt
from game.language import _
from scenes.menu import about_controls, about_rules
from scenes.routes import Go, OpenAbout, Topic
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine
from scenes.widgets.page import PageScene
from scenes.widgets.tabs import Tabs
from scenes.widgets.text_block import draw_text_block


class _Tab(NamedTuple):
    label: str
    draw: Callable[[Canvas, Rect], None]
    line: DragonLine


class AboutScene(PageScene):
    """The screen with a tab each for the rules, the controls and the credits."""

    def __init__(self, context: SceneContext, backdrop: Backdrop, go: Go, route: OpenAbout) -> None:
        super().__init__(context, backdrop, go)
        self._draw_words = partial(about_rules.draw_words, mode=route.mode, hard=route.hard)
        self._tabs = Tabs(context, self._labels, list(Topic).index(route.topic))

    def title(self) -> str:
        return _("About")

    def dragon_line(self) -> DragonLine:
        return self._pages()[self._tabs.index].line

    def act(self, action: Action) -> None:
        match action:
            case Command.CONFIRM | Command.NEXT:
                self._tabs.handle(Command.NEXT_PAGE)
            case Scroll(rows):
                self._tabs.handle(Command.NEXT_PAGE if rows > 0 else Command.PREVIOUS_PAGE)
            case Command.HELP:
                self.handle(Command.BACK)
            case _:
                self._tabs.handle(action)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.CONFIRM, _("Next page")), Prompt(Command.BACK, _("Back"))]

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        page = canvas.view.inset(self._tabs.draw(canvas, area), 8, 0)
        self._pages()[self._tabs.index].draw(canvas, page)

    def _labels(self) -> list[str]:
        return [page.label for page in self._pages()]

    def _pages(self) -> list[_Tab]:
        context = self._context
        return [
            _Tab(
                _("Words"),
                self._draw_words,
                DragonLine(_("A tip from an old dragon:"), _("Open with five different letters.")),
            ),
            _Tab(
                _("Sudoku"),
                about_rules.draw_sudoku,
                DragonLine(
                    _("You never need to guess."), _("Every puzzle has exactly one solution.")
                ),
            ),
            _Tab(
                _("Keyboard"),
                lambda canvas, area: about_controls.draw_keyboard(canvas, area, context.bindings),
                DragonLine(_("The mouse works too."), _("Click any cell, key, button or prompt.")),
            ),
            _Tab(
                _("Gamepad"),
                lambda canvas, area: about_controls.draw_pad(
                    canvas, area, context.bindings, context.device
                ),
                DragonLine(
                    _("Plug one in at any time."), _("Saving and help are in the pause menu.")
                ),
            ),
            _Tab(
                _("Credits"),
                _draw_credits,
                DragonLine(f"{_('Zmej')} {__version__}", _("My name is Macedonian for dragon.")),
            ),
        ]


def _draw_credits(canvas: Canvas, area: Rect) -> None:
    sections = {
        _("Free software"): _(
            "Zmej is under the GNU GPL, version 3 or later. "
            "Its art, sounds and puzzles were made for it."
        ),
        _("Word lists"): _(
            "English: SCOWL by Kevin Atkinson, and word-list by Sindre Sorhus. "
            "Macedonian: Hunspell-mk by Dimitrij Mijoski. "
            "Answers were chosen with wordfreq by Robyn Speer and simplemma by Adrien Barbaresi. "
            "Meanings are after Princeton University's WordNet."
        ),
        _("Fonts"): _("Fira Sans by Carrois Apostrophe, and Spectral by Production Type."),
        _("Built with"): (
            "pygame-ce, SDL, PyTMX, platformdirs, filelock, msgspec, chardet, NumPy, ReportLab, "
            "tqdm."
        ),
        _("Translation"): _("The Macedonian text and the filtering of answers are model-made."),
    }
    block = [each for title, text in sections.items() for each in ((title, STRONG), (text, SMALL))]
    draw_text_block(canvas, area, block)
