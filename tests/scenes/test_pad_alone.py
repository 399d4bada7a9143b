"""With a pad alone, every screen and every row of every menu is reached, and left again."""

import importlib
import inspect
import pkgutil
from unittest.mock import patch

import pygame
import pytest

import scenes
from game.engine.scene import Scene
from game.services.quitting import QuitService
from tests.support.sudoku import fill
from tests.support.trail import riddle_answer
from tests.support.words import (
    hidden_answers,
)

# Choosing these would change the language, the window or the menus that are being explored.
ONLY_VISITED = {"Quit", "Language", "Fullscreen", "Open it", "Give up"}


def every_scene():
    modules = pkgutil.walk_packages(scenes.__path__, "scenes.")
    return {
        kind.__name__
        for module in modules
        for _name, kind in inspect.getmembers(importlib.import_module(module.name), inspect.isclass)
        if issubclass(kind, Scene) and not inspect.isabstract(kind)
    }


class Explorer:
    """Chooses each row of each menu once, coming to it from the lair by the pad every time."""

    def __init__(self, player):
        self.player = player
        self.pad = player.plug_pad()
        self.scenes = set()
        self.rows = set()

    def explore(self, path=()):
        self.walk(path)
        self.scenes.add(self.player.top)
        if not self.focused_row():
            self.pad.press("start")
            self.scenes.add(self.player.top)
            path = (*path, None)
        top = self.player.top
        new = [label for label in self.labels() if (top, label) not in self.rows]
        self.rows.update((top, label) for label in new)
        # A question that has been answered with yes may not be asked again.
        for label in sorted(new, key=lambda each: each != "Cancel"):
            if (
                label in ONLY_VISITED
                or top == "ControlsScene"
                or (top == "CodexScene" and label != new[0])
            ):
                if self.player.top != top:
                    self.walk(path)
                self.go_to(label)
            else:
                self.explore((*path, label))

    def walk(self, path):
        self.return_to_lair()
        for label in path:
            if label is None:
                self.pad.press("start")
            else:
                self.go_to(label)
                self.pad.press("a")

    def go_to(self, label):
        self.player.choose(label, lambda: self.pad.press("down"), confirm=lambda: None)

    def return_to_lair(self):
        for _ in range(12):
            if self.player.top == "LairScene":
                return
            if self.player.top == "PauseMenu":
                self.player.choose_by_pad(self.pad, "Back to the lair")
            else:
                self.pad.press("b")
        raise AssertionError(f"no way back from {self.player.top}")

    def focused_row(self):
        """The texts of the menu row that has the focus, with its label last. Empty if none has."""
        player = self.player
        rows = (spot.area for spot in player.canvas.hotspots if spot.hover)
        runs = (run for row in rows for run in player.runs_in(row))
        return [run.text for run in runs if player.is_on_accent(run)]

    def labels(self):
        """The rows that the focus comes to, on its way once round the open menu."""
        seen = []
        while (row := self.focused_row()) and row not in seen:
            seen.append(row)
            self.pad.press("down")
        return list(dict.fromkeys(row[-1] for row in seen))


@pytest.mark.slow
def test_every_screen_and_row_is_reached_from_the_lair_and_left_again(start):
    player = start(size=(550, 400))
    explorer = Explorer(player)
    explorer.explore()

    explorer.walk(("Sudoku", "Easy"))
    fill(player, leave=1)
    explorer.pad.press("y", "a")
    explorer.scenes.add(player.top)
    explorer.pad.press("y")
    player.choose_by_pad(explorer.pad, "Review the solution")
    explorer.scenes.add(player.top)

    explorer.walk(("Sudoku", "Practice", "Easy"))
    fill(player, leave=1)
    explorer.pad.press("y", "a")
    explorer.scenes.add(player.top)

    explorer.walk(("Words", "Free"))
    player.type(*hidden_answers(player))
    explorer.pad.press("y")
    player.wait(2)
    player.choose_by_pad(explorer.pad, "Coach")
    explorer.scenes.add(player.top)

    explorer.walk(("Dragon's Trail",))
    explorer.pad.press(*["a"] * 10)
    explorer.scenes.add(player.top)
    explorer.walk(("Dragon's Trail",))
    explorer.pad.press("rb", "rb", "a")
    for _ in range(3):
        explorer.scenes.add(player.top)
        player.type(riddle_answer(player))
        explorer.pad.press("y", "a")
    explorer.scenes.add(player.top)

    explorer.walk(("Sudoku", "Your own puzzle"))
    pygame.scrap.put_text("\n".join(["." * 81] * 2))
    player.choose_by_pad(explorer.pad, "Paste")
    explorer.scenes.add(player.top)
    explorer.return_to_lair()
    with patch.object(QuitService, "save", return_value="The disk is full."):
        player.choose_by_pad(explorer.pad, "Quit")
    explorer.scenes.add(player.top)
    explorer.return_to_lair()

    assert explorer.scenes == every_scene()
    assert {("PauseMenu", "Save"), ("SettingsScene", "Rumble"), ("ControlsScene", "Reset all")} <= (
        explorer.rows
    )
    player.choose_by_pad(explorer.pad, "Quit")
    assert player.top is None
