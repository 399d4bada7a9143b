"""Times, counts of gems, and a game in a few words."""

from datetime import date, datetime

from game.language import _, ngettext
from game.logic.saved_game import SavedGame
from game.logic.sudoku.collection_entry import CollectionEntry
from game.logic.sudoku.game import Game
from game.logic.sudoku.kind import Kind, kind_of, kinds_of_rules
from game.logic.sudoku.layout import CLASSIC, Layout, Puzzle
from game.logic.words.round import Round
from game.wording.kinds import kind_name
from game.wording.sudoku import level_name
from game.wording.words import day_name, kind_of_round, month_name, weekday_name

_MOST_KINDS_NAMED = 2
_WEEK = 7


def duration(seconds: int) -> str:
    minutes, second = divmod(seconds, 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def short_time(seconds: float) -> str:
    """For example: 6 s, or 3:05. Nothing that was done took 0 s."""
    whole = max(1, round(seconds))
    return _("{seconds} s").format(seconds=whole) if whole < 60 else duration(whole)


def short_date(day: date) -> str:
    """For example: 1 May 2026."""
    return f"{day.day} {month_name(day.month)[:3]} {day.year}"


def when(time: datetime, today: date) -> str:
    """As one would say it: Today, 14:05; Yesterday; Monday; 1 May; or 1 May 2025."""
    day = time.date()
    days_ago = (today - day).days
    if days_ago == 0:
        return ", ".join((_("Today"), f"{time:%H:%M}"))
    if days_ago == 1:
        return _("Yesterday")
    if 1 < days_ago < _WEEK:
        return weekday_name(day).capitalize()
    return day_name(day) if day.year == today.year else short_date(day)


def gem_count(count: int) -> str:
    return ngettext("{count} gem", "{count} gems", count).format(count=count)


def gems_out_of(count: int, most: int) -> str:
    return _("{count} of {most} gems").format(count=count, most=most)


def layout_name(layout: Layout) -> str:
    """The name of its kind or, for any other size or mix, such words as "6×6 Killer"."""
    if kind := kind_of(layout):
        return kind_name(kind)
    size, kinds = f"{layout.side}×{layout.side}", kinds_of_rules(layout)
    if None in kinds or len(kinds) > _MOST_KINDS_NAMED:
        return _("{size} variant").format(size=size)
    names = " + ".join(kind_name(kind) for kind in Kind if kind in kinds)
    return names if layout.side == CLASSIC.side else f"{size} {names}".strip()


def puzzle_title(puzzle: Puzzle) -> str:
    """What its setter called it, or else its kind."""
    return puzzle.credits.title or layout_name(puzzle.layout)


def level_of_game(game: Game) -> str:
    """For example: Easy practice."""
    if not game.proved:
        return _("Unchecked")
    level = level_name(game.level)
    if game.practice:
        return _("{level} practice").format(level=level)
    return _("{level} daily").format(level=level) if game.day else level


def solved_of(collection: CollectionEntry) -> str:
    return _("{solved} of {count} solved").format(
        solved=len(collection.solved), count=collection.size
    )


def kind_of_trail_game(game: Game) -> str:
    return _("Trail lesson") if game.practice else _("Trail trial")


def game_name(save: SavedGame) -> str:
    match game := save.game:
        case Game():
            return _("Sudoku") if game.kind is Kind.CLASSIC else layout_name(game.board.layout)
        case Round():
            return _("Words")
    return _("Dragon's Trail")


def summary(save: SavedGame) -> str:
    match game := save.game:
        case Game():
            level = kind_of_trail_game(game) if save.stop else level_of_game(game)
            return ", ".join((game_name(save), level, duration(game.seconds)))
        case Round():
            return ", ".join((game_name(save), kind_of_round(game), _guesses(game)))
    return ", ".join((game_name(save), _("Riddle") if game.is_riddle else _("Lesson")))


def progress_of(played: Round) -> str:
    if not played.over:
        return _("In progress: {guesses}").format(guesses=_guesses(played))
    return _("Won: {guesses}").format(guesses=_guesses(played)) if played.won else _("Lost")


def _guesses(played: Round) -> str:
    count = len(played.guesses)
    return ngettext("{count} guess", "{count} guesses", count).format(count=count)
