"""Reading the Trail from its Tiled map."""

import math

import pytest

from game.engine.tiled import MapError
from game.logic.sudoku.techniques.technique import Technique
from scenes.trail import map_file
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
