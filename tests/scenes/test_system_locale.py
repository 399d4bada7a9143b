"""The game does not depend on the system's locale, its encoding or its rules of case."""

import os
import shutil
import subprocess
import sys

import pytest

from game.launch import DirectStart
from tests.support.desktop import CHECKOUT, PATIENCE_SECONDS
from tests.support.sudoku import fill
from tests.support.words import (
    guess,
    start_with_answer,
)

NAME = "Ѓорѓи Iıİi"


def test_both_games_are_won_and_a_cyrillic_name_is_stored_and_shown(start):
    player = start_with_answer(start, "light")
    guess(player, "LIGHT")
    assert player.sees("You found it in 1 guess.")

    player = start(play=DirectStart.SUDOKU)
    player.context.preferences.change(reduced_motion=True)
    fill(player)
    player.type(NAME)
    player.press("return")
    assert NAME in (player.data_dir / "scores.txt").read_text(encoding="utf-8")
    player = start()
    player.choose("High scores")
    assert NAME in player.texts


@pytest.mark.system
@pytest.mark.skipif(not shutil.which("localedef"), reason="builds locales with glibc's tool")
@pytest.mark.parametrize(
    ("locale", "encoding"),
    [
        ("C", "ANSI_X3.4-1968"),
        ("tr_TR", "ISO-8859-9"),
        ("tr_TR", "UTF-8"),
        ("mk_MK", "ISO-8859-5"),
    ],
)
def test_a_cyrillic_name_and_both_games_work_under_any_locale(tmp_path, locale, encoding):
    # Python settles its encodings as it starts, so each locale needs a process of its own.
    variables = {"LC_ALL": locale, "LOCPATH": str(tmp_path)}
    variables |= {"PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}

    def run(*command):
        options = {"cwd": CHECKOUT, "env": os.environ | variables, "timeout": PATIENCE_SECONDS}
        return subprocess.run(command, capture_output=True, encoding="latin-1", **options).stdout

    if locale != "C":
        run("localedef", "-i", locale, "-f", encoding, tmp_path / locale)
    if encoding not in run(sys.executable, "-c", "import locale; print(locale.getencoding())"):
        pytest.skip(f"this system cannot build {locale}")
    test = f"{__file__}::{test_both_games_are_won_and_a_cyrillic_name_is_stored_and_shown.__name__}"
    assert "1 passed" in run(sys.executable, "-m", "pytest", f"--basetemp={tmp_path}/run", test)
