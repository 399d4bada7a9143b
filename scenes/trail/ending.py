"""The story's ending: the hatchling thaws the hail, the wheat ripens, and the village dances."""

import math
from collections.abc import Callable
from itertools import accumulate

import pygame
from pygame import Rect, Surface, Vector2

from game.assets import ASSETS
from game.engine import svg
from game.engine.actions import Action, Click, Command, Direction, Point
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import HEADING
from game.engine.layered_svg import Layer, trace
from game.engine.narration import Role
from game.engine.scene import Prompt, Scene
from game.engine.svg import SvgFile
from game.engine.theme import SWEAT
from game.engine.tween import arc, clamp, ease_out, mix, scatter, shake, wave
from game.engine.view import View, centred, columns
from game.language import _
from game.logic.trail.progress import HATCHLING_STAGES
from game.logic.trail.story import Story
from scenes.sounds import Music, Sound
from scenes.trail.figures import draw_figure, draw_hero_in_flight, hero_art, standing
from scenes.widgets import icons
from scenes.widgets.backdrop import fire
from scenes.widgets.shared_actions import is_back

_STORM, _FIRE, _THAW, _DANCE, _END = accumulate((0, 3.5, 3.5, 4.5, 4.0))
"""When each part begins, in seconds."""
_STILLS = (_FIRE - 0.3, _FIRE + 1.6, _THAW + 2.2, _END)
"""The moments that stand for the four parts, with reduced motion."""
_SOUNDS = ((_FIRE, Sound.ROAR), (_THAW + 1, Sound.SUCCESS), (_DANCE + 1, Sound.WIN))

_VILLAGE = (
    ("oak", 130, 745, 130),
    ("house", 330, 745, 140),
    ("cherry-tree", 470, 735, 100),
    ("mill", 620, 760, 190),
    ("cottage", 790, 745, 125),
    ("inn", 950, 755, 140),
    ("apple-tree", 1080, 760, 100),
    ("boat", 1380, 748, 70),
)
"""The map's props on the valley's drawing: the middle of each one's foot, and its width."""
_STORM_LIGHT = (120, 122, 165)
_HAILSTONE = '<circle cx="50" cy="50" r="44" fill="#f2faff" stroke="#8ca8d8" stroke-width="10"/>'
_RAINDROP = icons.filled("M50 0Q95 55 95 68A45 32 0 0 1 5 68Q5 55 50 0Z", SWEAT)
_FALLING = 70
_TOUCHDOWN = 0.97
_STEPS_OF_THE_ORO = (3, 2, 2)
"""The dance is in 7/8: a long step, and two short ones."""
_EIGHTH_SECONDS = 0.2


class EndingScene(Scene):
    """The ending, as a function of its time. With reduced motion it is four stills."""

    def __init__(
        self, context: SceneContext, story: Story, opponent: str, on_end: Callable[[], None]
    ) -> None:
        self._context = context
        self._story = story
        self._opponent = opponent
        self._on_end = on_end
        self._valley = SvgFile(ASSETS / "art" / "story" / "valley.svg")
        self._time = _STILLS[0] if context.clock.reduced_motion else _STORM

    @property
    def music(self) -> Music:
        return Music.PEAK if self._time < _THAW else Music.VILLAGE

    def update(self, seconds: float) -> None:
        clock = self._context.clock
        if not clock.reduced_motion and not (clock.resting and self._time >= _END):
            self._go_to(self._time + seconds)
            self._context.wants_frame = True

    def handle(self, action: Action) -> None:
        if is_back(action):
            self._on_end()
        elif action in (Command.CONFIRM, Direction.RIGHT) or isinstance(action, Click):
            moments = (
                _STILLS if self._context.clock.reduced_motion else (_FIRE, _THAW, _DANCE, _END)
            )
            if later := [moment for moment in moments if moment > self._time]:
                self._go_to(later[0])
            else:
                self._on_end()

    def prompts(self) -> list[Prompt]:
        skip = [Prompt(Command.BACK, _("Skip"))] if self._time < _END else []
        return [Prompt(Command.CONFIRM, _("Onward")), *skip]

    def draw(self, canvas: Canvas) -> None:
        size, cleared = canvas.view.rect.size, round(self._since(_THAW, 3) * 24) / 24
        if cleared < 1:
            canvas.put(canvas.stored_picture(_paint_valley, self._valley, size, False), (0, 0))
        if cleared > 0:
            fair = canvas.stored_picture(_paint_valley, self._valley, size, True)
            canvas.put(fair, (0, 0), cleared)
        self._draw_opponent(canvas)
        self._draw_friends(canvas)
        self._draw_hero(canvas)
        self._draw_weather(canvas)
        if canvas.speaks:
            canvas.say(Role.NAME, _("The ending"))
            canvas.say(Role.NEWS, self._description())
        if self._time >= _END - 1:
            self._draw_title(canvas)

    def _description(self) -> str:
        """What is seen in the part that is playing."""
        if self._time < _FIRE:
            part = _("{opponent} rears over the valley, and hail falls. {hero} flies up.")
        elif self._time < _THAW:
            part = _("{hero} breathes fire, and the hail turns to rain.")
        elif self._time < _DANCE:
            part = _("{opponent} flees over the mountains. The sky clears, and the wheat ripens.")
        else:
            part = _("{hero} lands among her friends, and they dance the oro.")
        hero, opponent = (self._story.characters[key] for key in (self._story.hero, self._opponent))
        return part.format(hero=_(hero.name), opponent=_(opponent.name))

    def _go_to(self, time: float) -> None:
        for moment, sound in _SOUNDS:
            if self._time < moment <= time:
                self._context.play_sound(sound)
        self._time = time

    def _since(self, start: float, seconds: float) -> float:
        return clamp((self._time - start) / seconds)

    def _draw_opponent(self, canvas: Canvas) -> None:
        """The opponent rears, reels in the fire, and dwindles away over the mountains."""
        view, fled = canvas.view, self._since(_THAW, 4)
        if fled < 1:
            centre = _spot(view, 0.7, 0.3).lerp(_spot(view, 0.93, 0.12), fled)
            centre.x += view.px(16) * shake(self._since(_FIRE + 0.4, _THAW - _FIRE - 0.4))
            centre.y += view.px(8) * wave(self._time, 2.4)
            # In a few steps of size, since each is traced anew.
            side = view.px(420 * 0.8 ** round(fled * 12))
            draw_figure(
                canvas,
                self._context.clock,
                self._story.art_of(self._opponent),
                centred((side, side), (centre.x, centre.y)),
                mouth_open=self._time < _THAW,
                heads_down=int(3 * self._since(_FIRE + 0.5, 2.7)),
            )

    def _draw_friends(self, canvas: Canvas) -> None:
        """The friends come in from both sides, and leave the middle place to the hatchling."""
        view, come = canvas.view, ease_out(self._since(_DANCE - 1, 2.5))
        dancers = self._story.dancers
        places = _line_of_dancers(view, len(dancers) + 1)
        del places[len(places) // 2]
        for index, (dancer, place) in enumerate(zip(dancers, places, strict=True) if come else ()):
            away = math.copysign(view.width * 0.6, place.centerx - view.rect.centerx) * (1 - come)
            if dancer in self._story.friends:
                area = place.move(away, 0).move(self._dance_step(view, index))
            else:  # The old zmej looks on.
                area = standing(place.width * 1.25, place.midbottom).clamp(view.rect).move(away, 0)
            draw_figure(canvas, self._context.clock, self._story.art_of(dancer), area)

    def _dance_step(self, view: View, index: int) -> Point:
        if self._context.clock.reduced_motion:
            return 0, 0
        eighths = (self._time / _EIGHTH_SECONDS - index * 0.15) % sum(_STEPS_OF_THE_ORO)
        starts = accumulate(_STEPS_OF_THE_ORO, initial=0)
        hop = sum(
            arc((eighths - at) / long) * long
            for at, long in zip(starts, _STEPS_OF_THE_ORO, strict=False)
        )
        return view.px(10 * wave(self._time, 14 * _EIGHTH_SECONDS)), -view.px(6 * hop)

    def _draw_hero(self, canvas: Canvas) -> None:
        """The hatchling flies up, breathes her fire, and comes down among the dancers."""
        view, landed = canvas.view, ease_out(self._since(_DANCE, 2.5))
        places = _line_of_dancers(view, len(self._story.dancers) + 1)
        home = places[len(places) // 2]
        aloft = _spot(view, -0.1, 0.9).lerp(_spot(view, 0.2, 0.4), ease_out(self._since(0.5, 2.5)))
        aloft = aloft.lerp(_spot(view, 0.45, 0.33), self._since(_THAW + 0.5, 4))
        aloft.y += view.px(12) * wave(self._time, 0.7)
        centre = aloft.lerp(Vector2(home.center) + self._dance_step(view, len(places) // 2), landed)
        area = centred(home.size, (centre.x, centre.y))
        if landed < _TOUCHDOWN:
            wingbeat = 1 if self._context.clock.reduced_motion else wave(self._time, 0.7, 0.25)
            draw_hero_in_flight(canvas, area.scale_by(1.3), wingbeat)
        else:
            draw_figure(canvas, self._context.clock, hero_art(HATCHLING_STAGES), area)
        mouth, target = centre + Vector2(0.58, -0.02) * home.width, _spot(view, 0.7, 0.32)
        age, lasts = self._time - _FIRE, _THAW - _FIRE - fire.FLIGHT_SECONDS
        fire.flame(canvas, (mouth.x, mouth.y), (target.x, target.y), view.px(190), age, lasts)

    def _draw_weather(self, canvas: Canvas) -> None:
        """Hail, which the fire turns to rain stone by stone, and which then thins out."""
        view, thawed = canvas.view, self._since(_FIRE + 0.4, 2.4)
        for index in range(round(_FALLING * (1 - self._since(_THAW + 2, 2.5)))):
            fallen = (self._time * mix(0.6, 0.9, scatter(index, 1)) + scatter(index, 2)) % 1
            centre = (view.width * (scatter(index) * 1.1 - fallen * 0.1), view.bar.top * fallen)
            if scatter(index, 3) < thawed:
                canvas.figure(_RAINDROP, centred((view.line(9), view.line(17)), centre))
            else:
                canvas.figure(_HAILSTONE, centred((view.line(12 + index % 3 * 4),) * 2, centre))

    def _draw_title(self, canvas: Canvas) -> None:
        view, theme = canvas.view, canvas.theme
        title = _("{name}, zmej of the lakeside village")
        title = title.format(name=_(self._story.characters[self._story.hero].name))
        width = min(
            view.content.width - view.px(24), canvas.text_width(title, HEADING) + view.px(64)
        )
        sign = centred((width, view.text_px(72)), (view.rect.centerx, view.height * 0.12))
        shown = self._since(_END - 1, 1)
        canvas.box(sign, theme.panel, radius=18, edge=theme.accent, line=2, opacity=shown)
        canvas.text(
            title, view.inset(sign, 16, 0), HEADING, theme.heading, Align.CENTRE, opacity=shown
        )


def _spot(view: View, across: float, down: float) -> Vector2:
    room = view.content
    return Vector2(room.left + room.width * across, room.top + room.height * down)


def _line_of_dancers(view: View, count: int) -> list[Rect]:
    room = view.inset(view.content, 44, 10)
    places = columns(room, count)
    if view.tall:  # Every other one stands further back, which lets them all be larger.
        side = places[0].width * 1.6
        feet = ((each.centerx, each.bottom - n % 2 * side * 0.8) for n, each in enumerate(places))
        return [standing(side, point) for point in feet]
    return [standing(places[0].width * 1.12, place.midbottom) for place in places]


def _paint_valley(drawing: SvgFile, size: Point, fair: bool) -> Surface:
    """The valley in one weather, covering the window and standing on its bottom edge."""
    box = drawing.view_box
    scale = max(size[0] / box.width, size[1] / box.height)
    width, height = math.ceil(size[0] / scale) + 1, math.ceil(size[1] / scale) + 1
    window = (max(0, round(box.centerx - width / 2)), max(0, round(box.h) - height), width, height)

    def traced(*parts: str) -> Surface:
        shown = tuple((part, True) for part in parts)
        return trace(drawing, Layer(parts, window, swapped=shown), scale)

    land = traced("land", "ripe-wheat" if fair else "green-wheat", "meadow")
    for name, x, y, wide in _VILLAGE:
        file = ASSETS / "maps" / "trail" / f"{name}.svg"
        shape = SvgFile(file).view_box
        prop = svg.load(file, (round(wide * scale), round(wide * scale * shape.h / shape.w)))
        land.blit(prop, prop.get_rect(midbottom=((x - window[0]) * scale, (y - window[1]) * scale)))
    if not fair:
        land.fill(_STORM_LIGHT, special_flags=pygame.BLEND_RGB_MULT)
    valley = Surface(size).convert()
    valley.blits([(traced("fair" if fair else "storm"), (0, 0)), (land, (0, 0))])
    return valley
