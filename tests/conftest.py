import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from game import language
from game.engine import tuning

tuning.set_environment()
os.environ["ZMEJ_CACHE_DIR"] = os.devnull
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
# No test may speak through the developer's own voice or screen reader.
os.environ["SPEECHD_ADDRESS"] = f"unix_socket:{os.devnull}"
os.environ["SPEECHD_CMD"] = "/bin/false"
os.environ["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={os.devnull}"

# Neither chance nor the machine's speed decides a test. `--hypothesis-profile default` explores.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def _away_from_the_real_player(tmp_path, monkeypatch):
    monkeypatch.setenv("ZMEJ_DATA_DIR", str(tmp_path / "default"))
    language.set_language("en")
    gc.enable()  # `main` turns it off for start-up, and some tests stop short of the first frame.


@pytest.fixture
def start(tmp_path, monkeypatch, request):
    """Start the game. Starting it again first quits it, and keeps the player's files."""
    from tests.support.player import Player
    from tests.support.tracing import share_between_tests

    share_between_tests(monkeypatch)
    if not request.node.get_closest_marker("story"):
        monkeypatch.setattr("game.services.story.StoryService.due", lambda *_arguments: [])
    # The last test's game holds many megabytes. What is frozen makes collecting it quick.
    gc.collect()
    gc.freeze()
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setattr(gc, "unfreeze", lambda: None)
    players = []

    def start_game(**launch):
        if players:
            players.pop().close()
        players.append(Player(launch.pop("data_dir", tmp_path / "data"), **launch))
        return players[0]

    yield start_game
    for player in players:
        player.close()


@pytest.fixture
def sudoku(start):
    from game.launch import DirectStart
    from game.logic.sudoku.level import Level

    return start(play=DirectStart.SUDOKU, level=Level.EASY)


@pytest.fixture
def words(start):
    from game.launch import DirectStart

    return start(play=DirectStart.WORDS)
