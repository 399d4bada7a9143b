"""Times, and a game in a few words."""

from game.language import _, ngettext
from game.logic.saved_game import SavedGame
from game.logic.sudoku.game import Game
from game.logic.words.round import Round
from game.wording.sudoku import level_name
from game.wording.words import kind_of_round


def duration(seconds: int) -> str:
    minutes, second = divmod(seconds, 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def kind_of_game(game: Game) -> str:
    level = level_name(game.level)
    if game.practice:
        return _("{level} practice").format(level=level)
    return _("{level} daily").format(level=level) if game.day else level


def kind_of_trail_game(game: Game) -> str:
    return _("Trail lesson") if game.practice else _("Trail trial")


def summary(save: SavedGame) -> str:
    match game := save.game:
        case Game():
            kind = kind_of_trail_game(game) if save.stop else kind_of_game(game)
            return ", ".join((_("Sudoku"), kind, duration(game.seconds)))
        case Round():
            return ", ".join((_("Words"), kind_of_round(game), _guesses(game)))
    return ", ".join((_("Dragon's Trail"), _("Riddle") if game.is_riddle else _("Lesson")))


def progress_of(played: Round) -> str:
    if not played.over:
        return _("In progress: {guesses}").format(guesses=_guesses(played))
    return _("Won: {guesses}").format(guesses=_guesses(played)) if played.won else _("Lost")


def _guesses(played: Round) -> str:
    count = len(played.guesses)
    return ngettext("{count} guess", "{count} guesses", count).format(count=count)
