"""The codex: every technique with the player's mastery of it, and every kind's rule."""

from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.engine.actions import Action, Command, Direction, Hover
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BODY, BUTTON, HEADING, LABEL, SMALL, STRONG, TITLE
from game.engine.narration import Role
from game.engine.scene import Prompt, Scene
from game.engine.view import View, centred, cut_left, cut_top, tiles
from game.language import _, pgettext
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.mastery import Mastery, par_seconds
from game.logic.sudoku.techniques.engine import level_of
from game.logic.sudoku.techniques.technique import Technique
from game.services.lessons import Chapter, chapter_of, special_kinds
from game.services.training import TrainingService
from game.wording.games import short_time
from game.wording.kinds import kind_name, rule_sentence
from game.wording.lessons import summary
from game.wording.mastery import grade_name, when_due
from game.wording.steps import technique_name
from game.wording.sudoku import level_name
from scenes import routes
from scenes.keymap import GameCommand
from scenes.routes import Go
from scenes.trail.drill import METER_SIZE, draw_meter
from scenes.widgets import icons
from scenes.widgets.backdrop.backdrop import Backdrop
from scenes.widgets.backdrop.cave import Scenery, dragon_on_hoard
from scenes.widgets.bubble import DragonLine, draw_bubble
from scenes.widgets.button import Button, draw_button, draw_buttons, draw_icon_button
from scenes.widgets.menu import Menu, Row, look_on_panel
from scenes.widgets.panel import draw_numbers, draw_panel
from scenes.widgets.shared_actions import go_back, is_back
from scenes.widgets.sudoku.kind_pictures import picture_of
from scenes.widgets.sudoku.lines import draw_thumbnail
from scenes.widgets.tabs import Tabs, page_step
from scenes.widgets.text_block import draw_text_block, fitted, text_block_height

_MOST_IN_A_COLUMN = 9
_CARD_HEIGHT = 470
_BUTTONS_HEIGHT = 76
_RESULTS_SHOWN = 10


class CodexAreas(NamedTuple):
    """The rectangles of the codex."""

    contents: Rect
    card: Rect
    bubble: Rect
    scenery: Scenery


@lru_cache(maxsize=1)
def codex_areas(view: View) -> CodexAreas:
    px, room = view.px, view.inset(view.content, 20, 14)
    if view.tall:
        contents, below = cut_top(room, room.height - px(_CARD_HEIGHT + 12), px(12))
        card, side = cut_left(below, min(px(540), below.width - px(240)), px(10))
        bubble, floor = cut_top(side, side.height - min(side.width, px(220)))
    else:
        contents, side = cut_left(room, room.width - px(500), px(16))
        card, below = cut_top(side, px(_CARD_HEIGHT), px(10))
        below = below.move_to(height=min(below.height, px(260)), bottom=below.bottom + px(8))
        bubble, floor = cut_left(below, below.width - px(200))
        floor = floor.move_to(height=min(floor.height, floor.width)).move_to(bottom=floor.bottom)
    return CodexAreas(contents, card, bubble, dragon_on_hoard(floor))


def _chapter_name(chapter: Chapter) -> str:
    return {
        Chapter.BASICS: pgettext("codex", "Basics"),
        Chapter.PATTERNS: pgettext("codex", "Patterns"),
        Chapter.CHAINS: pgettext("codex", "Chains"),
        Chapter.SUMS: pgettext("codex", "Sums"),
        Chapter.OTHER_KINDS: pgettext("codex", "Other kinds"),
        Chapter.RULES: pgettext("codex", "Rules"),
    }[chapter]


class CodexScene(Scene):
    """The screen that lists the techniques a chapter at a time, with a card for the chosen one."""

    def __init__(
        self, context: SceneContext, backdrop: Backdrop, go: Go, service: TrainingService
    ) -> None:
        self._context = context
        self._backdrop = backdrop
        self._go = go
        self._service = service
        self._tabs = Tabs(context, lambda: list(map(_chapter_name, Chapter)))
        self._lists = [_ChapterList(context, go, chapter) for chapter in Chapter]
        self.on_top()

    def on_top(self) -> None:
        self._masteries = self._service.masteries()
        self._weakest = self._service.weakest()

    def handle(self, action: Action) -> None:
        chosen = self._list.chosen
        match action:
            case Hover(point):
                self._backdrop.dragon.watching = point
            case _ if is_back(action):
                go_back(self._context)
            case GameCommand.DRILL:
                self._go(routes.StartDrill())
            case GameCommand.DRILL_ONE if isinstance(chosen, Technique):
                self._go(routes.StartDrill(chosen))
            case GameCommand.PRACTISE if isinstance(chosen, Technique):
                self._go(routes.PractiseTechnique(chosen))
            case _ if page_step(action) and not self._list.has_beside(action):
                self._tabs.handle(action)
            case _:
                self._list.handle(action)

    def prompts(self) -> list[Prompt]:
        training = [
            Prompt(GameCommand.DRILL_ONE, _("Drill this")),
            Prompt(GameCommand.PRACTISE, _("Puzzle")),
        ]
        return [
            Prompt(Command.CONFIRM, _("Lesson")),
            Prompt(Command.BACK, _("Back")),
            Prompt(GameCommand.DRILL, _("Drill my weakest")),
            *(training if isinstance(self._list.chosen, Technique) else ()),
            Prompt(Command.NEXT_PAGE, _("Next chapter")),
        ]

    def draw(self, canvas: Canvas) -> None:
        areas, chosen = codex_areas(canvas.view), self._list.chosen
        self._backdrop.draw(canvas, areas.scenery)
        self._draw_contents(canvas, draw_panel(canvas, areas.contents))
        card = draw_panel(canvas, areas.card)
        card, buttons = cut_top(card, card.height - canvas.view.px(_BUTTONS_HEIGHT))
        row = [Button(_("Lesson"), Command.CONFIRM, icon=icons.BOOK)]
        if isinstance(chosen, Technique):
            mastery = self._masteries[chosen]
            _draw_technique(canvas, card, mastery, self._service.days_until_due(mastery))
            row.append(Button(_("Drill this"), GameCommand.DRILL_ONE, icon=icons.TARGET))
            row.append(Button(_("Puzzle"), GameCommand.PRACTISE, icon=icons.DIGIT_IN_CELL))
        else:
            _draw_kind(canvas, card, chosen)
        draw_buttons(canvas, buttons, (tuple(row),), self.handle)
        names = ", ".join(map(technique_name, self._weakest))
        draw_bubble(canvas, DragonLine(_("Your next drill:"), names), areas.bubble, areas.scenery)

    @property
    def _list(self) -> "_ChapterList":
        return self._lists[self._tabs.index]

    def _draw_contents(self, canvas: Canvas, area: Rect) -> None:
        view, theme, label = canvas.view, canvas.theme, _("Drill my weakest")
        heading, body = cut_top(area, view.px(52), view.px(14))
        rest, close = cut_left(heading, heading.width - heading.height)
        width = canvas.text_width(label, BUTTON) + view.px(44)
        title, drill = cut_left(rest, rest.width - width - view.px(8), view.px(8))
        canvas.text(_("Codex"), view.inset(title, 8, 0), TITLE, theme.heading)
        start = partial(self.handle, GameCommand.DRILL)
        draw_button(canvas, view.inset(drill, 4, 4), label, start, lit=True)
        draw_icon_button(canvas, close, icons.CROSS, theme.quiet, partial(go_back, self._context))
        self._list.draw_graded(canvas, self._tabs.draw(canvas, body), self._masteries)


class _ChapterList(Menu):
    """All of a chapter at once, stretched over its room. A long one runs down two columns."""

    def __init__(self, context: SceneContext, go: Go, chapter: Chapter) -> None:
        self._subjects: list[Technique | Kind] = [t for t in Technique if chapter_of(t) is chapter]
        if chapter is Chapter.RULES:
            self._subjects += Kind
        super().__init__(context, [_row(go, subject) for subject in self._subjects].copy)
        self._across = ceil(len(self._subjects) / _MOST_IN_A_COLUMN)
        self._down = ceil(len(self._subjects) / self._across)

    @property
    def chosen(self) -> Technique | Kind:
        return self._subjects[self.focus]

    def has_beside(self, action: Action) -> bool:
        """Whether the action is left or right, and there is a row on that side."""
        step = action.dx * self._down if isinstance(action, Direction) else 0
        return bool(step) and 0 <= self.focus + step < len(self._subjects)

    def handle(self, action: Action) -> None:
        if isinstance(action, Direction) and action.dx:
            self._move_to(self.focus + action.dx * self._down)
        else:
            super().handle(action)

    def draw_graded(self, canvas: Canvas, area: Rect, masteries: dict[Technique, Mastery]) -> None:
        view, theme, focus = canvas.view, canvas.theme, self.focus
        places = tiles(area, self._across, self._down, view.px(5))
        for index, (subject, row) in enumerate(zip(self._subjects, self.rows(), strict=True)):
            place = places[index % self._down * self._across + index // self._down]
            look = look_on_panel(theme, row, focused=index == focus)
            canvas.box(place, look.fill or theme.raised, radius=10)
            canvas.hotspot(place, partial(self._click, index))
            words = view.inset(place, 14, 0)
            if isinstance(subject, Kind):
                picture, words = cut_left(words, words.height - view.px(12), view.px(14))
                draw_thumbnail(canvas, view.inset(picture, 0, 6), picture_of(subject))
            else:
                grade = masteries[subject].grade
                draw_meter(
                    canvas, words, grade, look.ink if look.fill else theme.heading, look.quiet
                )
                words.width -= view.px(METER_SIZE[0] + 12)
                if self._across == 1:
                    words, word = cut_left(words, words.width * 2 // 3)
                    with canvas.spoken_as(None):
                        canvas.text(grade_name(grade), word, SMALL, look.quiet, Align.RIGHT)
            label = [(row.label, LABEL if self._across == 1 else BUTTON)]
            height = text_block_height(canvas, fitted(canvas, label, words), words.width)
            with canvas.choice(focused=look.focused):
                draw_text_block(
                    canvas, centred((words.width, height), words.center), label, look.ink
                )
                if canvas.speaks and isinstance(subject, Technique):
                    canvas.say(Role.TEXT, grade_name(masteries[subject].grade))

    def _click(self, index: int) -> None:
        """A first click chooses. Pointing does not, as the way to the card crosses other rows."""
        (self._choose if index == self.focus else self._move_to)(index)


def _row(go: Go, subject: Technique | Kind) -> Row:
    if isinstance(subject, Kind):
        return Row(kind_name(subject), partial(go, routes.TeachKind(subject)))
    return Row(technique_name(subject), partial(go, routes.OpenTechnique(subject)))


def _draw_kind(canvas: Canvas, area: Rect, kind: Kind) -> None:
    view = canvas.view
    name, rest = cut_top(area, view.px(38), view.px(4))
    with canvas.spoken_as(None):
        canvas.text(kind_name(kind), name, HEADING, canvas.theme.heading)
    words, picture = cut_top(rest, view.px(84))
    with canvas.spoken_as(Role.FOCUS):
        draw_text_block(canvas, words, [(rule_sentence(kind), BODY)])
    draw_thumbnail(canvas, view.inset(picture, 0, 10), picture_of(kind))


def _draw_technique(canvas: Canvas, area: Rect, mastery: Mastery, days_until_due: int) -> None:
    view, theme, technique = canvas.view, canvas.theme, mastery.technique
    name, rest = cut_top(area, view.px(38))
    with canvas.spoken_as(None):
        canvas.text(technique_name(technique), name, HEADING, theme.heading)
    where, rest = cut_top(rest, view.px(28), view.px(4))
    level = (level_name(level_of(technique)), *map(kind_name, special_kinds(technique)))
    with canvas.spoken_as(None):
        canvas.text(" · ".join(level), where, SMALL, theme.quiet)
    canvas.say(Role.FOCUS, *level)
    words, rest = cut_top(rest, view.px(104), view.px(4))
    with canvas.spoken_as(Role.FOCUS):
        draw_text_block(canvas, words, [(summary(technique), BODY)])

    grade, rest = cut_top(rest, view.px(34), view.px(8))
    meter, word = cut_left(grade, view.px(METER_SIZE[0]), view.px(12))
    draw_meter(canvas, meter, mastery.grade, theme.heading, theme.quiet)
    word, marks = cut_left(
        word, word.width - view.px(20) * min(len(mastery.results), _RESULTS_SHOWN)
    )
    with canvas.spoken_as(None):
        canvas.text(grade_name(mastery.grade), word, STRONG, theme.text)
    for result in mastery.results[-_RESULTS_SHOWN:]:
        mark, marks = cut_left(marks, view.px(20))
        sign, ink = (icons.CROSS, theme.quiet) if result.is_miss else (icons.TICK, theme.heading)
        canvas.figure(icons.stroke(sign, ink), centred((view.px(17),) * 2, mark.center))

    tried = bool(mastery.results)
    figures = {
        _("Your time"): short_time(mastery.seconds) if mastery.seconds else "-",
        _("Found unaided"): f"{mastery.sureness:.0%}" if tried else "-",
        _("A quick time"): short_time(par_seconds(technique)),
    }
    note = _("Games and exercises both count.")
    if tried:
        note = _("Due for a drill {when}.").format(when=when_due(days_until_due))
    with canvas.spoken_as(Role.EXTRA):
        rest = draw_numbers(canvas, rest, figures)
        canvas.text(note, rest.move_to(height=view.px(28)), SMALL, theme.quiet)
