"""What the command line asks of the window."""

from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.logic.sudoku.level import Level

if TYPE_CHECKING:
    from game.logic.sudoku.kind import Kind
    from game.logic.words.mode import WordsMode


class DirectStart(Enum):
    """A game to go straight into, past the menu."""

    WORDS = "words"
    SUDOKU = "sudoku"
    CONTINUE = "continue"


class Launch(NamedTuple):
    """None leaves a choice to the player's settings, or to the window's own default."""

    play: DirectStart | None = None
    level: Level | None = None
    fullscreen: bool | None = None
    language: str | None = None
    mute: bool = False
    data_dir: Path | None = None
    seed: int | None = None
    puzzle: str | None = None
    """A puzzle's text or a file's name, unread: the window reads it, and shows any error."""
    words_mode: "WordsMode | None" = None
    length: int | None = None
    words_language: str | None = None
    """The language of the words alone, where `language` is also the interface's."""
    hard: bool = False
    strict: bool = False
    code: str | None = None
    """A challenge code, as it was typed. The command line lets only a valid one through."""
    kind: "Kind | None" = None
    """Comes with a level, which is one that the kind has."""
    speak: bool = False
