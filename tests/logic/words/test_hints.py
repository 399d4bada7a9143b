from random import Random

from game.content import word_lists
from game.logic.words import hints
from game.logic.words.marks import Clue
from game.logic.words.mode import WordsMode
from game.logic.words.round import HintKind, Round
from game.logic.words.words_left import words_left

POOL = ("batch", "catch", "hatch", "latch", "match", "mirth", "world")


def round_of(answer, *guesses):
    return Round("a", "en", (answer,), guesses=guesses)


def with_hints(played, count, has_meaning=True):
    for _ in range(count):
        kind = hints.next_kind(played, has_meaning=has_meaning)
        played = played.assist(hints.hint_of(kind, played, POOL))
    return played


def kinds(played):
    return [hint.kind.value for hint in played.hints]


def test_help_is_the_count_then_a_letter_then_the_meaning_then_a_guess():
    assert kinds(with_hints(round_of("latch"), 4)) == ["count", "letter", "meaning", "guess"]


def test_a_word_without_a_meaning_gets_a_second_letter():
    played = with_hints(round_of("latch"), 4, has_meaning=False)
    assert kinds(played) == ["count", "letter", "letter", "guess"]
    assert len(hints.given_letters(played)) == 2


def test_the_last_open_letter_is_never_given():
    assert kinds(with_hints(round_of("latch", "batch"), 2)) == ["count", "meaning"]


def test_the_letter_given_is_the_one_that_leaves_the_fewest_words():
    assert hints.given_letters(with_hints(round_of("latch"), 2)) == {0: "l"}


def test_the_count_follows_the_marks_and_the_letter_given():
    played = round_of("match", "world")
    assert hints.count_left(played, 0, POOL) == 4
    assert hints.count_left(with_hints(played, 2), 0, POOL) == 1


def test_an_answer_that_the_list_lacks_is_counted():
    assert hints.count_left(round_of("natch", "world"), 0, POOL) == 5


def test_in_the_hydra_a_letter_is_about_the_first_unsolved_board():
    played = Round("a", "en", ("world", "latch"), WordsMode.HYDRA2, guesses=("world",))
    assert with_hints(played, 2).hints[-1].board == 1
    assert hints.given(with_hints(played, 2), HintKind.LETTER)


def test_a_meaning_is_given_without_its_word():
    assert hints.without_word("one who bakes; a Baking tin", "bake") == "one who …; a … tin"


def test_the_quick_search_for_words_left_agrees_with_marking_every_word():
    rng, pool = Random(0), word_lists.answers("en")
    for _ in range(100):
        clue = Clue.of(rng.choice(pool), rng.choice(word_lists.guesses("en")))
        assert words_left(pool, [clue]) == tuple(filter(clue.allows, pool))
