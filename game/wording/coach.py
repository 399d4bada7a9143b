"""The coach's findings in sentences."""

from game.language import _, ngettext
from game.logic.words.coach.report import TOP_SCORE, IgnoredClue, Lapse, Suggestion, Turn


def why_best(turn: Turn) -> str:
    """What the coach would have played and why, or that the player's guess was as good."""
    played, best = turn.played, turn.best
    if played.word == best.word:
        sentence = _("The coach would have played {word} too.")
    elif len(turn.before) == 1:
        sentence = _("The coach would have played {word}, the one likely answer left.")
    elif turn.skill == TOP_SCORE:
        sentence = _("Your guess split the answers as well as the coach's {word}.")
    elif best.can_win and not played.can_win and len(best.groups) <= len(played.groups):
        sentence = _("The coach would have played {word}, which could have won at once.")
    elif len(best.groups) > len(played.groups):
        sentence = ngettext(
            "The coach would have played {word}. It splits the answers into {groups} group, "
            "where your guess made {your_groups}.",
            "The coach would have played {word}. It splits the answers into {groups} groups, "
            "where your guess made {your_groups}.",
            len(best.groups),
        )
    elif best.groups[0] < played.groups[0]:
        sentence = _(
            "The coach would have played {word}. Its largest group of answers holds {most}, "
            "and yours held {your_most}."
        )
    else:
        sentence = _("The coach would have played {word}, which splits the answers more evenly.")
    return sentence.format(
        word=best.word.upper(),
        groups=len(best.groups),
        your_groups=len(played.groups),
        most=best.groups[0],
        your_most=played.groups[0],
    )


def suggestion_sentence(suggestion: Suggestion) -> str:
    best, left = suggestion.best, len(suggestion.left)
    if left == 1:
        sentence = _("Try {word}, the one likely answer left.")
    elif best.can_win:
        sentence = ngettext(
            "Try {word}. It may be the answer, and leaves at most {most} of {count} word.",
            "Try {word}. It may be the answer, and leaves at most {most} of {count} words.",
            left,
        )
    else:
        sentence = ngettext(
            "Try {word}. It is there to test letters, and leaves at most {most} of {count} word.",
            "Try {word}. It is there to test letters, and leaves at most {most} of {count} words.",
            left,
        )
    return sentence.format(word=best.word.upper(), most=best.groups[0], count=left)


def ignored_sentence(ignored: IgnoredClue) -> str:
    match ignored.lapse:
        case Lapse.MOVED:
            sentence = _("{letter} was known to be in place {place}.")
        case Lapse.MISPLACED:
            sentence = _("{letter} was known not to be in place {place}.")
        case Lapse.LEFT_OUT if ignored.times == 1:
            sentence = _("{letter} was known to be in the word.")
        case Lapse.LEFT_OUT:
            sentence = _("{letter} was known to be in the word at least {times} times.")
        case Lapse.REUSED if ignored.times == 0:
            sentence = _("{letter} was known not to be in the word.")
        case Lapse.REUSED if ignored.times == 1:
            sentence = _("{letter} was known to be in the word only once.")
        case Lapse.REUSED:
            sentence = _("{letter} was known to be in the word only {times} times.")
    place = (ignored.place or 0) + 1
    return sentence.format(letter=ignored.letter.upper(), place=place, times=ignored.times)
