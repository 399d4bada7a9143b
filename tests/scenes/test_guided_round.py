import pytest

from game.engine.theme import CAVE_TEXT
from game.language import set_language
from game.logic.languages import LANGUAGES
from game.logic.words.marks import Mark, marks
from game.logic.words.mode import LENGTHS, WordsMode
from scenes import routes
from scenes.menu.about_rules import Example
from tests.support.words import areas, guess, read_rows


@pytest.fixture
def guided(start):
    player = start()
    player.context.preferences.change(reduced_motion=True)
    player.go(routes.OpenGuidedRound())
    return player


def press_until_alone(player, press):
    for _ in range(20):
        if player.sees("Now finish it yourself."):
            return
        press()
    raise AssertionError(player.texts)


def test_one_press_plays_the_first_guess_and_the_dragon_rings_the_tile_it_speaks_of(guided):
    guided.press("return")
    assert guided.sees("My word has S, and in this very place.")
    ((ring, _line),) = guided.outlines(CAVE_TEXT)
    assert ring.center == areas(guided).grids[0].box(0, 0).center


def test_a_second_press_while_the_letters_turn_skips_nothing(start):
    player = start()
    player.go(routes.OpenGuidedRound())
    player.press("return", "return")
    player.wait(1.2)
    assert player.sees("Gold, with a diamond")


def test_another_word_is_answered_and_the_next_press_goes_on(guided):
    guided.type("crane")
    assert guided.sees("We are spelling SCALE.")
    guided.press("return")
    assert guided.sees("Keep that one for later.")
    guided.press("return")
    assert guided.sees("Gold, with a diamond")


def test_typing_during_a_remark_keeps_it_and_says_how_to_go_on(guided):
    guided.press("return")
    guided.type("x")
    assert guided.sees("Gold, with a diamond")
    assert guided.sees("Choose Next")


def test_the_mouse_turns_the_remarks_both_ways(guided):
    guided.press("return")
    guided.click("Next")
    assert guided.sees("Blue, with a ring")
    guided.click("Previous")
    assert guided.sees("Gold, with a diamond")


def test_a_pad_wins_without_spelling_and_goes_on_to_a_real_round(guided):
    pad = guided.plug_pad()
    press_until_alone(guided, lambda: pad.press("a"))
    pad.press(*["select"] * 6, "a")
    assert guided.sees("Yes, SPELL!")
    guided.choose_by_pad(pad, "Play a real round")
    assert guided.top == "WordsScene"
    assert read_rows(guided) == ([], "")


def test_a_lost_guided_round_tells_the_word_and_still_offers_a_real_one(guided):
    press_until_alone(guided, lambda: guided.press("return"))
    guess(guided, "smell")
    assert guided.sees("My word has P, and that guess has none.")
    guess(guided, "shell", "swell")
    assert guided.sees("The word was SPELL.")
    assert guided.sees("Play a real round")


def test_a_guided_round_writes_no_file(guided):
    before = guided.every_file()
    press_until_alone(guided, lambda: guided.press("return"))
    guess(guided, "spell")
    guided.choose("Back")
    assert guided.every_file() == before


@pytest.mark.parametrize("finished", [False, True])
def test_from_help_it_returns_to_the_players_round_as_it_was(words, finished):
    guess(words, "bills")
    words.type("ab")
    words.press("f1", "down", "return")
    assert words.top == "GuidedRoundScene"
    if finished:
        guess(words, "spell")
        words.choose("Back to my round")
    else:
        words.press("escape")
    assert words.top == "WordsScene"
    assert read_rows(words) == (["bills"], "ab")


@pytest.mark.parametrize(("mode", "length"), [(WordsMode.FREE, 4), (WordsMode.HYDRA4, 8)])
def test_help_and_refusals_give_the_rounds_own_length_and_limit(start, mode, length):
    player = start()
    player.go(routes.PlayWords(mode, length=length))
    player.press("return")
    assert player.sees(f"A guess has {length}.")
    player.press("f1")
    assert player.sees(f"in {mode.guesses(length)} guesses")
    assert player.sees(f"word of {length} letters")


@pytest.mark.parametrize("language", LANGUAGES)
def test_helps_examples_show_what_it_says_of_them_at_every_length(language):
    set_language(language)
    for length in LENGTHS:
        example = Example.of_length(length)
        answer, letter = example.answer, example.doubled_letter
        assert {len(word) for word in example} == {length}
        assert set(marks(answer, example.guess)) == set(Mark)
        assert (answer.count(letter), example.doubling.count(letter)) == (1, 2)
