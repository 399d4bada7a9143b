"""The emblem of each trophy: a sign on a medal, as SVG elements on a field of 100 by 100."""

from collections.abc import Sequence
from math import cos, pi, sin
from typing import NamedTuple

from game.engine.theme import GOLD, Colour
from game.language import _, ngettext
from game.logic.hoard.trophies import Trophy
from game.wording.hoard import trophy_caption
from scenes.widgets import icons
from scenes.widgets.hud import News


class _Medal(NamedTuple):
    outline: str
    enamel: Colour


_RAYS = [((41, 48)[index % 2], index * pi / 14) for index in range(28)]
_SUDOKU = _Medal("M50 3Q70 13 91 12V50Q91 82 50 97Q9 82 9 50V12Q30 13 50 3Z", "#8c2030")
_WORDS = _Medal("M50 2L93 25V75L50 98L7 75V25Z", "#1d4f9c")
_TRAINING = _Medal("M50 4A46 46 0 1 0 50 96A46 46 0 1 0 50 4Z", "#1f6a44")
_DAYS = _Medal(
    "M" + "L".join(f"{50 + r * sin(turn):.1f} {50 + r * cos(turn):.1f}" for r, turn in _RAYS) + "Z",
    "#5b2ca8",
)

_EMBLEMS = {
    Trophy.UNAIDED: (_SUDOKU, "M26 94V8M26 12H84L68 33L84 54H26"),
    Trophy.NO_NOTES: (
        _SUDOKU,
        "M36 72C36 58 20 54 20 36A30 30 0 0 1 80 36C80 54 64 58 64 72ZM40 90H60M50 70V42",
    ),
    Trophy.FLAWLESS: (_SUDOKU, "M12 94L60 38M28 74C24 36 54 10 90 8C88 48 66 76 28 74"),
    Trophy.SWIFT_EASY: (_SUDOKU, "M50 6Q54 46 92 50Q54 54 50 94Q46 54 8 50Q46 46 50 6Z"),
    Trophy.SWIFT_MEDIUM: (
        _SUDOKU,
        "M8 34H52A13 13 0 1 0 40 16M8 52H78A13 13 0 1 0 68 30M18 70H56A12 12 0 1 1 46 88",
    ),
    Trophy.SWIFT_HARD: (_SUDOKU, "M60 4L18 56H46L40 96L82 42H54Z"),
    Trophy.MASTER: (_SUDOKU, "M6 82L40 14L60 52L70 38L94 82ZM27 42L40 52L50 38"),
    Trophy.FLAWLESS_MASTER: (_SUDOKU, "M18 70L8 22L32 42L50 12L68 42L92 22L82 70ZM20 86H80"),
    Trophy.GIANT: (_SUDOKU, "M88 10L86 30L42 70L28 56L68 12ZM18 48L50 80M33 65L12 88"),
    Trophy.KILLER: (_SUDOKU, "M18 86V46A32 32 0 0 1 82 46V86ZM39 18V86M61 18V42M61 70V86M50 4V12"),
    Trophy.JIGSAW: (
        _SUDOKU,
        "M12 30H32C18 2 66 2 52 30H72V48C100 34 100 82 72 68V88H12V68C36 78 36 38 12 48Z",
    ),
    Trophy.LINES_AND_DOTS: (
        _SUDOKU,
        "M26 58A16 16 0 1 0 27 58M39 61L86 14M58 12H88V42M20 22h1M78 78h1",
    ),
    Trophy.EVERY_KIND: (
        _SUDOKU,
        "".join(f"M{x} {y}h4v4h-4Z" for x in (12, 36, 60, 84) for y in (20, 46, 72)),
    ),
    Trophy.HAT_TRICK: (
        _WORDS,
        "M50 6L68 26L50 46L32 26ZM24 48L42 68L24 88L6 68ZM76 48L94 68L76 88L58 68Z",
    ),
    Trophy.FROM_NOTHING: (
        _WORDS,
        "M24 90H76M50 90V50C48 26 30 20 10 24C10 48 28 58 50 56"
        "M52 42C52 18 70 10 90 12C90 34 74 46 52 44",
    ),
    Trophy.STRICT: (_WORDS, icons.BOOK),
    Trophy.TWO_HEADS: (
        _WORDS,
        "M50 94V78M50 78Q24 70 26 44M50 78Q76 70 74 44"
        "M26 44L12 30L26 8L40 30ZM74 44L60 30L74 8L88 30Z",
    ),
    Trophy.FOUR_HEADS: (
        _WORDS,
        "M50 94V76M50 76Q14 76 14 50M50 76Q34 56 36 28M50 76Q66 56 64 28M50 76Q86 76 86 50"
        "M14 50l-8-8 8-12 8 12ZM36 28l-8-8 8-12 8 12ZM64 28l-8-8 8-12 8 12ZM86 50l-8-8 8-12 8 12Z",
    ),
    Trophy.TRICKSTER: (_WORDS, "M14 10L38 30H62L86 10L90 54L50 92L10 54ZM32 52l6 4M68 52l-6 4"),
    Trophy.EVERY_LENGTH: (_WORDS, "M12 14H40M12 32H52M12 50H64M12 68H76M12 86H88"),
    Trophy.SKILFUL: (_WORDS, "M50 6L62 36L94 38L69 58L78 90L50 72L22 90L31 58L6 38L38 36Z"),
    Trophy.UNBEATEN: (
        _WORDS,
        "M22 90L28 42L18 32V10H34V22H43V10H57V22H66V10H82V32L72 42L78 90ZM50 88V68",
    ),
    Trophy.PERFECT_DRILL: (_TRAINING, icons.TARGET),
    Trophy.TECHNIQUE: (_TRAINING, "M4 50Q50 0 96 50Q50 100 4 50ZM50 36A14 14 0 1 0 51 36"),
    Trophy.SURE_FOOTED: (_TRAINING, "M26 12H58V46L88 62V84H20V46ZM20 70H88M46 30H58M46 44H58"),
    Trophy.FORTNIGHT: (_DAYS, icons.FLAME),
}
_SIGN = "#fff3d6"
_RIM_SHADOW = "#8a4a18"


def trophy_emblem(trophy: Trophy, unearned_ink: Colour | None = None) -> str:
    """A trophy's emblem. With an `unearned_ink` it is only an outline in that colour."""
    return _emblem(*_EMBLEMS[trophy], unearned_ink)


def month_emblem(unearned_ink: Colour | None = None) -> str:
    """A leaf of a calendar, with room under its top for the month's number."""
    return _emblem(_DAYS, "M8 16H92V92H8ZM30 4V22M70 4V22", unearned_ink)


def trophy_news(new: Sequence[Trophy]) -> News:
    """The announcement of these trophies, with the emblem of the last."""
    if len(new) == 1:
        text = _("New trophy: {name}").format(name=trophy_caption(new[0]).name)
    else:
        text = ngettext("{count} new trophy", "{count} new trophies", len(new))
        text = text.format(count=len(new))
    return News(text, trophy_emblem(new[-1]))


def _emblem(medal: _Medal, sign: str, unearned_ink: Colour | None) -> str:
    if unearned_ink:
        outline = icons.stroke(medal.outline, unearned_ink, 2)
        return outline + _scaled(icons.stroke(sign, unearned_ink, 7), 0.48)
    rim = icons.filled(medal.outline, GOLD) + icons.stroke(medal.outline, _RIM_SHADOW, 2.5)
    face = icons.filled(medal.outline, medal.enamel) + icons.stroke(medal.outline, _RIM_SHADOW, 3)
    return rim + _scaled(face, 0.83) + _scaled(icons.stroke(sign, _SIGN, 9), 0.48)


def _scaled(markup: str, share: float) -> str:
    return f'<g transform="translate(50 49) scale({share}) translate(-50 -49)">{markup}</g>'
