"""Putting the game together, and running it."""

import os

# pygame prints a banner as it is imported, unless this is set first.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import sys
from random import Random

import pygame

from game import language
from game.engine.manager import SceneManager
from game.engine.tiled import MapError
from game.engine.window import NoDisplay, Window
from game.language import _
from game.launch import Launch, Play
from game.logic.sudoku.level import Level
from game.storage.assets import ASSETS
from game.storage.folder import DataFolder, default_location
from game.storage.saves import Saves
from game.storage.scribe import Scribe
from game.storage.settings import Preferences
from game.wording.files import problem_sentence
from scenes.screens import Screens
from scenes.widgets.chrome import Chrome
from scenes.widgets.den import Art

CANNOT_START = 2


def run(launch: Launch) -> int:
    try:
        app = App(launch)
    except NoDisplay:
        print(_("zmej: there is no display to open a window on."), file=sys.stderr)
        return CANNOT_START
    except MapError as error:
        print(_("zmej: a map cannot be used: {reason}").format(reason=error), file=sys.stderr)
        return CANNOT_START
    try:
        app.manager.start()
        app.manager.run()
    finally:
        app.close()
    return 0


class App:
    def __init__(self, launch: Launch) -> None:
        self._folder = DataFolder(launch.data_dir or default_location())
        self._scribe = Scribe()
        self._preferences = _preferences(self._folder, self._scribe, launch)
        settings = self._preferences.settings
        language.speak(settings.language or _system_language(), ASSETS / "locale")

        art = Art.load()
        window = Window(
            "Zmej", (settings.window_width, settings.window_height), settings.fullscreen
        )
        self.manager = SceneManager(window, self._preferences)
        self.stage = self.manager.stage
        self.manager.decorate = Chrome(self.stage, self.manager.dispatch).draw
        self.manager.each_frame = self._tell_of_problems

        saves = Saves(self._folder, self._scribe)
        self.screens = Screens(self.stage, art, self._folder, saves, Random(launch.seed))
        self.screens.open_lair()
        match launch.play:
            case Play.WORDS:
                self.screens.new_words()
            case Play.SUDOKU:
                self.screens.new_sudoku(launch.level or Level.MEDIUM)
            case Play.CONTINUE if last := next(saves.unfinished(), None):
                self.screens.resume(last)
            case Play.CONTINUE:
                self.stage.notify(_("There is no unfinished game to continue."))

    def close(self) -> None:
        self.stage.quit()
        width, height = self.manager.window.windowed_size
        self._preferences.change(window_width=width, window_height=height)
        self._scribe.finish()
        for problem in self._folder.problems():
            print(f"zmej: {problem_sentence(problem)}", file=sys.stderr)
        self.manager.close()

    def _tell_of_problems(self) -> None:
        # Once the window is closing, they are left for standard error.
        for problem in self._folder.problems() if self.stage.scenes else ():
            self.stage.notify(problem_sentence(problem))


def _preferences(folder: DataFolder, scribe: Scribe, launch: Launch) -> Preferences:
    """--lang and --mute hold for one run, while --fullscreen and --windowed are remembered."""
    asked = {"language": launch.language, "muted": launch.mute}
    preferences = Preferences(folder, scribe, **{key: each for key, each in asked.items() if each})
    if launch.fullscreen is not None:
        preferences.change(fullscreen=launch.fullscreen)
    return preferences


def _system_language() -> str:
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((code for code in preferred if code in language.NAMES), "en")
