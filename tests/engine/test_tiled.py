import pygame
import pytest

from tests.support.maps import ACROSS, DIAGONAL, DOWN, SIDE, draw_map, layer, read_map, write_map


def test_a_hidden_group_hides_every_layer_within_it_and_no_other(tmp_path):
    layers = f'<group name="a" visible="0">{layer()}<group name="b">{layer()}</group></group>'
    assert len(read_map(write_map(tmp_path, layers + layer())).tiles) == 1


def test_the_offsets_and_opacities_of_nested_groups_add_up(tmp_path):
    inner = layer(attributes='offsetx="1.25" opacity="0.5"')
    objects = '<objectgroup name="things"><object id="1" x="5" y="5"/></objectgroup>'
    groups = '<group name="a" offsetx="10" opacity="0.5"><group name="b" offsety="-4">'
    read = read_map(write_map(tmp_path, f"{groups}{inner}{objects}</group></group>"))
    ((tile, area),) = read.tiles
    assert (area.topleft, tile.opacity) == ((11, SIDE - 4), 0.25)
    assert read.objects["things"][0].area.topleft == (15, 1)


@pytest.mark.parametrize(
    ("flags", "top"),
    [
        (0, ("red", "green")),
        (DIAGONAL | ACROSS, ("blue", "red")),
        (ACROSS | DOWN, ("white", "blue")),
        (DIAGONAL | DOWN, ("green", "white")),
    ],
    ids=["upright", "a quarter clockwise", "half", "three quarters"],
)
def test_a_rotated_tile_is_drawn_rotated(tmp_path, flags, top):
    picture = draw_map(write_map(tmp_path, layer(flags)))
    assert [picture.get_at((x, SIDE + 4)) for x in (4, SIDE - 4)] == list(map(pygame.Color, top))


def test_a_tall_tile_that_is_rotated_lies_on_its_side(tmp_path):
    path = write_map(tmp_path, layer(DIAGONAL | ACROSS), tile_height=2 * SIDE)
    assert read_map(path).tiles[0][1] == (0, SIDE, 2 * SIDE, SIDE)
