"""The dragon: it breathes, blinks, watches the cursor and reacts to the play."""

from enum import Enum
from functools import cache
from typing import NamedTuple

from pygame import Vector2

from game.engine.canvas import Canvas
from game.engine.clock import AnimationClock
from game.engine.layered_svg import Layer, LayeredSvg
from game.engine.theme import CAVE_QUIET, SWEAT
from game.engine.tween import LONG_AGO, arc, clamp, shake, wave
from game.engine.view import centred
from scenes.widgets import icons
from scenes.widgets.backdrop import fire
from scenes.widgets.backdrop.fire import Spot

FAR_WING = Layer(("far-wing",), (334, 106, 290, 365))
BODY = Layer(("spines", "body"), (204, 166, 504, 484))
FAR_LEGS = Layer(("far-legs",), (170, 448, 130, 204))
TAIL_TIP = Layer(("tail-tip",), (628, 358, 102, 106))
NEAR_WING = Layer(("near-wing",), (322, 93, 428, 411))
NEAR_LEGS = Layer(("hind-leg", "foreleg"), (246, 413, 290, 245))
HEAD = Layer(("head",), (60, 30, 330, 246))
PUPIL = Layer(("pupil",), (170, 130, 40, 50))
STILL_LAYERS = (BODY, NEAR_WING, FAR_WING, NEAR_LEGS, FAR_LEGS)
"""The layers that are the same in every pose, the slowest to trace first."""

_NECK = (250, 185)
_CHEST = (320, 470)
# How the Hydra's further necks stand, from the back to the front: degrees, and length.
_FURTHER_NECKS = {1: (), 2: ((26, 1.42),), 4: ((58, 1.5), (22, 1.5), (-26, 0.6))}
_EYE = (189, 156)
_NOSTRIL = (91, 176)
_MOUTH = (80, 228)
_SWEAT = ((150, 85), (250, 150), (105, 105))
_DROP = "M50 0Q95 55 95 68A45 32 0 0 1 5 68Q5 55 50 0Z"

_BREATH_SECONDS = 3.6
_BLINK_EVERY, _BLINK_SECONDS = 4.3, 0.13
_TURN_SECONDS = 0.15


class Pose(NamedTuple):
    """How the dragon holds its head, and for how many seconds."""

    seconds: float = 0
    nod: int = 0
    """Degrees that the snout is raised."""
    eye: str = "eye"
    cross: bool = False
    mouth_open: bool = False


class Mood(Enum):
    """The dragon's reactions, each with its pose."""

    CALM = Pose()
    PLEASED = Pose(1.3, nod=6, eye="eye-happy")
    ANNOYED = Pose(1.4, cross=True)
    SORRY = Pose(2.4, nod=-10, eye="eye-shut")
    ASLEEP = Pose(nod=-16, eye="eye-shut")
    HINTING = Pose(0.7, mouth_open=True)
    SMUG = Pose(1.8, nod=9, eye="eye-happy", cross=True)
    SURPRISED = Pose(1.3, nod=6, mouth_open=True)
    NERVOUS = Pose(2.6, nod=-6)
    ROARING = Pose(2.2, nod=12, eye="eye-happy", mouth_open=True)


class Dragon:
    """The dragon's mood and gaze, and the drawing of its layers."""

    def __init__(self, clock: AnimationClock) -> None:
        self.watching: Spot | None = None
        """Where its eye turns, and where a small flame goes."""
        self.heads: tuple[bool, ...] = (True,)
        """Whether each head is awake, from the left. Only the Hydra has several."""
        self._clock = clock
        self._mood = Mood.CALM
        self._since = LONG_AGO

    @property
    def mood(self) -> Mood:
        lasting = self._mood is Mood.ASLEEP
        if lasting or self._clock.within(self._since, self._mood.value.seconds):
            return self._mood
        return Mood.CALM

    @property
    def seconds_in_mood(self) -> float:
        return self._clock.now - self._since

    def react(self, mood: Mood) -> None:
        self._mood, self._since = mood, self._clock.now

    def draw(self, canvas: Canvas, drawing: LayeredSvg) -> None:
        now, idle_motion, mood = self._clock.now, self._clock.idle_motion, self.mood
        period = _BREATH_SECONDS * (1.5 if mood is Mood.ASLEEP else 1)
        chest, wing = (wave(now, period, -lag) * idle_motion for lag in (0, 0.14))
        if mood is Mood.ROARING:
            wing += wave(now - self._since, 0.55) * arc(self._progress())
        swish = round(wave(now, period * 0.7) * idle_motion * 6) * 1.5

        drawing.show(canvas, FAR_WING, (-wing * 2, -wing * 3))
        drawing.show(canvas, FAR_LEGS)
        further = _FURTHER_NECKS[len(self.heads)]
        for lean, length in further:
            drawing.show(canvas, neck_layer(lean, length), (0, -chest * 1.5))
        drawing.show(canvas, BODY, (0, -chest * 1.5))
        tip = TAIL_TIP._replace(moved=(("tail-tip", f"rotate({swish} 659 424)"),))
        drawing.show(canvas, tip, (0, -chest * 1.5))
        drawing.show(canvas, NEAR_WING, (wing * 1.5, -wing * 5))
        drawing.show(canvas, NEAR_LEGS)
        drawing.prepare(canvas, head_layer(Pose(eye="eye-shut"), nod=0))
        stands = [*further, (0, 1.0)]
        for lean, length in stands:
            reach = Vector2(_NECK) - _CHEST
            offset = Vector2(reach.x, reach.y * length).rotate(lean) - reach
            offset.y -= wave(now, period, lean / 150 - 0.06) * idle_motion * 3.5
            awake = self.heads[sorted(stands).index((lean, length))] or not any(self.heads)
            self._draw_head(canvas, drawing, offset, awake, phase=lean / 40)

    def draw_breath(self, canvas: Canvas, drawing: LayeredSvg) -> None:
        """Draw its fire, smoke, sweat or snores, which go over everything else."""
        mood, age, scale = self.mood, self._clock.now - self._since, drawing.scale
        if mood is Mood.ASLEEP:
            self._draw_snores(canvas, drawing)
        elif self._clock.reduced_motion:
            return
        elif mood is Mood.ANNOYED:
            fire.smoke(canvas, self._on_head(drawing, _NOSTRIL), 90 * scale, self._progress())
        elif mood is Mood.NERVOUS:
            self._draw_sweat(canvas, drawing)
        elif mood is Mood.HINTING and self.watching:
            mouth = self._on_head(drawing, _MOUTH)
            fire.flame(canvas, mouth, self.watching, canvas.view.px(72), age, lasts=0.1)
        elif mood is Mood.ROARING:
            mouth = self._on_head(drawing, _MOUTH)
            dx, dy = (700, 1300) if canvas.view.tall else (1100, 400)
            far = (mouth[0] - dx * scale, mouth[1] - dy * scale)
            fire.flame(canvas, mouth, far, 270 * scale, age - _TURN_SECONDS, lasts=1.5)

    def _progress(self) -> float:
        return self._clock.progress(self._since, self.mood.value.seconds or 1)

    def _nod(self) -> int:
        """The head's angle. It turns to its pose and back in three steps, each traced once."""
        pose = self.mood.value
        turned = self._clock.progress(self._since, _TURN_SECONDS * (1 if pose.seconds else 3))
        if pose.seconds and not self._clock.reduced_motion:
            turned = min(turned, clamp((1 - self._progress()) * pose.seconds / _TURN_SECONDS))
        return round(round(turned * 3) * pose.nod / 3)

    def _on_head(self, drawing: LayeredSvg, point: Spot) -> Spot:
        return drawing.locate(*((Vector2(point) - _NECK).rotate(self._nod()) + _NECK))

    def _draw_head(
        self, canvas: Canvas, drawing: LayeredSvg, offset: Vector2, awake: bool, phase: float
    ) -> None:
        pose, nod = (
            (self.mood.value, self._nod()) if awake else (Mood.SORRY.value, Mood.SORRY.value.nod)
        )
        blinking = (self._clock.now + phase) % _BLINK_EVERY > _BLINK_EVERY - _BLINK_SECONDS
        if pose.eye == "eye" and blinking and self._clock.idle_motion:
            pose = pose._replace(eye="eye-shut")
        x, y = offset.x, offset.y - min(nod, 0) * 1.5
        if awake and self.mood is Mood.NERVOUS:
            x += 5 * shake(self._progress())
        drawing.show(canvas, head_layer(pose, nod), (x, y))
        if pose.eye == "eye":
            gaze = Vector2(self.watching or (0, 0)) - drawing.locate(*_EYE)
            gaze = gaze.normalize() if self.watching and gaze else Vector2()
            eye = Vector2(_EYE) - _NECK
            dx, dy = eye.rotate(nod) - eye
            drawing.show(canvas, PUPIL, (x + dx + gaze.x * 7, y + dy + gaze.y * 4))

    def _draw_sweat(self, canvas: Canvas, drawing: LayeredSvg) -> None:
        size = (round(30 * drawing.scale), round(42 * drawing.scale))
        for index, (x, y) in enumerate(_SWEAT):
            fallen = clamp(self._progress() * 1.4 - index * 0.2)
            area = centred(size, drawing.locate(x, y + 50 * fallen))
            canvas.figure(icons.filled(_DROP, SWEAT), area, clamp(2 * arc(fallen)))

    def _draw_snores(self, canvas: Canvas, drawing: LayeredSvg) -> None:
        idle_motion = self._clock.idle_motion
        for index in range(3):
            size = round((22 + 12 * index) * drawing.scale)
            bob = wave(self._clock.now, 2.7, -index / 5) * 8 * idle_motion
            x, y = drawing.locate(105 - 22 * index, 135 - 52 * index + bob)
            area = centred((size, size), (x, y))
            canvas.figure(icons.stroke(icons.SNORE, CAVE_QUIET, 16), area)


@cache
def head_layer(pose: Pose, nod: int) -> Layer:
    jaw = -18 if pose.mouth_open else 0
    eyes = tuple((eye, eye == pose.eye) for eye in ("eye", "eye-shut", "eye-happy"))
    brows = (("brow", not pose.cross), ("brow-cross", pose.cross))
    return HEAD._replace(
        moved=(("head", f"rotate({nod} {_NECK[0]} {_NECK[1]})"), ("jaw", f"rotate({jaw} 240 200)")),
        swapped=(*eyes, *brows, ("pupil", False), ("mouth", pose.mouth_open)),
    )


@cache
def neck_layer(lean: int, length: float) -> Layer:
    x, y = _CHEST
    stand = f"translate({x} {y}) rotate({lean}) scale(1 {length}) translate({-x} {-y})"
    return Layer(("neck",), (140, -20, 600, 570), (("neck", stand),), (("neck", True),))
