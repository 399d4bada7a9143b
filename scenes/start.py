"""Starting the game: opening the window, and reporting what keeps it from running."""

import sys
from typing import Any

import pygame

from game import language
from game.assets import ASSETS
from game.engine.disk_cache import DiskCache, default_folder
from game.engine.theme import GOLD, NIGHT
from game.engine.tiled import MapError
from game.engine.window import NoDisplay, Window
from game.language import _
from game.launch import Launch
from game.logic.languages import LANGUAGES
from game.settings import Preferences
from game.storage.folder import DataFolder, default_location
from game.storage.settings import SettingsFile
from game.storage.writer import BackgroundWriter

CANNOT_START = 2
FAULT = 3


def run(launch: Launch) -> int:
    try:
        startup = Startup(launch)
    except NoDisplay:
        print(_("zmej: there is no display to open a window on."), file=sys.stderr)
        return CANNOT_START

    from scenes.app import App

    try:
        app = App(startup)
        app.run()
    except MapError as error:
        startup.window.alert(_("A map cannot be used: {reason}").format(reason=error))
        startup.window.close()
        return CANNOT_START
    except Exception as error:
        _report_crash(error, startup)
        startup.window.close()
        return FAULT
    app.manager.close()
    return 0


def _report_crash(error: Exception, startup: "Startup") -> None:
    from game.storage.crash import write_log

    startup.writer.finish()
    log = write_log(error, startup.folder.path)
    sentences = [_("Zmej met an error that it did not expect, and has to close.")]
    if not startup.folder.failing:
        sentences.append(_("Your game is saved."))
    sentences.append(_("The details are in {file}").format(file=log) if log else repr(error))
    startup.window.alert(*sentences)


class Startup:
    """The player's folder and settings, the cache, and the window as the player left it."""

    def __init__(self, launch: Launch) -> None:
        self.launch = launch
        self.folder = DataFolder(launch.data_dir or default_location())
        self.writer = BackgroundWriter()
        self.preferences = _preferences(self.folder, self.writer, launch)
        settings = self.preferences.settings
        language.set_language(settings.language or _system_language())
        size = (settings.window_width, settings.window_height)
        self.window = Window("Zmej", size, settings.fullscreen)
        self.cache = DiskCache(default_folder())
        if not self.cache.seen_before(self.window.surface.size):
            _show_title_card(self.window)


def _preferences(folder: DataFolder, writer: BackgroundWriter, launch: Launch) -> Preferences:
    """--lang and --mute hold for one run, while --fullscreen and --windowed are remembered."""
    asked: dict[str, Any] = {"language": launch.language, "muted": launch.mute}
    file = SettingsFile(folder, writer)
    settings = file.read()._replace(**{key: each for key, each in asked.items() if each})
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
