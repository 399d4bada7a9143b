"""What a player can mean. Scenes see these, and never a key code or a button number."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[int, int]


class Device(Enum):
    KEYBOARD = auto()
    """With the mouse, which clicks the keyboard's prompts."""
    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()

    @property
    def is_pad(self) -> bool:
        return self is not Device.KEYBOARD


class Mode(Enum):
    """What kind of input a scene takes. One key may mean another thing in each."""

    MENU = auto()
    NAME = auto()
    WORDS = auto()
    SUDOKU = auto()
    EXPLANATION = auto()
    """Sudoku, with something open that going back closes."""
    EDITOR = auto()
    PICKER = auto()
    CAPTURE = auto()
    """The next key or button is reported as itself, so that it can be bound."""

    @property
    def is_board(self) -> bool:
        return self in (Mode.SUDOKU, Mode.EXPLANATION, Mode.EDITOR)

    @property
    def takes_text(self) -> bool:
        return self in (Mode.NAME, Mode.WORDS)


class Direction(Enum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"

    @property
    def dx(self) -> int:
        return (self is Direction.RIGHT) - (self is Direction.LEFT)

    @property
    def dy(self) -> int:
        return (self is Direction.DOWN) - (self is Direction.UP)


class Command(Enum):
    CONFIRM = "confirm"
    BACK = "back"
    PAUSE = "pause"
    RESUME = "resume"
    NEXT = "next"
    PREVIOUS = "previous"
    NEXT_PAGE = "next-page"
    PREVIOUS_PAGE = "previous-page"
    PRESS_KEY = "press-key"
    SUBMIT = "submit"
    ERASE = "erase"
    NOTE = "note"
    CYCLE_PEN = "cycle-pen"
    SELECT = "select"
    """Held down, it makes a move add to the selection."""
    HINT = "hint"
    EXPLAIN = "explain"
    ASSIST = "assist"
    COACH = "coach"
    CODEX = "codex"
    ANOTHER = "another"
    TOOLS = "tools"
    PRINT = "print"
    COPY = "copy"
    PASTE = "paste"
    UNDO = "undo"
    REDO = "redo"
    SAVE = "save"
    LOAD = "load"
    HELP = "help"
    MUTE = "mute"
    FULLSCREEN = "fullscreen"


class Signal(Enum):
    """Something that happened around the player."""

    FOCUS_LOST = auto()
    PAD_UNPLUGGED = auto()


class Control(NamedTuple):
    """A key or a button, by a name such as `ctrl+z` or `lb`."""

    name: str
    on_pad: bool


class Digit(NamedTuple):
    value: int
    as_note: bool = False


class Typed(NamedTuple):
    character: str
    position: str | None = None
    """What the same key types on a US keyboard, where a key typed it."""


class Click(NamedTuple):
    point: Point
    secondary: bool = False
    adding: bool = False


class Hover(NamedTuple):
    point: Point
    dragging: bool = False


class Extend(NamedTuple):
    """Move, and keep what is selected."""

    direction: Direction


class Pasted(NamedTuple):
    text: str


class Dropped(NamedTuple):
    path: str


class Scroll(NamedTuple):
    rows: int


Intent: TypeAlias = Direction | Command
"""What a key or a button can be bound to."""

Action: TypeAlias = (
    Intent | Signal | Control | Digit | Typed | Click | Hover | Scroll | Extend | Pasted | Dropped
)
