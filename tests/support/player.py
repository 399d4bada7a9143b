"""Someone at the game: they send it real events, and read what is on its screen."""

import string

import pygame
from pygame import Rect

from game.launch import Launch
from game.logic.sudoku.layout import CLASSIC
from game.services.context import local_now
from scenes.app import App
from scenes.start import Startup
from scenes.widgets.sudoku.areas import sudoku_areas
from tests.support.virtual_pad import VirtualPad

FRAME = 1 / 60

_SCANCODES = {
    **{letter: pygame.KSCAN_A + index for index, letter in enumerate(string.ascii_lowercase)},
    **{digit: pygame.KSCAN_1 + index for index, digit in enumerate("1234567890")},
    "[": pygame.KSCAN_LEFTBRACKET,
    ";": pygame.KSCAN_SEMICOLON,
    " ": pygame.KSCAN_SPACE,
}
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}


class Player:
    def __init__(self, data_dir, size=(660, 480), **launch):
        self.data_dir = data_dir
        launch = Launch(**{"data_dir": data_dir, "seed": 1, "language": "en", **launch})
        self.now = None
        """Set to stop the player's clock at this time."""
        self.app = App(Startup(launch), now=lambda: self.now or local_now())
        self.context = self.app.context
        self.heard = []
        self._pads = []
        self._closed = False
        audio = self.app.manager.audio
        audio.start = lambda: None
        audio.play = lambda sound, _settings: self.heard.append(sound)
        self.app.manager.window.resize(size)
        self.app.manager.start()
        self.wait()
        self.app.manager.skip_fade()

    def close(self):
        if not self._closed:
            self._closed = True
            for pad in self._pads:
                pad.unplug()
            self.app.close()

    def wait(self, seconds=FRAME):
        """Let this much time pass, in frames of at most a second."""
        while seconds > 0:
            self.app.manager.frame(min(seconds, 1))
            while self.context.worker.wait() and self.context.scenes:
                self.app.manager.frame(0)
            seconds -= 1

    def send(self, kind, **attributes):
        pygame.event.post(pygame.event.Event(kind, attributes))

    def strike(self, key, scancode, text="", mod=0):
        """One press of a physical key, as SDL reports it. No frame passes."""
        self.send(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
        if text:
            self.send(pygame.TEXTINPUT, text=text)
        self.send(pygame.KEYUP, key=key, scancode=scancode, mod=mod)

    def press(self, *chords):
        """Keys of a US keyboard, as in "return" or "ctrl+z"."""
        for chord in chords:
            *held, name = chord.split("+")
            scancode = _SCANCODES.get(name) or getattr(
                pygame, "KSCAN_" + name.upper().replace(" ", "")
            )
            text = " " if name == "space" else name if len(name) == 1 else ""
            self.strike(pygame.key.key_code(name), scancode, text, sum(map(_MODIFIERS.get, held)))
            self.wait()

    def type(self, text):
        for character in text:
            self.strike(ord(character.lower()[0]), _SCANCODES.get(character.lower(), 0), character)
        self.wait()

    def click(self, target, button=pygame.BUTTON_LEFT):
        """On a point, or on the topmost writing that says this."""
        point = self.find(target).center if isinstance(target, str) else target
        self.send(pygame.MOUSEMOTION, pos=point, buttons=(0, 0, 0))
        self.send(pygame.MOUSEBUTTONDOWN, pos=point, button=button)
        self.send(pygame.MOUSEBUTTONUP, pos=point, button=button)
        self.wait()

    def plug_pad(self, **description):
        self._pads.append(VirtualPad(self.wait, **description))
        return self._pads[-1]

    def choose(self, label, down=None, confirm=None):
        """Walk down the open menu to a row and choose it, by keyboard unless told otherwise."""
        for _ in range(40):
            if self.focused(label):
                return (confirm or (lambda: self.press("return")))()
            (down or (lambda: self.press("down")))()
        raise AssertionError(f"no row {label!r} among {self.texts}")

    def choose_by_pad(self, pad, label):
        self.choose(label, lambda: pad.press("down"), lambda: pad.press("a"))

    def focused(self, label):
        """Whether this is written on the colour that marks the focus."""
        accent, items = pygame.Color(self.canvas.theme.accent), self.canvas.items
        for run in (each for each in self.canvas.text_runs if each.text == label):
            x, y = Rect(run.item[1]).center
            below = reversed(items[: items.index(run.item)])
            picture, area, _ = next(item for item in below if Rect(item[1]).collidepoint(x, y))
            if picture.get_at((x - area[0], y - area[1])) == accent:
                return True
        return False

    @property
    def canvas(self):
        return self.app.manager.canvas

    @property
    def scene(self):
        """The full screen that is open, under any dialog."""
        return self.context.visible[0]

    @property
    def top(self):
        return type(self.context.top).__name__

    @property
    def texts(self):
        return [run.text for run in self.canvas.text_runs]

    def sees(self, words):
        return words in " ".join(self.texts)

    def find(self, text):
        """A writing on the screen itself is preferred to a prompt that says the same."""
        places = [Rect(w.item[1]) for w in self.canvas.text_runs if w.text == text]
        assert places, f"{text!r} is not among {self.texts}"
        return max(reversed(places), key=lambda place: place.centery < self.canvas.view.bar.top)

    def cell(self, cell):
        return sudoku_areas(self.canvas.view, CLASSIC).board.cell(cell)

    def written_in(self, cell):
        """What a Sudoku cell shows."""
        area = self.cell(cell)
        return [w for w in self.canvas.text_runs if area.collidepoint(Rect(w.item[1]).center)]

    def colour_at(self, point):
        self.app.manager.skip_fade()
        return "#{:02x}{:02x}{:02x}".format(*self.app.manager.window.surface.get_at(point))
