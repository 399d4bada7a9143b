"""What the command line asks of the window."""

from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.logic.sudoku.level import Level

if TYPE_CHECKING:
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
    hard: bool = False
    code: str | None = None
    """A challenge code, as it was typed. The command line lets only a valid one through."""
