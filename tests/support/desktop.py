"""The game as a process of its own, on a virtual X desktop, seen only from outside.

Keys and clicks go through the X server, and the player's files tell what came of them.
"""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from game.engine.view import View
from game.logic.languages import LANGUAGES
from game.logic.sudoku.grid import EMPTY, symbol
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.solver import solve
from game.storage.folder import FORMAT_VERSION
from game.storage.save_format import from_document
from scenes.widgets.sudoku.areas import sudoku_areas

CHECKOUT = Path(__file__).resolve().parents[2]
FROM_CHECKOUT = (sys.executable, CHECKOUT / "main.py")
SCREEN = (1440, 900)

PATIENCE_SECONDS = 60
"""Only a failing test waits this long."""

_SDL_ON_XVFB = {
    "SDL_VIDEODRIVER": "x11",
    # Accelerated, SDL would draw through software OpenGL and take half a core.
    "SDL_FRAMEBUFFER_ACCELERATION": "0",
    # SDL would drop a click that comes in the same frame as the focus.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}

# Openbox holds back a click that it has a binding for, and a later key could overtake it.
_NO_BINDINGS = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard/> <mouse/>
</openbox_config>"""

# X numbers the physical keys. Here each is named by what a US keyboard prints on it.
_ROWS = {10: "1234567890", 24: "qwertyuiop[]", 38: "asdfghjkl;'", 51: "\\zxcvbnm"}
_KEYPAD_ROWS = {79: "789", 83: "456", 87: "1230"}
_NAMED_KEYS = {"escape": 9, "return": 36, "ctrl": 37, "shift": 50, "alt": 64, "numlock": 77}
_PAGE_KEYS = {"pageup": 112, "pagedown": 117}
_FUNCTION_KEYS = {**{f"f{number}": 66 + number for number in range(1, 11)}, "f11": 95}
_ARROWS = {"up": 111, "left": 113, "right": 114, "down": 116}
_KEY_CODES = {
    **{key: code for first, row in _ROWS.items() for code, key in enumerate(row, first)},
    **{f"kp{k}": code for first, row in _KEYPAD_ROWS.items() for code, k in enumerate(row, first)},
    **_NAMED_KEYS,
    **_FUNCTION_KEYS,
    **_PAGE_KEYS,
    **_ARROWS,
}

# The keys that open each card of the lair, from the daily word, where its focus starts.
TO_TRAIL = ("down", "return")
TO_WORDS = ("down", "down", "return")
TO_SUDOKU = ("down", "down", "right", "return")


def eventually(look, condition=bool):
    """What `look` returns, once that meets the condition."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition(seen := look()):
        assert time.monotonic() < deadline, f"gave up waiting, and last saw {seen!r}"
        time.sleep(0.02)
    return seen


def becomes(look, expected):
    """For use in an assert: true once `look` returns what is expected."""
    return eventually(look, lambda seen: seen == expected) == expected


def environment(**variables):
    """This process's environment, cut off from the developer's own screen and speakers."""
    own = ("SDL_", "DISPLAY", "WAYLAND_", "XDG_", "SESSION_MANAGER", "PYTHONPATH")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    return kept | {"SDL_AUDIODRIVER": "dummy", "LC_ALL": "C.UTF-8", "LANGUAGE": "en"} | variables


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(PATIENCE_SECONDS)
            finally:
                process.kill()


class Files:
    """The player's data folder, read without disturbing the game that writes it."""

    def __init__(self, path):
        self.path = path

    def write_settings(self, **settings):
        self.path.mkdir(exist_ok=True)
        document = json.dumps({"version": FORMAT_VERSION, **settings})
        (self.path / "settings.json").write_text(document, encoding="utf-8")

    def setting(self, name):
        return json.loads(self._read("settings.json") or "{}").get(name)

    def autosave(self):
        """Of the game in progress, if there is one."""
        for file in self.path.glob("saves/auto-*.json"):
            if text := self._read(file):
                return from_document(json.loads(text))
        return None

    def game(self):
        """The game in progress, once there is one."""
        return eventually(self.autosave).game

    def empty_cells(self):
        digits = self.game().board.digits
        return [cell for cell, digit in enumerate(digits) if digit == EMPTY]

    def names_in_scores(self):
        rows = self._read("scores.txt").splitlines()[2:]
        return [row.split("\t")[0] for row in rows]

    def _read(self, name):
        try:
            return (self.path / name).read_text(encoding="utf-8")
        except FileNotFoundError:
            return ""


class Desktop(ExitStack):
    """An X server with a window manager. Closing it ends everything that it started."""

    def __init__(self, home, screen=SCREEN):
        super().__init__()
        self._screen = screen
        self.files = Files(home / "data")
        self._home = home
        self._environment = environment(HOME=str(home))

    def start(self):
        screen = "{}x{}x24".format(*self._screen)
        # Without -noreset the server forgets its layout whenever its last client leaves.
        server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", screen]
        xvfb = self.enter_context(running(server, stdout=subprocess.PIPE, text=True))
        number = xvfb.stdout.readline().strip()
        assert number, "Xvfb did not start"
        self._environment["DISPLAY"] = f":{number}"

        # Fullscreen and the keyboard's focus are both a window manager's work.
        (self._home / "openbox.xml").write_text(_NO_BINDINGS, encoding="utf-8")
        manager = ["openbox", "--config-file", "openbox.xml", "--startup", "touch managed"]
        self.enter_context(running(manager, cwd=self._home, env=self._environment))
        eventually((self._home / "managed").exists)

    def open(self, *arguments, program=FROM_CHECKOUT, cwd=None, **variables):
        """Start the game, and wait until its window has the keyboard."""
        command = [*program, "--data-dir", self.files.path, "--seed", "1", *arguments]
        if "play" not in arguments and self.files.setting("version") is None:
            self.files.write_settings(welcomed=True)
        options = {"cwd": cwd or self._home, "env": self._environment | _SDL_ON_XVFB | variables}
        process = self.enter_context(running(command, stderr=subprocess.PIPE, text=True, **options))

        def active_process():
            assert process.poll() is None, process.stderr.read()
            return self.run("xdotool", "getactivewindow", "getwindowpid", check=False)

        assert becomes(active_process, str(process.pid))
        return GameWindow(self, process, self.run("xdotool", "getactivewindow"))

    def use_layout(self, layout):
        self.run("setxkbmap", layout)

    def run(self, *command, check=True):
        return subprocess.run(
            [str(word) for word in command],
            env=self._environment,
            capture_output=True,
            text=True,
            check=check,
            timeout=PATIENCE_SECONDS,
        ).stdout.strip()


class WineDesktop(Desktop):
    """The same with Wine on it, which .ci/wine.sh has set up, scaled as Windows scales a screen."""

    def __init__(self, home, screen, percent):
        super().__init__(home, screen)
        self._dots_per_inch = 96 * percent // 100
        self._environment |= {"SDL_XINPUT_ENABLED": "0", "SDL_FRAMEBUFFER_ACCELERATION": "0"}

    def start(self):
        super().start()
        self.callback(self._set_dots_per_inch, 96)
        self._set_dots_per_inch(self._dots_per_inch)

    def open(self, *arguments, program=None):
        program = program or (os.environ["WINDOWS_PYTHON"], CHECKOUT / "main.py")
        command = ["wine", *program, "--data-dir", f"Z:{self.files.path}", "--seed", "1"]
        # Python cannot start under Wine unless its output is a pipe.
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        options = {"cwd": self._home, "env": self._environment, "text": True, **pipes}
        process = self.enter_context(running([*command, *arguments], **options))

        def active_title():
            assert process.poll() is None, process.stderr.read()
            return self.run("xdotool", "getactivewindow", "getwindowname", check=False)

        assert becomes(active_title, "Zmej")
        return WineWindow(self, process, self.run("xdotool", "getactivewindow"))

    def forget_python(self):
        """Take its folders off the path, as on a computer that has none."""
        del self._environment["WINEPATH"]

    def _set_dots_per_inch(self, dots):
        value = ("/v", "LogPixels", "/t", "REG_DWORD", "/d", dots, "/f")
        self.run("wine", "reg", "add", r"HKCU\Control Panel\Desktop", *value)
        # Wine reads it as it starts.
        self.run("wineserver", "--kill", check=False)
        self.run("wineserver", "--wait")


class GameWindow:
    def __init__(self, desktop, process, window_id):
        self._desktop = desktop
        self._process = process
        self._id = window_id

    def size(self):
        lines = self._xdotool("getwindowgeometry", "--shell", self._id).splitlines()
        geometry = dict(line.split("=") for line in lines)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def corners(self):
        """Where its top left and bottom right pixels are on the screen."""
        width, height = self.size()
        return self._on_screen(0, 0), self._on_screen(width - 1, height - 1)

    def press(self, *chords):
        """Physical keys, as in "return" or "ctrl+z", whatever the layout makes of them."""
        # One call each, since SDL takes a key pressed again within 2 ms for a key held down.
        for chord in chords:
            self._xdotool("key", "--delay", 0, _key_codes(chord))

    def hold(self, key):
        self._xdotool("keydown", "--delay", 0, _key_codes(key))

    @contextmanager
    def stalled(self):
        """Stop the game meanwhile, as a slow frame would, so that all input reaches it at once."""
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    def click_cell(self, cell, layout=CLASSIC):
        x, y = sudoku_areas(View.of(self.size()), layout).board.cell(cell).center
        self._xdotool("mousemove", "--window", self._id, x, y, "click", "--delay", 0, 1)

    def quit(self):
        """Return the exit status and all of standard error. SIGTERM saves and quits."""
        self._process.terminate()
        _, errors = self._process.communicate(timeout=PATIENCE_SECONDS)
        return self._process.returncode, errors

    def _on_screen(self, x, y):
        # xdotool's own idea of a window's position counts the title bar twice.
        where = self._xdotool("mousemove", "--window", self._id, x, y, "getmouselocation")
        return tuple(int(part.partition(":")[2]) for part in where.split()[:2])

    def _xdotool(self, *words):
        return self._desktop.run("xdotool", *words)


class WineWindow(GameWindow):
    def quit(self):
        self.press("alt+f4")
        _, errors = self._process.communicate(timeout=PATIENCE_SECONDS)
        return self._process.returncode, errors


def _key_codes(chord):
    """Two digits each, or xdotool would take the code 9 for the key that types a 9."""
    return "+".join(f"{_KEY_CODES[key]:02}" for key in chord.split("+"))


def keys_for(word, language):
    """The physical keys that type a word under its language's layout."""
    rows = zip(
        LANGUAGES[language].key_rows, ("qwertyuiop[]\\", "asdfghjkl;'", "zxcvbnm"), strict=True
    )
    key_of = {letter: keys[place] for letters, keys in rows for place, letter in enumerate(letters)}
    return [key_of[letter] for letter in word]


def win_words(window, files, answer):
    """Miss once and then win, checking the autosave after each guess."""
    window.press(*"books", "return")
    assert becomes(lambda: files.game().guesses, ("books",))
    window.press(*answer, "return")
    assert becomes(files.autosave, None)


def win_sudoku_after_words(window, files, to_sudoku=TO_SUDOKU):
    """Leave a won round of Words, win an Easy Sudoku and sign the high score."""
    window.press("escape")  # Back to the lair
    window.press(*to_sudoku, "return")  # Easy
    win_sudoku(window, files)


def select_once_drawn(window, files, cell):
    """The autosave is written before the board is drawn, and until then a click hits nothing."""
    layout = files.game().board.layout

    def cursor_after_a_click():
        window.click_cell(cell, layout)
        return eventually(files.autosave).cursor.cell

    assert becomes(cursor_after_a_click, cell)


def win_sudoku(window, files):
    """Fill the board on the screen by mouse and keyboard, and sign the high score."""
    puzzle = files.game().board.puzzle
    solution = solve(puzzle)
    *others, last = files.empty_cells()

    def write(cell):
        window.click_cell(cell, puzzle.layout)
        window.press(symbol(solution[cell]).lower())

    select_once_drawn(window, files, last)
    for cell in (*others, last):
        write(cell)
    window.press("shift+a", "n", "a", "return")
    assert becomes(files.names_in_scores, ["Ana"])
