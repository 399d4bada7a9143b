"""The sounds and the music that the screens play."""

from game.engine.audio import SoundEffect
from game.engine.music import Piece


class Sound(SoundEffect):
    """The sound effects, by the names of their files."""

    DIGIT_1 = "digit-1"
    DIGIT_2 = "digit-2"
    DIGIT_3 = "digit-3"
    DIGIT_4 = "digit-4"
    DIGIT_5 = "digit-5"
    DIGIT_6 = "digit-6"
    DIGIT_7 = "digit-7"
    DIGIT_8 = "digit-8"
    DIGIT_9 = "digit-9"
    DIGIT_10 = "digit-10"
    DIGIT_11 = "digit-11"
    DIGIT_12 = "digit-12"
    DIGIT_13 = "digit-13"
    DIGIT_14 = "digit-14"
    DIGIT_15 = "digit-15"
    DIGIT_16 = "digit-16"
    MARK_INCORRECT = "mark-incorrect"
    MARK_GUESSED = "mark-guessed"
    MARK_POSITIONED = "mark-positioned"
    LETTER = "letter"
    ERASE = "erase"
    NOTE = "note"
    UNDO = "undo"
    CLASH = "clash"
    HINT = "hint"
    SUCCESS = "house"
    REFUSAL = "refusal"
    WIN = "win"
    LOSS = "loss"
    ROAR = "roar"
    COUNT = "count"
    SAVE = "save"
    MENU_MOVE = "menu-move"
    MENU_CHOOSE = "menu-choose"
    MENU_BACK = "menu-back"

    @classmethod
    def digit(cls, digit: int) -> "Sound":
        return cls(f"digit-{digit}")

    @property
    def rumble(self) -> tuple[float, float] | None:
        return _RUMBLES.get(self)


_RUMBLES = {Sound.CLASH: (0.45, 0.14), Sound.REFUSAL: (0.25, 0.08), Sound.ROAR: (0.9, 0.9)}


class Music(Piece):
    """The pieces of music, by the names of their files."""

    LAIR = "lair"
    SOLVING = "solving"
    VILLAGE = "village"
    FOREST = "forest"
    RUINS = "ruins"
    SNOW = "snow"
    PEAK = "peak"

    @classmethod
    def of_region(cls, region: str) -> "Music":
        """A region's music. The cave, and a region with no piece of its own, have SOLVING."""
        return next((piece for piece in cls if piece.value == region), cls.SOLVING)
