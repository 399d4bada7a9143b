"""Someone at the game: they send it real events, and read what is on its screen."""

import json
import string
from contextlib import contextmanager
from functools import partial

import pygame
from pygame import Rect

from game.launch import Launch
from game.services.context import local_now
from scenes.app import App, Startup
from tests.support.virtual_pad import VirtualPad

FRAME = 1 / 60

_SCANCODES = {
    **{letter: pygame.KSCAN_A + index for index, letter in enumerate(string.ascii_lowercase)},
    **{digit: pygame.KSCAN_1 + index for index, digit in enumerate("1234567890")},
    "[": pygame.KSCAN_LEFTBRACKET,
    ";": pygame.KSCAN_SEMICOLON,
    ",": pygame.KSCAN_COMMA,
    ".": pygame.KSCAN_PERIOD,
    " ": pygame.KSCAN_SPACE,
}
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}


class Player:
    """A running game, with the means to play it and to read its screen, sounds and files."""

    def __init__(self, data_dir, size=(660, 480), welcome=False, now=None, **launch):
        """Only with `welcome` is a newcomer asked the question of the first start."""
        self.data_dir = data_dir
        launch = Launch(**{"data_dir": data_dir, "seed": 1, "language": "en", **launch})
        self.now = now
        """Set to stop the player's clock at this time."""
        startup = Startup(launch)
        self._writer = startup.writer
        self.app = App(startup, now=lambda: self.now or local_now())
        self.context = self.app.context
        self.heard = []
        self._pads = []
        self._closed = False
        self.utterances = []
        self.context.speech.voice.say = self.utterances.append
        audio = self.app.manager.audio
        audio.start = lambda: None
        audio.play = lambda sound, _settings: self.heard.append(sound)
        self.app.manager.window.resize(size)
        if welcome:
            self.app.welcome_newcomer()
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

    @contextmanager
    def holding(self, modifier):
        """Keep "shift", "ctrl" or "alt" down meanwhile. No frame passes."""
        name = f"L{modifier.upper()}"
        key = {"key": getattr(pygame, f"K_{name}"), "scancode": getattr(pygame, f"KSCAN_{name}")}
        self.send(pygame.KEYDOWN, **key, mod=_MODIFIERS[modifier])
        yield
        self.send(pygame.KEYUP, **key, mod=0)

    def press(self, *chords):
        """Keys of a US keyboard, as in "return" or "ctrl+z", with a frame after each."""
        for chord in chords:
            self.press_in_one_frame(chord)

    def press_in_one_frame(self, *chords):
        for chord in chords:
            *held, name = chord.split("+")
            scancode = _SCANCODES.get(name) or getattr(
                pygame, "KSCAN_" + name.upper().replace(" ", "")
            )
            text = " " if name == "space" else name if len(name) == 1 else ""
            self.strike(pygame.key.key_code(name), scancode, text, sum(map(_MODIFIERS.get, held)))
            if held:
                self.send(pygame.KEYUP, key=pygame.K_LCTRL, scancode=pygame.KSCAN_LCTRL, mod=0)
        self.wait()

    def type(self, text):
        for character in text:
            self.strike(ord(character.lower()[0]), _SCANCODES.get(character.lower(), 0), character)
        self.wait()

    def click(self, target, button=pygame.BUTTON_LEFT):
        """On a point, or on the topmost text that says this."""
        point = self.find(target).center if isinstance(target, str) else target
        self.send(pygame.MOUSEMOTION, pos=point, buttons=(0, 0, 0))
        self.send(pygame.MOUSEBUTTONDOWN, pos=point, button=button)
        self.send(pygame.MOUSEBUTTONUP, pos=point, button=button)
        self.wait()

    def go(self, route):
        """Take a short cut to a screen."""
        self.app.go(route)
        self.wait()

    def plug_pad(self, **description):
        self._pads.append(VirtualPad(self.wait, **description))
        return self._pads[-1]

    def choose(self, label, down=None, confirm=None):
        """Walk down the open menu to a row and choose it, by keyboard unless told otherwise."""
        if self.top in ("LairScene", "LoadScene") and not down:
            down = partial(self.press, "tab")  # Its cards stand side by side.
        for _ in range(100):
            if self.focused(label):
                return (confirm or (lambda: self.press("return")))()
            (down or (lambda: self.press("down")))()
        raise AssertionError(f"no row {label!r} among {self.texts}")

    def choose_each(self, *labels):
        for label in labels:
            self.choose(label)

    def choose_by_pad(self, pad, label):
        onward = {"LairScene": "rb", "LoadScene": "right"}.get(self.top, "down")
        self.choose(label, lambda: pad.press(onward), lambda: pad.press("a"))

    # The screen

    @property
    def canvas(self):
        return self.app.manager.canvas

    @property
    def top(self):
        """The name of the screen or dialog that is in front. None once the game has ended."""
        return self.context.top and type(self.context.top).__name__

    @property
    def texts(self):
        return [run.text for run in self.canvas.text_runs]

    def sees(self, words):
        return words in " ".join(self.texts)

    def said(self):
        """All that has been spoken since this was last asked."""
        text = " ".join(utterance.text for utterance in self.utterances)
        self.utterances.clear()
        return text

    def figure(self, caption):
        """The figure that stands over a caption."""
        return self.texts[self.texts.index(caption) - 1]

    def find(self, text):
        """Where a text is. One on the screen itself is preferred to a prompt that says the same."""
        places = [Rect(run.item[1]) for run in self.canvas.text_runs if run.text == text]
        assert places, f"{text!r} is not among {self.texts}"
        return max(reversed(places), key=lambda place: place.centery < self.canvas.view.bar.top)

    def runs_in(self, area):
        return [run for run in self.canvas.text_runs if area.collidepoint(Rect(run.item[1]).center)]

    def behind(self, run):
        """The picture that a run of text is written on, and that picture's place."""
        items, middle = self.canvas.items, Rect(run.item[1]).center
        below = reversed(items[: items.index(run.item)])
        return next((pic, Rect(area)) for pic, area, _ in below if Rect(area).collidepoint(middle))

    def is_on_accent(self, run):
        (picture, area), (x, y) = self.behind(run), Rect(run.item[1]).center
        return picture.get_at((x - area.x, y - area.y)) == pygame.Color(self.canvas.theme.accent)

    def focused(self, label):
        """Whether this is written on the colour that marks the focus."""
        return any(self.is_on_accent(run) for run in self.canvas.text_runs if run.text == label)

    def outlines(self, colour):
        """The place and the thickness of each hollow frame of this colour."""
        colour = pygame.Color(colour)
        for picture, area, _opacity in self.canvas.items:
            x, y = picture.get_rect().center
            if x and y and picture.get_at((0, y)) == colour and picture.get_at((x, y)).a == 0:
                yield Rect(area), sum(picture.get_at((left, y)) == colour for left in range(x))

    def screenshot(self):
        """The window's pixels, past any cross-fade."""
        self.app.manager.skip_fade()
        return self.app.manager.window.surface.copy()

    def colour_at(self, point):
        return colour_name(self.screenshot().get_at(point))

    # The files

    def stored(self, name):
        """What a JSON file of the data folder holds, once the writes under way have ended."""
        self._writer.finish()
        return json.loads((self.data_dir / name).read_text(encoding="utf-8"))

    def every_file(self):
        """The bytes of each file in the data folder, once the writes under way have ended."""
        self._writer.finish()
        return {path: path.read_bytes() for path in self.data_dir.rglob("*") if path.is_file()}

    @property
    def autosave_path(self):
        """Of the game that was played last."""
        self._writer.finish()
        paths = self.data_dir.glob("saves/auto-*.json")
        return max(paths, key=lambda path: path.stat().st_mtime_ns)

    @property
    def autosave(self):
        """Its fields, as docs/files.md describes them."""
        return self.stored(self.autosave_path)

    def quit_and_edit_autosave(self, **fields):
        """Prepare the game that Continue will open."""
        self.close()
        self.autosave_path.write_text(json.dumps(self.autosave | fields), encoding="utf-8")

    def score_rows(self):
        """The fields of each score in scores.txt."""
        self._writer.finish()
        lines = (self.data_dir / "scores.txt").read_text(encoding="utf-8").splitlines()
        return [line.split("\t") for line in lines[2:]]


def colour_name(colour):
    """A pixel as a theme spells its colours."""
    return "#{:02x}{:02x}{:02x}".format(*colour)


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def hear(player, *keys):
    """What the last of these keys makes the game say."""
    player.press(*keys[:-1])
    player.said()
    player.press(keys[-1])
    player.wait(0.05)
    return player.said()
