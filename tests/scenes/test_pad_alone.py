"""With a pad alone, every screen and every row of every menu is reached, and left again."""

import importlib
import inspect
import pkgutil
from unittest.mock import patch

import pygame
import pytest

import scenes
from game.content.story import story
from game.engine.scene import Scene
from game.logic.trail.drill import TASKS_IN_A_DRILL
from game.services.quitting import QuitService
from scenes import routes
from tests.support.sudoku import fill
from tests.support.trail import pass_trials, riddle_answer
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
        # A board's digit picker is a grid of keys, and no menu.
        labels = [] if self.player.top == "SudokuScene" else self.labels()
        new = [label for label in labels if (top, label) not in self.rows]
        self.rows.update((top, label) for label in new)
        # A question that has been answered with yes may not be asked again.
        for label in sorted(new, key=lambda each: each != "Cancel"):
            if label in ONLY_VISITED or top == "ControlsScene":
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
        if label == "Play" and self.player.sees("In progress: "):
            label = "Continue"  # An earlier walk has begun the round.
        self.player.choose(label, self.step, confirm=lambda: None)

    def step(self):
        self.pad.press({"LairScene": "rb", "LoadScene": "right"}.get(self.player.top, "down"))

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
        in_rows = [run for row in rows for run in player.runs_in(row)]
        runs = (run for run in player.canvas.text_runs if run in in_rows)
        return [run.text for run in runs if player.is_on_accent(run)]

    def labels(self):
        """The rows that the focus comes to, on its way once round the open menu."""
        seen = []
        while (row := self.focused_row()) and row not in seen:
            seen.append(row)
            self.step()
        if self.player.top == "LairScene":  # A card has its name first, but for a count of gems.
            return [next((text for text in row if not text.isdigit()), row[0]) for row in seen]
        return list(dict.fromkeys(row[-1] for row in seen))


@pytest.mark.slow
def test_every_screen_and_row_is_reached_from_the_lair_and_left_again(start):
    player = start(size=(550, 400), welcome=True)
    explorer = Explorer(player)
    explorer.scenes.add(player.top)
    explorer.explore()

    explorer.walk(("Sudoku", "Easy"))
    fill(player, leave=1)
    explorer.pad.press("y", "a")
    explorer.scenes.add(player.top)
    explorer.pad.press("y")
    player.choose_by_pad(explorer.pad, "Review the solution")
    explorer.scenes.add(player.top)

    explorer.walk(("Sudoku", "Easy"))
    player.wait(20)
    fill(player)
    explorer.pad.press("y")
    player.choose_by_pad(explorer.pad, "Your solve")
    player.wait()
    for buttons in ((), ("a",), ("b", "select")):
        explorer.pad.press(*buttons)
        explorer.scenes.add(player.top)

    explorer.walk(("Sudoku", "Practice", "Easy"))
    explorer.pad.press("y")
    player.choose_by_pad(explorer.pad, "Other steps")
    explorer.scenes.add(player.top)
    explorer.pad.press("b")
    fill(player, leave=1)
    explorer.pad.press("y", "a")
    explorer.scenes.add(player.top)

    explorer.return_to_lair()
    player.go(routes.OpenCalendar())
    explorer.pad.press("a", "a")
    player.type(*hidden_answers(player))
    explorer.pad.press("y", "a")
    explorer.scenes.add(player.top)

    explorer.walk(("Codex",))
    for buttons in (("a",), ("b", "rt"), ("y",) * 3 * TASKS_IN_A_DRILL):
        explorer.pad.press(*buttons)
        explorer.scenes.add(player.top)

    explorer.walk(("Words",))
    explorer.pad.press("lb")
    for label in ("Enter a code", "Choose a word for a friend"):
        player.choose_by_pad(explorer.pad, label)
        explorer.scenes.add(player.top)
        explorer.pad.press("b")
    explorer.pad.press("rb", "rb", "a")
    player.type(*hidden_answers(player))
    explorer.pad.press("y")
    player.wait(2)
    player.choose_by_pad(explorer.pad, "Coach")
    explorer.scenes.add(player.top)

    explorer.walk(("Dragon's Trail",))
    for buttons in (("select",), ("b", "down"), ("a", *["rb"] * 3, *["a"] * 7)):
        explorer.pad.press(*buttons)
        explorer.scenes.add(player.top)
    explorer.walk(("Dragon's Trail",))
    explorer.pad.press(*["lb"] * 3, *["a"] * 10)
    explorer.scenes.add(player.top)
    explorer.walk(("Dragon's Trail",))
    explorer.pad.press("rb", "rb", "a")
    for _ in range(3):
        explorer.scenes.add(player.top)
        player.type(riddle_answer(player))
        explorer.pad.press("y", "a")
    explorer.scenes.add(player.top)

    pass_trials(player, *story().trials)
    explorer.walk(("Dragon's Trail",))
    for buttons in (("lt", "a"), ("b", "b")):
        explorer.pad.press(*buttons)
        explorer.scenes.add(player.top)

    explorer.walk(("Sudoku", "Your own puzzle"))
    pygame.scrap.put_text("\n".join(["." * 81] * 2))
    player.choose_by_pad(explorer.pad, "Paste")
    explorer.scenes.add(player.top)
    explorer.walk(("Sudoku", "Your own puzzle"))
    with patch.object(player.context.worker, "search"):  # A search that never ends.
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
