"""Putting the game together, running it, and closing it."""

from collections.abc import Callable
from datetime import datetime
from importlib import import_module
from pathlib import Path
from random import Random
from threading import Timer
from typing import Any

import pygame
from msgspec.structs import replace

from game import language
from game.assets import ASSETS
from game.engine.actions import Dropped, Pasted
from game.engine.canvas import Canvas
from game.engine.disk_cache import DiskCache, default_folder
from game.engine.manager import PREPARE_AFTER_SECONDS, SceneManager
from game.engine.theme import GOLD, NIGHT
from game.engine.window import Window
from game.language import _
from game.launch import DirectStart, Launch
from game.logic.languages import LANGUAGES
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.words.hard_mode import Difficulty
from game.logic.words.mode import STANDARD_LENGTH, WordsMode
from game.services.context import ServiceContext, local_now
from game.settings import Preferences
from game.storage.folder import DataFolder, default_location
from game.storage.player import PlayerFiles
from game.storage.settings import FILE as SETTINGS_FILE
from game.storage.settings import SettingsFile
from game.storage.writer import BackgroundWriter
from game.wording.files import problem_sentence
from game.wording.pronunciation import with_cells_in_full
from scenes import routes
from scenes.keymap import DEFAULT_BINDINGS
from scenes.router import Router
from scenes.routes import Route
from scenes.widgets.hud import Hud

_RETRY_SECONDS = 3
_TROPHY_SECONDS = 2


class Startup:
    """The player's folder and settings, the cache, and the window as the player left it."""

    def __init__(self, launch: Launch) -> None:
        self.launch = launch
        self.folder = DataFolder(launch.data_dir or default_location())
        self.writer = BackgroundWriter()
        # The first write imports filelock, which would slow the first frame if it ran beside it.
        self.writer.paused = True
        self.preferences = _preferences(self.folder, self.writer, launch)
        settings = self.preferences.settings
        language.set_language(settings.language or _system_language())
        size = (settings.window_width, settings.window_height)
        self.window = Window("Zmej", size, settings.fullscreen)
        self.cache = DiskCache(default_folder())
        if not self.cache.seen_before(self.window.surface.size):
            _show_title_card(self.window)


class App:
    """The whole game: the engine, the player's files, the services and the router, joined."""

    def __init__(
        self,
        startup: Startup,
        now: Callable[[], datetime] = local_now,
        stop_asked: Callable[[], bool] = lambda: False,
    ) -> None:
        """Once `stop_asked` says so, the game ends without a question."""
        self._folder, self._writer = startup.folder, startup.writer
        self._retry_at = 0.0
        self._check_trophies_at: float = _TROPHY_SECONDS
        self._stop_asked = stop_asked
        self._launch = startup.launch
        self.manager = SceneManager(
            startup.window, startup.preferences, DEFAULT_BINDINGS, self, startup.cache
        )
        self.context = self.manager.context
        self.context.speech.pronounce = with_cells_in_full
        self._hud = Hud(self.context, self.manager.dispatch, knows_speech=not startup.launch.speak)

        files, rng = PlayerFiles(self._folder, self._writer), Random(startup.launch.seed)
        seeded = startup.launch.seed is not None
        self.services = ServiceContext(files, startup.preferences, rng, now, seeded)
        self._day = self.services.today()
        self._router = Router(self.context, startup.cache, self.services)
        self.go = self._router.go
        if route := _first_route(startup.launch):
            self.go(route)

    def run(self) -> None:
        preloading = Timer(PREPARE_AFTER_SECONDS, self.preload)
        try:
            self.welcome_newcomer()
            self.manager.start()
            preloading.start()
            self.manager.run()
        finally:
            preloading.cancel()
            self.save()

    def welcome_newcomer(self) -> None:
        """Ask what the player knows, unless they have answered, played or asked for a game."""
        knows_the_way = self._launch.play or self.context.settings.welcomed
        if not knows_the_way and self._folder.holds_only(SETTINGS_FILE):
            self.go(routes.OpenWelcome())

    def preload(self) -> None:
        """Load what the next screens and the first save need. `run` does so on a thread."""
        import_module("filelock")
        self._router.preload()

    def save(self) -> None:
        """Leave every scene, which keeps its game, and wait for the disk."""
        try:
            self.context.quit()
            width, height = self.manager.window.windowed_size
            self.context.preferences.change(window_width=width, window_height=height)
        finally:
            self.services.files.write_everything()
        self._writer.raise_any_error()

    def close(self) -> None:
        self.save()
        self.manager.close()

    def close_requested(self) -> None:
        self.go(routes.Quit())

    def each_frame(self) -> None:
        """Look after the files, and have a screen that is at rest drawn again on a new day."""
        if (today := self.services.today()) != self._day:
            self._day, self.context.wants_frame = today, True
        if self._stop_asked():
            self.context.quit()
        self._writer.paused = False
        self._writer.raise_any_error()
        if self.context.clock.now >= self._retry_at:
            self._retry_at = self.context.clock.now + _RETRY_SECONDS
            self._writer.retry()
        if not self.context.clock.resting:
            self._announce_trophies()
        # Once the window is closing, they are left for whoever ran the game to tell.
        for problem in self._folder.problems() if self.context.scenes else ():
            self.context.notify(problem_sentence(problem))

    def _announce_trophies(self) -> None:
        if self.context.scenes and self.context.clock.now >= self._check_trophies_at:
            self._check_trophies_at = self.context.clock.now + _TROPHY_SECONDS
            if news := self._router.trophy_news():
                self._hud.announce(news)

    def draw_over(self, canvas: Canvas) -> None:
        self._hud.draw(canvas)

    def list_keys(self) -> str:
        return self._hud.list_keys()

    def receive(self, brought: Pasted | Dropped) -> None:
        if isinstance(brought, Dropped):
            self.go(routes.ImportPuzzles(Path(brought.path)))
        else:
            self.go(routes.OpenPasted(brought.text))


def _preferences(folder: DataFolder, writer: BackgroundWriter, launch: Launch) -> Preferences:
    """--lang, --mute and --speak hold for one run. --fullscreen and --windowed are remembered."""
    asked: dict[str, Any] = {
        "language": launch.language,
        "muted": launch.mute,
        "speech": launch.speak,
    }
    file = SettingsFile(folder, writer)
    settings = replace(file.read(), **{key: each for key, each in asked.items() if each})
    preferences = Preferences(settings, file.store)
    if launch.fullscreen is not None:
        preferences.change(fullscreen=launch.fullscreen)
    return preferences


def _system_language() -> str:
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((code for code in preferred if code in LANGUAGES), "en")


def _show_title_card(window: Window) -> None:
    """Show the name while the art is traced, on a start that finds none in the cache."""
    pygame.font.init()
    card = window.surface
    font = pygame.font.Font(ASSETS / "fonts" / "Spectral-ExtraBold.ttf", min(card.size) // 6)
    title = font.render(_("Zmej"), True, GOLD)
    card.fill(NIGHT)
    card.blit(title, title.get_rect(center=card.get_rect().center))
    window.present()


def _first_route(launch: Launch) -> Route | None:
    """Where the command line asks to go, past the lair."""
    asked = launch.hard or launch.strict
    difficulty = Difficulty.of(hard=launch.hard, strict=launch.strict) if asked else None
    match launch.play:
        case DirectStart.WORDS if launch.code:
            return routes.OpenPasted(launch.code, difficulty)
        case DirectStart.WORDS:
            mode, length = launch.words_mode or WordsMode.FREE, launch.length or STANDARD_LENGTH
            language = launch.words_language or launch.language
            return routes.PlayWords(mode, difficulty, length, language)
        case DirectStart.SUDOKU if launch.puzzle is not None:
            return routes.ImportPuzzles(launch.puzzle)
        case DirectStart.SUDOKU:
            return routes.PlaySudoku(launch.level or Level.MEDIUM, launch.kind or Kind.CLASSIC)
        case DirectStart.CONTINUE:
            return routes.ResumeGame()
    return None
