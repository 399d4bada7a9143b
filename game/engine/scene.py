"""What the scene manager expects of a screen."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from game.engine.actions import MENU_MODE, Action, InputMode, Intent
from game.engine.canvas import Canvas
from game.engine.music import Piece


class Prompt(NamedTuple):
    """What a command does just now, for the bar at the bottom."""

    command: Intent
    label: str


class Scene(ABC):
    """A screen or an overlay: it handles actions and draws itself."""

    overlay = False
    """Whether the scene below stays in view behind this one."""
    takes_paste = False

    @property
    def mode(self) -> InputMode:
        return MENU_MODE

    @property
    def music(self) -> Piece | None:
        """The piece to play here. With None, that of the scene below goes on."""
        return None

    @abstractmethod
    def handle(self, action: Action) -> None:
        """Act on what the player did. Only the top scene is asked."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Describe the screen as it is now. Unless it is an overlay, it covers every pixel."""

    @abstractmethod
    def prompts(self) -> list[Prompt]:
        """The prompts for the bar, the most needed first: it drops what it has no room for."""

    def more_keys(self) -> list[Prompt]:
        """The commands that the bar leaves out, for the spoken list of keys."""
        return []

    def update(self, seconds: float) -> None:  # noqa: B027
        """Called each frame while this scene is on top."""

    def on_top(self) -> None:  # noqa: B027
        """Called when the scene has been opened or uncovered."""

    def on_leave(self) -> None:  # noqa: B027
        """Called when the scene is covered or closed, or the game ends."""
