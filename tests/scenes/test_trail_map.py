"""Reading the Trail from its Tiled map."""

import math

import pytest

from game.engine.actions import Direction
from game.engine.tiled import MapError
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.trail import StopKind
from scenes.trail import map_file
from scenes.widgets.backdrop.regions import Regions
from tests.support.trail import edited_map, map_with_a_new_stop


def test_the_trail_has_enough_stops_in_five_regions_each_with_a_trial():
    stops = map_file.read().trail.stops.values()
    assert len(stops) >= 24
    assert len({stop.region for stop in stops if stop.kind.value == "trial"}) == 5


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
def test_the_check_names_a_mistake_in_the_map(tmp_path, old, new, mistake):
    with pytest.raises(MapError, match=mistake):
        map_file.read(edited_map(tmp_path, old, new))


def test_the_check_names_a_missing_image(tmp_path):
    path = edited_map(tmp_path, "<map ", "<map ")
    image = map_file.read(path).picture.tiles[0][0].image
    image.unlink()
    with pytest.raises(MapError, match=f"{image.name} is missing"):
        map_file.read(path)


def test_a_new_stop_needs_only_the_map(tmp_path):
    grown = map_file.read(map_with_a_new_stop(tmp_path, 0, -200)).trail
    (path,) = grown.routes("rules", ())["new"]
    assert math.dist(*path.points) == 200
    assert grown.stops["new"].subject is Technique.XYZ_WING


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ('value="tiny"', 'value="wee"', "'rules' has the unknown board 'wee'"),
        ('value="tiny"', 'value="mini"', "no puzzles for 'full-house' on a mini board"),
        ('value="killer"', 'value="thermo"', "no exercises for 'last-cell' on a thermo board"),
        ('name="trout"', 'name="carp"', "'carp' has no text in secrets.toml"),
        ('name="trout"', 'name="rules"', "secret 'rules' needs a name of its own"),
        ('"near" value="rules"', '"near" value="x"', "'trout' is near the unknown stop 'x'"),
        ('"near" value="rules"', '"near" value="dragon"', "'trout' is out of sight"),
        (r'(name="owl".*?) x="\d+" y="\d+"', r'\1 x="1700" y="1930"', "no arrow key leads to"),
    ],
)
def test_the_check_names_a_mistake_in_a_board_or_a_secret(tmp_path, old, new, mistake):
    with pytest.raises(MapError, match=mistake):
        map_file.read(edited_map(tmp_path, old, new))


def test_every_special_rule_has_a_side_path():
    stops = map_file.read().trail.stops.values()
    taught = {stop.board for stop in stops if stop.kind is StopKind.SIDE}
    assert set(Kind) - taught == {Kind.TINY, Kind.MINI, Kind.CLASSIC, Kind.GIANT}


def test_an_arrow_key_leads_along_every_path_both_ways():
    trail = map_file.read().trail
    for name in trail.stops:
        assert set(trail.leaving(name)) <= {trail.toward(name, d.dx, d.dy) for d in Direction}


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ('type="perch"', "", "the layer 'village' has no 'perch' tile object"),
        ('value="#6b430c"', 'value="warm"', "a glow in the layer 'village' needs a colour"),
    ],
)
def test_the_check_names_a_mistake_in_a_region(tmp_path, old, new, mistake):
    path = edited_map(tmp_path, "<map ", "<map ").with_name("regions.tmx")
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(MapError, match=mistake):
        Regions(path)
