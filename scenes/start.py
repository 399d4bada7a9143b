"""Running the game in its window, and reporting whatever keeps it from running."""

import sys

from game.engine.tiled import MapError
from game.engine.window import NoDisplay
from game.language import _
from game.launch import Launch
from game.storage.crash import write_log
from scenes.app import App, Startup

CANNOT_START = 2
FAULT = 3


def run(launch: Launch) -> int:
    try:
        startup = Startup(launch)
    except NoDisplay:
        print(_("zmej: there is no display to open a window on."), file=sys.stderr)
        return CANNOT_START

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


def _report_crash(error: Exception, startup: Startup) -> None:
    startup.writer.finish()
    log = write_log(error, startup.folder.path)
    sentences = [_("Zmej met an error that it did not expect, and has to close.")]
    if not startup.folder.failing:
        sentences.append(_("Your game is saved."))
    sentences.append(_("The details are in {file}").format(file=log) if log else repr(error))
    startup.window.alert(*sentences)
