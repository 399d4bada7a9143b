"""What a scene may ask of the engine: another scene, a sound, the time, a notice."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.engine.actions import Device, Intent
from game.engine.audio import Audio, SoundEffect
from game.engine.bindings import Binding, Bindings
from game.engine.clock import AnimationClock
from game.engine.input import Input
from game.engine.scene import Scene
from game.engine.worker import Worker
from game.settings import Preferences, Settings

_NOTICE_SECONDS = 2.0
_READING_SPEED = 20
"""Characters a second."""


class _Scheduled(NamedTuple):
    at: float
    do: Callable[[], object]


class SceneContext:
    """The scene stack, and the engine's services that every scene is handed."""

    def __init__(
        self,
        preferences: Preferences,
        default_bindings: Mapping[Intent, Binding],
        audio: Audio,
        player_input: Input,
    ) -> None:
        self.preferences = preferences
        self.clock = AnimationClock()
        self.worker = Worker()
        self.scenes: list[Scene] = []
        """The stack, from the bottom up. The game ends when it is empty."""
        self.wants_frame = True
        """Set to have the screen drawn once more while the clock is at rest."""
        self._default_bindings = default_bindings
        self._audio = audio
        self._input = player_input
        self._scheduled: list[_Scheduled] = []
        self._notices: deque[str] = deque()
        self._notice_shown_for = 0.0

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def bindings(self) -> Bindings:
        return Bindings(self._default_bindings, self.settings.keys, self.settings.buttons)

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
        self._set_stack([*self.scenes, scene])

    def pop(self) -> None:
        self._set_stack(self.scenes[:-1])

    def replace(self, scene: Scene) -> None:
        self._set_stack([*self.scenes[:-1], scene])

    def return_to_root(self, *scenes: Scene) -> None:
        """Close everything above the first scene, and open these on it."""
        self._set_stack([*self.scenes[:1], *scenes])

    def quit(self) -> None:
        self._set_stack([])

    def play_sound(self, sound: SoundEffect, after: float = 0.0) -> None:
        """Play the sound, and shake the pad if the sound has a rumble."""
        if after > 0:
            self.schedule(after, lambda: self.play_sound(sound))
            return
        self._audio.play(sound, self.settings)
        if sound.rumble and self.settings.rumble:
            self._input.rumble(*sound.rumble)

    def schedule(self, seconds: float, do: Callable[[], object]) -> None:
        """Do something later, unless the screen has been left by then."""
        self._scheduled.append(_Scheduled(self.clock.now + seconds, do))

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
        due = [task for task in self._scheduled if task.at <= self.clock.now]
        self._scheduled = [task for task in self._scheduled if task.at > self.clock.now]
        for task in due:
            task.do()
        if self.scenes and self.worker.deliver():
            self.wants_frame = True
            self.clock.wake()
        if self.notice:
            self._notice_shown_for += seconds
            if self._notice_shown_for > _NOTICE_SECONDS + len(self.notice) / _READING_SPEED:
                self.dismiss_notice()
        self._audio.update(self.settings, self.clock.resting)

    def _set_stack(self, scenes: list[Scene]) -> None:
        screen = self.visible[:1]
        if self.top:
            self.top.on_leave()
        self.scenes = scenes
        self.wants_frame = True
        self._input.stop_repeating()
        if self.visible[:1] != screen:
            self._scheduled.clear()
        if self.top:
            self.top.on_top()
