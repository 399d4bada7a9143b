"""The cards of the saved games."""

import json
import shutil
from datetime import date, datetime

import pygame
import pytest

from game.services.lair import LairService
from game.wording.games import summary, when
from scenes import routes
from tests.support.sudoku import fill
from tests.support.words import guess


@pytest.fixture
def many(sudoku):
    """A player at Load with an autosave and, after it, saves named from 14 down to 1."""
    sudoku.press("h")
    for number in range(1, 15):
        sudoku.context.top.session.save_as(f"save {number}")
    sudoku.press("h", "ctrl+o")
    return sudoku


def names(player):
    return [int(text.split()[1]) for text in player.texts if text.startswith("save ")]


def test_a_sudokus_card_says_how_much_is_filled_and_when(sudoku):
    fill(sudoku, leave=27)
    sudoku.press("ctrl+o")
    assert (sudoku.focused("40%"), sudoku.sees("Today, ")) == (True, True)


def test_a_rounds_card_says_how_many_guesses_are_used(words):
    guess(words, "books")
    words.go(routes.OpenLoad())
    assert words.focused("1/6")


def test_pages_turn_by_key_pad_and_wheel_and_stop_at_the_ends(many):
    assert (names(many), many.sees("Page 1 of 3")) == ([14, 13, 12, 11, 10], True)
    many.press("page up", "page down")
    assert names(many) == [9, 8, 7, 6, 5, 4]
    many.plug_pad().press("rb", "rb")
    assert names(many) == [3, 2, 1]
    many.send(pygame.MOUSEWHEEL, x=0, y=1, precise_x=0, precise_y=1, flipped=False)
    many.wait()
    assert many.sees("Page 2 of 3")


def test_right_runs_on_to_the_next_page(many):
    many.press(*["right"] * 6)
    assert many.focused("save 9")


def test_only_the_saves_in_view_are_replayed(many, monkeypatch):
    replayed, picture_of = [], LairService.picture_of

    def watched(service, save):
        replayed.append(save.name)
        return picture_of(service, save)

    monkeypatch.setattr(LairService, "picture_of", watched)
    many.press_in_one_frame("page down", "page down")
    many.wait()
    assert replayed == ["save 3", "save 2", "save 1"]


def test_the_bin_on_a_card_deletes_its_save_and_the_next_moves_up(many):
    many.press("right")
    card = next(s.area for s in many.canvas.hotspots if s.area.contains(many.find("save 14")))
    many.click(
        next(s.area for s in many.canvas.hotspots if card.contains(s.area) and not s.hover).center
    )
    many.choose("Delete")
    assert names(many) == [13, 12, 11, 10, 9]
    assert len(list(many.data_dir.glob("saves/game-*.json"))) == 13


def test_the_question_before_deleting_names_an_autosave_once(sudoku):
    sudoku.press("h", "ctrl+o", "delete")
    assert [text for text in sudoku.texts if text.startswith("Sudoku")] == [
        summary(sudoku.app.services.files.saves.all()[0])
    ]


def test_a_save_that_is_won_again_asks_for_no_name_and_claims_no_record(sudoku):
    fill(sudoku, leave=1)
    sudoku.context.top.session.save_as("nearly")
    fill(sudoku)
    sudoku.press("return")
    scores = (sudoku.data_dir / "scores.txt").read_bytes
    sudoku.go(routes.OpenLoad())
    first = scores()
    sudoku.press("return")
    fill(sudoku)
    assert sudoku.sees("keeps its first score") and sudoku.sees("Solved in")
    assert not sudoku.sees("High score by")
    assert scores() == first


def test_a_save_with_an_impossible_move_leaves_the_page_and_is_kept_aside(sudoku, start):
    fill(sudoku, leave=40)
    sudoku.context.top.session.save_as("broken")
    sudoku.close()
    (file,) = sudoku.data_dir.glob("saves/game-*.json")
    document = json.loads(file.read_bytes())
    document["moves"][-1] = ["place", 999, 1]
    file.write_text(json.dumps(document), encoding="utf-8")
    shutil.rmtree(sudoku.data_dir / "last-good")
    player = start()
    player.choose("Load")
    assert ("broken" in player.texts, player.sees("is damaged")) == (False, True)
    assert file.with_name(f"{file.name}.damaged-1").exists()


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        ("2026-05-08T09:05", "Today, 09:05"),
        ("2026-05-07T23:59", "Yesterday"),
        ("2026-05-02T12:00", "Saturday"),
        ("2026-05-01T12:00", "1 May"),
        ("2025-12-31T12:00", "31 Dec 2025"),
        ("2026-05-09T12:00", "9 May"),
    ],
)
def test_a_date_is_given_as_one_would_say_it(saved, words):
    assert when(datetime.fromisoformat(saved), date(2026, 5, 8)) == words
