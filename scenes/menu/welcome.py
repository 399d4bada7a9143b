"""The first start: the dragon asks what the player knows, and leads on from the answer."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.actions import Action, Command
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import HEADING
from game.engine.narration import Role
from game.engine.scene import Prompt, Scene
from game.engine.theme import CAVE_TEXT
from game.engine.view import columns, cut_top, tiles
from game.language import _, current_language
from game.logic.languages import LANGUAGES
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.services.welcome import WelcomeService
from game.wording.sudoku import level_name
from scenes import routes
from scenes.menu import lair_cards
from scenes.routes import Go, Route
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.chooser import draw_side_choice
from scenes.widgets.gems import LEVEL_GEMS
from scenes.widgets.grid_menu import GridMenu
from scenes.widgets.menu import Row, look_on_panel
from scenes.widgets.shared_actions import choose_language, go_back
from scenes.widgets.sudoku.kind_pictures import picture_of
from scenes.widgets.sudoku.lines import draw_thumbnail

# Heights in layout units.
_HEADING = 58
_BUTTONS = 52
_GAP = 12

_SUDOKU_LESSON = routes.TeachKind(Kind.TINY, for_newcomer=True)
_WORDS_LESSON = routes.OpenGuidedRound(for_newcomer=True)


class _Question(Enum):
    WHAT_YOU_KNOW = auto()
    HOW_HARD = auto()
    WHERE_NEXT = auto()


class _Answer(NamedTuple):
    row: Row
    draw_picture: Callable[[Canvas, Rect], None]


class WelcomeScene(Scene):
    """A question, with a card for each answer. It waits under a first lesson, to lead on."""

    def __init__(
        self, context: SceneContext, backdrop: Backdrop, go: Go, service: WelcomeService
    ) -> None:
        self._context = context
        self._backdrop = backdrop
        self._go = go
        self._service = service
        self._question = _Question.WHAT_YOU_KNOW
        self._lessons_opened: list[Route] = []
        self._menu = GridMenu(context, self._lines)

    def handle(self, action: Action) -> None:
        if action is Command.BACK:
            self._service.never_ask_again()
            go_back(self._context)
        else:
            self._menu.handle(action)

    def prompts(self) -> list[Prompt]:
        leave = _("To the lair") if self._question is _Question.WHERE_NEXT else _("Skip")
        return [
            Prompt(Command.CONFIRM, _("Choose")),
            Prompt(Command.BACK, leave),
            Prompt(Command.SPEECH, _("Speech")),
            Prompt(Command.FULLSCREEN, _("Fullscreen")),
        ]

    def draw(self, canvas: Canvas) -> None:
        view, areas = canvas.view, self._backdrop.cave.lair(canvas.view)
        self._backdrop.draw(canvas, areas.scenery)
        align = Align.CENTRE if view.tall else Align.LEFT
        lair_cards.draw_title(canvas, areas.title)
        question, line = self._words()
        heading, rest = cut_top(areas.menu, view.px(_HEADING))
        with canvas.spoken_as(Role.NAME):
            canvas.text(question, heading, HEADING, CAVE_TEXT, align)
        self._draw_choices(canvas, rest)
        draw_bubble(canvas, line, areas.bubble, areas.scenery)

    def _draw_choices(self, canvas: Canvas, area: Rect) -> None:
        theme, gap = canvas.theme, canvas.view.px(_GAP)
        answers, buttons, focus = self._answers(), self._buttons(), self._menu.focus
        foot = canvas.view.px(_BUTTONS) + 2 * gap if buttons else 0
        cards, strip = cut_top(area, area.height - foot - gap, 2 * gap)
        places = tiles(cards, 1, len(answers), gap) + (
            columns(strip.move_to(height=foot - 2 * gap), len(buttons), gap) if buttons else []
        )
        self._backdrop.dragon.watching = places[focus].center
        for index, place in enumerate(places):
            self._menu.place(canvas, place, index)
            if index < len(answers):
                row, draw_picture = answers[index]
                draw_picture(canvas, lair_cards.draw_wide_card(canvas, place, row, index == focus))
            else:
                row = buttons[index - len(answers)]
                look = look_on_panel(theme, row, focused=index == focus)
                canvas.box(place, theme.panel, radius=10)
                draw_side_choice(canvas, place, row.label, row.icon, look)

    def _words(self) -> tuple[str, DragonLine]:
        """The question, and what the dragon says to it."""
        match self._question:
            case _Question.WHAT_YOU_KNOW:
                line = DragonLine(
                    _("Welcome to my lair!"), _("I keep two games here, and can teach you both.")
                )
                return _("Where shall we begin?"), line
            case _Question.HOW_HARD:
                later = _("You can change the level at any time.")
                line = DragonLine(_("I hatch one for you each day."), later)
                return _("How hard do you like your Sudoku?"), line
            case _Question.WHERE_NEXT:
                line = DragonLine(_("Take your pick."), _("The rest will wait for you in my lair."))
                return _("Where to next?"), line

    def _lines(self) -> list[list[Row]]:
        lines = [*([answer.row] for answer in self._answers()), self._buttons()]
        return [line for line in lines if line]

    def _answers(self) -> list[_Answer]:
        match self._question:
            case _Question.WHAT_YOU_KNOW:
                ask = partial(self._ask, _Question.HOW_HARD)
                both = Row(_("I know both"), ask, _("Choose a level, and on to today's puzzles"))
                return [*self._lessons(), _Answer(both, partial(_draw_kind, Kind.CLASSIC))]
            case _Question.HOW_HARD:
                return [
                    _Answer(
                        Row(level_name(level), partial(self._start_at, level), _who_plays(level)),
                        partial(_draw_gem, level),
                    )
                    for level in Level
                ]
            case _Question.WHERE_NEXT:
                return [*self._ways_on(), *self._lessons()]

    def _lessons(self) -> list[_Answer]:
        """The first lessons that have not been opened yet."""
        sudoku = _("Place your first digit on a tiny board")
        words = _("Find a hidden word, with me as your guide")
        lessons = (
            (_SUDOKU_LESSON, _("I am new to Sudoku"), sudoku, partial(_draw_kind, Kind.TINY)),
            (_WORDS_LESSON, _("I am new to Words"), words, lair_cards.draw_words_picture),
        )
        return [
            _Answer(Row(label, partial(self._learn, route), detail), picture)
            for route, label, detail, picture in lessons
            if route not in self._lessons_opened
        ]

    def _ways_on(self) -> list[_Answer]:
        """A game of the sort that was taught last, the Trail, and today's puzzles."""

        def row(label: str, route: Route, detail: str) -> Row:
            return Row(label, partial(self._go, route), detail)

        if self._lessons_opened[-1] == _SUDOKU_LESSON:
            mini = routes.PlaySudoku(Level.EASY, Kind.MINI)
            play = row(_("An easy game"), mini, _("Six digits, for a quick five minutes"))
            game = _Answer(play, partial(_draw_kind, Kind.MINI))
        else:
            play = row(_("A real round"), routes.PlayWords(), _("Five letters, and six guesses"))
            game = _Answer(play, lair_cards.draw_words_picture)
        trail = row(_("Dragon's Trail"), routes.OpenTrail(), _("A story that teaches as you climb"))
        today = row(_("Today's puzzles"), routes.OpenLair(), _("Three new ones every day"))
        return [game, _Answer(trail, lair_cards.draw_trail_picture), _Answer(today, _draw_flame)]

    def _buttons(self) -> list[Row]:
        skip = Row(_("Skip"), partial(self.handle, Command.BACK), icon=icons.RIGHT)
        match self._question:
            case _Question.WHAT_YOU_KNOW:
                languages = (
                    Row(
                        language.name,
                        partial(choose_language, self._context, code),
                        icon=icons.TICK if code == current_language() else icons.GLOBE,
                    )
                    for code, language in LANGUAGES.items()
                )
                return [*languages, skip]
            case _Question.HOW_HARD:
                back = partial(self._ask, _Question.WHAT_YOU_KNOW)
                return [Row(_("Back"), back, icon=icons.LEFT), skip]
            case _Question.WHERE_NEXT:
                return []

    def _ask(self, question: _Question) -> None:
        self._question = question
        self._menu.focus_on(0)

    def _learn(self, lesson: Route) -> None:
        self._service.never_ask_again()
        self._lessons_opened.append(lesson)
        self._ask(_Question.WHERE_NEXT)
        self._go(lesson)

    def _start_at(self, level: Level) -> None:
        self._service.start_at(level)
        self._go(routes.OpenLair())


def _who_plays(level: Level) -> str:
    return {
        Level.EASY: _("I play now and then"),
        Level.MEDIUM: _("I pencil in notes"),
        Level.HARD: _("I know a trick or two"),
        Level.MASTER: _("Give me your hardest"),
    }[level]


def _draw_kind(kind: Kind, canvas: Canvas, area: Rect) -> None:
    draw_thumbnail(canvas, area, picture_of(kind))


def _draw_gem(level: Level, canvas: Canvas, area: Rect) -> None:
    canvas.box(area, canvas.theme.spent_key, radius=9)
    canvas.art(LEVEL_GEMS[level], area.scale_by(0.7))


def _draw_flame(canvas: Canvas, area: Rect) -> None:
    canvas.box(area, canvas.theme.spent_key, radius=9)
    canvas.figure(icons.COLOURED[icons.FLAME], area.scale_by(0.7))
