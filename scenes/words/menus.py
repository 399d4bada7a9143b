"""What a round of Words offers in its pause menu, and once it is over."""

from collections.abc import Callable
from functools import partial

from game.engine.context import SceneContext
from game.language import _
from game.logic.words.round import Round
from game.wording.words import share_text
from scenes.screens.words import WordsScreens
from scenes.widgets.dialog import Dialog, confirm
from scenes.widgets.menu import Row
from scenes.widgets.shared_actions import copy_with_notice


def rows_in_pause(
    context: SceneContext,
    played: Round,
    become: Callable[[Round], None],
    ask_coach: Callable[[], None],
) -> list[Row]:
    def then(act: Callable[[], None]) -> None:
        context.pop()
        act()

    text = _("I will tell you the word, and the round counts as lost.")
    give_up = partial(then, partial(become, played.give_up()))
    rows = [
        Row(_("Give up"), partial(confirm, context, _("Give up?"), text, _("Give up"), give_up))
    ]
    if played.may_ask_coach:
        rows.insert(0, Row(_("Ask the coach"), partial(then, ask_coach)))
    if played.may_change_hard:
        toggle = partial(become, played.with_hard(not played.hard))
        rows.append(Row(_("Hard mode"), toggle, value=_("On") if played.hard else _("Off")))
    return rows


def rows_afterwards(context: SceneContext, screens: WordsScreens, played: Round) -> list[Row]:
    coach = partial(_open_coach, context, screens, played) if played.guesses else None
    return [
        Row(_("Play again"), partial(screens.new, played.mode.again, hard=played.hard)),
        Row(_("Coach"), coach),
        Row(_("Share"), partial(copy_with_notice, context, share_text(played))),
        Row(_("Statistics"), partial(screens.open_statistics, played.mode, played.language)),
    ]


def _open_coach(context: SceneContext, screens: WordsScreens, played: Round) -> None:
    if played.mode.boards == 1:
        screens.open_coach(played)
        return
    rows = [
        Row(answer.upper(), partial(screens.open_coach, played, board))
        for board, answer in enumerate(played.answers)
    ]
    context.push(Dialog(context, _("Which word?"), rows))
