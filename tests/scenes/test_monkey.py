"""No input breaks the game, and there is no screen that cannot be left."""

import webbrowser
from contextlib import closing
from importlib import import_module
from inspect import isabstract
from itertools import cycle
from pkgutil import walk_packages

import pytest

import scenes
from game.engine.scene import Scene
from game.services.quitting import QuitService
from game.storage.folder import DataFolder
from scenes import routes
from scenes.menu.settings import SettingsScene
from tests.support.monkey import DESTINATIONS, Monkey, Stuck, opening

# The background writer's errors are raised on its own thread, where they would only be warned of.
pytestmark = pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")

SEEDS = range(1, 9)
EVENTS = 200_000


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A folder that is the monkey's home and working directory, with no browser in reach."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(webbrowser, "open", lambda _address: True)
    # Whatever folder the monkey names to save in, this is the one that it gets.
    save_in = QuitService.save_in
    monkeypatch.setattr(QuitService, "save_in", lambda service, _place: save_in(service, tmp_path))
    return tmp_path


@pytest.fixture
def file_problems(monkeypatch):
    """All that the game finds wrong with its files, of which it wrote every one itself."""
    found, problems = [], DataFolder.problems

    def noting(folder):
        new = list(problems(folder))
        found.extend(new)
        return new

    monkeypatch.setattr(DataFolder, "problems", noting)
    return found


def every_scene():
    for module in walk_packages(scenes.__path__, "scenes."):
        import_module(module.name)
    kinds = [Scene]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {k for k in kinds if k.__module__.startswith("scenes.") and not isabstract(k)}


def test_a_short_visit_to_every_scene_breaks_nothing(folder, file_problems):
    with closing(Monkey(folder, seed=0)) as monkey:
        for destination in DESTINATIONS:
            monkey.visit(destination, frames=1)
    assert monkey.met == every_scene()
    assert file_problems == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_two_hundred_thousand_events_break_nothing(folder, file_problems, seed):
    with closing(Monkey(folder, seed)) as monkey:
        for visits, destination in enumerate(cycle(DESTINATIONS), start=1):
            monkey.visit(destination, frames=28)
            if visits >= len(DESTINATIONS) and monkey.events >= EVENTS / len(SEEDS):
                break
    print(f"{monkey.events} events")
    assert monkey.met == every_scene()
    assert file_problems == []


def test_the_monkey_notices_a_screen_that_cannot_be_left(folder, monkeypatch):
    monkeypatch.setattr(SettingsScene, "handle", lambda _scene, _action: None)
    with closing(Monkey(folder, seed=0)) as monkey, pytest.raises(Stuck):
        monkey.visit(opening(routes.OpenSettings()), frames=0)
