"""Going back from a screen, which is done and heard alike on all of them."""

from game.engine.actions import Action, Click, Command
from game.engine.audio import Cue
from game.engine.stage import Stage


def is_back(action: Action) -> bool:
    return action is Command.BACK or (isinstance(action, Click) and action.secondary)


def go_back(stage: Stage) -> None:
    stage.play(Cue.MENU_BACK)
    stage.pop()
