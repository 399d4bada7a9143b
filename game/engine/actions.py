"""What a player can mean. Scenes see these, and never a key code or a button number."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from msgspec import Struct

Point: TypeAlias = tuple[int, int]


class Device(Enum):
    """What the player is using, which decides how prompts are drawn."""

    KEYBOARD = auto()
    """With the mouse, which clicks the keyboard's prompts."""
    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()

    @property
    def is_pad(self) -> bool:
        return self is not Device.KEYBOARD


class InputMode(Struct, frozen=True, eq=False):
    """How a scene reads the keys. Each mode has bindings of its own."""

    takes_text: bool = False
    """Letters and digits arrive as `Typed`."""
    selects_cells: bool = False
    """Shift with a direction arrives as `Extend`, and 0 erases."""
    zero_is_digit: bool = False
    captures: bool = False
    """The next key or button arrives as a `Control`, so that it can be bound."""
    digit_letters: tuple[str, ...] = ()
    """The letters that arrive as `Digit`, from 10 on. No command can have their keys."""
    wheel: "Stick | None" = None
    """The stick that arrives as `Aim` and `LetGo`, and not as four ways."""
    bound_as: "InputMode | None" = None
    """Another mode, whose bindings this one has."""

    def digit_of(self, key: str) -> int | None:
        """The digit that a letter's key writes, alone, with Shift or with Ctrl."""
        letter = key.removeprefix("shift+" if key.startswith("shift+") else "ctrl+")
        return self.digit_letters.index(letter) + 10 if letter in self.digit_letters else None


MENU_MODE = InputMode()


class Intent(Enum):
    """What a key or a button can be bound to. A game adds its own by subclassing this."""


class Direction(Intent):
    """A move of the cursor or the focus."""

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


class Stick(Intent):
    """A stick that aims at a wheel. A prompt can name it, but it cannot be bound."""

    LEFT = "left-stick"
    RIGHT = "right-stick"


class Command(Intent):
    """An intent that any game has."""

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
    SELECT = "select"
    """It makes moves add to the selection: while it is held, or from one press to the next."""
    SELECT_ALL = "select-all"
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
    SPEECH = "speech"
    REPEAT_SPEECH = "repeat-speech"
    LIST_KEYS = "list-keys"
    READ_SCREEN = "read-screen"


class SystemEvent(Enum):
    """Something that the system did, for which a game pauses."""

    FOCUS_LOST = auto()
    PAD_UNPLUGGED = auto()


class Control(NamedTuple):
    """A key or a button, by a name such as `ctrl+z` or `lb`."""

    name: str
    on_pad: bool


class Modifier(Enum):
    """The key that is held with a digit."""

    SHIFT = auto()
    CTRL = auto()
    ALT = auto()
    """Or Ctrl and Shift together, since some desktops keep Alt with a digit for themselves."""


class Digit(NamedTuple):
    """A digit key."""

    value: int
    modifier: Modifier | None = None


class Typed(NamedTuple):
    """A character of text."""

    character: str
    position: str | None = None
    """What the same key types on a US keyboard, where a key typed it."""


class Click(NamedTuple):
    """A mouse button pressed, or a finger's tap, at a point."""

    point: Point
    secondary: bool = False
    adding: bool = False


class Hover(NamedTuple):
    """The pointer moved to a point."""

    point: Point
    dragging: bool = False


class Extend(NamedTuple):
    """A move that adds to the selection."""

    direction: Direction


class Aim(NamedTuple):
    """A stick is held out, this share of a turn clockwise from the top."""

    turn: float
    begins: bool = False
    """Whether it has just left its centre."""


class LetGo(Struct, frozen=True):
    """The stick that was aiming is back at its centre."""


class Pasted(NamedTuple):
    """Text from the clipboard."""

    text: str


class Dropped(NamedTuple):
    """A file dropped on the window."""

    path: str


class Scroll(NamedTuple):
    """A turn of the mouse wheel or a finger's swipe, in rows downwards."""

    rows: int
    by_finger: bool = False
    sideways: bool = False
    """Whether the swipe went across. One to the left counts as downwards."""


Action: TypeAlias = (
    Intent
    | SystemEvent
    | Control
    | Digit
    | Typed
    | Click
    | Hover
    | Scroll
    | Extend
    | Aim
    | LetGo
    | Pasted
    | Dropped
)
