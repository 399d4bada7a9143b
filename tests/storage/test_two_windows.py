import subprocess
import sys

from game.assets import ASSETS
from game.storage.folder import DataFolder
from game.storage.player import PlayerFiles
from game.storage.settings import SettingsFile
from game.storage.writer import BackgroundWriter

_OTHER_WINDOW = """
import sys
from datetime import datetime
from pathlib import Path
from game.logic.saved_game import SavedGame
from game.logic.sudoku.level import Level
from game.logic.sudoku.score import Score
from game.logic.words.round import Round
from game.storage.folder import DataFolder
from game.storage.player import PlayerFiles
from game.storage.writer import BackgroundWriter
from game.settings import Preferences
from game.storage.settings import SettingsFile

folder, writer, window = DataFolder(Path(sys.argv[1])), BackgroundWriter(), sys.argv[2]
file = SettingsFile(folder, writer)
files, preferences = PlayerFiles(folder, writer), Preferences(file.read(), file.store)
print(flush=True)
input()
for number in range(25):
    game_id = f"{window}{number}"
    files.scores.enter(Score(window, number, Level.EASY, 1, game_id))
    files.words_history.record(Round(game_id, "en", ("crane",), guesses=("crane",)))
    files.saves.autosave(SavedGame(Round(game_id, "en", ("crane",), draft="c"), datetime.now()))
    preferences.change(**{"player" if window == "a" else "trail_stop": game_id})
    writer.finish()
while folder.failing:
    writer.retry()
    writer.finish()
"""


def test_two_windows_writing_at_once_lose_no_score_statistic_save_or_setting(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ASSETS.parent}
    windows = [
        subprocess.Popen([sys.executable, "-c", _OTHER_WINDOW, tmp_path, n], **pipes) for n in "ab"
    ]
    for window in windows:
        window.stdout.readline()
    for window in windows:
        window.stdin.write(b"\n")
        window.stdin.flush()
    for window in windows:
        window.communicate()
    folder = DataFolder(tmp_path)
    files, settings = (
        PlayerFiles(folder, BackgroundWriter()),
        SettingsFile(folder, BackgroundWriter()).read(),
    )
    kept = (files.scores.read(), files.words_history.ended(), files.saves.all())
    assert list(map(len, kept)) == [50, 50, 50]
    assert (settings.player, settings.trail_stop) == ("a24", "b24")
