import math
import re
import shutil

import pygame
import pytest

from game.assets import ASSETS
from game.engine.actions import Direction
from game.engine.tiled import MapError
from game.launch import DirectStart
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.techniques.engine import steps_of
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.progress import StopProgress
from scenes import routes
from scenes.trail import map_file
from tests.support.sudoku import empty_cells, fill, picker_route, route, solution, write
from tests.support.words import pick_letters


@pytest.fixture(scope="module")
def trail():
    return map_file.read().trail


def on_the_trail(start):
    player = start(size=(550, 400))
    player.choose("Dragon's Trail")
    return player


def pick(player, pad, cell, digit):
    pad.press(*route(player.scene.session.cursor.cell, cell), "a", *picker_route(digit), "a")


def deductions(player, technique):
    steps = steps_of(technique, player.scene.session.exercise.position)
    return [change for step in steps for change in (*step.place, *step.remove)]


def finish_stop(player, pad):
    """With the pad alone, from the map to the map."""
    stop, seen = player.scene.service.stop, set()
    pad.press("a")
    while player.top == "LessonScene":
        pad.press("a")
    while player.top == "ExerciseScene":
        seen.add(player.scene.session.exercise)
        pick(player, pad, *deductions(player, stop.subject)[-1])
        assert player.sees("Yes!")
        pad.press("a")
    assert len(seen) == (5 if stop.kind.value == "lesson" else 0)
    while player.top == "RiddleScene":
        riddle = player.scene.session.riddle
        if riddle.options:
            player.choose_by_pad(pad, riddle.answer.upper())
        else:
            pick_letters(pad, player.scene._keyboard, riddle.answer)
            pad.press("y")
        pad.press("a")
    if player.top == "SudokuScene":
        answer = solution(player)
        for cell in empty_cells(player):
            pick(player, pad, cell, answer[cell])
        player.choose_by_pad(pad, "Collect your gems")
    assert player.sees("Not a single slip!")
    pad.press("a")
    assert player.top == "TrailScene"


def push_toward(player, pad, goal):
    (x, y), (goal_x, goal_y) = player.scene.service.stop.place, goal.place
    pad.press(max(Direction, key=lambda way: (goal_x - x) * way.dx + (goal_y - y) * way.dy).value)


@pytest.mark.parametrize(
    "count", [3, pytest.param(None, marks=pytest.mark.slow)], ids=["first", "all"]
)
def test_the_trail_is_walked_with_a_pad_and_every_stop_is_finished(start, trail, count):
    player = on_the_trail(start)
    pad, stops = player.plug_pad(), list(trail.stops.values())[:count]
    for before, stop in zip([None, *stops], stops, strict=False):
        assert player.scene.service.stop == stop
        for goal in (before, stop) if before else ():
            push_toward(player, pad, goal)
            assert player.scene.service.stop == goal
        finish_stop(player, pad)
    assert player.sees(f"{3 * len(stops)} / {3 * len(trail.stops)}")
    pad.press("b")
    lair = player.scene._areas(player.canvas.view, player.scene._gems)
    assert sum(lair.hoard.contains(box) for _image, box in lair.scenery.props[1:]) == 3 * len(stops)


def test_the_trail_has_enough_stops_in_five_regions_each_with_a_trial(trail):
    stops = trail.stops.values()
    assert len(stops) >= 24
    assert len({stop.region for stop in stops if stop.kind.value == "trial"}) == 5


def test_a_gate_stays_shut_until_its_trial_is_passed_which_needs_no_lesson(start):
    player = on_the_trail(start)
    player.press(*["page down"] * 9)
    assert player.scene.service.stop.name == "village-trial"
    assert player.sees("The gate is shut.")
    player.press("return", "h", "h", "h", "h")
    assert (player.top, player.scene.session.game.practice) == ("SudokuScene", False)
    fill(player)
    player.choose("Collect your gems")
    assert player.sees("3 slips.")
    player.press("return")
    assert player.scene.service.stop.region == "forest"


def test_a_click_walks_to_a_stop_and_a_second_enters_it(start, trail):
    player = on_the_trail(start)
    for _ in range(2):
        player.wait(2)
        side = player.canvas.view.px(76) + 2 * player.canvas.view.px(14)
        markers = [spot.area for spot in player.canvas.hotspots if spot.area.size == (side, side)]
        player.click(markers[1].center)
    assert player.sees("See it: 1 of")
    assert player.context.settings.trail_stop == list(trail.stops)[1]


def test_a_wrong_try_gets_its_reason_and_leaving_halfway_keeps_the_place(start):
    player = on_the_trail(start)
    player.press("return", "right", "right")
    player = on_the_trail(start)
    player.press("return")
    assert player.sees("See it: 3 of")
    while player.top == "LessonScene":
        player.press("return")
    cell, digit = deductions(player, Technique.FULL_HOUSE)[0]
    write(player, cell, digit % 9 + 1)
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
    write(player, cell, solution(player)[cell] % 9 + 1)
    player.press("ctrl+z")

    player = start(play=DirectStart.CONTINUE)
    fill(player)
    player.press("return")
    assert player.sees("2 slips.")


@pytest.mark.parametrize(("slips", "gems"), [(0, 3), (1, 3), (2, 2), (4, 2), (5, 1), (99, 1)])
def test_gems_go_by_slips_and_a_worse_visit_takes_none_away(slips, gems):
    assert StopProgress(slips=slips).finished("ruby").gems == gems
    assert StopProgress(slips=slips, gems=3).finished("ruby").gems == 3


def test_the_codex_opens_from_an_explanation_and_its_practice_does_not_end(sudoku):
    sudoku.press("e", "e")
    technique, board = (
        sudoku.scene.session.explanation.advice.technique,
        sudoku.scene.session.game.board,
    )
    sudoku.click("Codex")
    while sudoku.top == "LessonScene":
        sudoku.press("return")
    for _ in range(7):
        assert EMPTY in sudoku.scene.session.exercise.position.grid
        write(sudoku, *deductions(sudoku, technique)[0])
        sudoku.press("return")
    assert sudoku.sees("7 right so far")
    sudoku.press("escape")
    assert sudoku.scene.session.game.board == board


def test_a_picker_opened_while_a_try_is_judged_closes_with_the_verdict(start):
    player = start()
    player.app.go(routes.OpenTechnique(Technique.POINTING))
    while player.top == "LessonScene":
        player.press("return")
    cell, digit = deductions(player, Technique.POINTING)[0]
    player.click(player.cell(cell).center)
    player.strike(ord(str(digit)), pygame.KSCAN_1 + digit - 1)
    player.press("return", "escape")
    assert player.top == "LairScene"


@pytest.mark.slow
def test_every_technique_has_a_page_and_practice_in_the_codex(start):
    player = start(size=(550, 400))
    for technique in Technique:
        player.app.go(routes.OpenTechnique(technique))
        while player.top == "LessonScene":
            player.press("return")
        player.press("e", "e")
        assert player.sees("Here it is."), technique
        player.press("escape")


@pytest.fixture
def edited(tmp_path):
    def edit(old, new):
        for folder in ("maps", "art"):
            shutil.copytree(ASSETS / folder, tmp_path / folder)
        path = tmp_path / "maps" / "trail.tmx"
        text, count = re.subn(old, new, path.read_text(encoding="utf-8"), count=1, flags=re.DOTALL)
        assert count
        path.write_text(text, encoding="utf-8")
        return path

    return edit


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ('value="x-wing"', 'value="x-wang"', "'x-wing' has the unknown technique 'x-wang'"),
        ('value="ruby"', 'value="opal"', "opal.svg is missing"),
        ('value="village-trial"', 'value="forest-trial"', "'pointing' cannot be reached"),
        ('value="village-trial"', 'value="nowhere"', "unknown stop 'nowhere'"),
        ('type="path"', 'type="unused"', "cannot be reached"),
        ('name="claiming"', 'name="pointing"', "needs a name of its own"),
    ],
)
def test_the_check_names_a_mistake_in_the_map(edited, old, new, mistake):
    with pytest.raises(MapError, match=mistake):
        map_file.read(edited(old, new))


def test_the_check_names_a_missing_image(edited):
    path = edited("<map ", "<map ")
    image = map_file.read(path).picture.tiles[0][0].image
    image.unlink()
    with pytest.raises(MapError, match=f"{image.name} is missing"):
        map_file.read(path)


def test_a_new_stop_needs_only_the_map(edited, trail):
    x, y = trail.stops["rules"].place
    properties = {"kind": "lesson", "technique": "xyz-wing", "region": "Isle", "gem": "ruby"}
    added = (
        f'<object id="9001" name="new" class="stop" x="{x}" y="{y - 200}"><properties>'
        + "".join(f'<property name="{key}" value="{value}"/>' for key, value in properties.items())
        + f'</properties><point/></object><object id="9002" class="path" x="{x}" y="{y}">'
        + '<polyline points="0,0 9,-190"/></object>'
    )
    grown = map_file.read(edited(r"</objectgroup>\s*</map>", f"{added}</objectgroup></map>")).trail
    (path,) = grown.routes("rules", ())["new"]
    assert math.dist(*path.points) == 200
    assert grown.stops["new"].subject is Technique.XYZ_WING


@pytest.mark.parametrize("cover", ["bar", "sign", "card"])
def test_a_click_does_not_reach_a_stop_under_a_panel(start, monkeypatch, cover):
    player, reached = on_the_trail(start), []
    window = player.canvas.view.rect
    monkeypatch.setattr(
        player.scene,
        "_draw_stop",
        lambda canvas, _stop, _marker: canvas.hotspot(window, lambda: reached.append(1)),
    )
    player.wait()
    player.click(
        {
            "bar": (window.right - 2, window.bottom - 2),
            "sign": "The lakeside village",
            "card": "The rules",
        }[cover]
    )
    assert reached == []
    player.click(window.center)
    assert reached == [1]


@pytest.mark.parametrize("key", ["5", "delete"])
def test_an_exercise_says_why_a_filled_cell_cannot_be_changed(start, key):
    player = start()
    player.app.go(routes.OpenTechnique(Technique.FULL_HOUSE))
    while player.top == "LessonScene":
        player.press("return")
    player.click(player.cell(next(filter(player.written_in, range(81)))).center)
    assert not player.sees("That cell is filled.")
    player.press(key)
    assert player.sees("That cell is filled.")
