"""The dragon's other colours, as replacements for the reds and oranges of its drawing."""

from functools import cache
from typing import NamedTuple, TypeAlias

from pygame import Color

from game.engine.shapes import blend
from game.engine.svg import SvgFile
from game.engine.theme import Colour

Ramp: TypeAlias = tuple[Colour, Colour, Colour]
"""From the deepest shadow to the brightest light."""


class DragonColours(NamedTuple):
    """The colours of the hide, and of the wings' skin and the frill."""

    hide: Ramp
    wings: Ramp


COLOURS = {
    "forest": DragonColours(("#123c2c", "#36984e", "#b4ec84"), ("#58a844", "#a4cc4c", "#ecec78")),
    "rose": DragonColours(("#70204c", "#e8709c", "#ffd4dc"), ("#f084a4", "#f8b0b4", "#ffe4c8")),
    "copper": DragonColours(("#48241c", "#b8683c", "#ffc490"), ("#3c9484", "#54c0a4", "#a8ecc8")),
    "river": DragonColours(("#142c60", "#2f7cd0", "#9cdcff"), ("#2c9cc8", "#54ccd0", "#b4f4dc")),
    "dusk": DragonColours(("#3a1a60", "#9050cc", "#e4b4ff"), ("#c858b4", "#f084a4", "#ffc49c")),
    "storm": DragonColours(("#262a3e", "#687490", "#c8d4e8"), ("#7c84a4", "#c8b878", "#ffe86c")),
    "frost": DragonColours(("#48689c", "#bcd8f0", "#ffffff"), ("#78b4e8", "#a8dcf8", "#ecfcff")),
    "gold": DragonColours(("#6c3810", "#e4a428", "#fff4b4"), ("#d8582c", "#f0903c", "#ffe48c")),
}

# The drawing's own colours. The mouth, the eye, the horns, the spines and the belly keep theirs.
_HIDE = """
    #5a172c #5e1428 #6d1c31 #6e172a #721a2c #7c2236 #7d1a2a #8c2030 #a82930 #a82f3a #b02c30
    #b92f30 #bd3532 #c53a33 #cc3830 #e24c38 #e8603f #ec5a40 #ff9a6c
"""
_WINGS = "#e2662f #e8703c #f58f40 #f9b250"


@cache
def coloured(dragon: SvgFile, name: str) -> SvgFile:
    """The drawing in the colours of this name, or as it is if there are none."""
    if name not in COLOURS:
        return dragon
    hide, wings = COLOURS[name]
    return dragon.recoloured(
        _mapped_to_ramp(_HIDE.split(), hide) | _mapped_to_ramp(_WINGS.split(), wings)
    )


def _mapped_to_ramp(colours: list[Colour], ramp: Ramp) -> dict[Colour, Colour]:
    """For each colour, the one that is as far along the ramp as it is bright among them."""
    brightness = {colour: Color(colour).r + Color(colour).g / 2 for colour in colours}
    least, most = min(brightness.values()), max(brightness.values())
    replacements = {}
    for colour, value in brightness.items():
        place = 2 * (value - least) / (most - least)
        half = int(place > 1)
        replacements[colour] = blend(ramp[half], ramp[half + 1], place - half)
    return replacements
