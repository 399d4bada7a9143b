"""Running the game in its window, and reporting whatever keeps it from running."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.engine.tiled import MapError
from game.engine.window import NoDisplay
from game.language import _
from game.launch import Launch
from game.storage.crash import write_log
from game.storage.folder import DataFolder
from game.wording.files import problem_sentence
from scenes.app import App, Startup

CANNOT_START = 2
FAULT = 3


def run(launch: Launch) -> int:
    """Play until the game is quit or ended by a signal, and return the exit status."""
    with _catching_signals() as signalled:
        return _run(launch, signalled)


def _run(launch: Launch, signalled: Callable[[], bool]) -> int:
    try:
        startup = Startup(launch)
    except NoDisplay:
        print(_("zmej: there is no display to open a window on."), file=sys.stderr)
        return CANNOT_START

    try:
        app = App(startup, stop_asked=signalled)
        app.run()
    except KeyboardInterrupt:
        if _report_unsaved(startup.folder):
            return FAULT
        raise
    except MapError as error:
        startup.window.alert(_("A map cannot be used: {reason}").format(reason=error))
        startup.window.close()
        return CANNOT_START
    except Exception as error:
        _report_crash(error, startup)
        startup.window.close()
        return FAULT
    status = 0
    if signalled():
        status = FAULT if _report_unsaved(startup.folder) else 0
    elif untold := [problem_sentence(each, closing=True) for each in startup.folder.problems()]:
        startup.window.alert(*untold)
    app.manager.close()
    return status


@contextmanager
def _catching_signals() -> Iterator[Callable[[], bool]]:
    """Gives a function that says whether the game has been told to end.

    Left to SDL, SIGTERM would pass for a click on the window's cross, and wait for an answer.
    """
    caught: list[int] = []
    # Windows has no SIGHUP, and `nohup` asks for it to be ignored.
    numbers = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
    before = {
        number: signal.signal(number, lambda number, _frame: caught.append(number))
        for number in numbers
        if signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield lambda: bool(caught)
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _report_unsaved(folder: DataFolder) -> bool:
    """Say on standard error what is wrong with the files. Returns whether something is lost."""
    unsaved = folder.failing.values()
    problems = dict.fromkeys((*folder.problems(), *unsaved))
    sentences = [problem_sentence(each, closing=True) for each in problems]
    if unsaved:
        sentences.insert(0, _("Not everything is saved in {folder}.").format(folder=folder.path))
    try:
        for sentence in sentences:
            print("zmej:", sentence, file=sys.stderr)
    except OSError:
        # After SIGHUP the terminal is gone. Python's last flush would fail, and change the status.
        sys.stderr = None
    return bool(unsaved)


def _report_crash(error: Exception, startup: Startup) -> None:
    startup.writer.finish()
    log = write_log(error, startup.folder.path)
    sentences = [_("Zmej met an error that it did not expect, and has to close.")]
    if startup.folder.failing or startup.writer.dropped_a_write:
        folder = startup.folder.path
        sentences.append(_("Not everything is saved in {folder}.").format(folder=folder))
    else:
        sentences.append(_("Your game is saved."))
    sentences.append(_("The details are in {file}").format(file=log) if log else repr(error))
    startup.window.alert(*sentences)
