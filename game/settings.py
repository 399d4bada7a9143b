"""The player's settings, as every layer sees them."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

FULL_VOLUME = 10

_Volume: TypeAlias = Annotated[int, Meta(ge=0, le=FULL_VOLUME)]
_WindowSide: TypeAlias = Annotated[int, Meta(gt=0, lt=2**16)]
_WareName: TypeAlias = Annotated[str, Meta(pattern=r"^[a-z-]{1,40}\Z")]


class ThemeName(StrEnum):
    """The colour themes that the player can choose from."""

    DARK = "dark"
    LIGHT = "light"
    CONTRAST = "contrast"


class MarkColours(StrEnum):
    """The colours that the marks of Words can have. Three are named after the sight they suit."""

    GOLD = "gold"
    GREEN = "green"
    PROTANOPIA = "protanopia"
    DEUTERANOPIA = "deuteranopia"
    TRITANOPIA = "tritanopia"


class Paper(StrEnum):
    """The sizes of paper that puzzles are printed on."""

    A4 = "a4"
    LETTER = "letter"


class Settings(Struct, frozen=True):
    """Every setting with its default and its range. docs/files.md describes them."""

    language: str = ""
    """Empty until the player chooses one, and the system's language is used."""
    welcomed: bool = False
    """Whether the question of the first start has been answered or skipped."""
    fullscreen: bool = False
    window_width: _WindowSide = 1280
    window_height: _WindowSide = 800
    theme: ThemeName = ThemeName.DARK
    mark_colours: MarkColours = MarkColours.GOLD
    board: _WareName = "scales"
    tiles: _WareName = "plain"
    dragon: _WareName = "ember"
    """With the board and the tiles, the wares in use. An unknown name stands for the default."""
    treasures: tuple[_WareName, ...] = ()
    """The treasures that are set out in the lair."""
    large_text: bool = False
    reduced_motion: bool = False
    show_timer: bool = True
    mark_clashes: bool = True
    highlight_houses: bool = True
    highlight_digits: bool = True
    remove_notes: bool = True
    """Whether an entry takes away the notes that it rules out."""
    centre_notes: bool = False
    """Whether notes always stand in a line in the middle, and not each in its digit's place."""
    digit_first: bool = False
    hard_mode: bool = False
    strict_mode: bool = False
    """Whether hard mode, while it is on, is strict."""
    speech: bool = False
    muted: bool = False
    effects_volume: _Volume = FULL_VOLUME
    ambience_volume: _Volume = 8
    music_volume: _Volume = 4
    rumble: bool = True
    keys: Mapping[str, str] = {}
    """The commands that the player has moved to another key."""
    buttons: Mapping[str, str] = {}
    trail_stop: str = ""
    """The stop of the Trail where the player stands."""
    story_seen: tuple[str, ...] = ()
    """The episodes of the Trail's story that are no longer shown unasked."""
    sudoku_kind: str = "classic"
    sudoku_level: str = "easy"
    sudoku_length: Literal["any", "short", "long"] = "any"
    """With the kind and the level, what was dealt last, and so is offered first."""
    daily_level: Literal["", "easy", "medium", "hard", "master"] = ""
    """The daily classic's level. While it is empty, `suited_level` is used."""
    suited_level: Literal["easy", "medium", "hard", "master"] = "easy"
    """What the latest classics say of the player, kept so that no start need read them."""
    words_mode: str = "daily"
    """The mode of Words that was played last, and so is offered first."""
    words_length: int = 5
    words_language: str = ""
    """Empty until the player chooses one, and the words are in the interface's language."""
    paper: Paper = Paper.A4
    player: str = ""
    """The name last given to a score."""


class Preferences:
    """The settings in force, which can be changed. `store` is told of each change."""

    def __init__(self, settings: Settings, store: Callable[[Mapping[str, Any]], None]) -> None:
        self.settings = settings
        self._store = store

    def change(self, **changes: Any) -> None:
        if changed := {k: v for k, v in changes.items() if v != getattr(self.settings, k)}:
            self.settings = replace(self.settings, **changed)
            self._store(changed)

    def change_for_this_run(self, **changes: Any) -> None:
        """Change settings without storing them."""
        self.settings = replace(self.settings, **changes)
