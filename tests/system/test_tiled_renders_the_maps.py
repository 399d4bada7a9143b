"""The maps, as Tiled itself draws them.

tmxrasterizer succeeds even when it finds no image, so these tests look at what it drew.
"""

import shutil
import subprocess
from xml.etree import ElementTree

import pygame
import pytest

from game.assets import ASSETS
from tests.support.desktop import PATIENCE_SECONDS, environment
from tests.support.maps import DIAGONAL, draw_map, layer, write_map

pytestmark = pytest.mark.system


def render(assets, picture, name="lair.tmx", *options):
    subprocess.run(
        ["tmxrasterizer", *options, assets / "maps" / name, picture],
        env=environment(QT_QPA_PLATFORM="offscreen"),
        capture_output=True,
        check=True,
        timeout=PATIENCE_SECONDS,
    )
    return pygame.image.tobytes(pygame.image.load(picture), "RGBA")


def images_of_the_map():
    for tileset in ElementTree.parse(ASSETS / "maps" / "lair.tmx").iter("tileset"):
        yield from ElementTree.parse(ASSETS / "maps" / tileset.get("source")).iter("image")


@pytest.fixture(scope="module")
def lair(tmp_path_factory):
    return render(ASSETS, tmp_path_factory.mktemp("tiled") / "lair.bmp")


@pytest.mark.parametrize("image", list(images_of_the_map()), ids=lambda image: image.get("source"))
def test_each_image_is_really_drawn(lair, image, tmp_path):
    """Were it missing or unreadable, the lair would look the same without it."""
    for folder in ("maps", "art"):
        shutil.copytree(ASSETS / folder, tmp_path / folder)
    (tmp_path / "maps" / image.get("source")).unlink()
    changed = render(tmp_path, tmp_path / "without.bmp") != lair
    assert changed


def test_the_trail_is_drawn_from_edge_to_edge_in_many_colours(tmp_path):
    pixels = render(ASSETS, tmp_path / "trail.png", "trail.tmx", "--scale", "0.25")
    assert sum(alpha < 200 for alpha in pixels[3::4]) == 0
    assert len({pixels[at : at + 3] for at in range(0, len(pixels), 4)}) > 1000


@pytest.mark.parametrize("flags", range(0, 8 * DIAGONAL, DIAGONAL), ids=hex)
def test_a_turned_tile_in_a_moved_group_is_drawn_as_tiled_draws_it(tmp_path, flags):
    (tmp_path / "maps").mkdir()
    layers = f'<group name="hidden" visible="0">{layer()}</group>'
    moved_back = layer(flags, 'offsetx="-8"')
    layers += f'<group name="moved" offsetx="8">{moved_back}</group>'
    path = write_map(tmp_path / "maps", layers, tile_height=16)
    ours = pygame.image.tobytes(draw_map(path), "RGBA")
    assert ours == render(tmp_path, tmp_path / "map.png", path.name)
