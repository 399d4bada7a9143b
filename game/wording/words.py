"""The modes of Words, its dates, its refusals, and the grid that is shared."""

from datetime import date

from game.language import _, ngettext, pgettext
from game.logic.words.challenge import DamagedCode, NewerCode, NoCode
from game.logic.words.hard_mode import Demand, MustStay
from game.logic.words.marks import Mark
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round

_SQUARES = {Mark.POSITIONED: "🟧", Mark.GUESSED: "🟦", Mark.INCORRECT: "⬛"}


def mode_name(mode: WordsMode) -> str:
    return {
        WordsMode.DAILY: _("Daily"),
        WordsMode.FREE: _("Free"),
        WordsMode.HYDRA2: _("Hydra 2"),
        WordsMode.HYDRA4: _("Hydra 4"),
        WordsMode.TRICKSTER: _("Trickster"),
        WordsMode.CHALLENGE: _("Challenge"),
    }[mode]


def goal(mode: WordsMode) -> str:
    return {
        WordsMode.HYDRA2: _("Find two words in seven guesses"),
        WordsMode.HYDRA4: _("Find four words in nine guesses"),
        WordsMode.TRICKSTER: _("Find the word, in as many guesses as it takes"),
    }.get(mode, _("Find the word in six guesses"))


def own_rules(mode: WordsMode, *, hard: bool) -> dict[str, str]:
    """The rules that a round adds to the standard one's, each under its heading."""
    rules = {}
    if mode.boards > 1:
        rules[mode_name(mode)] = _(
            "Each board hides a word of its own, and every guess goes to all that are unsolved. "
            "A key shows a mark for each board, from the left."
        )
    if mode is WordsMode.TRICKSTER:
        rules[mode_name(mode)] = _(
            "The dragon changes its word to dodge your guess, but never against a mark "
            "already shown. You win when it has no other word left."
        )
    if hard:
        rules[_("Hard mode")] = _(
            "A letter found in its place must stay there, and every letter found must be used "
            "again, as often as it was marked. A guess that breaks this is refused, at no cost."
        )
    return rules


def kind_of_round(played: Round) -> str:
    parts = [day_name(played.day) if played.day else mode_name(played.mode)]
    if played.hard:
        parts.append(pgettext("a round", "hard"))
    if played.assisted:
        parts.append(pgettext("a round", "assisted"))
    return ", ".join(parts)


def month_name(month: int) -> str:
    names = _(
        "January February March April May June July August September October November December"
    )
    return names.split()[month - 1]


def day_name(day: date) -> str:
    return f"{day.day} {month_name(day.month)}"


def demand_sentence(demand: Demand) -> str:
    letter = demand.letter.upper()
    if isinstance(demand, MustStay):
        return _("{letter} must stay in place {place}.").format(
            letter=letter, place=demand.place + 1
        )
    times = {1: _("The guess must have {letter}."), 2: _("The guess must have two {letter}s.")}
    several = ngettext(
        "The guess must have {letter} {count} time.",
        "The guess must have {letter} {count} times.",
        demand.times,
    )
    return times.get(demand.times, several).format(letter=letter, count=demand.times)


def share_text(played: Round) -> str:
    """The marks without the letters, so that it spoils nothing."""
    result = str(len(played.guesses)) if played.won else "X"
    limit = f"/{played.mode.guesses}" if played.mode.guesses else ""
    year = f" ({played.day.year})" if played.day else ""
    heading = f"{_('Zmej')}, {_('Words')}: {kind_of_round(played)}{year} {result}{limit}"
    grids = (
        "\n".join("".join(map(_SQUARES.__getitem__, clue.marks)) for clue in played.clues(board))
        for board in range(played.mode.boards)
    )
    return "\n\n".join((heading, *grids))


def code_error_sentence(error: DamagedCode) -> str:
    if isinstance(error, NoCode):
        return _("Type or paste the code that your friend sent.")
    if isinstance(error, NewerCode):
        return _("That code is from a newer version of Zmej.")
    return _("That code is damaged. Check each of its eight characters.")
