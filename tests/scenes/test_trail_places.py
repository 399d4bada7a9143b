"""The Trail's regions, small lessons, side paths, secrets and overview, as a player meets them."""

import pygame
import pytest

from game.engine.actions import Direction
from game.engine.theme import CAVE_QUIET
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.progress import StopProgress
from game.storage.folder import DataFolder
from game.storage.player import PlayerFiles
from game.storage.writer import BackgroundWriter
from scenes import routes
from scenes.trail import map_file
from scenes.widgets.backdrop.regions import Regions
from tests.support.player import pixels
from tests.support.proofreading import contrast
from tests.support.sudoku import cursor, pick_digit, read_board
from tests.support.trail import current_stop, main_stops, skip_lesson, stops

SIZE = (550, 400)


@pytest.fixture
def on_the_trail(start, tmp_path):
    def begin(at="rules", *, gates_open=False):
        if gates_open:
            files = PlayerFiles(DataFolder(tmp_path / "data"), BackgroundWriter())
            for stop in main_stops()[:-1]:
                files.trail.record(stop.name, StopProgress(gems=3, gem=stop.gem))
            files.write_everything()
        player = start(size=SIZE)
        player.context.preferences.change(trail_stop=at)
        player.go(routes.OpenTrail())
        return player

    return begin


def backdrop(player):
    return pixels(player.canvas.items[0][0])


@pytest.mark.parametrize("name", ["rules", "pointing", "ruins-riddle", "swordfish", "thermo-path"])
def test_a_stop_is_set_in_its_region(on_the_trail, name):
    player = on_the_trail()
    player.go(routes.EnterStop(name))
    assert backdrop(player) == pixels(Regions().paint(stops()[name].region, SIZE))


def test_the_codex_stays_in_the_cave(start):
    player = start(size=SIZE)
    cave = backdrop(player)
    player.go(routes.OpenTechnique(Technique.POINTING))
    assert backdrop(player) == cave


@pytest.mark.parametrize(("name", "side"), [("rules", 4), ("hidden-single", 6), ("notes", 6)])
def test_a_first_lesson_is_on_a_small_board(on_the_trail, name, side):
    player = on_the_trail(name)
    player.press("return")
    assert player.sees(f"r{side}")
    assert not player.sees(f"r{side + 1}")
    assert not player.sees("1 to 9")


def test_a_pad_writes_the_notes_of_the_lesson_on_notes(on_the_trail):
    player = on_the_trail("notes")
    pad = player.plug_pad()
    pad.press("a")
    skip_lesson(player)
    for _task in range(3):
        board, cell = read_board(player), cursor(player)
        fitting = set(range(1, 7)) - {board.digits[peer] for peer in board.layout.peers[cell]}
        pad.press("a")
        for digit in fitting ^ board.notes.get(cell, set()):
            assert not player.sees("Yes!")
            pick_digit(player, pad, digit, "x")
        assert player.sees("Yes!")
        pad.press("a")
    assert player.sees("Find it: 1 of 5")


def test_a_flick_writes_in_the_lesson_on_notes(on_the_trail):
    player = on_the_trail("notes")
    pad = player.plug_pad()
    pad.press("a")
    skip_lesson(player)
    pad.aim("right", 0)
    pad.let_go("right")
    player.wait(0.2)
    assert player.sees("That would be an answer.")


def test_a_digit_in_place_of_a_note_is_told_to_turn_notes_on(on_the_trail):
    player = on_the_trail("notes")
    player.press("return")
    skip_lesson(player)
    player.press("1")
    assert player.sees("That would be an answer.")


def test_an_arrow_takes_a_side_path_and_the_next_stop_passes_it_by(on_the_trail):
    player = on_the_trail("village-twins")
    player.press("down")
    assert player.sees("Side path: Killer")
    player.press("page up", "page down")
    assert current_stop(player).name == "village-trial"


def test_a_side_path_leads_from_its_rule_to_its_lesson(on_the_trail):
    player = on_the_trail("killer-path")
    player.press(*["return"] * 4, "t")
    assert player.sees("Killer · See it: 1 of")


def test_a_pad_finds_every_secret_by_stepping_towards_it(on_the_trail):
    player, trail = on_the_trail(gates_open=True), map_file.read().trail
    pad = player.plug_pad()
    for number, secret in enumerate(trail.secrets, 1):
        player.context.preferences.change(trail_stop=secret.near)
        player.go(routes.OpenTrail())
        pad.press(
            next(d for d in Direction if trail.toward(secret.near, d.dx, d.dy) == secret).value
        )
        assert player.sees(f"Secrets found: {number} of 5")
        pad.press("a")


def test_a_click_finds_a_secret_and_its_gem_is_counted(on_the_trail):
    player = on_the_trail()
    view, trail = player.canvas.view, map_file.read().trail
    offset = (pygame.Vector2(trail.secrets[0].place) - trail.stops["rules"].place) * view.unit
    side = view.px(76) + 2 * view.px(14)
    here = next(spot.area for spot in player.canvas.hotspots if spot.area.size == (side, side))
    player.click(here.move(offset).center)
    assert player.sees("The golden trout")
    player.press("escape")
    assert player.sees("1 / 122")


def test_the_way_back_from_the_peak_takes_four_presses(on_the_trail):
    player = on_the_trail("dragon", gates_open=True)
    player.plug_pad().press("select", "down", "right", "a")
    assert (player.top, current_stop(player).name) == ("TrailScene", "rules")


def test_the_overview_reaches_any_stop_from_any_other_in_at_most_nine_presses(on_the_trail):
    player = on_the_trail(gates_open=True)
    player.press("r")
    overview = player.context.top

    def after(stop, way):
        overview.focus = stop
        overview.handle(way)
        return overview.focus

    neighbours = {stop: {after(stop, way) for way in Direction} for stop in stops().values()}
    for stop in neighbours:
        reached = {stop}
        for _arrow in range(9 - len(["open", "confirm"])):
            reached = reached.union(*map(neighbours.get, reached))
        assert reached == set(neighbours)


def test_the_overview_offers_no_stop_behind_a_shut_gate(on_the_trail):
    player = on_the_trail()
    player.press("r", "down", "left", "return")
    assert current_stop(player).name == "village-trial"


def test_the_mouse_opens_the_overview_from_the_sign_and_goes_to_a_stop(on_the_trail):
    player = on_the_trail()
    player.click("The lakeside village")
    player.click([spot.area for spot in player.canvas.hotspots if spot.hover][3].center)
    assert current_stop(player).name == "notes"


@pytest.mark.parametrize("size", [(640, 400), (400, 640), (1100, 400)], ids=str)
@pytest.mark.parametrize("region", ["village", "forest", "ruins", "snow", "peak"])
def test_light_text_can_be_read_on_a_regions_upper_sky_and_all_over_it_when_subdued(
    start, region, size
):
    start(size=SIZE)
    sky = Regions().paint(region, size).subsurface(0, 0, size[0], size[1] // 8)
    for picture in (sky, Regions().paint(region, size, subdued=True)):
        data = pygame.image.tobytes(picture, "RGB")
        colours = set(zip(data[::3], data[1::3], data[2::3], strict=True))
        assert min(contrast(CAVE_QUIET, colour) for colour in colours) >= 4.5
