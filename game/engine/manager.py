"""The scene manager: the loop that feeds input to the top scene and shows the stack."""

import time
from collections.abc import Iterator, Mapping
from math import dist
from string import ascii_letters, digits
from typing import Protocol

import pygame
from pygame.event import Event

from game.assets import ASSETS
from game.engine import clipboard, svg, tuning
from game.engine.actions import (
    Action,
    Click,
    Command,
    Dropped,
    Hover,
    Intent,
    Pasted,
    Point,
    SystemEvent,
)
from game.engine.audio import Audio
from game.engine.bindings import Binding
from game.engine.canvas import Canvas, Hotspot
from game.engine.compositor import Compositor
from game.engine.context import SceneContext
from game.engine.disk_cache import DiskCache
from game.engine.fonts import STYLES, Fonts
from game.engine.input import Input
from game.engine.looks import theme_in_force
from game.engine.pads import Pads
from game.engine.scene import Scene
from game.engine.surface_cache import SurfaceCache
from game.engine.theme import THEMES
from game.engine.touch import FINGER_EVENTS, LEAST_TARGET, Fingers
from game.engine.view import View
from game.engine.window import SMALLEST, Window
from game.language import _
from game.settings import Preferences, ThemeName

FRAME_SECONDS = 1 / 60
_RESTING_POLL_SECONDS = 1 / 10
# Two frames a second keep a timer's seconds ticking evenly.
_POLLS_PER_RESTING_FRAME = 5
# Long enough after the first frame not to slow it, and before anyone has chosen from a menu.
PREPARE_AFTER_SECONDS = 0.3
# Pictures go to disk only for a size that the window keeps, not for each that it is dragged by.
_STEADY_SIZE_SECONDS = 2.0
# A longer gap between frames is a suspended machine, and no time that anyone played.
SUSPENDED_SECONDS = 3.0
_DOUBLE_CLICK_SECONDS = 0.5
_DOUBLE_CLICK_POINTS = 12


class AppHooks(Protocol):
    """What the loop calls on behalf of the whole game, whichever scene is open."""

    def each_frame(self) -> None: ...

    def close_requested(self) -> None:
        """Answer a click on the window's cross."""

    def draw_over(self, canvas: Canvas) -> None:
        """Draw what lies over every scene."""

    def list_keys(self) -> str:
        """What each key or button does just now, to be spoken."""

    def receive(self, brought: Pasted | Dropped) -> None:
        """Take a dropped file, or pasted text that the scene does not want."""


class SceneManager:
    """Runs the game loop: reads events, hands actions to the top scene, and draws."""

    def __init__(
        self,
        window: Window,
        preferences: Preferences,
        default_bindings: Mapping[Intent, Binding],
        hooks: AppHooks,
        disk: DiskCache,
    ) -> None:
        tuning.tune_for_drawing()
        self.window = window
        self.audio = Audio()
        self._pads = Pads()
        self.input = Input(self._pads)
        self._fingers = Fingers()
        self._touched: Scene | None = None
        self._opening_click: tuple[float, Point] | None = None
        """When and where the last click was made, if it changed the top scene."""
        self.context = SceneContext(preferences, default_bindings, self.audio, self.input)
        self._hooks = hooks
        self._fonts = Fonts()
        self._compositor = Compositor()
        self._surfaces = SurfaceCache(self._compositor.pictures_shown)
        self._disk = disk
        self._resized_at = 0.0
        self._preparing = self._prepare_for_other_screens()
        self._screen: Scene | None = None
        self._exposed = False
        self._was_speaking = False
        self.canvas = Canvas(
            View.of((0, 0)), THEMES[ThemeName.DARK], self._fonts, self._surfaces, self._disk
        )

    def start(self) -> None:
        """Show the first frame, and only then start the devices that are slow to answer."""
        self.draw(0.0)
        self.window.show_icon(svg.load(ASSETS / "art" / "icon.svg", (128, 128)))
        self._pads.start()
        self.audio.start()
        tuning.tune_for_play()

    def close(self) -> None:
        self.context.speech.voice.close(wait=1)
        self.context.worker.cancel_searches()
        # A picture may be being traced, which needs pygame to the end.
        self.context.worker.wait(at_most=2)
        self._disk.finish()
        self.audio.close()
        tuning.tune_for_exit()
        self._pads.stop()
        self.window.close()
        pygame.quit()

    def run(self) -> None:
        """Run frames, at most 60 a second, until the last scene is closed."""
        before = time.monotonic()
        while self.context.scenes:
            now = time.monotonic()
            with self.context.worker.background_paused():
                self.frame(now - before)
            # A frame that took this long by itself is not timed either, but the player is there.
            before = now if time.monotonic() - now < SUSPENDED_SECONDS else time.monotonic()
            if self.context.clock.resting:
                _sleep_at_rest()
            else:
                time.sleep(max(0.0, now + FRAME_SECONDS - time.monotonic()))

    def frame(self, seconds: float) -> None:
        """One turn of the loop: let time pass, handle the input, draw, and speak."""
        if seconds > SUSPENDED_SECONDS:
            seconds = 0.0
            self.dispatch(SystemEvent.FOCUS_LOST)
        was_resting = self.context.clock.resting
        self.context.advance(seconds)
        if self.context.top:
            self.context.top.update(seconds)
        if self.context.top:
            self.input.prepare(self.context.top.mode)
        for event in pygame.event.get():
            self._handle_event(event)
        if self.context.top:
            for action in self.input.aims(seconds, self.context.top.mode, self.context.bindings):
                self.dispatch(action)
        for action in self.input.elapse(seconds):
            self.dispatch(action)
        self._hooks.each_frame()
        self.window.set_fullscreen(self.context.settings.fullscreen)
        if self.context.scenes and (self.context.wants_frame or not was_resting):
            self.draw(seconds)
        self._speak()
        if self.context.clock.now > self._resized_at + _STEADY_SIZE_SECONDS:
            self._disk.write_soon()
        if self.context.clock.now > PREPARE_AFTER_SECONDS:
            next(self._preparing, None)

    def dispatch(self, action: Action) -> None:
        """Give an action to the top scene or a hotspot, unless it works on every screen."""
        context, scene = self.context, self.context.top
        if scene is None:
            return
        context.clock.wake()
        if context.settings.speech:
            context.speech.note_action()
        match action:
            case Command.SPEECH:
                context.preferences.change(speech=not context.settings.speech)
            case Command.REPEAT_SPEECH if context.settings.speech:
                context.speech.repeat()
            case Command.READ_SCREEN if context.settings.speech:
                context.speech.read_screen()
            case Command.LIST_KEYS if context.settings.speech:
                context.say(self._hooks.list_keys())
            case Command.FULLSCREEN:
                context.preferences.change(fullscreen=not context.settings.fullscreen)
            case Command.MUTE:
                context.preferences.change(muted=not context.settings.muted)
            case Command.PASTE:
                self.dispatch(Pasted(clipboard.paste()))
            case Pasted() if scene.takes_paste:
                scene.handle(action)
            case Pasted() | Dropped():
                self._hooks.receive(action)
            case Click():
                self._click(scene, action)
            case Hover(point):
                if (hotspot := self._hotspot_at(point)) and hotspot.hover:
                    hotspot.hover()
                scene.handle(action)
                return
            case _:
                scene.handle(action)
        context.wants_frame = True

    def draw(self, seconds: float) -> None:
        """Have the scenes describe the screen, and repaint what differs."""
        # A fade costs a whole screen's blend, so what fades in moves only when it is played.
        if self.context.wants_frame or not self._compositor.fading or seconds > 2 * FRAME_SECONDS:
            self._compose()
        canvas, surface = self.canvas, self.window.surface
        changed = self._compositor.paint(surface, canvas.items, canvas.camera, seconds)
        if changed or self._exposed:
            self._exposed = False
            self.window.present()

    def skip_fade(self) -> None:
        self._compositor.invalidate()
        self.draw(0.0)

    def _speak(self) -> None:
        context, speech = self.context, self.context.speech
        if not context.settings.speech:
            if self._was_speaking:
                speech.stop(_("Speech is off."))
            speech.voice.take_failure()
        elif speech.voice.take_failure():
            speech.stop()
            context.preferences.change_for_this_run(speech=False)
            context.notify(_("I found no screen reader or voice to speak through."))
        else:
            speech.end_frame()
        self._was_speaking = context.settings.speech

    def _prepare_for_other_screens(self) -> Iterator[None]:
        """Do ahead, a step a frame, what the first change of screen would otherwise wait for."""
        self._compositor.spare_for(self.window.surface)
        for style in STYLES:
            yield
            # A font is slow the first time that it meets each letter. SDL's fonts are not
            # thread-safe, so this cannot be left to a thread.
            self._fonts.open(self.canvas.font(style)).render(ascii_letters + digits, True, "white")

    def _handle_event(self, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._hooks.close_requested()
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._compositor.invalidate()
            self.context.wants_frame = True
        elif event.type == pygame.WINDOWEXPOSED:
            self._exposed = self.context.wants_frame = True
        elif self.context.top:
            if event.type in FINGER_EVENTS:
                self._touch(event)
            self._translate(event)

    def _translate(self, event: Event) -> None:
        if self.context.top:
            modifier = self.input.modifier
            for action in self.input.translate(event, self.context.top.mode, self.context.bindings):
                if isinstance(action, Click | Hover):
                    self.dispatch(action._replace(point=self.window.to_pixels(action.point)))
                else:
                    self.dispatch(action)
            # The screen is laid out for a finger only after its first tap has found its target.
            least = round(LEAST_TARGET * self.window.scale) if self.input.by_touch else 0
            if self.input.modifier is not modifier or least != self.context.least_target:
                self.context.least_target, self.context.wants_frame = least, True

    def _touch(self, event: Event) -> None:
        if self._touched is not self.context.top:
            self._touched = self.context.top
            self._fingers.forget()
        if self.context.wants_frame:
            self._compose()
        width, height = self.window.surface.size
        at = (min(round(event.x * width), width - 1), min(round(event.y * height), height - 1))
        for action in self._fingers.translate(event, self.canvas, at, self.window.scale):
            self.dispatch(action)

    def _click(self, scene: Scene, click: Click) -> None:
        """The second half of a double click is dropped if the first opened or closed something.

        It would land on whatever has come under the pointer, such as a dialog's Delete.
        """
        now = self.context.clock.now
        if self._opening_click:
            then, place = self._opening_click
            is_near = dist(place, click.point) <= _DOUBLE_CLICK_POINTS * self.window.scale
            if is_near and now - then < _DOUBLE_CLICK_SECONDS:
                return
        if not click.secondary and (hotspot := self._hotspot_at(click.point)):
            hotspot.click()
        else:
            scene.handle(click)
        self._opening_click = None if self.context.top is scene else (now, click.point)

    def _hotspot_at(self, point: Point) -> Hotspot | None:
        # An earlier event of this same frame may have changed what lies under the pointer.
        if self.context.wants_frame:
            self._compose()
        return next((h for h in reversed(self.canvas.hotspots) if h.area.collidepoint(point)), None)

    def _compose(self) -> None:
        """Have the visible scenes draw on the canvas, from the bottom up. No pixel is shown yet."""
        settings = self.context.settings
        # A tiling desktop may ignore the window's least size. It then shows a part of the screen.
        width, height = map(max, self.window.surface.size, SMALLEST)
        view = View.of((width, height), settings.large_text)
        theme = theme_in_force(settings)
        if view.rect != self.canvas.view.rect:
            self._surfaces.reset(view.width, view.height)
            self._compositor.invalidate()
            self._resized_at = self.context.clock.now
        screen = self.context.visible[0]
        if screen is not self._screen:
            self._compositor.change_screen(fade=bool(self._screen) and not settings.reduced_motion)
            # Done before the new screen's pictures arrive, so that the peak of memory is lower.
            self._surfaces.make_room(view.width * view.height)
        look = (self._screen, self.canvas.view, self.canvas.theme, self.canvas.speaks)
        if (screen, view, theme, settings.speech) != look:
            self.canvas.release()
            self._screen = screen
            self.canvas = Canvas(
                view, theme, self._fonts, self._surfaces, self._disk, speaks=settings.speech
            )
        after_event, self.context.wants_frame = self.context.wants_frame, False
        self.canvas.begin_frame()
        for scene in self.context.visible:
            self.canvas.hotspots.clear()
            self.canvas.drag_areas.clear()
            self.canvas.phrases.clear()
            scene.draw(self.canvas)
        self._hooks.draw_over(self.canvas)
        if settings.speech:
            top = self.context.scenes[-1]
            self.context.speech.describe(top, self.canvas.phrases, after_event=after_event)


def _sleep_at_rest() -> None:
    """Sleep until an event comes or a frame is due. `pygame.event.wait` polls far more often."""
    for _poll in range(_POLLS_PER_RESTING_FRAME):
        time.sleep(_RESTING_POLL_SECONDS)
        if pygame.event.peek():
            return
