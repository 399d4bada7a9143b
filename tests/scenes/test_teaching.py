"""Teach me, the codex and Review, in the kinds other than the classic."""

from threading import Event

import pytest

from game.content.bank import base_puzzles
from game.content.lessons import tutorials
from game.logic.sudoku.grid import symbol
from game.logic.sudoku.kind import Kind, kind_of
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.technique import Technique
from game.wording.kinds import kind_name
from game.wording.steps import technique_name
from scenes import routes
from scenes.sudoku import review
from scenes.widgets.sudoku.areas import sudoku_areas
from tests.support.trail import skip_lesson


def answers(kind):
    solution = tutorials()[kind].board.puzzle().solution
    return [symbol(solution[question.cell]) for question in tutorials()[kind].questions]


def at_the_first_question(start, kind):
    player = start()
    player.go(routes.TeachKind(kind))
    player.press(*["return"] * len(tutorials()[kind].beats))
    return player


def kind_in_play(player):
    assert player.top == "SudokuScene"
    return kind_of(player.context.top.session.board.layout)


@pytest.mark.parametrize("kind", Kind)
def test_the_keyboard_leads_from_the_rule_to_an_easy_game_of_the_kind(start, kind):
    player = at_the_first_question(start, kind)
    for answer in answers(kind):
        player.press(answer.lower())
        assert player.sees("Yes!")
        player.press("return")
    player.press("right", "return")
    assert kind_in_play(player) is kind


def test_the_mouse_alone_gets_through_a_tutorial(start):
    player = start()
    player.go(routes.TeachKind(Kind.ARROW))
    for label in ("Next", "Next", "Let me try"):
        player.click(label)
    keys = sudoku_areas(player.canvas.view, Layout.of(6)).digits
    for answer in answers(Kind.ARROW):
        runs = [run for run in player.runs_in(keys) if run.text == answer]
        key = max(runs, key=lambda run: run.font.pixels)
        player.click(key.item[1][:2])
        player.click("Next")
    player.click("Easy game")
    assert kind_in_play(player) is Kind.ARROW


def test_a_pad_alone_picks_a_digit_and_finishes_the_board_and_nothing_is_scored(start):
    player = start()
    pad = player.plug_pad()
    player.go(routes.TeachKind(Kind.TINY))
    pad.press(*["a"] * 4, "a", "down", "a")
    assert player.sees("Yes!")
    pad.press("a", *["y", "a"] * 3, "a", *["y"] * 10)
    assert player.sees("Solved!")
    player.close()
    assert not [*player.data_dir.glob("scores*"), *player.data_dir.glob("saves/*")]


def test_the_questions_can_be_left_for_an_easy_game(start):
    player = at_the_first_question(start, Kind.JIGSAW)
    player.press("t")
    assert kind_in_play(player) is Kind.JIGSAW


def test_a_beat_names_the_rule_that_its_digit_breaks(start):
    player = start()
    player.go(routes.TeachKind(Kind.KNIGHT))
    player.press("return", "return")
    assert player.sees("Two 5s are a knight's move apart.")


def test_a_wrong_digit_is_answered_with_the_rule_that_it_breaks(start):
    player = at_the_first_question(start, Kind.THERMO)
    player.press("5")
    assert player.sees("A thermometer must rise")


def test_a_wrong_digit_that_breaks_no_rule_yet_is_answered_with_the_reason(start):
    player = at_the_first_question(start, Kind.KILLER)
    player.press("3", "return", "5", "return", "2")
    assert player.sees("2 and 2 would repeat")


def test_a_digit_that_the_board_lacks_is_ignored(start):
    player = at_the_first_question(start, Kind.TINY)
    before = player.texts
    player.press("9")
    assert player.texts == before


def test_a_pad_reaches_every_technique_and_rule_through_the_chapters_of_the_codex(start):
    player = start(size=(1280, 800))
    pad = player.plug_pad()
    player.go(routes.OpenCodex())
    seen = set()
    for _chapter in range(6):
        seen.update(player.texts)
        pad.press("up")
        seen.update(player.texts)
        pad.press("rb")
    assert seen >= {*map(technique_name, Technique), *map(kind_name, Kind)}


def test_a_lesson_and_its_practice_name_the_kind_of_their_board(start):
    player = start()
    player.go(routes.OpenTechnique(Technique.LEFTOVERS))
    assert player.sees("Jigsaw · See it")
    skip_lesson(player)
    assert player.sees("Jigsaw · Find it")


def test_the_review_of_a_giant_reaches_its_last_step_by_a_click_on_the_timeline(start):
    player = start()
    puzzle = base_puzzles(Level.EASY, Kind.GIANT)[0]
    player.go(routes.ReviewSolution(puzzle))
    player.press("return")
    room = sudoku_areas(player.canvas.view, puzzle.layout).long_bubble
    player.click((room.right - player.canvas.view.px(10) - 1, room.top + player.canvas.view.px(20)))
    steps = puzzle.givens.count(0)
    assert player.sees(f"Step {steps} of {steps}")


def test_leaving_a_review_stops_its_search(start, monkeypatch):
    stopped = Event()

    def endless(_puzzle, should_stop):
        while not should_stop():
            stopped.wait(0.01)
        stopped.set()

    monkeypatch.setattr(review, "review_of", endless)
    player = start()
    player.app.go(routes.ReviewSolution(base_puzzles(Level.EASY)[0]))
    player.app.manager.frame(0)
    assert player.sees("Cancel")
    player.press("escape")
    assert stopped.wait(30)


def test_a_review_says_that_a_puzzle_is_unproved_and_where_its_steps_end(start):
    player = start()
    player.go(routes.ReviewSolution(Puzzle.from_line(Layout.of(4), "123.............")))
    assert player.sees("may have several solutions")
    player.press("up", "return")
    assert player.sees("I know no step that follows")
