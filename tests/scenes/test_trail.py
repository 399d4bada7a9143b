from functools import partial

import pygame
import pytest

from game.engine import svg
from game.engine.actions import Direction
from game.launch import DirectStart
from game.logic.sudoku.techniques.engine import next_step
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.drill import TASKS_IN_A_DRILL
from game.logic.trail.progress import StopProgress
from game.logic.trail.trail import StopKind
from game.wording.steps import technique_name
from scenes import routes
from scenes.trail import map_file
from scenes.widgets.backdrop.backdrop import BackdropArt
from scenes.widgets.gems import gems_on_hoard
from tests.support.player import pixels
from tests.support.sudoku import (
    arrows,
    cursor,
    empty_cells,
    fill,
    hints_left,
    layout_shown,
    pick_digit,
    read_board,
    select,
    write,
)
from tests.support.trail import (
    current_stop,
    deductions,
    main_stops,
    map_with_a_new_stop,
    riddle_answer,
    skip_lesson,
    stops,
)
from tests.support.words import (
    pick_letters,
)


def on_the_trail(start):
    player = start(size=(550, 400))
    player.choose("Dragon's Trail")
    return player


def pick(player, pad, cell, digit):
    pad.press(*arrows(cursor(player), cell, layout_shown(player)), "a")
    pick_digit(player, pad, digit)


def finish_stop(player, pad):
    """With the pad alone, from the map to the map."""
    stop, seen = current_stop(player), set()
    pad.press("a")
    while player.top == "LessonScene":
        pad.press("a")
    while player.top == "NotesScene":
        pad.press("a" if player.sees("Yes!") else "y")
    while player.top == "ExerciseScene":
        seen.add(read_board(player).position)
        pick(player, pad, *deductions(player, stop.subject)[-1])
        assert player.sees("Yes!")
        pad.press("a")
    assert len(seen) == (5 if stop.kind.value == "lesson" else 0)
    while player.top == "RiddleScene":
        answer = riddle_answer(player)
        if answer.upper() in player.texts:
            player.choose_by_pad(pad, answer.upper())
        else:
            pick_letters(player, pad, answer)
            pad.press("y")
        pad.press("a")
    if player.top == "SudokuScene":
        answer = read_board(player).solution
        while player.top == "SudokuScene":  # A trial's twist may put a cell off until later.
            for cell in sorted(empty_cells(player), key=lambda cell: answer[cell] == 7):
                pick(player, pad, cell, answer[cell])
        player.choose_by_pad(pad, "Collect your gems")
    assert player.sees("Not a single slip!")
    pad.press("a")
    assert player.top == "TrailScene"


def push_toward(player, pad, goal):
    (x, y), (goal_x, goal_y) = current_stop(player).place, goal.place
    pad.press(max(Direction, key=lambda way: (goal_x - x) * way.dx + (goal_y - y) * way.dy).value)


def markers(player):
    """Where each stop in view can be clicked, in the order of the Trail."""
    side = player.canvas.view.px(76) + 2 * player.canvas.view.px(14)
    return [spot.area for spot in player.canvas.hotspots if spot.area.size == (side, side)]


def cave_under(player, area):
    """The topmost solid picture that covers an area, and that picture's place."""
    items = ((picture, pygame.Rect(place)) for picture, place, _ in reversed(player.canvas.items))
    return next(
        (pic, place) for pic, place in items if place.contains(area) and not pic.get_masks()[3]
    )


@pytest.mark.parametrize(
    "count", [3, pytest.param(None, marks=pytest.mark.slow)], ids=["first", "all"]
)
def test_the_trail_is_walked_with_a_pad_and_its_gems_go_on_the_hoard(start, count):
    player = start(size=(550, 400))
    hoard = BackdropArt.load().cave.lair(player.canvas.view).hoard
    bare, place = cave_under(player, hoard)
    player.choose("Dragon's Trail")
    pad, walked = player.plug_pad(), main_stops()[:count]
    for before, stop in zip([None, *walked], walked, strict=False):
        assert current_stop(player) == stop
        for goal in (before, stop) if before else ():
            push_toward(player, pad, goal)
            assert current_stop(player) == goal
        finish_stop(player, pad)
    assert player.sees(
        f"{3 * len(walked)} / {3 * len(stops()) + len(map_file.read().trail.secrets)}"
    )

    pad.press("b")
    gems, strewn = gems_on_hoard(hoard, [s.gem for s in walked for _ in range(3)]), bare.copy()
    assert sum(hoard.contains(box) for _file, box in gems) == 3 * len(walked)
    for file, box in gems:
        strewn.blit(svg.load(file, box[2:]), pygame.Rect(box).move(-place.x, -place.y))
    assert pixels(cave_under(player, hoard)[0]) == pixels(strewn) != pixels(bare)


def test_a_gate_stays_shut_until_its_trial_is_passed_which_needs_no_lesson(start):
    player = on_the_trail(start)
    player.press(*["page down"] * 9)
    assert current_stop(player).name == "village-trial"
    assert player.sees("The gate is shut.")
    player.press("return", "h", "h", "h", "h")
    assert (player.top, player.sees("Trail trial"), hints_left(player)) == ("SudokuScene", True, 0)
    fill(player)
    player.choose("Collect your gems")
    assert player.sees("3 slips.")
    player.press("return")
    assert current_stop(player).region == "forest"


def test_a_click_walks_to_a_stop_and_a_second_enters_it(start):
    player = on_the_trail(start)
    for _ in range(2):
        player.wait(2)
        player.click(markers(player)[1].center)
    assert player.sees("See it: 1 of")
    assert player.stored("settings.json")["trail_stop"] == list(stops())[1]


def test_a_wrong_try_gets_its_reason_and_leaving_halfway_keeps_the_place(start):
    player = on_the_trail(start)
    player.press("return", "right", "right")
    player = on_the_trail(start)
    player.press("return")
    assert player.sees("See it: 3 of")
    skip_lesson(player)
    cell, digit = deductions(player, Technique.FULL_HOUSE)[0]
    write(player, cell, digit % 4 + 1)
    assert player.sees("Not quite.")
    assert player.sees("already")
    write(player, cell, digit)

    player = on_the_trail(start)
    player.press("return")
    assert player.sees("Find it: 2 of 5")
    for _ in range(4):
        write(player, *deductions(player, Technique.FULL_HOUSE)[0])
        player.press("return")
    cell = empty_cells(player)[0]
    write(player, cell, read_board(player).solution[cell] % 4 + 1)
    player.press("ctrl+z")

    player = start(play=DirectStart.CONTINUE)
    fill(player)
    player.press("return")
    assert player.sees("2 slips.")


def test_the_codex_opens_from_an_explanation_and_its_practice_does_not_end(sudoku):
    board = read_board(sudoku)
    technique = next_step(board.position).technique
    sudoku.press("e", "e")
    sudoku.click("Codex")
    assert technique_name(technique) in sudoku.texts
    skip_lesson(sudoku)
    for _ in range(7):
        write(sudoku, *deductions(sudoku, technique)[0])
        sudoku.press("return")
    assert sudoku.sees("7 right so far")
    sudoku.press("escape")
    assert sudoku.sees("Apply")
    sudoku.press("escape")
    assert read_board(sudoku) == board


def test_a_picker_opened_while_a_try_is_judged_closes_with_the_verdict(start):
    player = start()
    player.go(routes.OpenTechnique(Technique.POINTING))
    skip_lesson(player)
    cell, digit = deductions(player, Technique.POINTING)[0]
    select(player, cell)
    player.strike(ord(str(digit)), pygame.KSCAN_1 + digit - 1)
    player.press("return", "escape")
    assert player.top == "LairScene"


@pytest.mark.slow
def test_every_technique_has_a_page_and_practice_in_the_codex(start):
    player = start(size=(550, 400))
    for technique in Technique:
        player.go(routes.OpenTechnique(technique))
        skip_lesson(player)
        player.press("e", "e")
        assert player.sees("Here it is."), technique
        player.press("escape")


@pytest.mark.parametrize("cover", ["bar", "sign", "card", "nothing"])
def test_a_click_reaches_a_stop_unless_it_is_under_a_panel(start, tmp_path, monkeypatch, cover):
    player = on_the_trail(start)
    view = player.canvas.view
    point = {
        "bar": (view.width - 2, view.height - 2),
        "sign": player.find("The lakeside village").center,
        "card": player.find("The rules").center,
        "nothing": (view.width - 40, view.height // 3),
    }[cover]
    dx, dy = (pygame.Vector2(point) - markers(player)[0].center) / view.unit
    path = map_with_a_new_stop(tmp_path, dx, dy)
    monkeypatch.setattr(map_file, "read", partial(map_file.read, path))

    player = on_the_trail(start)
    assert markers(player)[-1].collidepoint(point)
    player.click(point)
    assert ("XYZ-Wing" in player.texts) == (cover == "nothing")


@pytest.mark.parametrize("key", ["5", "delete"])
def test_an_exercise_says_why_a_filled_cell_cannot_be_changed(start, key):
    player = start()
    player.go(routes.OpenTechnique(Technique.FULL_HOUSE))
    skip_lesson(player)
    select(player, read_board(player).givens.index(1))
    assert not player.sees("That cell is filled.")
    player.press(key)
    assert player.sees("That cell is filled.")


def test_the_last_trial_with_stops_left_does_not_say_that_the_trail_is_climbed(start):
    player = on_the_trail(start)
    stops = player.app.context.top.service.trail.main_stops
    last = next(stop for stop in stops if stop.kind is StopKind.DRAGON)
    player.go(routes.ShowReward(last, StopProgress()))
    assert player.sees(f"{len(stops)} stops still wait")
    assert not player.sees("whole Trail")


def test_a_pad_goes_from_the_codex_through_a_drill_to_its_summary_and_back(start):
    player = start()
    pad = player.plug_pad()
    player.go(routes.OpenCodex())
    pad.press("rt")
    pad.press(*["y"] * 3 * TASKS_IN_A_DRILL)
    assert player.sees("0 of 6 at the first try")
    assert player.sees("Returns tomorrow")
    pad.press("a")
    assert player.top == "CodexScene"
    assert player.sees("Shaky")
