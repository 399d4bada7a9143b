import subprocess
import sys

import pytest

from game.assets import ASSETS
from game.content.word_lists import answers, guesses
from game.logic.languages import ENGLISH, LANGUAGES, MACEDONIAN
from game.logic.words.mode import LENGTHS
from tools.word_lists import deny_lists, hunspell
from tools.word_lists.lists import playable

each_language = pytest.mark.parametrize("language", LANGUAGES)
each_length = pytest.mark.parametrize("length", LENGTHS)
each_list = pytest.mark.parametrize("read", [answers, guesses])


def of_every_length(read, language):
    return {word for length in LENGTHS for word in read(language, length)}


@pytest.mark.parametrize(
    ("language", "least_answers", "least_guesses"), [("en", 2_000, 12_000), ("mk", 700, 10_000)]
)
def test_there_are_words_for_years_of_play(language, least_answers, least_guesses):
    assert len(answers(language)) >= least_answers
    assert len(guesses(language)) >= least_guesses


@each_language
@each_list
@each_length
def test_every_word_has_the_length_of_its_list(read, language, length):
    assert {len(word) for word in read(language, length)} == {length}


@pytest.mark.parametrize("length", [4, 6, 7, 8])
def test_the_other_lengths_have_600_to_1000_english_answers(length):
    assert 600 <= len(answers("en", length)) <= 1_000


@each_language
@each_list
def test_words_use_the_whole_alphabet_and_nothing_else(read, language):
    assert set("".join(read(language))) == set(LANGUAGES[language].alphabet)


@each_language
@each_list
@each_length
def test_words_are_sorted_and_never_repeat(read, language, length):
    assert list(read(language, length)) == sorted(set(read(language, length)))


@each_language
@each_length
def test_every_answer_is_an_accepted_guess(language, length):
    assert set(answers(language, length)) <= set(guesses(language, length))


@each_language
def test_no_denied_word_is_an_answer(language):
    denied = deny_lists.never_answers(language)
    assert denied
    assert denied.isdisjoint(of_every_length(answers, language))


@each_language
def test_no_slur_is_an_accepted_guess(language):
    slurs = deny_lists.never_guesses(language)
    assert slurs
    assert slurs.isdisjoint(of_every_length(guesses, language))


@each_language
def test_words_denied_as_answers_can_still_be_guessed(language):
    # This also catches a misspelt entry, which would deny nothing.
    denied = deny_lists.never_answers(language) - deny_lists.never_guesses(language)
    assert denied <= of_every_length(guesses, language)


def test_no_english_answer_is_a_plain_s_form():
    ending_in_s = {word for word in answers("en") if word.endswith("s")}
    suspects = {word for word in ending_in_s if not word.endswith(("ss", "us", "is"))}
    assert suspects <= {"alias", "atlas", "chaos", "corps", "ethos", "kudos"}


def test_no_english_answer_is_a_plain_ed_form():
    ending_in_ed = {word for word in answers("en") if word.endswith("ed")}
    base_forms = {"bleed", "breed", "creed", "embed", "greed", "naked", "shred", "speed"}
    assert ending_in_ed <= base_forms | {"steed", "tweed", "unwed"}


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "hello world crane apple abbey cynic flame"),
        ("mk", "книга сонце куќен ѓавол ѕвоно љубов џокер"),
    ],
)
def test_everyday_words_are_answers(language, words):
    assert set(words.split()) <= set(answers(language))


@pytest.mark.parametrize(
    "word", ["wifi", "queso", "mochi", "janky", "matcha", "sudoku", "gamepad", "keychain"]
)
def test_english_words_in_common_use_are_accepted(word):
    assert word in guesses("en", len(word))


def test_guesses_in_the_worked_examples_are_accepted():
    assert {"panda", "eerie", "babes", "cecum", "candy"} <= set(guesses("en"))


@pytest.mark.parametrize(
    ("language", "words"),
    [
        pytest.param("en", "books baked boxes tried", id="English inflections"),
        pytest.param("en", "color fibre honor metre", id="national spellings"),
        pytest.param("en", "lynch wench gotta maria", id="denied in English"),
        pytest.param("mk", "книги читам", id="Macedonian inflections"),
        pytest.param("mk", "марко охрид", id="Macedonian names"),
    ],
)
def test_unfair_words_are_accepted_but_never_answers(language, words):
    assert set(words.split()) <= set(guesses(language)) - set(answers(language))


@pytest.mark.parametrize(
    ("language", "sources"),
    [("en", "scowl word-list wordfreq"), ("mk", "dictionary-mk simplemma wordfreq")],
)
def test_each_source_has_its_licence_beside_the_list(language, sources):
    for source in sources.split():
        licence = ASSETS / "words" / language / f"LICENSE-{source}.txt"
        assert "Copyright" in licence.read_text(encoding="utf-8")


def test_importing_the_module_reads_no_list():
    program = (
        "import sys\n"
        "sys.addaudithook(lambda event, args: event == 'open' and print(args[0]))\n"
        "import game.content.word_lists"
    )
    opened = subprocess.check_output([sys.executable, "-c", program], cwd=ASSETS.parent, text=True)
    assert "word_lists" in opened
    assert "answers.txt" not in opened
    assert "guesses.txt" not in opened


def test_building_folds_accents_and_drops_what_cannot_be_typed():
    assert playable(["éclat", "Paris", "can't"], ENGLISH) == {"eclat"}


def test_building_keeps_words_of_four_to_eight_letters():
    assert playable(["one", "four", "thirteen", "seventeen"], ENGLISH) == {"four", "thirteen"}


def test_building_folds_graves_but_keeps_macedonian_letters():
    assert playable(["сѐуѝе", "ѓавол", "ќерка"], MACEDONIAN) == {"сеуие", "ѓавол", "ќерка"}


def test_a_suffix_rule_replaces_the_ending_that_it_names():
    affixes = "FLAG num\nSFX 1 Y 1\nSFX 1 0 та .\nSFX 2 Y 1\nSFX 2 а и а\n"
    words = hunspell.expand("2\nкнига/1,2\nград/2\n", affixes)
    assert list(words) == ["книга", "книгата", "книги", "град"]
