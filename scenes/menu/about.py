"""The About screen: a page for each topic."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game import __version__
from game.engine.actions import Action, Command, Direction, Scroll
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.fonts import SMALL, STRONG
from game.engine.narration import Role
from game.engine.scene import Prompt
from game.engine.view import cut_top
from game.language import _
from scenes.menu import about_controls, about_rules
from scenes.routes import Go, OpenAbout, OpenGuidedRound, Topic
from scenes.sounds import Sound
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine
from scenes.widgets.menu import Menu, Row, menu_prompts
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
        self._route = route
        self._guide = Menu(context, self._guide_rows, on_pointer=partial(self._focus_guide, True))
        self._on_guide = False
        """Whether the focus is on the row that opens the guided round."""
        self._tabs = Tabs(context, self._labels, list(Topic).index(route.topic))

    def title(self) -> str:
        return _("About")

    def dragon_line(self) -> DragonLine:
        return self._pages()[self._tabs.index].line

    def act(self, action: Action) -> None:
        match action:
            case Direction.DOWN | Direction.UP if self._on_words:
                self._focus_guide(not self._on_guide)
                self._context.play_sound(Sound.MENU_MOVE)
            case Command.CONFIRM if self._on_words and self._on_guide:
                self._guide.handle(action)
            case Command.CONFIRM | Command.NEXT:
                self._tabs.handle(Command.NEXT_PAGE)
            case Scroll(rows):
                self._tabs.handle(Command.NEXT_PAGE if rows > 0 else Command.PREVIOUS_PAGE)
            case Command.HELP:
                self.handle(Command.BACK)
            case _:
                self._tabs.handle(action)
        self._on_guide &= self._on_words

    def prompts(self) -> list[Prompt]:
        back = Prompt(Command.BACK, _("Back"))
        if self._on_words and self._on_guide:
            return [*menu_prompts(), Prompt(Command.NEXT_PAGE, _("Next page"))]
        guide = [Prompt(Direction.DOWN, _("Guided round"))] if self._on_words else []
        return [Prompt(Command.CONFIRM, _("Next page")), back, *guide]

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        page = canvas.view.inset(self._tabs.draw(canvas, area), 8, 0)
        self._pages()[self._tabs.index].draw(canvas, page)

    @property
    def _on_words(self) -> bool:
        return list(Topic)[self._tabs.index] is Topic.WORDS

    def _focus_guide(self, focused: bool) -> None:
        self._on_guide = focused

    def _guide_rows(self) -> list[Row]:
        guide = partial(self._go, OpenGuidedRound())
        return [
            Row(_("Guided round"), guide, value=_("Learn the marks by playing"), icon=icons.PLAY)
        ]

    def _draw_words(self, canvas: Canvas, area: Rect) -> None:
        gap = canvas.view.px(10)
        rules, row = cut_top(area, area.height - self._guide.height(canvas) - gap, gap)
        about_rules.draw_words(canvas, rules, self._route)
        canvas.box(canvas.view.inset(row, 0, 1), canvas.theme.raised, radius=12)
        self._guide.draw(canvas, row, has_focus=self._on_guide)
        if not self._on_guide:
            canvas.say(Role.FOCUS, _("The guided round is below these rules."))

    def _labels(self) -> list[str]:
        return [page.label for page in self._pages()]

    def _pages(self) -> list[_Tab]:
        context = self._context
        return [
            _Tab(
                _("Words"),
                self._draw_words,
                DragonLine(
                    _("A tip from an old dragon:"), _("Open with a word that repeats no letter.")
                ),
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
                _("Expert"),
                lambda canvas, area: about_controls.draw_expert(
                    canvas, area, context.bindings, context.device
                ),
                DragonLine(
                    _("To colour a note, pin its digit."),
                    _("A right click on a digit's key pins it too."),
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
        _("Music"): _("Model-composed, and played on the FluidR3 sound font by Frank Wen."),
        _("Built with"): (
            "pygame-ce, SDL, PyTMX, platformdirs, filelock, msgspec, chardet, NumPy, ReportLab, "
            "tqdm, Prism."
        ),
        _("Translation"): _("The Macedonian text and the filtering of answers are model-made."),
    }
    block = [each for title, text in sections.items() for each in ((title, STRONG), (text, SMALL))]
    draw_text_block(canvas, area, block)
