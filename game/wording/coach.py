"""The coach's findings in sentences."""

from game.language import _, ngettext
from game.logic.words.coach.explanation import (
    GOOD_SKILL,
    BetterLetter,
    CouldWin,
    Explanation,
    OtherBoard,
    Split,
    TellingLetters,
    TellsApart,
    Verdict,
)
from game.logic.words.coach.rating import Rating, Trend
from game.logic.words.coach.report import TOP_SCORE, IgnoredClue, Lapse, Suggestion, Turn
from game.wording.letters import tile, tile_list, word_list

_LUCKY, _UNLUCKY = 65, 35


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
    return sentence.format(letter=tile(ignored.letter), place=place, times=ignored.times)


def verdict_headline(explanation: Explanation) -> str:
    """What the coach thinks of a guess, in a few words."""
    if explanation.won and explanation.verdict is not Verdict.FOUND_LAST_WORD:
        return _("Got it, with a little luck!")
    return {
        Verdict.FOUND_LAST_WORD: _("You found it.") if explanation.won else _("That one fitted."),
        Verdict.MISSED_LAST_WORD: _("It was there for the taking."),
        Verdict.TOSS_UP: _("A toss of a coin."),
        Verdict.SAME: _("Just what I would play."),
        Verdict.AS_GOOD: _("As good as mine."),
        Verdict.GOOD: _("A good guess."),
        Verdict.FAIR: _("Not bad, but there was better."),
        Verdict.WEAK: _("That asked too little."),
        Verdict.USELESS: _("That could tell you nothing new."),
        Verdict.FOR_OTHER_BOARD: _("One for another head."),
    }[explanation.verdict]


def reason_sentence(explanation: Explanation) -> str:
    """Why the coach thinks so, by the letters that a guess tests and the words it tells apart."""
    turn = explanation.turn
    left, advised = len(turn.before), turn.best.word.upper()
    match explanation.reason:
        case TellsApart(guess, letters, words):
            if guess == turn.played.word:
                sentence = _("With {letters}, your {word} tells {words} apart.")
            else:
                sentence = _("I would play {word}. With {letters} it tells {words} apart.")
            return sentence.format(
                word=guess.upper(), letters=tile_list(letters), words=word_list(words)
            )
        case BetterLetter(coachs, players):
            if players.words:
                sentence = _(
                    "I would play {word}. Its {letter} is in {count} of the {left} words, and "
                    "your {other} in {other_count}. The nearer to half, the more a letter tells."
                )
            else:
                sentence = _(
                    "None of the {left} words has your {other}. I would play {word}, and try "
                    "{letter}, which is in {count} of them."
                )
            return sentence.format(
                word=advised,
                letter=tile(coachs.letter),
                count=coachs.words,
                left=left,
                other=tile(players.letter),
                other_count=players.words,
            )
        case TellingLetters(first, second):
            return _(
                "{letter} is in {count} of the {left} words, and {other} in {other_count}. "
                "Hit or miss, they rule out plenty."
            ).format(
                letter=tile(first.letter),
                count=first.words,
                left=left,
                other=tile(second.letter),
                other_count=second.words,
            )
        case CouldWin():
            sentence = _("I would play {word}: it might have been the answer, and yours could not.")
            return sentence.format(word=advised)
        case OtherBoard(answer) if answer == turn.played.word:
            return _("It did little here, but it found one of the other words.")
        case OtherBoard(answer):
            sentence = _("It did little here, but it was a good step towards {word}.")
            return sentence.format(word=answer.upper())
    if left == 1:
        sentence = _("Of the words that I expected, only {words} still fitted the clues.")
    elif explanation.verdict is Verdict.TOSS_UP:
        sentence = _("Only {words} were left, and no clue could choose between them.")
    else:
        return _("I would play {word}, which leaves smaller groups.").format(word=advised)
    return sentence.format(words=word_list(turn.before))


def tested_sentence(split: Split) -> str:
    """The open letters that a guess tests, and the known ones whose places it does."""
    if split.letters and split.places:
        sentence = _("Tests {letters}, and where {known} may go")
    elif split.letters:
        sentence = _("Tests {letters}")
    elif split.places:
        sentence = _("Tests where {known} may go")
    else:
        return _("Tests no open letter")
    letters, known = ("".join(map(tile, each)) for each in (split.letters, split.places))
    return sentence.format(letters=letters, known=known)


def rating_sentence(rating: Rating) -> str:
    """A round's skill and luck in plain words."""
    skilful = rating.skill >= GOOD_SKILL
    if rating.luck >= _LUCKY:
        if skilful:
            return _("You chose well, and luck was with you too.")
        return _("Luck did some of the work this time.")
    if rating.luck <= _UNLUCKY:
        if skilful:
            return _("You chose well. The letters just fell badly.")
        return _("Luck was against you, but there were sharper guesses too.")
    if skilful:
        return _("You chose well, and owe luck nothing.")
    return _("Your luck was ordinary. Try to test more open letters at a time.")


def trend_sentence(trend: Trend) -> str:
    return {
        Trend.RISING: _("Your skill is rising. I have noticed."),
        Trend.STEADY: _("Your skill is holding steady."),
        Trend.FALLING: _("Your skill has slipped of late. The coach can show you where."),
    }[trend]
