"""The story's characters as they are drawn and heard: they blink, talk, and lose heads."""

from functools import cache

from pygame import Rect

from game.assets import ASSETS
from game.engine.canvas import Canvas
from game.engine.clock import AnimationClock
from game.engine.context import SceneContext
from game.engine.layered_svg import Layer, LayeredSvg
from game.engine.svg import SvgFile
from game.engine.tween import scatter
from game.engine.view import frozen
from game.logic.trail.story import Character
from scenes.sounds import Sound

TALK_SECONDS = 1.1
_SYLLABLE_SECONDS = 0.11
_BLINK_EVERY, _BLINK_SECONDS = 3.9, 0.14
_HEADS = ("", "-1", "-2", "-3")
"""How the ids of a drawing's eyes and mouth end: those of one head, or of each of three."""


def hero_art(stage: int) -> str:
    return f"trail/hatchling-{stage}"


def standing(side: float, feet: tuple[float, float]) -> Rect:
    """The square of a figure that stands on this point."""
    return Rect(round(feet[0] - side / 2), round(feet[1] - side), round(side), round(side))


def call_out(context: SceneContext, character: Character) -> None:
    """Play three quick notes at the pitch of the character's voice."""
    for index, step in enumerate((0, 2, 1)):
        context.play_sound(Sound.digit(character.voice + step), after=index * _SYLLABLE_SECONDS)


def is_mouth_open(clock: AnimationClock, spoke_at: float) -> bool:
    talking = clock.progress(spoke_at, TALK_SECONDS) < 1
    return talking and int((clock.now - spoke_at) / _SYLLABLE_SECONDS) % 2 == 0


def draw_figure(
    canvas: Canvas,
    clock: AnimationClock,
    art: str,
    area: Rect,
    *,
    mouth_open: bool = False,
    heads_down: int = 0,
) -> None:
    """Draw a character on the floor of a square. Only those in `story` have faces that move."""
    drawing = _drawing(art)
    box = drawing.view_box
    if not art.startswith("story/"):
        tall = round(area.width * box.height / box.width)
        canvas.art(art, area.move_to(height=tall).move_to(bottom=area.bottom))
        return
    moment = clock.now + scatter(sum(art.encode())) * _BLINK_EVERY
    blinking = bool(clock.idle_motion) and moment % _BLINK_EVERY < _BLINK_SECONDS
    pose = _pose(round(box.width), blinking, mouth_open, heads_down)
    LayeredSvg(drawing, area).show(canvas, pose)


def draw_hero_in_flight(canvas: Canvas, area: Rect, wingbeat: float) -> None:
    """The wingbeat goes from -1 to 1, and is rounded to a few poses, each traced once."""
    spread = 0.35 + 0.65 * round(wingbeat * 3) / 3
    beat = tuple((wing, f"scale(1 {spread:.2f})") for wing in ("near-wing", "far-wing"))
    drawing = _drawing("story/iskra-flying")
    LayeredSvg(drawing, area).show(canvas, Layer(("figure",), frozen(drawing.view_box), beat))


@cache
def _drawing(art: str) -> SvgFile:
    return SvgFile(ASSETS / "art" / f"{art}.svg")


@cache
def _pose(side: int, blinking: bool, mouth_open: bool, heads_down: int) -> Layer:
    swapped: dict[str, bool] = {}
    for number, head in enumerate(_HEADS):
        is_down = max(1, number) <= heads_down
        shut, talks = blinking or is_down, mouth_open and not is_down
        swapped |= {f"eyes{head}": not shut, f"eyes-shut{head}": shut}
        swapped |= {f"mouth{head}": not talks, f"mouth-open{head}": talks}
    drooping = tuple((f"head{head}", "rotate(-48 10 0)") for head in _HEADS[1 : heads_down + 1])
    return Layer(("figure",), (0, 0, side, side), drooping, tuple(swapped.items()))
