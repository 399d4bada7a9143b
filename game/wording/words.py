"""The modes of Words, its dates, its refusals, and the grid that is shared."""

from datetime import date

from game.language import _, current_language, ngettext, pgettext
from game.logic.languages import LANGUAGES
from game.logic.words.challenge import Challenge, DamagedCode, NewerCode, NoCode, encode
from game.logic.words.hard_mode import AtMost, Demand, Difficulty, MustAppear, MustMove, MustStay
from game.logic.words.marks import Mark
from game.logic.words.mode import STANDARD_LENGTH, WordsMode
from game.logic.words.round import Round
from game.settings import MarkColours

_SQUARES = {
    MarkColours.GOLD: "🟧🟦⬛",
    MarkColours.GREEN: "🟩🟨⬛",
    MarkColours.PROTANOPIA: "🟨🟦⬛",
    MarkColours.DEUTERANOPIA: "🟧🟦⬛",
    MarkColours.TRITANOPIA: "🟥🟦⬛",
}
"""The emoji nearest to each set of colours, from the best mark to the worst."""


def mode_name(mode: WordsMode) -> str:
    return {
        WordsMode.DAILY: _("Daily"),
        WordsMode.FREE: _("Free"),
        WordsMode.HYDRA2: _("Hydra 2"),
        WordsMode.HYDRA4: _("Hydra 4"),
        WordsMode.TRICKSTER: _("Trickster"),
        WordsMode.CHALLENGE: _("Challenge"),
    }[mode]


def difficulty_name(difficulty: Difficulty) -> str:
    return {
        Difficulty.NORMAL: pgettext("a difficulty of Words", "Normal"),
        Difficulty.HARD: pgettext("a difficulty of Words", "Hard"),
        Difficulty.STRICT: pgettext("a difficulty of Words", "Strict"),
    }[difficulty]


def goal(mode: WordsMode, length: int) -> str:
    count = mode.guesses(length)
    if count is None:
        return _("Find the word, in as many guesses as it takes")
    sentence = {
        1: ngettext("Find the word in {count} guess", "Find the word in {count} guesses", count),
        2: ngettext("Find two words in {count} guess", "Find two words in {count} guesses", count),
        4: ngettext(
            "Find four words in {count} guess", "Find four words in {count} guesses", count
        ),
    }[mode.boards]
    return sentence.format(count=count)


def own_rules(mode: WordsMode, difficulty: Difficulty) -> dict[str, str]:
    """The rules that a round adds to the standard one's, each under its heading."""
    rules = {}
    if mode.boards > 1:
        rules[mode_name(mode)] = _(
            "Each board hides a word of its own, and every guess goes to all that are unsolved. "
            "A key shows a mark for each board, in their order."
        )
    if mode is WordsMode.TRICKSTER:
        rules[mode_name(mode)] = _(
            "The dragon changes its word to dodge your guess, but never against a mark "
            "already shown. You win when it has no other word left."
        )
    if difficulty is Difficulty.HARD:
        rules[_("Hard mode")] = _(
            "A letter found in its place must stay there, and every letter found must be used "
            "again, as often as it was marked. A guess that breaks this is refused, at no cost."
        )
    if difficulty is Difficulty.STRICT:
        rules[_("Strict mode")] = _(
            "Every clue counts: a guess must be a word that could still be the answer. "
            "A guess that breaks a clue is refused, at no cost."
        )
    return rules


def letter_count(length: int) -> str:
    return ngettext("{count} letter", "{count} letters", length).format(count=length)


def kind_of_round(played: Round) -> str:
    """A round's mode or day, and whatever else about it is not the usual."""
    parts = [day_name(played.day) if played.day else mode_name(played.mode)]
    if played.length != STANDARD_LENGTH:
        parts.append(letter_count(played.length))
    if played.language != current_language():
        parts.append(LANGUAGES[played.language].name)
    return ", ".join((*parts, *how_played(played)))


def how_played(played: Round) -> list[str]:
    """A round's difficulty, unless that is normal, and whether it had help."""
    parts = []
    if played.difficulty is Difficulty.HARD:
        parts.append(pgettext("a round", "hard"))
    if played.difficulty is Difficulty.STRICT:
        parts.append(pgettext("a round", "strict"))
    if played.assisted:
        parts.append(pgettext("a round", "assisted"))
    return parts


def month_name(month: int) -> str:
    names = _(
        "January February March April May June July August September October November December"
    )
    return names.split()[month - 1]


def weekday_name(day: date) -> str:
    return _("Monday Tuesday Wednesday Thursday Friday Saturday Sunday").split()[day.weekday()]


def day_name(day: date) -> str:
    return f"{day.day} {month_name(day.month)}"


def demand_sentence(demand: Demand) -> str:
    letter = demand.letter.upper()
    match demand:
        case MustStay(place=place):
            return _("{letter} must stay in place {place}.").format(letter=letter, place=place + 1)
        case MustMove(place=place):
            return _("{letter} is not in place {place}.").format(letter=letter, place=place + 1)
        case MustAppear(times=count):
            few = {
                1: _("The guess must have {letter}."),
                2: _("The guess must have two {letter}s."),
            }
            several = ngettext(
                "The guess must have {letter} {count} time.",
                "The guess must have {letter} {count} times.",
                count,
            )
        case AtMost(times=count):
            few = {0: _("The word has no {letter}."), 1: _("The word has only one {letter}.")}
            several = ngettext(
                "The word has {letter} only {count} time.",
                "The word has {letter} only {count} times.",
                count,
            )
    return few.get(count, several).format(letter=letter, count=count)


def share_text(played: Round, colours: MarkColours) -> str:
    """The marks without the letters, so that it spoils nothing."""
    squares = dict(zip(sorted(Mark, reverse=True), _SQUARES[colours], strict=True))
    result = str(len(played.guesses)) if played.won else "X"
    limit = f"/{played.limit}" if played.limit else ""
    year = f" ({played.day.year})" if played.day else ""
    heading = f"{_('Zmej')}, {_('Words')}: {kind_of_round(played)}{year} {result}{limit}"
    grids = (
        "\n".join("".join(map(squares.__getitem__, clue.marks)) for clue in played.clues(board))
        for board in range(played.mode.boards)
    )
    return "\n\n".join((heading, *grids))


def invitation(challenge: Challenge, guesses_to_beat: int | None = None) -> str:
    """A message that holds the word's code and says how to play it. Pasted whole, it opens."""
    code = encode(*challenge)
    opening = _("Can you find my word in Zmej? ({letters}, {language})").format(
        letters=letter_count(len(challenge.word)), language=LANGUAGES[challenge.language].name
    )
    lines = [opening]
    if count := guesses_to_beat:
        score = ngettext("It took me {count} guess.", "It took me {count} guesses.", count)
        lines.append(score.format(count=count))
    how = _("Open Words, Challenge, Enter a code, and paste this message or type {code}")
    command = _("From a terminal: {command}").format(command=f"zmej play words --code {code}")
    return "\n".join((*lines, how.format(code=code), command))


def code_error_sentence(error: DamagedCode) -> str:
    if isinstance(error, NoCode):
        return _("Type or paste the code that your friend sent.")
    if isinstance(error, NewerCode):
        return _("That code is from a newer version of Zmej.")
    return _("That code is damaged. Check each of its characters.")
