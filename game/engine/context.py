"""What a scene may ask of the engine: another scene, a sound, the time, a notice."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.engine.actions import Device, Intent, Modifier
from game.engine.audio import Audio, SoundEffect
from game.engine.bindings import Binding, Bindings
from game.engine.clock import AnimationClock
from game.engine.input import Input
from game.engine.music import Piece
from game.engine.scene import Scene
from game.engine.speech import Speech
from game.engine.worker import Job, Worker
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
        self.speech = Speech()
        self.scenes: list[Scene] = []
        """The stack, from the bottom up. The game ends when it is empty."""
        self.wants_frame = True
        """Set to have the screen drawn once more while the clock is at rest."""
        self.least_target = 0
        """While the player uses a finger, the pixels that it needs each way. Otherwise 0."""
        self._default_bindings = default_bindings
        self._audio = audio
        self._input = player_input
        self._scheduled: list[_Scheduled] = []
        self._jobs: dict[Job, Scene] = {}
        self._notices: deque[str] = deque()
        self._notice_shown_for = 0.0
        self._refusal: str | None = None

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
    def modifier(self) -> Modifier | None:
        """The Shift, Ctrl or Alt that is held, if any."""
        return self._input.modifier

    @property
    def top(self) -> Scene | None:
        return self.scenes[-1] if self.scenes else None

    @property
    def visible(self) -> list[Scene]:
        """The topmost full screen, and the overlays on it."""
        full = [index for index, scene in enumerate(self.scenes) if not scene.overlay]
        return self.scenes[full[-1] if full else 0 :]

    @property
    def music(self) -> Piece | None:
        """The piece of the topmost scene that asks for one."""
        return next((piece for scene in reversed(self.scenes) if (piece := scene.music)), None)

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

    def say(self, text: str) -> None:
        """If speech is on, say something that the screen does not show as words."""
        if self.settings.speech:
            self.speech.announce(text)

    def schedule(self, seconds: float, do: Callable[[], object]) -> None:
        """Do something later, unless the screen has been left by then."""
        self._scheduled.append(_Scheduled(self.clock.now + seconds, do))

    def cancel_with(self, scene: Scene, job: Job) -> None:
        """Have the job cancelled when this scene is closed. Being covered does not count."""
        self._jobs[job] = scene

    def notify(self, message: str) -> None:
        """Show a message over whatever scene is open, for long enough to read it."""
        if message not in self._notices:
            self._notices.append(message)
            self.wants_frame = True

    def refuse(self, message: str) -> None:
        """Say why an attempt failed, ahead of any other notice, until it is read or withdrawn."""
        self.withdraw_refusal()
        self._refusal = message
        self._notices.appendleft(message)
        self._notice_shown_for = 0.0
        self.wants_frame = True

    def withdraw_refusal(self) -> None:
        """Take a refusal away, before it seems to speak of the next attempt or the next screen."""
        if self._refusal and self.notice == self._refusal:
            self.dismiss_notice()

    def dismiss_notice(self) -> None:
        if self._notices:
            self._notices.popleft()
        self._notice_shown_for = 0.0
        self.wants_frame = True

    def advance(self, seconds: float) -> None:
        """Let time pass: run what is due, hand over finished jobs, and keep the sound going."""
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
        self._audio.play_music(self.music, self.settings, seconds)

    def _set_stack(self, scenes: list[Scene]) -> None:
        screen = self.visible[:1]
        if self.top:
            self.top.on_leave()
        self.scenes = scenes
        for job in [job for job, owner in self._jobs.items() if owner not in scenes]:
            job.cancel()
            del self._jobs[job]
        self.wants_frame = True
        self._input.stop_repeating()
        if self.visible[:1] != screen:
            self._scheduled.clear()
            self.withdraw_refusal()
        if self.top:
            self.top.on_top()
