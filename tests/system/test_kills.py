"""The game is killed at random moments, and each time resumes within a second of where it was."""

import json
import subprocess
import sys
import time
from random import Random

import pytest

from game.assets import ASSETS
from game.storage.folder import DataFolder
from game.storage.save_format import to_document
from game.storage.saves import Saves
from game.storage.writer import BackgroundWriter

# The real loop, with a player who makes every kind of move. Before each frame it prints the
# game as it stands. Its disk is slow, so that most kills land in the middle of a write.
_PLAYER = """
import json, os, sys, time
from datetime import datetime
from pathlib import Path
from random import Random
from game.engine.actions import Command, Digit, Direction, Extend
from game.launch import DirectStart, Launch
from game.logic.saved_game import SavedGame
from game.storage.save_format import to_document
from scenes.app import App, Startup
from scenes.keymap import GameCommand

fsync = os.fsync
os.fsync = lambda descriptor: (time.sleep(0.03), fsync(descriptor))
folder, rng, restless = Path(sys.argv[1]), Random(sys.argv[2]), sys.argv[3] == "True"
play = DirectStart.CONTINUE if list(folder.glob("saves/*.json")) else DirectStart.SUDOKU
app = App(Startup(Launch(play, data_dir=folder, mute=True)))
moves = [*Direction, *map(Extend, Direction), *map(Digit, range(1, 10)), Command.UNDO]
moves += [Command.REDO, GameCommand.CYCLE_PEN, Command.ERASE]
look_after_files = app.each_frame

def tell(scene):
    save = SavedGame(scene.session.game, datetime.now(), cursor=scene.session.cursor)
    print(json.dumps(to_document(save)), flush=True)

def each_frame():
    look_after_files()
    scene = app.context.top
    tell(scene)
    if restless:
        hint = scene.session.game.hints_left and rng.random() < 0.01
        scene.handle(GameCommand.HINT if hint else rng.choice(moves))
        tell(scene)

app.each_frame = each_frame
app.run()
"""


def play_until_killed(folder, seed, restless, seconds):
    """Every state that the game was in, in order."""
    log = folder.with_suffix(".states")
    with log.open("wb") as states:
        command = [sys.executable, "-c", _PLAYER, folder, str(seed), str(restless)]
        game = subprocess.Popen(command, stdout=states, cwd=ASSETS.parent)
        while b"}" not in log.read_bytes() or not list(folder.glob("saves/*.json")):
            assert game.poll() is None
            time.sleep(0.02)
        time.sleep(seconds)
        game.kill()
        game.wait()
    return [
        json.loads(line)
        for line in log.read_text(encoding="utf-8").splitlines()
        if line.endswith("}")
    ]


def without_times(state):
    return {key: state[key] for key in state.keys() - {"saved_at", "order", "milliseconds"}}


@pytest.mark.slow
@pytest.mark.parametrize("player", range(10))
def test_after_each_of_twenty_kills_the_moves_are_within_a_second_of_where_they_were(
    tmp_path, player
):
    rng, folder, mid_write = Random(player), tmp_path / "data", 0
    for kill in range(20):
        thinking = kill % 5 == 4
        states = play_until_killed(
            folder, rng.random(), not thinking, rng.uniform(0, 2 if thinking else 0.5)
        )
        mid_write += any(folder.glob(".zmej-draft-*"))
        data = DataFolder(folder)
        saves = Saves(data, BackgroundWriter())
        resumed = to_document(saves.resume(next(saves.unfinished())))
        assert list(data.problems()) == []
        last = states[-1]["milliseconds"]
        assert resumed["milliseconds"] >= last - 15_000
        recent = [without_times(state) for state in states if state["milliseconds"] >= last - 1000]
        assert without_times(resumed) in recent
    assert mid_write
