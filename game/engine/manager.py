"""The scene manager: the loop that feeds input to the top scene and shows the stack."""

import time
from typing import Protocol

import pygame
from pygame.event import Event

from game.engine import clipboard, memory, svg
from game.engine.actions import Action, Click, Command, Dropped, Hover, Pasted, Point, Signal
from game.engine.audio import Audio
from game.engine.canvas import Canvas, Hotspot
from game.engine.compositor import Compositor
from game.engine.fonts import Fonts
from game.engine.input import Input
from game.engine.pads import Pads
from game.engine.pictures import Pictures
from game.engine.scene import Scene
from game.engine.stage import Stage
from game.engine.theme import THEMES
from game.engine.view import View
from game.engine.window import SMALLEST, Window
from game.storage.assets import ASSETS
from game.storage.settings import Preferences, ThemeName

FRAME_SECONDS = 1 / 60
_GLANCE_SECONDS = 1 / 10
# A longer gap between frames is a suspended machine, and no time that anyone played.
SUSPENDED_SECONDS = 3.0


class Host(Protocol):
    """What belongs to the whole game, and to no one scene."""

    def each_frame(self) -> None: ...

    def draw_over(self, canvas: Canvas) -> None:
        """What lies over every scene."""

    def receive(self, brought: Pasted | Dropped) -> None:
        """What is pasted or dropped, unless the scene wants it."""


class SceneManager:
    def __init__(self, window: Window, preferences: Preferences, host: Host) -> None:
        memory.return_large_blocks()
        self.window = window
        self.audio = Audio()
        self._pads = Pads()
        self._input = Input(self._pads)
        self.stage = Stage(preferences, self.audio, self._input)
        self._host = host
        self._fonts = Fonts()
        self._compositor = Compositor()
        self._pictures = Pictures(self._compositor.pictures_shown)
        self._screen: Scene | None = None
        self._exposed = False
        self.canvas = Canvas(View.of((0, 0)), THEMES[ThemeName.DARK], self._fonts, self._pictures)

    def start(self) -> None:
        """Show the first frame, and only then wake the devices that are slow to answer."""
        self.draw(0.0)
        self.window.show_icon(svg.load(ASSETS / "art" / "icon.svg", (128, 128)))
        self._pads.start()
        self.audio.start()
        memory.calm_the_collector()

    def close(self) -> None:
        # A picture may be being traced, which needs pygame to the end.
        self.stage.thinker.wait(at_most=2)
        memory.thaw()
        self._pads.stop()
        self.window.close()
        pygame.quit()

    def run(self) -> None:
        before = time.monotonic()
        while self.stage.scenes:
            now = time.monotonic()
            self.frame(now - before)
            before = now
            if self.stage.clock.resting:
                _doze()
            else:
                time.sleep(max(0.0, now + FRAME_SECONDS - time.monotonic()))

    def frame(self, seconds: float) -> None:
        if seconds > SUSPENDED_SECONDS:
            seconds = 0.0
            self.dispatch(Signal.FOCUS_LOST)
        was_resting = self.stage.clock.resting
        self.stage.advance(seconds)
        if self.stage.top:
            self.stage.top.update(seconds)
        for event in pygame.event.get():
            self._take(event)
        for action in self._input.elapse(seconds):
            self.dispatch(action)
        self._host.each_frame()
        self.window.set_fullscreen(self.stage.settings.fullscreen)
        if self.stage.scenes and (self.stage.wants_frame or not was_resting):
            self.draw(seconds)

    def dispatch(self, action: Action) -> None:
        stage, scene = self.stage, self.stage.top
        if scene is None:
            return
        stage.clock.stir()
        match action:
            case Command.FULLSCREEN:
                stage.preferences.change(fullscreen=not stage.settings.fullscreen)
            case Command.MUTE:
                stage.preferences.change(muted=not stage.settings.muted)
            case Command.PASTE:
                self.dispatch(Pasted(clipboard.paste()))
            case Pasted() if scene.takes_paste:
                scene.handle(action)
            case Pasted() | Dropped():
                self._host.receive(action)
            case Click(point, secondary):
                point = self.window.to_pixels(point)
                if not secondary and (hotspot := self._hotspot_at(point)):
                    hotspot.click()
                else:
                    scene.handle(action._replace(point=point))
            case Hover(point):
                point = self.window.to_pixels(point)
                if (hotspot := self._hotspot_at(point)) and hotspot.hover:
                    hotspot.hover()
                scene.handle(action._replace(point=point))
                return
            case _:
                scene.handle(action)
        stage.wants_frame = True

    def draw(self, seconds: float) -> None:
        # A fade costs a whole screen's blend, so what fades in moves only when it is played.
        if self.stage.wants_frame or not self._compositor.fading or seconds > 2 * FRAME_SECONDS:
            self._compose()
        canvas, surface = self.canvas, self.window.surface
        changed = self._compositor.paint(surface, canvas.items, canvas.camera, seconds)
        if changed or self._exposed:
            self._exposed = False
            self.window.present()

    def skip_fade(self) -> None:
        self._compositor.start_over()
        self.draw(0.0)

    def _take(self, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.stage.quit()
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._compositor.start_over()
            self.stage.wants_frame = True
        elif event.type == pygame.WINDOWEXPOSED:
            self._exposed = self.stage.wants_frame = True
        elif self.stage.top:
            for action in self._input.translate(event, self.stage.top.mode, self.stage.bindings):
                self.dispatch(action)

    def _hotspot_at(self, point: Point) -> Hotspot | None:
        # An earlier event of this same frame may have changed what lies under the pointer.
        if self.stage.wants_frame:
            self._compose()
        return next((h for h in reversed(self.canvas.hotspots) if h.area.collidepoint(point)), None)

    def _compose(self) -> None:
        settings = self.stage.settings
        # A tiling desktop may ignore the window's least size. It then shows a part of the screen.
        width, height = map(max, self.window.surface.size, SMALLEST)
        view = View.of((width, height), settings.large_text)
        theme = THEMES[ThemeName(settings.theme)]
        if view.rect != self.canvas.view.rect:
            self._pictures.start_over(view.width, view.height)
            self._compositor.start_over()
        screen = self.stage.visible[0]
        if screen is not self._screen:
            self._compositor.change_screen(fade=not settings.reduced_motion)
        if (screen, view, theme) != (self._screen, self.canvas.view, self.canvas.theme):
            self._screen, self.canvas = screen, Canvas(view, theme, self._fonts, self._pictures)
        self.stage.wants_frame = False
        self.canvas.wipe()
        for scene in self.stage.visible:
            self.canvas.hotspots.clear()
            scene.draw(self.canvas)
        self._host.draw_over(self.canvas)


def _doze() -> None:
    """At rest, every other frame is a mere glance at the events. pygame's own wait polls busily."""
    time.sleep(_GLANCE_SECONDS)
    if not pygame.event.peek():
        time.sleep(_GLANCE_SECONDS)
