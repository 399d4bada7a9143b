import pygame
import pytest

from game.logic.trail.trail import StopKind
from scenes import routes
from scenes.sounds import Music
from tests.support.trail import stops


def test_the_lair_and_its_pages_have_one_piece(start):
    player = start()
    assert player.context.music is Music.LAIR
    player.go(routes.OpenSettings())
    assert player.context.music is Music.LAIR


@pytest.mark.parametrize("game", ["sudoku", "words"])
def test_a_game_keeps_its_piece_under_the_pause_and_a_page_until_it_is_left(game, request):
    player = request.getfixturevalue(game)
    assert player.context.music is Music.SOLVING
    player.press("escape")
    assert player.context.music is Music.SOLVING
    player.go(routes.OpenSettings())
    assert player.context.music is Music.SOLVING
    player.go(routes.OpenLair())
    assert player.context.music is Music.LAIR


def test_each_region_has_a_piece_of_its_own():
    regions = {stop.region for stop in stops().values()}
    assert {Music.of_region(region).value for region in regions} == regions


def test_a_region_added_to_the_map_has_the_music_for_solving():
    assert Music.of_region("Isle") is Music.SOLVING


def test_the_music_of_the_map_follows_the_hatchling(start):
    player = start()
    player.go(routes.OpenTrail())
    assert player.context.music is Music.VILLAGE
    player.context.top.service.stop = next(s for s in stops().values() if s.region == "snow")
    assert player.context.music is Music.SNOW


@pytest.mark.parametrize("kind", [StopKind.LESSON, StopKind.RIDDLE, StopKind.TRIAL])
def test_a_stop_has_the_music_of_its_region(start, kind):
    stop = next(s for s in stops().values() if (s.kind, s.region) == (kind, "village"))
    player = start()
    player.go(routes.OpenTrail())
    player.go(routes.EnterStop(stop.name))
    assert player.top != "TrailScene"
    assert player.context.music is Music.VILLAGE


def test_the_row_in_the_settings_turns_the_music_down_and_off(start):
    player = start()
    audio = player.app.manager.audio
    del audio.start
    audio.start()
    player.go(routes.OpenSettings())
    player.wait(3)
    usual = pygame.mixer.music.get_volume()
    player.choose("Music", confirm=lambda: player.press("left"))
    player.wait()
    assert 0 < pygame.mixer.music.get_volume() < usual < 0.25
    player.press(*["left"] * 12)
    assert not pygame.mixer.music.get_busy()
    assert start().context.settings.music_volume == 0
