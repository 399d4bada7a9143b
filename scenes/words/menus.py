"""The menus of Words: choosing a mode, the pause menu's rows, and what an ended round offers."""

from collections.abc import Callable
from enum import auto
from functools import cache, partial

from game.engine.actions import Action, Intent
from game.engine.context import SceneContext
from game.language import _
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round
from game.services.words import WordsService
from game.services.words_session import WordsSession
from game.wording.games import progress_of
from game.wording.words import day_name, mode_name, share_text
from scenes import routes
from scenes.keymap import GameCommand
from scenes.routes import Go
from scenes.widgets.dialog import Dialog, confirm
from scenes.widgets.menu import Row
from scenes.widgets.shared_actions import copy_with_notice


class PauseChoice(Intent):
    """What only the pause menu asks of a round, with no key of its own."""

    GIVE_UP = auto()
    HARD_MODE = auto()


def open_modes(context: SceneContext, go: Go, service: WordsService) -> None:
    # The rows are asked for in every frame, and the files are read again only on a new day.
    rounds_on = cache(lambda _day: service.current_rounds())

    def mode_row(mode: WordsMode, description: str) -> Row:
        played = rounds_on(service.today()).get(mode)
        progress = progress_of(played) if played and (played.guesses or played.over) else ""
        return Row(
            mode_name(mode), partial(go, routes.ContinueWords(mode)), progress or description
        )

    def rows() -> list[Row]:
        hard = _("On") if service.hard_mode else _("Off")
        daily = mode_row(WordsMode.DAILY, _("One word a day, the same for everyone."))
        return [
            daily._replace(value=day_name(service.today())),
            mode_row(WordsMode.FREE, _("As many rounds as you like.")),
            mode_row(WordsMode.HYDRA2, _("Two words at once, in seven guesses.")),
            mode_row(WordsMode.HYDRA4, _("Four words at once, in nine guesses.")),
            mode_row(WordsMode.TRICKSTER, _("I keep changing my word. Corner me.")),
            Row(_("Challenge"), partial(_open_challenges, context, go), stays=True),
            Row(_("Past days"), partial(go, routes.OpenCalendar()), stays=True),
            Row(_("Hard mode"), service.toggle_hard_mode, value=hard, stays=True),
            Row(_("Statistics"), partial(go, routes.OpenWordsStatistics()), stays=True),
        ]

    context.push(Dialog(context, _("Words"), rows))


def rows_in_pause(
    context: SceneContext, played: Round, handle: Callable[[Action], None]
) -> list[Row]:
    def resume_with(action: Action) -> None:
        context.pop()
        handle(action)

    text = _("I will tell you the word, and the round counts as lost.")
    give_up = partial(resume_with, PauseChoice.GIVE_UP)
    rows = [
        Row(_("Give up"), partial(confirm, context, _("Give up?"), text, _("Give up"), give_up))
    ]
    if played.may_ask_coach:
        rows.insert(0, Row(_("Ask the coach"), partial(resume_with, GameCommand.COACH)))
    if played.may_change_hard:
        toggle = partial(handle, PauseChoice.HARD_MODE)
        rows.append(Row(_("Hard mode"), toggle, value=_("On") if played.hard else _("Off")))
    return rows


def rows_afterwards(context: SceneContext, go: Go, session: WordsSession) -> list[Row]:
    played = session.round
    return [
        Row(_("Play again"), lambda: go(routes.PlayWords(session.next_mode(), played.hard))),
        Row(_("Coach"), partial(_open_coach, context, go, played) if played.guesses else None),
        Row(_("Share"), partial(copy_with_notice, context, share_text(played))),
        Row(_("Statistics"), partial(go, routes.OpenWordsStatistics(played.mode, played.language))),
    ]


def _open_challenges(context: SceneContext, go: Go) -> None:
    rows = [
        Row(_("Enter a code"), partial(go, routes.EnterChallengeCode())),
        Row(_("Choose a word for a friend"), partial(go, routes.MakeChallenge())),
    ]
    context.push(Dialog(context, _("Challenge"), rows))


def _open_coach(context: SceneContext, go: Go, played: Round) -> None:
    if played.mode.boards == 1:
        go(routes.OpenCoach(played))
        return
    rows = [
        Row(answer.upper(), partial(go, routes.OpenCoach(played, board)))
        for board, answer in enumerate(played.answers)
    ]
    context.push(Dialog(context, _("Which word?"), rows))
