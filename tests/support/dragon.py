"""Reading the dragon's face off the screen."""

from functools import cache

from pygame import Rect

from game.engine.layered_svg import LayeredSvg, trace
from scenes.widgets.backdrop.backdrop import BackdropArt
from scenes.widgets.backdrop.dragon import Mood, head_layer
from tests.support.player import pixels


@cache
def _drawing():
    return BackdropArt.load().dragon


def moods(player, scenery):
    """The mood that each head shows, from the left. A head that is still turning shows none."""
    scale, faces = LayeredSvg(_drawing(), Rect(scenery.dragon)).scale, {}
    for mood in Mood:
        pose = mood.value
        blink = pose._replace(eye="eye-shut") if pose.eye == "eye" else pose
        for each in (pose, blink):
            head = trace(_drawing(), head_layer(each, pose.nod), scale)
            faces[pixels(head)] = mood
    heads = [
        (area, picture) for picture, area, _ in player.canvas.items if picture.size == head.size
    ]
    return [faces.get(pixels(picture)) for _area, picture in sorted(heads, key=lambda h: h[0])]
