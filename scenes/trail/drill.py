"""The summary that ends a drill, and the meter that shows how well a technique is known."""

from functools import partial

from pygame import Rect

from game.engine.actions import Action
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import BODY, SMALL, STRONG
from game.engine.narration import Role, sentences
from game.engine.scene import Prompt, Scene
from game.engine.theme import Colour
from game.engine.view import centred, columns, cut_left, cut_top
from game.language import _, ngettext
from game.logic.sudoku.mastery import TOP_GRADE
from game.logic.trail.drill import MOST_DRILL_GEMS
from game.services.training import DrillLine, DrillReward
from game.wording.games import short_time
from game.wording.mastery import grade_name, when_due
from game.wording.steps import technique_name
from scenes import routes
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.widgets import icons
from scenes.widgets.menu import Menu, Row, menu_prompts
from scenes.widgets.panel import DIMMING, draw_titled_panel
from scenes.widgets.shared_actions import is_back

METER_SIZE = (52, 26)
_WIDTH = 620
_LINE = 92
_GAP = 8
_REWARD = 36


def draw_meter(canvas: Canvas, area: Rect, grade: int, ink: Colour, quiet: Colour) -> None:
    """Draw rising bars, of which as many are solid as the grade, at the right of the area."""
    view = canvas.view
    meter = centred((view.px(METER_SIZE[0]), view.px(METER_SIZE[1])), area.center)
    for index, column in enumerate(columns(meter.move_to(right=area.right), TOP_GRADE, view.px(3))):
        height = column.height * (index + 2) // (TOP_GRADE + 1)
        bar = column.move_to(height=height).move_to(bottom=column.bottom)
        if index < grade:
            canvas.box(bar, ink, radius=2)
        else:
            canvas.box(bar, None, radius=2, edge=quiet, line=1)


class DrillSummary(Scene):
    """The panel that says how a drill went, and when each of its techniques comes back."""

    overlay = True

    def __init__(
        self,
        context: SceneContext,
        go: Go,
        lines: list[DrillLine],
        reward: DrillReward,
        again: routes.StartDrill,
    ) -> None:
        self._context = context
        self._go = go
        self._lines = lines
        self._reward = reward
        weakest = min(lines, key=lambda line: line.mastery.strength).mastery.technique
        rows = [
            Row(_("Done"), self._leave, icon=icons.TICK),
            Row(_("Another drill"), partial(self._leave, again), icon=icons.TARGET),
            Row(
                _("A puzzle that needs it: {technique}").format(technique=technique_name(weakest)),
                partial(self._leave, routes.PractiseTechnique(weakest)),
                icon=icons.DIGIT_IN_CELL,
            ),
        ]
        self._menu = Menu(context, rows.copy)

    def handle(self, action: Action) -> None:
        if is_back(action):
            self._context.play_sound(Sound.MENU_BACK)
            self._leave()
        else:
            self._menu.handle(action)

    def prompts(self) -> list[Prompt]:
        return menu_prompts()

    def draw(self, canvas: Canvas) -> None:
        view, sightings = canvas.view, [each for line in self._lines for each in line.sightings]
        canvas.dim(DIMMING)
        line_height, gap = view.text_px(_LINE), view.px(_GAP)
        height = len(self._lines) * (line_height + gap) + gap + self._menu.height(canvas)
        height += view.px(_REWARD)
        title = _("{found} of {count} at the first try").format(
            found=sum(each.found for each in sightings), count=len(sightings)
        )
        inside = draw_titled_panel(
            canvas, title, (view.text_px(_WIDTH), height), view.content.center
        )
        for line in self._lines:
            place, inside = cut_top(inside, line_height, gap)
            with canvas.spoken_as(None):
                _draw_line(canvas, place, line)
            if canvas.speaks:
                canvas.say(Role.TEXT, _line_in_words(line))
        reward, choices = cut_top(inside, view.px(_REWARD), gap)
        _draw_reward(canvas, reward, self._reward)
        self._menu.draw(canvas, choices)

    def _leave(self, onward: routes.Route | None = None) -> None:
        """Close the summary, and the drill under it."""
        self._context.pop()
        self._context.pop()
        if onward:
            self._go(onward)


def _draw_reward(canvas: Canvas, area: Rect, reward: DrillReward) -> None:
    """Draw today's gems from drills, and say what earned them or would earn more."""
    view, area = canvas.view, canvas.view.inset(area, 12, 2)
    for index in range(MOST_DRILL_GEMS if reward.counts else 0):
        place, area = cut_left(area, area.height, view.px(6))
        canvas.art("trail/emerald" if index < reward.gems_today else "trail/gem-empty", place)
    canvas.text(_reward_sentence(reward), view.inset(area, 4, 0), SMALL, canvas.theme.text)


def _reward_sentence(reward: DrillReward) -> str:
    if not reward.counts:
        return _("A technique earns gems only when it is due.")
    if count := reward.new_gems:
        words = ngettext("{count} gem for your hoard", "{count} gems for your hoard", count)
        return words.format(count=count)
    if reward.gems_today == MOST_DRILL_GEMS:
        return _("You have both of today's gems for drills.")
    return _("The day's best drill earns a gem for four, and two for six.")


def _line_in_words(line: DrillLine) -> str:
    grade = grade_name(line.mastery.grade)
    if line.grade_before and line.grade_before != line.mastery.grade:
        grade = _("{grade}, was {before}").format(grade=grade, before=grade_name(line.grade_before))
    tries = (short_time(each.seconds) if each.found else _("missed") for each in line.sightings)
    back = _("Returns {when}").format(when=when_due(line.days_until_due))
    return sentences((f"{technique_name(line.mastery.technique)}: {grade}", ", ".join(tries), back))


def _draw_line(canvas: Canvas, area: Rect, line: DrillLine) -> None:
    view, theme, mastery = canvas.view, canvas.theme, line.mastery
    canvas.box(area, theme.raised, radius=12)
    inside = view.inset(area, 16, 10)
    above, below = cut_top(inside, inside.height // 2)
    name, grade = cut_left(above, above.width // 2)
    canvas.text(technique_name(mastery.technique), name, STRONG, theme.text)
    draw_meter(canvas, grade, mastery.grade, theme.heading, theme.quiet)
    grade.width -= view.px(METER_SIZE[0] + 12)
    word = canvas.text(grade_name(mastery.grade), grade, BODY, theme.text, Align.RIGHT)
    if line.grade_before and line.grade_before != mastery.grade:
        sign = icons.UP if mastery.grade > line.grade_before else icons.DOWN
        place = centred((view.px(20),) * 2, (word.left - view.px(16), word.centery))
        canvas.figure(icons.stroke(sign, theme.heading), place)

    back = _("Returns {when}").format(when=when_due(line.days_until_due))
    tries = below.move_to(
        width=canvas.text(back, below, SMALL, theme.quiet, Align.RIGHT).left - below.left
    )
    width = min(view.text_px(84), tries.width // len(line.sightings))
    for sighting in line.sightings:
        place, tries = cut_left(tries, width)
        mark, time = cut_left(place, view.px(18), view.px(4))
        sign, ink = (icons.TICK, theme.heading) if sighting.found else (icons.CROSS, theme.quiet)
        canvas.figure(icons.stroke(sign, ink), centred((mark.width,) * 2, mark.center))
        if sighting.found:
            canvas.text(short_time(sighting.seconds), time, SMALL, theme.text)
