"""What a scene may ask of the engine: another scene, a sound, the time, a word to the player."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from game.engine.actions import Device
from game.engine.audio import Audio, Cue
from game.engine.bindings import Bindings
from game.engine.clock import Clock
from game.engine.input import Input
from game.engine.scene import Scene
from game.engine.thinker import Thinker
from game.storage.settings import Preferences, Settings

_RUMBLES = {Cue.CLASH: (0.45, 0.14), Cue.REFUSAL: (0.25, 0.08), Cue.ROAR: (0.9, 0.9)}
_NOTICE_SECONDS = 2.0
_READING_SPEED = 20
"""Characters a second."""


class _Planned(NamedTuple):
    at: float
    do: Callable[[], object]


class Stage:
    def __init__(self, preferences: Preferences, audio: Audio, player_input: Input) -> None:
        self.preferences = preferences
        self.clock = Clock()
        self.thinker = Thinker()
        self.scenes: list[Scene] = []
        """The stack, from the bottom up. The game ends when it is empty."""
        self.wants_frame = True
        """Set to have the screen drawn once more while the clock is at rest."""
        self._audio = audio
        self._input = player_input
        self._planned: list[_Planned] = []
        self._notices: deque[str] = deque()
        self._notice_shown_for = 0.0

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def bindings(self) -> Bindings:
        return Bindings(self.settings.keys, self.settings.buttons)

    @property
    def device(self) -> Device:
        return self._input.device

    @property
    def top(self) -> Scene | None:
        return self.scenes[-1] if self.scenes else None

    @property
    def visible(self) -> list[Scene]:
        """The topmost full screen, and the overlays on it."""
        full = [index for index, scene in enumerate(self.scenes) if not scene.overlay]
        return self.scenes[full[-1] if full else 0 :]

    @property
    def notice(self) -> str | None:
        return self._notices[0] if self._notices else None

    def push(self, scene: Scene) -> None:
        self._become([*self.scenes, scene])

    def pop(self) -> None:
        self._become(self.scenes[:-1])

    def replace(self, scene: Scene) -> None:
        self._become([*self.scenes[:-1], scene])

    def unwind(self, *scenes: Scene) -> None:
        """Close everything above the first scene, and open these on it."""
        self._become([*self.scenes[:1], *scenes])

    def quit(self) -> None:
        self._become([])

    def play(self, cue: Cue, after: float = 0.0) -> None:
        """Sound the cue, and let the pad be felt where the cue has a rumble."""
        if after > 0:
            self.plan(after, lambda: self.play(cue))
            return
        self._audio.play(cue, self.settings)
        if cue in _RUMBLES and self.settings.rumble:
            self._input.rumble(*_RUMBLES[cue])

    def plan(self, seconds: float, do: Callable[[], object]) -> None:
        """Do something later, unless the screen has been left by then."""
        self._planned.append(_Planned(self.clock.now + seconds, do))

    def notify(self, message: str) -> None:
        """Show a message over whatever scene is open, for long enough to read it."""
        if message not in self._notices:
            self._notices.append(message)
            self.wants_frame = True

    def dismiss_notice(self) -> None:
        if self._notices:
            self._notices.popleft()
        self._notice_shown_for = 0.0
        self.wants_frame = True

    def advance(self, seconds: float) -> None:
        self.clock.reduced_motion = self.settings.reduced_motion
        self.clock.advance(seconds)
        due = [planned for planned in self._planned if planned.at <= self.clock.now]
        self._planned = [planned for planned in self._planned if planned.at > self.clock.now]
        for planned in due:
            planned.do()
        if self.scenes and self.thinker.deliver():
            self.wants_frame = True
            self.clock.stir()
        if self.notice:
            self._notice_shown_for += seconds
            if self._notice_shown_for > _NOTICE_SECONDS + len(self.notice) / _READING_SPEED:
                self.dismiss_notice()
        self._audio.keep_ambience(self.settings, self.clock.resting)

    def _become(self, scenes: list[Scene]) -> None:
        screen = self.visible[:1]
        if self.top:
            self.top.on_leave()
        self.scenes = scenes
        self.wants_frame = True
        self._input.stop_repeating()
        if self.visible[:1] != screen:
            self._planned.clear()
        if self.top:
            self.top.on_top()
