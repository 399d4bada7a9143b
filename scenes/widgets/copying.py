"""Copying to the clipboard, with word of whether it worked."""

from game.engine import clipboard
from game.engine.audio import Cue
from game.engine.stage import Stage
from game.language import _


def copy_and_tell(stage: Stage, text: str) -> None:
    if clipboard.copy(text):
        stage.play(Cue.SAVE)
        stage.notify(_("Copied. You can paste it anywhere."))
    else:
        stage.notify(_("The clipboard cannot be reached."))
