"""The dailies' names, how they stand, the streak, and the text that shares a Sudoku."""

from datetime import date, timedelta

from game.language import _, ngettext
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.wording.games import duration
from game.wording.kinds import kind_name
from game.wording.sudoku import level_name
from game.wording.words import day_name


def daily_name(kind: Kind | None) -> str:
    """The name of the daily of this kind. The word has none."""
    if kind is None:
        return _("Word")
    return _("Sudoku") if kind is Kind.CLASSIC else kind_name(kind)


def weekday_names() -> list[str]:
    """Two letters for each, from Monday."""
    return _("Mo Tu We Th Fr Sa Su").split()


def help_taken(hints: int, *, practice: bool) -> str:
    if practice:
        return _("as practice")
    if not hints:
        return _("no hints")
    return ngettext("{count} hint", "{count} hints", hints).format(count=hints)


def streak_length(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days).format(count=days)


def time_to_tomorrow(left: timedelta) -> str:
    """The wait for new puzzles, rounded up so that it never says that no time is left."""
    hours, minutes = divmod(-(-left // timedelta(minutes=1)), 60)
    if not hours:
        return _("New puzzles in {minutes} min").format(minutes=minutes)
    return _("New puzzles in {hours} h {minutes} min").format(hours=hours, minutes=minutes)


def sudoku_share_text(
    kind: Kind, level: Level, day: date, seconds: int, helped: str, streak: int
) -> str:
    """How a daily Sudoku went, with no digit of it. `helped` is from `help_taken`."""
    heading = f"{day_name(day)} ({day.year}), {level_name(level)}"
    lines = [", ".join((_("Zmej"), f"{daily_name(kind)}: {heading}"))]
    lines.append(f"⏱ {duration(seconds)}, {helped}")
    return "\n".join([*lines, f"🔥 {streak_length(streak)}"] if streak else lines)
