"""The words for how well a technique is known."""

from game.language import ngettext, pgettext


def grade_name(grade: int) -> str:
    return (
        pgettext("mastery", "Not tried yet"),
        pgettext("mastery", "Shaky"),
        pgettext("mastery", "Learning"),
        pgettext("mastery", "Steady"),
        pgettext("mastery", "Sure"),
        pgettext("mastery", "Mastered"),
    )[grade]


def when_due(days: int) -> str:
    if days <= 1:
        return pgettext("due", "tomorrow") if days else pgettext("due", "today")
    return ngettext("in {count} day", "in {count} days", days).format(count=days)
