"""The menus of a round of Words: the pause menu's rows, and what it offers once it has ended."""

from collections.abc import Callable
from enum import auto
from functools import partial

from game.engine.actions import Action, Intent
from game.engine.context import SceneContext
from game.language import _
from game.logic.words.challenge import Challenge
from game.logic.words.hard_mode import Difficulty
from game.logic.words.round import Round
from game.services.words_session import WordsSession
from game.wording.words import difficulty_name, invitation, share_text
from scenes import routes
from scenes.keymap import GameCommand
from scenes.routes import Go
from scenes.widgets import icons
from scenes.widgets.dialog import Dialog, confirm
from scenes.widgets.menu import Row
from scenes.widgets.shared_actions import copy_with_notice


class PauseChoice(Intent):
    """What only the pause menu asks of a round, with no key of its own."""

    ASK_COACH = auto()
    GIVE_UP = auto()
    NEXT_DIFFICULTY = auto()
    LEAVE_HARD_MODE = auto()


def rows_in_pause(
    context: SceneContext, played: Round, handle: Callable[[Action], None]
) -> list[Row]:
    def resume_with(action: Action) -> None:
        context.pop()
        handle(action)

    text = _("I will tell you the word, and the round counts as lost.")
    give_up = partial(resume_with, PauseChoice.GIVE_UP)
    rows = [
        Row(
            _("Give up"),
            partial(confirm, context, _("Give up?"), text, _("Give up"), give_up, icons.FLAG),
            icon=icons.FLAG,
        )
    ]
    if played.may_ask_coach:
        rows[:0] = [
            Row(_("Hint"), partial(resume_with, GameCommand.COACH), icon=icons.FLAME),
            Row(_("Ask the coach"), partial(resume_with, PauseChoice.ASK_COACH), icon=icons.SPEECH),
        ]
    if played.may_choose_difficulty:
        change = partial(handle, PauseChoice.NEXT_DIFFICULTY)
        rows.append(
            Row(
                _("Difficulty"),
                change,
                value=difficulty_name(played.difficulty),
                icon=icons.steps(list(Difficulty).index(played.difficulty) + 2),
            )
        )
    elif played.hard:
        strict = played.difficulty is Difficulty.STRICT
        label = _("Leave strict mode") if strict else _("Leave hard mode")
        text = _("Any word may be guessed, and the round counts as normal. There is no way back.")
        leave = partial(resume_with, PauseChoice.LEAVE_HARD_MODE)
        rows.append(
            Row(
                label,
                partial(confirm, context, f"{label}?", text, label, leave),
                icon=icons.steps(2),
            )
        )
    return rows


def rows_afterwards(context: SceneContext, go: Go, session: WordsSession) -> list[Row]:
    played = session.round
    invite = partial(_copy_invitation, context, played)
    grid = share_text(played, context.settings.mark_colours)
    statistics = routes.OpenWordsStatistics(played.mode, played.language, played.length)
    return [
        Row(_("Play again"), partial(_play_again, go, session), icon=icons.RESTART),
        Row(
            _("Coach"),
            partial(_open_coach, context, go, played) if played.guesses else None,
            icon=icons.LENS,
        ),
        Row(_("Share"), partial(copy_with_notice, context, grid), icon=icons.COPY),
        Row(_("Statistics"), partial(go, statistics), icon=icons.CHART),
        Row(
            _("Challenge a friend"), partial(_for_a_board, context, played, invite), icon=icons.LINK
        ),
    ]


def _play_again(go: Go, session: WordsSession) -> None:
    played = session.round
    # A round that left hard mode has not turned the setting off.
    difficulty = played.difficulty if played.hard else None
    go(routes.PlayWords(session.next_mode(), difficulty, played.length, played.language))


def _open_coach(context: SceneContext, go: Go, played: Round) -> None:
    _for_a_board(context, played, lambda board: go(routes.OpenCoach(played, board)))


def _copy_invitation(context: SceneContext, played: Round, board: int) -> None:
    challenge = Challenge(played.language, played.answers[board])
    copy_with_notice(context, invitation(challenge, played.guesses_to_beat))


def _for_a_board(context: SceneContext, played: Round, then: Callable[[int], None]) -> None:
    """Go on with the only board, or ask which of a Hydra's is meant."""
    if played.mode.boards == 1:
        then(0)
        return
    rows = [Row(word.upper(), partial(then, board)) for board, word in enumerate(played.answers)]
    context.push(Dialog(context, _("Which word?"), rows))
