"""What the scene manager expects of a screen."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from game.engine.actions import MENU_MODE, Action, InputMode, Intent
from game.engine.canvas import Canvas


class Prompt(NamedTuple):
    """What a command does just now, for the bar at the bottom."""

    command: Intent
    label: str


class Scene(ABC):
    overlay = False
    """Whether the scene below stays in view behind this one."""
    takes_paste = False

    @property
    def mode(self) -> InputMode:
        return MENU_MODE

    @abstractmethod
    def handle(self, action: Action) -> None:
        """Act on what the player did. Only the top scene is asked."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Describe the screen as it is now. Unless it is an overlay, it covers every pixel."""

    @abstractmethod
    def prompts(self) -> list[Prompt]:
        """The most needed first: the bar drops what it has no room for."""

    def update(self, seconds: float) -> None:  # noqa: B027
        """Time has passed with this scene on top."""

    def on_top(self) -> None:  # noqa: B027
        """The scene has just been opened, or uncovered."""

    def on_leave(self) -> None:  # noqa: B027
        """The scene has just been covered or closed, or the game is ending."""
