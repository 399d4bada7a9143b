"""Both games from the lair to the end, with each device alone."""

import pytest

from scenes.widgets.sudoku.digit_keys import digit_key_places
from tests.support.sudoku import (
    areas,
    arrows,
    cursor,
    empty_cells,
    picker_arrows,
    read_board,
    select,
)
from tests.support.words import (
    NEVER_ANSWERS,
    choose_mode,
    guess,
    hidden_answers,
    pick_letters,
    read_rows,
)


def stored_names(player):
    return [name for name, *_ in player.score_rows()]


def test_words_is_won_by_keys(start):
    player = start()
    choose_mode(player, "Free", "Play")
    (answer,) = hidden_answers(player)
    guess(player, "books", answer)
    assert player.sees(f"Yes, {answer.upper()}!")
    assert player.sees("You found it in 2 guesses.")
    player.choose("Play again")
    assert player.sees("I am thinking of a word.")
    assert read_rows(player) == ([], "")


def test_words_is_lost_by_mouse_and_the_answer_is_shown(start):
    player = start()
    player.click("Words")
    player.click("Free")
    player.click("Play")
    (answer,) = hidden_answers(player)
    for word in NEVER_ANSWERS[:6]:
        for key in (*word.upper(), "Enter"):
            player.click(key)
    player.wait(2)
    assert player.sees(f"The word was {answer.upper()}.")
    player.click("Back to the lair")
    assert not player.sees("Continue")


def test_words_is_won_by_mouse(start):
    player = start()
    player.click("Words")
    player.click("Free")
    player.click("Play")
    (answer,) = hidden_answers(player)
    for key in ("Q", "Delete", *answer.upper(), "Enter"):
        player.click(key)
    player.wait(2)
    assert player.sees("You found it in 1 guess.")


def test_words_is_won_by_pad(start):
    player = start()
    pad = player.plug_pad()
    player.choose_by_pad(pad, "Words")
    pad.press("right", "a")
    player.choose_by_pad(pad, "Play")
    pad.press("a", "x")
    pick_letters(player, pad, *hidden_answers(player))
    pad.press("y")
    player.wait(2)
    assert player.sees("You found it in 1 guess.")
    pad.press("b")
    assert player.top == "LairScene"


def test_sudoku_is_won_by_keys(start):
    player = start()
    player.choose("Sudoku")
    player.choose("Easy")
    answer = read_board(player).solution
    for cell in empty_cells(player):
        player.press(*arrows(cursor(player), cell), str(answer[cell]))
    assert player.sees("Solved!")
    player.type("Ана 7")
    player.press("return")
    assert player.sees("High scores")
    assert player.focused("Ана 7")
    assert stored_names(player) == ["Ана 7"]


@pytest.mark.slow
def test_sudoku_is_won_by_mouse(start):
    player = start()
    player.click("Sudoku")
    player.click("Easy")
    answer = read_board(player).solution
    keys = digit_key_places(player.canvas.view, areas(player).digits, range(1, 10))
    for cell in empty_cells(player):
        select(player, cell)
        player.click(keys[answer[cell]].center)
    for key in ("B", "O", "Space", "АБВ", "Ж", "Done"):
        player.click(key)
    assert player.focused("Bo Ж")
    assert stored_names(player) == ["Bo Ж"]


@pytest.mark.slow
def test_sudoku_is_won_by_pad_in_at_most_four_presses_a_digit(start):
    player = start()
    pad = player.plug_pad()
    player.choose_by_pad(pad, "Sudoku")
    player.choose_by_pad(pad, "Easy")
    answer = read_board(player).solution
    for cell in empty_cells(player):
        pad.press(*arrows(cursor(player), cell))
        presses = ("a", *picker_arrows(answer[cell]), "a")
        assert len(presses) <= 4
        pad.press(*presses)
    player.wait(1)
    pick_letters(player, pad, "eva")
    pad.press("y")
    assert player.focused("Eva")
    assert stored_names(player) == ["Eva"]
    assert any(pad.rumbles)
