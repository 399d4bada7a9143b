"""What several screens do alike: going back, changing the language, copying, opening a report."""

from functools import partial

from game.engine import clipboard
from game.engine.actions import Action, Click, Command
from game.engine.context import SceneContext
from game.language import _, set_language
from scenes import routes
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.widgets import icons
from scenes.widgets.menu import Row


def is_back(action: Action) -> bool:
    return action is Command.BACK or (isinstance(action, Click) and action.secondary)


def go_back(context: SceneContext) -> None:
    context.play_sound(Sound.MENU_BACK)
    context.pop()


def choose_language(context: SceneContext, code: str) -> None:
    set_language(code)
    context.preferences.change(language=code)


def copy_with_notice(context: SceneContext, text: str) -> None:
    if clipboard.copy(text):
        context.play_sound(Sound.SAVE)
        context.notify(_("Copied. You can paste it anywhere."))
    else:
        context.notify(_("The clipboard cannot be reached."))


def report_row(go: Go) -> Row:
    """The choice that opens the report of the Sudoku won last."""
    return Row(_("Your solve"), partial(go, routes.OpenReport()), icon=icons.CHART)
