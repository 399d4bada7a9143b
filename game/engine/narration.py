"""What to say about a screen, found by comparing one frame's description with the last.

While speech is on, the canvas lists a phrase for each text that is drawn, and widgets give those
their roles. A scene therefore speaks without any code of its own, as it is painted without any.
"""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple
from weakref import WeakKeyDictionary

_TILE = re.compile(r"\[(\w)\]([.,:]?)")


class Role(Enum):
    """What a phrase is to its screen, which decides when it is said."""

    NAME = auto()
    """The screen's title. It is said first."""
    TEXT = auto()
    """Said as the screen opens, and when the player or a finished job has changed it."""
    NEWS = auto()
    """Said as soon as it appears, as a notice or the dragon's line is."""
    FOCUS = auto()
    """What has the focus, with its state. It is said whenever it changes."""
    EXTRA = auto()
    """Said only when the whole screen is read out: a choice out of focus, or a running clock."""


_INTRODUCTION = (Role.NAME, Role.TEXT, Role.NEWS, Role.FOCUS)


class Phrase(NamedTuple):
    """Some words about a screen."""

    role: Role
    text: str


class Narrator:
    """Turns the phrases of each frame into what has not been said yet."""

    def __init__(self) -> None:
        self._screen: object = None
        self._phrases: Sequence[Phrase] = ()
        self._covered: WeakKeyDictionary[object, Sequence[Phrase]] = WeakKeyDictionary()
        """What each screen said when it was last on top."""

    def news(self, screen: object, phrases: Sequence[Phrase], *, after_event: bool) -> str:
        """What has changed since the last frame, or an introduction if this is another screen.

        A screen that is come back to says its name, its focus and what has changed meanwhile.
        Unless the frame is drawn `after_event`, which is the player's action or a job's result, a
        text that changes is only being animated.
        """
        before, self._phrases = set(self._phrases), phrases
        old_news = _with_role(before, Role.NEWS)
        if screen is not self._screen:
            known = _with_role(self._covered.get(screen, ()), Role.TEXT, Role.NEWS)
            said = self._said(_INTRODUCTION, leaving_out=known | old_news)
        elif not _with_role(phrases, Role.NAME) <= before:  # Another page, or another tab.
            said = self._said(_INTRODUCTION, leaving_out=old_news | _with_role(before, Role.NAME))
        elif after_event and _with_role(before, Role.FOCUS):
            said = self._said((Role.FOCUS, Role.TEXT, Role.NEWS), leaving_out=before)
        else:  # The focus was not moved, so what has happened comes before what to do about it.
            said = self._said(
                (*[Role.TEXT] * after_event, Role.NEWS, Role.FOCUS), leaving_out=before
            )
        self._screen, self._covered[screen] = screen, phrases
        return said

    def whole(self) -> str:
        """All that the screen shows, in the order that it was drawn."""
        return sentences(phrase.text for phrase in self._phrases)

    def _said(self, roles: Sequence[Role], leaving_out: Iterable[Phrase] = ()) -> str:
        focus = [phrase.text for phrase in self._phrases if phrase.role is Role.FOCUS]
        return sentences(
            phrase.text
            for role in roles
            for phrase in self._phrases
            if phrase.role is role and phrase not in leaving_out
            # The dragon often heads its line with the name of what has the focus.
            if not (role is Role.NEWS and any(text.startswith(phrase.text) for text in focus))
        )


def _with_role(phrases: Iterable[Phrase], *roles: Role) -> set[Phrase]:
    return {phrase for phrase in phrases if phrase.role in roles}


def sentences(texts: Iterable[str]) -> str:
    """The texts as one, with a pause after each. A letter's tile is just its letter."""
    lines = (line.strip() for text in texts for line in text.split("\n"))
    joined = " ".join(line if line[-1] in ".!?:…," else f"{line}." for line in lines if line)
    return _TILE.sub(lambda tile: tile[1] + (tile[2] or ","), joined.replace("][", "] ["))
