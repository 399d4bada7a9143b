"""A round of Words for the ear: what its tiles and keys show by colour and by place."""

from collections.abc import Iterable, Mapping, Sequence

from game.language import _, ngettext
from game.logic.languages import LANGUAGES
from game.logic.words import hints
from game.logic.words.known import Known, capped_letters, ruled_out, wrong_places
from game.logic.words.marks import Clue, Mark
from game.logic.words.round import Round
from game.wording.places import all_of
from game.wording.words import demand_sentence


def spelled(letters: Iterable[str]) -> str:
    """The letters with commas, or a voice would take A for the article and join the rest."""
    return ", ".join(letter.upper() for letter in letters)


def mark_name(mark: Mark) -> str:
    return {
        Mark.POSITIONED: _("in the right place"),
        Mark.GUESSED: _("elsewhere in the word"),
        Mark.INCORRECT: _("not in the word"),
    }[mark]


def clue_sentences(clue: Clue) -> str:
    """The word, and each letter's mark. A copy too many is not called missing from the word."""
    word = clue.guess.upper()
    if min(clue.marks) is Mark.POSITIONED:
        return _("{word}, all in the right place.").format(word=word)
    marked, found = zip(*clue, strict=True), clue.found

    def name(letter: str, mark: Mark) -> str:
        return _("one too many") if mark is Mark.INCORRECT and letter in found else mark_name(mark)

    letters = (f"{letter.upper()}, {name(letter, mark)}." for letter, mark in marked)
    return " ".join((f"{word}.", *letters))


def guess_sentences(played: Round, row: int) -> str:
    """A guess and its marks. On the Hydra's boards only the letters that were found are named."""
    clues = [played.clue(board, row) for board in range(played.mode.boards)]
    word = played.guesses[row].upper()
    if len(clues) == 1 and (clue := clues[0]):
        return clue_sentences(clue)
    boards = (f"{_board_name(n)}: {_found_in(clue)}" for n, clue in enumerate(clues) if clue)
    return " ".join((f"{word}.", *boards))


def guesses_so_far(played: Round) -> str:
    """The row being typed, and then each guess from the latest back."""
    typed = [_("Typed: {letters}.").format(letters=spelled(played.draft))] if played.draft else []
    rows = [
        _("Guess {number}: {marks}").format(number=row + 1, marks=guess_sentences(played, row))
        for row in reversed(range(len(played.guesses)))
    ]
    return " ".join((*typed, *(rows or [_("No guesses yet.")])))


def guesses_left(played: Round) -> str:
    if played.over or not (played.limit and played.guesses):
        return ""
    count = played.limit - len(played.guesses)
    return ngettext("{count} guess left.", "{count} guesses left.", count).format(count=count)


def key_marks(marks: Sequence[Mark | None]) -> str:
    """What a key shows for each board."""
    if len(marks) == 1 or set(marks) == {Mark.INCORRECT}:
        return "" if marks[0] is None else mark_name(marks[0])
    return ", ".join(
        f"{_board_name(board)}: {mark_name(mark)}"
        for board, mark in enumerate(marks)
        if mark is not None
    )


def given_letters_sentences(letters: Mapping[int, str]) -> str:
    sentence = _("Letter {place} is {letter}.")
    return " ".join(
        sentence.format(place=place + 1, letter=letter.upper())
        for place, letter in sorted(letters.items())
    )


def what_is_known(played: Round) -> str:
    """For each unsolved board the letters in place, elsewhere and ruled out. Then those untried."""
    if not (played.guesses or hints.given_letters(played)):
        return _("No guesses yet.")
    sentences = []
    for board in range(played.mode.boards):
        if played.mode.boards > 1:
            sentences.append(f"{_board_name(board)}.")
        sentences += [_("Found.")] if played.solved(board) else _known_of(played, board)
    tried = set("".join(played.guesses))
    if untried := [each for each in LANGUAGES[played.language].alphabet if each not in tried]:
        sentences.append(_("Not tried: {letters}.").format(letters=spelled(untried)))
    return " ".join(sentences)


def _known_of(played: Round, board: int) -> list[str]:
    clues = played.clues(board)
    given = hints.given_letters(played) if board == hints.helped_board(played) else {}
    known = (Known.of(clues) if clues else Known((None,) * played.length, ())).with_letters(given)
    blank = _("blank")
    pattern = ", ".join(letter.upper() if letter else blank for letter in known.placed)
    sentences = [
        _("In place: {letters}.").format(letters=pattern)
        if any(known.placed)
        else _("No letter is in place.")
    ]
    for letter in dict.fromkeys(known.unplaced):
        places = [str(place + 1) for place in wrong_places(clues, letter)]
        elsewhere = ngettext(
            "Elsewhere: {letter}, not in place {places}.",
            "Elsewhere: {letter}, not in places {places}.",
            len(places),
        )
        copies = spelled(letter * known.unplaced.count(letter))
        sentences.append(elsewhere.format(letter=copies, places=all_of(places)))
    sentences += map(demand_sentence, capped_letters(clues))
    if absent := ruled_out(clues):
        in_order = (each for each in LANGUAGES[played.language].alphabet if each in absent)
        sentences.append(_("Ruled out: {letters}.").format(letters=spelled(in_order)))
    return sentences


def _board_name(board: int) -> str:
    return _("Word {number}").format(number=board + 1)


def _found_in(clue: Clue) -> str:
    if min(clue.marks) is Mark.POSITIONED:
        return _("Found.")
    sentences = {
        Mark.POSITIONED: _("{letter}, right in place {place}."),
        Mark.GUESSED: _("{letter}, elsewhere than place {place}."),
    }
    found = [
        sentences[mark].format(letter=letter.upper(), place=place)
        for place, (letter, mark) in enumerate(zip(clue.guess, clue.marks, strict=True), 1)
        if mark in sentences
    ]
    return " ".join(found) or _("None of its letters.")
