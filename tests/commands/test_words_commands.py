import io
from pathlib import Path

import pytest

from game.commands import parser
from game.content import word_lists
from game.logic.languages import ENGLISH, LANGUAGES
from game.logic.words.challenge import decode
from game.logic.words.mode import LENGTHS
from game.logic.words.round import WordLists
from main import main

DATA = Path(__file__).parents[2] / "../shared/data"


@pytest.fixture
def score(monkeypatch, capsys):
    def run(*words, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return main(["words", "score", *words]), *capsys.readouterr()

    return run


def test_case_is_ignored(score):
    assert score("HeLLo", "wORLD") == (0, "IGIPI\n", "")


def test_kje_is_a_letter_of_its_own(score):
    assert score("ЌЕБАП", "кебап")[1] == "IPPPP\n"


def test_kje_written_with_a_separate_accent_is_one_letter(score):
    assert score("ќебап", "к\u0301ебап")[1] == "PPPPP\n"


def test_grave_accent_folds_away(score):
    assert score("ќебап", "ќѐбап")[1] == "PPPPP\n"


def test_pairs_are_read_from_standard_input(score):
    assert score(stdin="\ufeffhello world\r\n\r\ncrane\teerie") == (0, "IGIPI\nIIGIP\n", "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hello", "Two words are needed"),
        ("hello world again", "Two words are needed"),
        ("hello word", "“word” has 4 letters, where 5 are needed."),
        ("hell0 world", "“hell0” is not a word of four to eight letters."),
    ],
)
def test_bad_line_is_named_by_number(score, line, cause):
    status, out, err = score(stdin=f"hello world\n\n{line}\n")
    assert (status, out) == (2, "IGIPI\n")
    assert f"Line 3: {cause}" in err


def test_answer_without_a_guess_is_refused(score):
    status, _, err = score("hello")
    assert status == 2
    assert "Two words are needed" in err


@pytest.mark.parametrize(
    ("line", "read", "language"),
    [
        ("words list answers", word_lists.answers, "en"),
        ("words list guesses --lang mk", word_lists.guesses, "mk"),
        ("--lang mk words list answers", word_lists.answers, "mk"),
    ],
)
def test_list_prints_a_word_a_line(line, read, language, capsys, monkeypatch):
    # The language is one for the process, and other tests expect English.
    monkeypatch.setattr(parser, "set_language", lambda code: None)
    assert main(line.split()) == 0
    assert tuple(capsys.readouterr().out.splitlines()) == read(language)


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("kind", ["answers", "guesses"])
def test_list_prints_the_length_asked_for(kind, length, capsys):
    assert main(["words", "list", kind, "--length", str(length)]) == 0
    assert tuple(capsys.readouterr().out.split()) == getattr(word_lists, kind)("en", length)


@pytest.mark.parametrize(
    "line", ["list answers --length 9", "challenge cat", "challenge mountains"]
)
def test_a_length_outside_four_to_eight_is_refused(line, capsys):
    try:
        status = main(["words", *line.split()])
    except SystemExit as refusal:
        status = refusal.code
    assert (status, capsys.readouterr().out) == (2, "")


def test_each_pair_is_scored_at_its_own_length(score):
    assert score(stdin="book look\nmountain fountain") == (0, "IPPP\nIPPPPPPP\n", "")


@pytest.mark.reference
def test_every_pair_gets_the_reference_marks(score):
    cases = [
        line.rsplit(" ", 1)
        for line in (DATA / "word-marks.txt").read_text(encoding="utf-8").splitlines()
    ]
    status, out, _ = score(stdin="\n".join(pair for pair, _ in cases))
    assert (status, out.splitlines()) == (0, [marks for _, marks in cases])


@pytest.mark.parametrize(
    ("word", "language"),
    [("CRANE", "en"), ("Книга", "mk"), ("bake", "en"), ("mountain", "en"), ("планина", "mk")],
)
def test_challenge_prints_a_code_in_the_words_own_language(word, language, capsys):
    assert main(["words", "challenge", word]) == 0
    assert decode(capsys.readouterr().out) == (language, word.lower())


@pytest.mark.parametrize("line", ["zzzzz", "zzzzzzz", "книга --lang en"])
def test_challenge_refuses_a_word_outside_the_list(line, capsys):
    assert main(["words", "challenge", *line.split()]) == 2
    assert "is not in the word list" in capsys.readouterr().err


def test_a_challenge_is_in_the_language_that_has_the_words_own_letters(monkeypatch, capsys):
    spanish = ENGLISH._replace(code="es", alphabet=ENGLISH.alphabet + "ñ", challenge_letter="W")
    monkeypatch.setitem(LANGUAGES, "es", spanish)
    guesses = {"en": ["senor"], "mk": [], "es": ["señor"]}
    monkeypatch.setattr(word_lists, "lists", lambda code, _length: WordLists((), guesses[code]))
    for word, first in (("señor", "W"), ("senor", "Z")):
        assert main(["words", "challenge", word]) == 0
        assert capsys.readouterr().out.startswith(first)
