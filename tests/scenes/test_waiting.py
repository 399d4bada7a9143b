"""No search holds up the window: each shows a wait, can be cancelled, and ends with its screen."""

from dataclasses import replace
from random import Random
from threading import Event

import pytest

from game.content import bank
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import Credits
from game.logic.sudoku.level import Certainty, Level, Rating
from game.logic.sudoku.solver import SearchStopped
from game.logic.sudoku.writers import to_link
from game.services import own_puzzles, sudoku_session
from game.wording.kinds import rule_sentence
from scenes import routes
from scenes.sudoku.dragon_lines import on_opening

KILLER = bank.new_puzzle(Level.EASY, Random(1), Kind.KILLER)
PATIENCE = 30


class HeldSearch:
    """A search that goes on until it is stopped, or is given its answer."""

    def __init__(self):
        self.answer = None
        self.begun, self.ended = Event(), Event()

    def __call__(self, _subject, should_stop):
        self.begun.set()
        try:
            while self.answer is None:
                if should_stop():
                    raise SearchStopped
                self.ended.wait(0.001)
            return self.answer
        finally:
            self.ended.set()


@pytest.fixture
def search(monkeypatch):
    held = HeldSearch()
    monkeypatch.setattr(own_puzzles, "solutions", held)
    monkeypatch.setattr(own_puzzles, "monotonic", lambda: 0.0)
    monkeypatch.setattr(
        sudoku_session, "explain", lambda game, _cell, _plan, stop: held(game, stop)
    )
    return held


def run_until(player, condition):
    """Frames that do not wait for the worker, as real ones do not."""
    for _frame in range(PATIENCE * 100):
        player.app.manager.frame(0.01)
        if condition():
            return
        Event().wait(0.01)
    raise AssertionError(player.texts)


def press_without_waiting(player, key):
    player.wait = lambda: player.app.manager.frame(0)
    player.press(key)
    del player.wait


@pytest.fixture
def unproved(start, search):
    player = start()
    player.go(routes.PractiseSudoku(Level.MASTER, replace(KILLER, solution=None)))
    assert search.begun.wait(PATIENCE)
    return player


def test_a_pasted_link_opens_as_its_kind_with_its_solution_in_the_save(start):
    player = start()
    player.go(routes.OpenPasted(to_link(KILLER)))
    assert player.sees("Killer Easy practice")
    assert player.autosave["solution"] == "".join(map(str, KILLER.solution))


def test_the_wait_for_a_proof_shows_and_escape_cancels_it(start, search):
    player = start()
    player.app.go(routes.OpenPasted(to_link(KILLER)))
    run_until(player, lambda: player.sees("Checking the puzzle…"))
    press_without_waiting(player, "escape")
    assert search.ended.wait(PATIENCE)
    player.wait()
    assert player.top == "LairScene"


def test_a_puzzle_opens_unproved_within_three_seconds_of_frames_whatever_its_search_does(
    start, search
):
    player = start()
    player.app.go(routes.OpenPasted(to_link(KILLER)))
    run_until(player, search.begun.is_set)
    player.app.manager.frame(2.6)
    assert player.sees("Killer Unchecked")


def test_quitting_during_a_wait_stops_its_search(start, search):
    player = start()
    player.app.go(routes.OpenPasted(to_link(KILLER)))
    run_until(player, search.begun.is_set)
    player.close()
    assert search.ended.wait(PATIENCE)


def test_an_unproved_puzzle_says_what_help_it_cannot_give(unproved):
    assert unproved.sees("Killer Unchecked")
    assert unproved.sees("no hints, no check of mistakes")
    unproved.press("h")
    assert unproved.sees("I do not know the solution.")


def test_the_help_comes_back_when_the_proof_ends(unproved, search):
    search.answer = [KILLER.solution]
    run_until(unproved, lambda: unproved.sees("Checked"))
    unproved.press("h")
    assert len(unproved.autosave["moves"]) == 1


def test_a_proof_that_ends_in_several_solutions_says_so_from_then_on(unproved, search):
    search.answer = [KILLER.solution] * 2
    run_until(unproved, lambda: unproved.sees("several solutions"))
    unproved.context.dismiss_notice()
    unproved.press("h")
    assert unproved.sees("It has several solutions.")


def test_the_proof_outlasts_a_pause_but_not_its_game(unproved, search):
    unproved.press("escape")
    assert not search.ended.wait(0.05)
    unproved.go(routes.OpenLair())
    assert search.ended.wait(PATIENCE)


@pytest.mark.parametrize("key", ["escape", "1"])
def test_a_slow_explanation_shows_and_is_stopped_at_no_cost(start, search, key):
    player = start()
    player.go(routes.PlaySudoku(Level.HARD, Kind.KILLER))
    press_without_waiting(player, "e")
    run_until(player, lambda: player.sees("Let me think…"))
    press_without_waiting(player, key)
    run_until(player, search.ended.is_set)
    player.wait()
    assert player.context.visible[0].session.game.hints_left == 3


def test_a_refusal_gives_way_to_the_next_one_and_to_a_puzzle_that_opens(start):
    player = start()
    player.go(routes.OpenPasted("https://sudokupad.app/abcd1234"))
    assert player.sees("I cannot open that. The link needs a server")
    player.go(routes.OpenPasted("." * 81))
    assert player.sees("I cannot open that. It has several solutions.")
    player.go(routes.OpenPasted(to_link(KILLER)))
    assert player.context.notice is None


def test_a_link_among_other_lines_is_refused_with_its_line(start):
    player = start()
    player.go(routes.OpenPasted("Try this:\nhttps://sudokupad.app/abcd1234"))
    assert player.sees("The link at line 2 needs a server")


def test_an_unproved_puzzle_offers_the_rules_that_the_dragon_did_not_say(unproved):
    assert "Rules" in unproved.texts


def test_a_rating_that_is_not_settled_does_not_keep_the_dragon_from_the_rule():
    puzzle = replace(KILLER, rating=Rating(Level.MASTER, 6.5, Certainty.SO_FAR))
    assert on_opening(puzzle).detail == rule_sentence(Kind.KILLER)


def test_load_lists_a_pasted_puzzle_by_its_title(start):
    player = start()
    player.go(routes.OpenPasted(to_link(replace(KILLER, credits=Credits("Embers")))))
    player.press("h", "ctrl+o")
    assert player.focused("Embers")


def test_a_refusal_does_not_follow_to_another_screen(start):
    player = start()
    player.go(routes.OpenPasted("https://sudokupad.app/abcd1234"))
    player.choose("Sudoku")
    assert player.context.notice is None
