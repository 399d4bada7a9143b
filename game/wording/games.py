"""Times, and a game in a few words."""

from game.language import _, ngettext
from game.logic.sudoku.play import Game
from game.logic.words.round import Round
from game.wording.sudoku import level_name


def duration(seconds: int) -> str:
    minutes, second = divmod(seconds, 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def kind_of_game(game: Game) -> str:
    kind = (
        _("{level} practice") if not game.scored else _("{level} daily") if game.day else "{level}"
    )
    return kind.format(level=level_name(game.level))


def summary(game: Game | Round) -> str:
    if isinstance(game, Game):
        return ", ".join((_("Sudoku"), kind_of_game(game), duration(game.seconds)))
    count = len(game.guesses)
    guesses = ngettext("{count} guess", "{count} guesses", count).format(count=count)
    return ", ".join((_("Words"), guesses))
