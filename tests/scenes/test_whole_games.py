"""Both games from the lair to the end, with each device alone."""

import pytest

from game.logic.sudoku.layout import CLASSIC
from scenes.widgets.sudoku.areas import sudoku_areas
from tests.support.sudoku import empty_cells, picker_route, route, solution
from tests.support.words import pick_letters


def stored_names(player):
    lines = (player.data_dir / "scores.txt").read_text(encoding="utf-8").splitlines()
    return [line.split("\t")[0] for line in lines[2:]]


def test_words_is_won_by_keys(start):
    player = start()
    player.choose("Words")
    player.choose("Free")
    answer = player.scene.session.round.answer
    for guess in ("books", answer):
        player.type(guess)
        player.press("return")
    player.wait(2)
    assert player.sees(f"Yes, {answer.upper()}!")
    assert player.sees("You found it in 2 guesses.")
    player.choose("Play again")
    assert player.scene.session.round.guesses == ()


def test_words_is_lost_by_mouse_and_the_answer_is_shown(start):
    player = start()
    player.click("Words")
    player.click("Free")
    for _ in range(6):
        for key in (*"BAKED", "Enter"):
            player.click(key)
    player.wait(2)
    assert player.sees(f"The word was {player.scene.session.round.answer.upper()}.")
    player.click("Back to the lair")
    assert player.sees("No game in progress")


def test_words_is_won_by_mouse(start):
    player = start()
    player.click("Words")
    player.click("Free")
    for key in ("Q", "Delete", *player.scene.session.round.answer.upper(), "Enter"):
        player.click(key)
    player.wait(2)
    assert player.sees("You found it in 1 guess.")


def test_words_is_won_by_pad(start):
    player = start()
    pad = player.plug_pad()
    player.choose_by_pad(pad, "Words")
    player.choose_by_pad(pad, "Free")
    pad.press("a", "x")
    pick_letters(pad, player.scene._keyboard, player.scene.session.round.answer)
    pad.press("y")
    player.wait(2)
    assert player.sees("You found it in 1 guess.")
    pad.press("b")
    assert player.top == "LairScene"


def test_sudoku_is_won_by_keys(start):
    player = start()
    player.choose("Sudoku")
    player.choose("Easy")
    answer = solution(player)
    for cell in empty_cells(player):
        player.press(*route(player.scene.session.cursor.cell, cell), str(answer[cell]))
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
    answer, keys = solution(player), sudoku_areas(player.canvas.view, CLASSIC).digits
    for cell in empty_cells(player):
        player.click(player.cell(cell).center)
        player.click((int(keys.left + keys.width * (answer[cell] - 0.5) / 9), keys.centery))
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
    answer = solution(player)
    for cell in empty_cells(player):
        pad.press(*route(player.scene.session.cursor.cell, cell))
        presses = ("a", *picker_route(answer[cell]), "a")
        assert len(presses) <= 4
        pad.press(*presses)
    player.wait(1)
    pick_letters(pad, player.context.top._field.keyboard, "eva")
    pad.press("y")
    assert player.focused("Eva")
    assert stored_names(player) == ["Eva"]
    assert any(pad.rumbles)
