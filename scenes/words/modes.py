"""The menus that lead to a round of Words."""

from collections.abc import Mapping
from functools import partial

from game.engine.context import SceneContext
from game.language import _
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round
from game.wording.games import progress_of
from game.wording.words import mode_name
from scenes.screens.words import WordsScreens
from scenes.widgets.dialog import Dialog
from scenes.widgets.menu import Row


class ModeMenus:
    def __init__(
        self,
        context: SceneContext,
        screens: WordsScreens,
        unfinished: Mapping[WordsMode, Round],
        today: Round,
    ) -> None:
        self._context = context
        self._screens = screens
        self._rounds = {**unfinished, WordsMode.DAILY: today}

    def open(self) -> None:
        self._context.push(Dialog(self._context, _("Words"), self._rows))

    def _rows(self) -> list[Row]:
        hard = self._context.settings.hard_mode
        toggle = partial(self._context.preferences.change, hard_mode=not hard)
        return [
            self._row(WordsMode.DAILY, _("One word a day, the same for everyone.")),
            self._row(WordsMode.FREE, _("As many rounds as you like.")),
            self._row(WordsMode.HYDRA2, _("Two words at once, in seven guesses.")),
            self._row(WordsMode.HYDRA4, _("Four words at once, in nine guesses.")),
            self._row(WordsMode.TRICKSTER, _("I keep changing my word. Corner me.")),
            Row(_("Challenge"), self._open_challenges, stays=True),
            Row(_("Past days"), self._screens.open_calendar, stays=True),
            Row(_("Hard mode"), toggle, value=_("On") if hard else _("Off"), stays=True),
            Row(_("Statistics"), self._screens.open_statistics, stays=True),
        ]

    def _row(self, mode: WordsMode, description: str) -> Row:
        played = self._rounds.get(mode)
        progress = progress_of(played) if played and (played.guesses or played.over) else ""
        return Row(mode_name(mode), partial(self._screens.open, mode), progress or description)

    def _open_challenges(self) -> None:
        rows = [
            Row(_("Enter a code"), self._screens.enter_code),
            Row(_("Choose a word for a friend"), self._screens.make_challenge),
        ]
        self._context.push(Dialog(self._context, _("Challenge"), rows))
