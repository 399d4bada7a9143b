"""Collections, the booklet, ratings, the lengths of Master and the best times, on the screen."""

from datetime import datetime
from threading import Event

import pygame
import pypdf
import pytest

from game.content import bank
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import FEWEST_STEPS_IF_LONG, Level
from game.logic.sudoku.solver import solve
from game.logic.sudoku.writers import to_link
from game.services import own_puzzles
from scenes import routes
from scenes.sudoku import opening
from tools.benchmark import reference

TINIES = bank.base_puzzles(Level.EASY, Kind.TINY)[:3]
MASTER = to_line(bank.base_puzzles(Level.MASTER)[0].givens)


def paste(player, text):
    pygame.scrap.put_text(text)
    player.press("ctrl+v")


def win(player, leave=0):
    session = player.context.top.session
    solution = solve(session.board.puzzle)
    empty = [cell for cell, digit in enumerate(session.board.digits) if not digit]
    for cell in empty[leave:]:
        session.cursor = session.cursor.at(cell)
        player.press(str(solution[cell]))
    player.wait(3)


def wait_for_background(player, words):
    """Draw frames until a search that nobody waits for has put these words on the screen."""
    for _frame in range(1200):
        if player.sees(words):
            return
        Event().wait(0.05)
        player.wait()
    raise AssertionError(f"no {words!r} among {player.texts}")


def test_a_resumed_puzzle_of_a_collection_leads_to_the_next_and_shows_as_solved(start, tmp_path):
    (path := tmp_path / "Sunday.txt").write_text("\n".join(map(to_link, TINIES)))
    player = start()
    player.go(routes.ImportPuzzles(path))
    player.press("return")
    win(player, leave=1)
    path.unlink()
    player = start()
    player.choose("Continue")
    win(player)
    player.choose("Next puzzle")
    assert player.sees("Puzzle 2 of 3")
    win(player, leave=1)
    player = start()
    pad = player.plug_pad()
    for label in ("Sudoku", "Your own puzzle", "Sunday"):
        player.choose_by_pad(pad, label)
    assert player.sees("1 of 3 solved")
    assert player.sees("Puzzle 2 of 3 Under way")
    pad.press("a")
    assert player.context.top.session.board.digits.count(0) == 1


def test_a_collection_is_forgotten_by_mouse_only_after_a_question(start):
    player = start(size=(1280, 800))
    paste(player, "\n".join(map(to_link, TINIES)))
    player.click("Forget")
    assert player.stored("collections.json")["records"]
    player.click("Forget")
    assert player.stored("collections.json")["records"] == {}


def test_a_booklet_of_two_kinds_is_made_by_pad(start):
    player = start()
    pad = player.plug_pad()
    for label in ("Sudoku", "Print", "A booklet"):
        player.choose_by_pad(pad, label)
    for button in ("left", "a"):
        pad.press(button)
    for label in ("Paper", "Make the PDF"):
        player.choose_by_pad(pad, label)
    (path,) = (player.data_dir / "printed").iterdir()
    solutions = pypdf.PdfReader(path).pages[-1]
    text = solutions.extract_text()
    assert (text.count("Mini"), text.count("Classic"), solutions.mediabox.width) == (6, 6, 612)


def test_a_long_master_is_scored_as_master_and_offered_again(start):
    player = start()
    player.choose_each("Sudoku", "Long")
    game = player.context.top.session.game
    assert (game.level, game.scored) == (Level.MASTER, True)
    assert game.board.puzzle.rating.hard_steps >= FEWEST_STEPS_IF_LONG
    player.go(routes.OpenSudokuMenu())
    assert player.focused("Long")


def test_a_rating_that_comes_late_is_shown_and_kept_in_the_save(start, monkeypatch):
    monkeypatch.setattr(opening, "RATING_SECONDS", 0)
    player = start()
    paste(player, MASTER)
    wait_for_background(player, "difficulty 6.8")
    player.press("h")
    monkeypatch.delattr(own_puzzles, "rate")
    player = start()
    player.choose("Continue")
    player.press("r")
    assert player.sees("Master, difficulty 6.8.")
    assert player.sees("how hard the hardest step is")


@pytest.mark.reference
@pytest.mark.parametrize("seconds", [0, 60])
def test_a_puzzle_rated_9_1_warns_before_the_first_move(start, monkeypatch, seconds):
    monkeypatch.setattr(opening, "OPENING_SECONDS", 60)
    monkeypatch.setattr(opening, "RATING_SECONDS", seconds)
    case = next(case for case in reference.rated_puzzles() if case.rating == 9.1)
    player = start()
    paste(player, to_line(case.puzzle.givens))
    assert player.sees("Master, difficulty")
    if not seconds:
        wait_for_background(player, "This one gets harder")
    assert player.sees("or more. This one gets harder than I can explain.")
    assert not player.context.top.session.game.begun


def test_best_times_go_by_the_clock_and_only_new_rows_have_a_date(start, tmp_path):
    (tmp_path / "data").mkdir()
    old = "name\tpoints\tlevel\tseconds\tgame\tkind\nSlow\t9000\teasy\t900\t\ttiny\n"
    (tmp_path / "data" / "scores.txt").write_text(old)
    player = start()
    player.now = datetime.fromisoformat("2026-05-01T10:00+02:00")
    player.go(routes.PlaySudoku(Level.EASY, Kind.TINY))
    win(player)
    player = start()
    player.choose("High scores")
    assert player.texts.index("Slow") < player.texts.index("Player")
    player.click("Best times")
    assert player.texts.index("Player") < player.texts.index("Slow")
    assert [text for text in player.texts if "2026" in text] == ["1 May 2026"]
