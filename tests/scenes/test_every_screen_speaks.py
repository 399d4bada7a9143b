"""The tour with speech on: every screen has a name, and no move of the focus is silent.

Moving the focus would lead the tour astray, so each screen is tried in a fork of the game.
"""

import json
import os
import signal
import traceback

import pytest

from game.engine.actions import Device, Direction
from game.engine.narration import Role
from game.engine.voice import Voice
from game.storage.folder import DataFolder
from game.storage.writer import BackgroundWriter
from scenes import routes
from tools.tour import PARTS, stops
from tools.tour.driver import unseen_app

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="needs os.fork"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]

_PATIENCE_SECONDS = 120
_PRESSES = 2
"""Of each arrow, so that the focus also leaves the choice beside the first."""


class Listener:
    """Does things to the game without letting time pass, and notes each that changes it unheard."""

    def __init__(self, app):
        self._manager = app.manager
        self._context = app.context
        self._said = []
        self._faults = []
        app.context.speech.voice.say = self._said.append

    def faults(self):
        self._redraw()
        if not self._has(Role.NAME):
            self._faults.append("the screen has no name")
        screen = self._context.top
        for spot in [each for each in self._manager.canvas.hotspots if each.hover]:
            self._try(f"pointing at {spot.area}", spot.hover)
            if not self._has(Role.FOCUS):
                self._faults.append(f"nothing is said to have the focus at {spot.area}")
        for device in (Device.KEYBOARD, Device.XBOX):
            self._context._input.device = device
            self._redraw()
            for arrow in [each for each in Direction for _press in range(_PRESSES)]:
                if self._context.top is screen:
                    self._try(f"{arrow.value} on {device.name}", self._manager.dispatch, arrow)
        return list(dict.fromkeys(self._faults))

    def _try(self, what, do, *arguments):
        before = self._pictures()
        self._said.clear()
        do(*arguments)
        self._redraw()
        if self._pictures() != before and not self._said:
            self._faults.append(f"{what} changes the screen and says nothing")

    def _redraw(self):
        self._context.wants_frame = True
        self._manager._compose()
        self._manager._compose()  # The dragon's eyes follow a frame later.
        self._context.speech.end_frame()

    def _pictures(self):
        return list(self._manager.canvas.items)

    def _has(self, role):
        return any(phrase.role is role for phrase in self._manager.canvas.phrases)


def faults_in_a_fork(app):
    app.services.files.write_everything()  # So that no other thread holds a lock as it forks.
    reading, writing = os.pipe()
    if child := os.fork():
        os.close(writing)
        with os.fdopen(reading) as pipe:
            report = pipe.read()
        os.waitpid(child, 0)
        return json.loads(report) if report else ["the fork hung or died"]
    try:
        # The fork shares the tour's files, and has none of its threads.
        signal.alarm(_PATIENCE_SECONDS)
        BackgroundWriter.write_soon = BackgroundWriter.finish = lambda *_arguments: None
        DataFolder.write = lambda *_arguments, **_options: True
        DataFolder.remove = lambda *_arguments: None
        try:
            faults = Listener(app).faults()
        except Exception:
            faults = [traceback.format_exc()]
        with os.fdopen(writing, "w") as pipe:
            json.dump(faults, pipe)
    finally:
        os._exit(0)


@pytest.fixture(autouse=True)
def _unheard(monkeypatch):
    monkeypatch.setattr(Voice, "say", lambda *_arguments: None)


@pytest.mark.parametrize(
    ("language", "parts"),
    [
        pytest.param("mk", ("menus.welcome", "menus.first_visit", "words.play"), id="mk-start"),
        pytest.param("en", PARTS, id="en-all", marks=pytest.mark.slow),
    ],
)
def test_every_screen_has_a_name_and_every_move_of_the_focus_is_spoken(language, parts):
    with unseen_app((800, 600), language, speech=True) as app:
        found = [
            f"{stop}: {fault}" for stop in stops(app, parts) for fault in faults_in_a_fork(app)
        ]
    assert not found, "\n".join(found)


def test_the_listener_finds_each_kind_of_fault(monkeypatch):
    monkeypatch.setattr("scenes.widgets.menu.say_row", lambda *_arguments, **_options: None)
    monkeypatch.setattr("game.engine.canvas.Canvas._has_name", lambda _canvas: True)
    with unseen_app((800, 600), speech=True) as app:
        app.go(routes.Quit(ask=True))
        found = " ".join(faults_in_a_fork(app))
    for fault in ("no name", "to have the focus", "pointing at", "down on KEYBOARD", "up on XBOX"):
        assert fault in found
