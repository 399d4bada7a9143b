"""What is kept out of the way of the first frame."""

import os
import subprocess
import sys

import pytest

from game.assets import ASSETS

# The game itself, but where its loop would begin it does the script's step and lists the modules.
SCRIPT = """
import sys, main
from game.engine import tuning
tuning.tune_for_start_up()
from scenes.app import App

def run(app):
    app.manager.start()
    {step}
    print(*sys.modules)
    app.save()

App.run = run
main.main()
"""
SLOW = {"numpy", "reportlab", "chardet"}
SLOW_FOR_THE_FIRST_FRAME = SLOW | {"pytmx", "xml.etree", "hashlib", "filelock", "zipfile"}
SLOW_FOR_THE_FIRST_FRAME |= {"game.logic.sudoku.formats", "scenes.sudoku.report"}


def modules_loaded(tmp_path, arguments, step=""):
    command = [sys.executable, "-c", SCRIPT.format(step=step), *arguments]
    variables = os.environ | {"ZMEJ_CACHE_DIR": str(tmp_path / "cache")}
    output = subprocess.check_output(command, env=variables, cwd=ASSETS.parent, text=True)
    return set(output.split())


@pytest.mark.parametrize("arguments", [(), ("play", "sudoku"), ("play", "words")])
def test_with_a_warm_cache_no_slow_library_is_imported_before_the_first_frame(tmp_path, arguments):
    assert "pytmx" in modules_loaded(tmp_path, arguments)
    needed = {"hashlib"} if "sudoku" in arguments else set()  # A new puzzle is recorded by a hash.
    assert modules_loaded(tmp_path, arguments) & SLOW_FOR_THE_FIRST_FRAME == needed


def test_preloading_imports_the_screens_but_none_of_the_large_libraries(tmp_path):
    loaded = modules_loaded(tmp_path, (), step="app.preload()")
    assert {"scenes.sudoku.scene", "scenes.words.coach", "scenes.trail.lesson"} <= loaded
    assert loaded & SLOW == set()


def test_the_lair_starts_without_the_techniques(tmp_path):
    assert "game.logic.sudoku.techniques.engine" not in modules_loaded(tmp_path, ())
