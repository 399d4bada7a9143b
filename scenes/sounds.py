"""The sounds that the screens play."""

from game.engine.audio import SoundEffect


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
