"""A monkey tester: it does at random whatever a keyboard, a mouse, a pad or a desktop can do.

It works in visits. Each begins in the lair, is taken to some screen, sends random input from
there, and ends by finding the way back as a player would. Its seed also sets the date, so that a
run can be repeated on any day.
"""

import string
from collections import deque
from contextlib import nullcontext, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random
from unittest.mock import patch

import pygame

from game.content import bank, word_lists
from game.content.story import story
from game.engine.actions import Command, Direction
from game.engine.window import SMALLEST
from game.language import _
from game.logic.days.plays import Daily
from game.logic.languages import LANGUAGES
from game.logic.sudoku.board import Place
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.grid import symbol, to_line
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.engine import next_step
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.drill import TASKS_IN_A_DRILL
from game.logic.trail.progress import StopProgress
from game.logic.trail.trail import StopKind
from game.logic.trail.twists import Thwarted
from game.logic.words.challenge import encode
from game.logic.words.mode import LENGTHS, WordsMode
from game.services.quitting import QuitService
from game.settings import ThemeName
from scenes import routes
from scenes.keymap import DEFAULT_BINDINGS, GameCommand
from scenes.menu.lair import LairScene
from scenes.sudoku.scene import SudokuScene
from scenes.trail import map_file
from scenes.trail.exercise import ExerciseScene
from scenes.widgets.dialog import Dialog
from scenes.widgets.pause import PauseMenu
from scenes.words.scene import WordsScene
from tests.support.player import FRAME, Player
from tests.support.virtual_pad import AXES, BUTTONS, FULL, VirtualPad

MOST_STEPS_BACK = 40

_FIRST_DAY = datetime(2027, 1, 1, 12, tzinfo=UTC)
_BURSTS = (1, 1, 3, 10, 30)
"""How many gestures come in one frame."""
_NAMED_KEYS = (
    *("up", "down", "left", "right", "return", "space", "escape", "tab", "backspace", "delete"),
    *("page up", "page down", "home", "end", "insert", "f1", "f2", "f5", "f11"),
)
_KEYS = {
    **{f"f{number}": pygame.KSCAN_F1 + number - 1 for number in range(1, 13)},
    **{key: getattr(pygame, "KSCAN_" + key.upper().replace(" ", "")) for key in _NAMED_KEYS},
    **{key: pygame.KSCAN_A + index for index, key in enumerate(string.ascii_lowercase)},
    **{key: pygame.KSCAN_1 + index for index, key in enumerate("1234567890")},
    ",": pygame.KSCAN_COMMA,
    ".": pygame.KSCAN_PERIOD,
    "[": pygame.KSCAN_LEFTBRACKET,
    ";": pygame.KSCAN_SEMICOLON,
}
_UNUSUAL_KEYS = (
    (0, 0),
    (ord("з"), pygame.KSCAN_Z),
    (ord("´"), pygame.KSCAN_EQUALS),
    (pygame.K_KP_5, pygame.KSCAN_KP_5),
    (pygame.K_UP, pygame.KSCAN_KP_8),
    (pygame.K_KP_ENTER, pygame.KSCAN_KP_ENTER),
    (pygame.K_LSHIFT, pygame.KSCAN_LSHIFT),
)
_CHORD_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "alt": pygame.KMOD_LALT, "shift": pygame.KMOD_LSHIFT}
_MODIFIERS = (*_CHORD_MODIFIERS.values(), pygame.KMOD_RALT, pygame.KMOD_CAPS, pygame.KMOD_NUM)
_SCRIPTS = (
    string.ascii_letters + string.digits,
    string.punctuation + " ",
    "абвгдѓежзѕијклљмнњопрстќуфхцчџшЃЌЀ",
    "éßİıǅﬃŉ²٣",
    "龍한글مرحباשלוםन्",
    "😀🐉\u200d\ufe0f\u0301\u202e\u00ad\ufeff\u2028\U0010ffff",
    "\t\r\n\x01\x1b\x7f\x85",
)
_PADS = ("Virtual pad", "DualSense", "Nintendo Switch Pro")
_BIG_WINDOWS = ((1280, 800), (800, 1280), (2600, 1), (1, 2600), (2600, 360), (480, 2000))


class Stuck(AssertionError):
    """Raised when a screen cannot be left."""


class _CountingPlayer(Player):
    """A player that counts the events which it sends."""

    def __init__(self, count, *arguments, **launch):
        self._count = count
        super().__init__(*arguments, **launch)

    def send(self, kind, **attributes):
        self._count()
        super().send(kind, **attributes)

    def wait(self, seconds=FRAME):
        """All work ends first, or the machine's speed would decide which frame has its result."""
        for thread in list(self.context.worker._threads.values()):
            thread.join()
        super().wait(seconds)

    def plug_pad(self, **description):
        """Its events wait in SDL's queue, so that they share a frame with any others."""
        self._pads.append(VirtualPad(pygame.event.pump, **description))
        self.wait()
        return self._pads[-1]


class Monkey:
    """Sends one game random input, a visit at a time."""

    def __init__(self, folder, seed):
        """Every file that it drops, names or has the game write is inside the folder."""
        self.events = 0
        self.met = set()
        """The kinds of scene that have had its input."""
        self._folder = folder
        self._rng = Random(seed)
        now = _FIRST_DAY + timedelta(self._rng.randrange(730))
        self._lately = deque(maxlen=25)
        self._puzzles = [to_line(bank.new_puzzle(level, self._rng).givens) for level in Level]
        self._files = self._write_files()
        self._start(now)

    def close(self):
        self._player.close()

    def visit(self, destination, frames):
        """Go to a screen, send this many frames of random input, and come back to the lair."""
        try:
            self._do(destination)
            self._wait(FRAME)
            for _frame in range(frames):
                self._random_frame()
            self._return_to_lair()
        except Exception as error:
            stack = [type(scene).__name__ for scene in self._player.context.scenes]
            error.add_note(f"After {self.events} events, on {stack}: {' '.join(self._lately)}")
            raise

    def _start(self, now):
        rng = self._rng
        launch = {"seed": rng.randrange(10**6), "language": rng.choice(list(LANGUAGES))}
        self._player = _CountingPlayer(
            self._count, self._folder / "data", SMALLEST, now=now, **launch
        )
        self._send = self._player.send
        # An episode that opened unasked would keep a visit from its destination.
        seen = tuple(episode.name for episode in story().episodes)
        self._player.context.preferences.change(story_seen=seen)
        self._pads = []

    def _count(self):
        self.events += 1

    def _random_frame(self):
        rng = self._rng
        self.met.add(type(self._top))
        for gesture in rng.choices(list(GESTURES), GESTURES.values(), k=rng.choice(_BURSTS)):
            # Some gestures take a frame, in which the game may have ended.
            if self._top:
                self._do(gesture)
        self._wait(rng.choices((FRAME, 0.12, 0.5, 2.5, 27), (60, 25, 12, 3, 0.1))[0])

    def _do(self, gesture):
        self._lately.append(gesture.__name__)
        gesture(self)

    def _wait(self, seconds):
        self._lately.append("|")
        self._player.now += timedelta(seconds=round(seconds))
        self._player.wait(seconds)
        if not self._top:
            self._player.close()
            self._start(self._player.now)

    def _return_to_lair(self):
        """By going back and by the pause menu, on whichever keys those now are."""
        self._release_everything()
        # Painting is most of a run's time, and a small window's is the cheapest.
        if self._player.canvas.view.rect.size != SMALLEST:
            self._player.app.manager.window.resize(SMALLEST)
        for _step in range(MOST_STEPS_BACK):
            if isinstance(self._top, LairScene):
                return
            if not isinstance(self._top, PauseMenu):
                goes_back = DEFAULT_BINDINGS[Command.BACK].applies_in(self._top.mode)
                self._leave(Command.BACK if goes_back else Command.PAUSE)
            elif self._player.focused(_("Back to the lair")):
                self._ask_for(Command.CONFIRM)
            else:
                self._ask_for(Direction.UP)
            self._wait(FRAME)
        raise Stuck(f"no way back to the lair from {self._player.texts}")

    def _leave(self, command):
        """Where that raises a question, the answer is yes."""
        below = list(self._player.context.scenes)
        self._ask_for(command)
        self._wait(FRAME)
        if isinstance(self._top, Dialog) and self._player.context.scenes[:-1] == below:
            self._ask_for(Direction.UP)
            self._ask_for(Command.CONFIRM)

    def _release_everything(self):
        while self._pads:
            self._pads.pop().unplug()
        self._send(pygame.WINDOWFOCUSLOST)
        self._send(pygame.WINDOWFOCUSGAINED)
        self._wait(FRAME)

    @property
    def _top(self):
        return self._player.context.top

    def go(self, route):
        self._player.app.go(route)

    # The keyboard

    def _strike(self, chord):
        *held, name = chord.split("+")
        text = " " if name == "space" else name if len(name) == 1 else ""
        mod = sum(_CHORD_MODIFIERS[modifier] for modifier in held)
        self._player.strike(pygame.key.key_code(name), _KEYS[name], text, mod)

    def _ask_for(self, intent):
        bindings = self._player.context.bindings
        if self._top and (chords := bindings.controls_in(self._top.mode, intent, on_pad=False)):
            self._strike(chords[0])

    def _type(self, text):
        for character in text:
            self._send(pygame.TEXTINPUT, text=character)

    def _any_key(self):
        name = self._rng.choice(list(_KEYS))
        odd = self._rng.random() < 0.15
        return self._rng.choice(_UNUSUAL_KEYS) if odd else (pygame.key.key_code(name), _KEYS[name])

    def move(self):
        self._ask_for(self._rng.choice(list(Direction)))

    def confirm(self):
        self._ask_for(Command.CONFIRM)

    def command(self):
        self._ask_for(self._rng.choice([*Command, *GameCommand]))

    def digit(self):
        self._strike(
            self._rng.choice(("", "", "", "shift+", "ctrl+", "alt+"))
            + self._rng.choice(string.digits)
        )

    def chord(self):
        mod = sum(self._rng.sample(_MODIFIERS, self._rng.choice((0, 0, 1, 2))))
        self._player.strike(*self._any_key(), self._junk(1), mod)

    def half_a_press(self):
        key, scancode = self._any_key()
        kind = self._rng.choice((pygame.KEYDOWN, pygame.KEYUP))
        self._send(kind, key=key, scancode=scancode, mod=0)

    def compose(self):
        """As an input method does, which hands over many characters at once."""
        self._send(pygame.TEXTINPUT, text=self._junk(self._rng.randint(1, 7)))

    # The mouse

    def _any_point(self):
        rng, canvas = self._rng, self._player.canvas
        if canvas.hotspots and rng.random() < 0.6:
            return rng.choice(canvas.hotspots).area.center
        return rng.randint(-9, canvas.view.width + 9), rng.randint(-9, canvas.view.height + 9)

    def click(self):
        point, button = self._any_point(), self._rng.choice((1, 1, 1, 1, 1, 1, 1, 2, 3, 6))
        with self._player.holding("shift") if self._rng.random() < 0.25 else nullcontext():
            self._send(pygame.MOUSEBUTTONDOWN, pos=point, button=button)
            self._send(pygame.MOUSEBUTTONUP, pos=point, button=button)

    def hover(self):
        self._send(pygame.MOUSEMOTION, pos=self._any_point(), buttons=(0, 0, 0))

    def drag(self):
        points = [self._any_point() for _point in range(4)]
        self._send(pygame.MOUSEBUTTONDOWN, pos=points[0], button=pygame.BUTTON_LEFT)
        for point in points:
            self._send(pygame.MOUSEMOTION, pos=point, buttons=(1, 0, 0))
        self._send(pygame.MOUSEBUTTONUP, pos=points[-1], button=pygame.BUTTON_LEFT)

    def wheel(self):
        self._send(pygame.MOUSEWHEEL, x=0, y=self._rng.choice((-500, -3, -1, 0, 1, 3, 500)))

    def touch(self):
        """A tap, a drag, or a part of one, by any of three fingers."""
        down, move, up = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
        view, finger = self._player.canvas.view, self._rng.randrange(3)
        x, y = self._any_point()
        for kind in self._rng.choice(((down, up), (down, move, move, up), (down,), (move, up))):
            if kind == move:
                x, y = self._any_point()
            self._send(kind, touch_id=1, finger_id=finger, x=x / view.width, y=y / view.height)

    # The pads

    def _any_pad(self):
        if not self._pads:
            self.plug()
        return self._rng.choice(self._pads)

    def plug(self):
        self.events += 1
        self._pads.append(self._player.plug_pad(name=self._rng.choice(_PADS)))

    def unplug(self):
        if self._pads:
            self.events += 1
            self._pads.pop(self._rng.randrange(len(self._pads))).unplug()

    def button(self):
        pad, button = self._any_pad(), self._rng.choice((*BUTTONS, "a", "a", "lt", "rt"))
        for down in (True, False) if self._rng.random() < 0.9 else (True,):
            self.events += 1
            pad.hold(button, down)

    def stick(self):
        self.events += 1
        lean = self._rng.choice((0, 0, -FULL - 1, FULL, self._rng.randint(-FULL, FULL)))
        self._any_pad().tilt(self._rng.choice(list(AXES)), lean)

    # The desktop

    def resize(self):
        rng = self._rng
        tiny, small = ((rng.randint(1, most), rng.randint(1, most)) for most in (30, 700))
        sizes = ((1, 1), tiny, small, SMALLEST, rng.choice(_BIG_WINDOWS))
        self.events += 1
        self._player.app.manager.window.resize(rng.choices(sizes, (2, 2, 4, 3, 1))[0])

    def change_focus(self):
        kinds = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWMINIMIZED)
        self._send(self._rng.choice((*kinds, pygame.WINDOWEXPOSED)))

    def suspend(self):
        self._player.now += timedelta(hours=self._rng.choice((1, 9, 30)))
        self._player.app.manager.frame(3600)

    def close_window(self):
        self._send(self._rng.choice((pygame.QUIT, pygame.WINDOWCLOSE)))

    def drop(self):
        self._send(pygame.DROPFILE, file=str(self._rng.choice(self._files)))

    def paste(self):
        rng, language = self._rng, self._rng.choice(list(LANGUAGES))
        code, puzzle = encode(language, self._any_word(language)), rng.choice(self._puzzles)
        texts = (
            *(code, code[:-1] + "?", f"Try {code}!", encode("en", "qqqqq")),
            *(puzzle, puzzle[:-1], "5" * 81, "." * 81, "\n".join(self._puzzles)),
            *("", "=1+1", "{name}%s", str(rng.choice(self._files))),
            # Junk starts with a letter, or the game might take it for a path from the root.
            *("x" + self._junk(30), "x" + self._junk(9_999), "W" * 10_000, "e" + "\u0301" * 9_999),
        )
        pygame.scrap.put_text(rng.choice(texts))
        self._ask_for(Command.PASTE)

    def _junk(self, length):
        letters = "".join(self._rng.sample(_SCRIPTS, self._rng.choice((1, 1, 3))))
        return "".join(self._rng.choices(letters, k=length))

    def _write_files(self):
        contents = {
            "one.sdk": self._puzzles[0].encode(),
            "Збирка со празно место.sdm": "\n".join(self._puzzles * 9).encode("utf-16"),
            "faulty.sdm": "\n".join(("5" * 81, "." * 81, self._puzzles[1])).encode(),
            "short.txt": self._puzzles[0][:-1].encode(),
            "cut.opensudoku": b"<?xml version='1.0'?><opensudoku><game data=",
            "empty.txt": b"",
            "picture.png": self._rng.randbytes(3000),
        }
        for name, content in contents.items():
            (self._folder / name).write_bytes(content)
        return [self._folder / name for name in (*contents, "missing 🐉.txt", "n" * 300, "")]

    # Good moves, since chance alone would win nothing

    @property
    def _session(self):
        """The game in play. The screen cannot tell it: many gestures come between two frames."""
        return self._top.session

    def play_well(self):
        match self._top:
            case SudokuScene():
                self._fill(self._rng.choice((1, 1, 1, 5, 81)))
            case WordsScene():
                played = self._session.round
                other = self._any_word(played.language)
                self._guess(self._rng.choice((other, self._rng.choice(played.answers))))
            case ExerciseScene() if step := next_step(self._session.exercise.position):
                for cell, digit in step.place[:1] or step.remove:
                    self._session.cursor = self._session.cursor.at(cell)
                    self._strike(str(digit))

    def _any_word(self, language):
        return self._rng.choice(word_lists.answers(language))

    def _guess(self, word):
        for _letter in word:
            self._ask_for(Command.ERASE)
        self._type(word)
        self._ask_for(Command.SUBMIT)

    def _fill(self, count):
        """Put this many more cells right, and leave the last one to a key."""
        session = self._session
        self._player.context.preferences.change(digit_first=False)  # Or the key would only pick.
        solution, digits = solve(session.board.puzzle), session.board.digits
        cells = [cell for cell, digit in enumerate(digits) if digit != solution[cell]][:count]
        for cell in cells[:-1]:
            with suppress(Thwarted):
                session.make_move(Place(cell, solution[cell]))
        for cell in cells[-1:]:
            session.cursor = CursorState(cell)
            self._strike(symbol(solution[cell]).lower())

    # Where a visit begins

    def _any_stop(self, wanted=lambda _stop: True):
        stops = map_file.read().trail.stops.values()
        return self._rng.choice([stop for stop in stops if wanted(stop)])

    def to_the_lair(self):
        rng = self._rng
        looks = {"large_text": rng.random() < 0.3, "reduced_motion": rng.random() < 0.5}
        self._player.context.preferences.change(theme=rng.choice(list(ThemeName)).value, **looks)

    def to_a_question(self):
        self._ask_for(Command.BACK)

    def to_quitting_unsaved(self):
        with patch.object(QuitService, "save", return_value="The disk is full."):
            self.go(routes.Quit())

    def to_sudoku(self):
        self.go(routes.PlaySudoku(self._rng.choice(list(Level))))

    def to_practice(self):
        self.go(routes.PractiseSudoku(self._rng.choice(list(Level))))

    def to_a_daily(self):
        day = self._player.app.services.today() - timedelta(self._rng.randrange(3))
        self.go(routes.PlayDaily(self._rng.choice(list(Daily)), day))

    def to_a_dailys_result(self):
        day = self._player.app.services.today() - timedelta(self._rng.randrange(3))
        self.go(routes.PlayDaily(Daily.WORD, day))
        if isinstance(self._player.context.top, WordsScene):
            self._guess(self._session.round.answer)
            self._ask_for(Command.CONFIRM)

    def to_the_daily_sudoku(self):
        self.go(routes.PlayDailySudoku(self._rng.choice(list(Level))))

    def to_a_giant(self):
        self.go(routes.PlaySudoku(Level.EASY, kind=Kind.GIANT))

    def to_a_cage(self):
        self.go(routes.PlaySudoku(Level.HARD, kind=Kind.KILLER))
        self._ask_for(GameCommand.COMBINATIONS)

    def to_the_rules_of_any_kind(self):
        self.go(routes.PractiseSudoku(Level.EASY, kind=self._rng.choice(list(Kind))))
        self._ask_for(GameCommand.RULES)

    def to_a_pause(self):
        self.to_sudoku()
        self._ask_for(Command.PAUSE)

    def to_saving(self):
        self.to_sudoku()
        self._ask_for(Command.SAVE)

    def to_a_victory(self):
        self.to_sudoku()
        # After a restart the seed deals the same puzzles, and those already played are practice.
        while not self._session.game.scored:
            self.to_sudoku()
        self._fill(81)

    def to_a_practice_victory(self):
        self.to_practice()
        self._fill(81)

    def to_a_report(self):
        self.to_practice()
        self._session.pass_time(300)
        self._fill(81)
        self._wait(FRAME)
        self.go(routes.OpenReport())
        self._wait(FRAME)

    def to_a_stall(self):
        self.to_a_report()
        self._ask_for(Command.CONFIRM)
        self._wait(FRAME)

    def to_a_replay(self):
        self.to_a_report()
        self._ask_for(GameCommand.ANOTHER)

    def to_the_end_of_a_drill(self):
        self.go(routes.StartDrill())
        for _press in range(3 * TASKS_IN_A_DRILL):
            self._player.app.manager.dispatch(GameCommand.EXPLAIN)

    def to_an_unproved_puzzle(self):
        puzzle = replace(bank.new_puzzle(Level.EASY, self._rng, Kind.THERMO), solution=None)
        self.go(routes.PractiseSudoku(Level.MASTER, puzzle))
        self._player.context.worker.cancel_searches()

    def to_a_wait(self):
        self.go(routes.ImportPuzzles(self._rng.choice(self._puzzles)))
        self._player.context.worker.cancel_searches()

    def to_a_review(self):
        self.go(routes.ReviewSolution(Puzzle.from_line(CLASSIC, self._rng.choice(self._puzzles))))

    def to_other_steps(self):
        self.go(routes.PractiseSudoku(Level.EASY))
        self._ask_for(GameCommand.OTHER_STEPS)

    def to_a_collection(self):
        self._send(pygame.DROPFILE, file=str(self._rng.choice(self._files[1:3])))

    def to_words(self):
        modes = [mode for mode in WordsMode if mode is not WordsMode.CHALLENGE]
        self.go(routes.ContinueWords(*map(self._rng.choice, (modes, LENGTHS, list(LANGUAGES)))))

    def to_the_coach(self):
        self.go(routes.PlayWords())
        self._guess(self._session.round.answer)
        self._wait(FRAME)
        self.go(routes.OpenCoach(self._session.round))

    def to_any_stop(self):
        self.go(routes.OpenTrail())
        self.go(routes.EnterStop(self._any_stop().name))

    def to_a_riddle(self):
        self.go(routes.OpenTrail())
        self.go(routes.EnterStop(self._any_stop(lambda stop: stop.kind is StopKind.RIDDLE).name))

    def to_an_episode(self):
        self.go(routes.OpenTrail())
        self._ask_for(GameCommand.DRILL_ONE)
        self._ask_for(Command.CONFIRM)

    def to_the_ending(self):
        self.go(routes.OpenTrail())
        endings = [each for each in story().episodes if each.ending]
        self._player.context.top._storyteller.tell(endings)
        self._ask_for(Command.BACK)

    def to_a_trial(self):
        self.go(routes.OpenTrail())
        self.go(routes.EnterStop(self._rng.choice(list(story().trials))))

    def to_the_overview(self):
        self.go(routes.OpenTrail())
        self._ask_for(GameCommand.ANOTHER)

    def to_a_secret(self):
        self._player.context.preferences.change(trail_stop="rules")
        self.go(routes.OpenTrail())
        self._ask_for(Direction.DOWN)

    def to_writing_notes(self):
        self.go(routes.OpenTrail())
        self.go(routes.EnterStop("notes"))
        for _slide in range(6):
            self._ask_for(Command.CONFIRM)

    def to_a_reward(self):
        self.go(routes.ShowReward(self._any_stop(), StopProgress(slips=self._rng.randrange(6))))

    def to_a_lesson(self):
        self.go(routes.OpenTechnique(self._rng.choice(list(Technique))))

    def to_a_tutorial(self):
        self.go(routes.TeachKind(self._rng.choice(list(Kind))))

    def to_a_tutorials_end(self):
        self.to_a_tutorial()
        for _press in range(self._rng.randrange(4, 9)):
            self._ask_for(Direction.RIGHT)
            self._ask_for(GameCommand.HINT)

    def to_an_exercise(self):
        self.to_a_lesson()
        for _slide in range(12):
            self._ask_for(Direction.RIGHT)
        self._ask_for(Command.CONFIRM)


def opening(route):
    """A visit that begins with a route."""

    def open_it(monkey):
        monkey.go(route)

    open_it.__name__ = repr(route)
    return open_it


_PLAIN_ROUTES = (
    *(routes.OpenLoad(), routes.OpenSettings(), routes.OpenControls(), routes.OpenAbout()),
    *(routes.OpenHighScores(), routes.OpenSudokuStatistics(), routes.OpenEditor()),
    routes.OpenSudokuMenu(),
    routes.OpenReport(),
    routes.OpenWelcome(),
    routes.OpenHoard(),
    routes.OpenBoardSettings(),
    *(routes.OpenCalendar(), routes.OpenWordsStatistics(), routes.OpenWordsMenu()),
    routes.OpenBooklet(),
    routes.OpenGuidedRound(),
    *(routes.MakeChallenge(), routes.EnterChallengeCode(), routes.OpenTrail(), routes.OpenCodex()),
    *(routes.StartDrill(), routes.StartDrill(Technique.XY_CHAIN)),
    *map(routes.PractiseTechnique, (Technique.JELLYFISH, Technique.CAGE_SUM)),
)
DESTINATIONS = (
    *(method for name, method in vars(Monkey).items() if name.startswith("to_")),
    *map(opening, _PLAIN_ROUTES),
)

GESTURES = {
    Monkey.move: 20,
    Monkey.confirm: 6,
    Monkey.command: 16,
    Monkey.digit: 10,
    Monkey.chord: 10,
    Monkey.half_a_press: 2,
    Monkey.compose: 4,
    Monkey.click: 9,
    Monkey.hover: 3,
    Monkey.drag: 1,
    Monkey.wheel: 3,
    Monkey.touch: 6,
    Monkey.plug: 0.2,
    Monkey.unplug: 0.3,
    Monkey.button: 8,
    Monkey.stick: 3,
    Monkey.resize: 0.1,
    Monkey.change_focus: 0.6,
    Monkey.suspend: 0.1,
    Monkey.close_window: 0.01,
    Monkey.drop: 0.3,
    Monkey.paste: 0.5,
    Monkey.play_well: 5,
}
"""How often each is made."""
