"""What several screens do alike: going back, and copying to the clipboard."""

from game.engine import clipboard
from game.engine.actions import Action, Click, Command
from game.engine.context import SceneContext
from game.language import _
from scenes.sounds import Sound


def is_back(action: Action) -> bool:
    return action is Command.BACK or (isinstance(action, Click) and action.secondary)


def go_back(context: SceneContext) -> None:
    context.play_sound(Sound.MENU_BACK)
    context.pop()


def copy_with_notice(context: SceneContext, text: str) -> None:
    if clipboard.copy(text):
        context.play_sound(Sound.SAVE)
        context.notify(_("Copied. You can paste it anywhere."))
    else:
        context.notify(_("The clipboard cannot be reached."))
