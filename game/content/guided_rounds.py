"""The script of each language's guided round."""

from functools import cache

import msgspec

from game.assets import ASSETS
from game.logic.words.guided import Script


@cache
def scripts() -> dict[str, Script]:
    text = (ASSETS / "words" / "guided.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, Script])
