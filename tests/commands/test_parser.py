import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import __version__
from game.commands import parser
from game.launch import DirectStart, Launch
from game.logic.sudoku.level import Level
from game.logic.words.mode import WordsMode
from main import main


@pytest.fixture(autouse=True)
def current_language(monkeypatch):
    """The languages asked for. The interface stays in English for the other tests."""
    codes = []
    monkeypatch.setattr(parser, "set_language", lambda code: codes.append(code))
    return codes


def launch(line):
    return parser.launch_from(parser.parse(line.split()))


def test_no_arguments_open_the_window_and_return_its_status(monkeypatch):
    window = SimpleNamespace(run=lambda launch: 7 if launch == Launch() else 0)
    monkeypatch.setitem(sys.modules, "scenes.start", window)
    assert main([]) == 7


@pytest.mark.parametrize("play", DirectStart)
def test_play_names_the_game(play):
    assert launch(f"play {play.value}") == Launch(play=play)


@pytest.mark.parametrize(
    "line",
    ["{} play sudoku --level hard", "play {} sudoku --level Hard", "play sudoku --level hard {}"],
)
def test_window_options_stand_before_or_after_play(line):
    options = "--fullscreen --lang mk --mute --data-dir here --seed 0"
    expected = Launch(DirectStart.SUDOKU, Level.HARD, True, "mk", True, Path("here"), 0)
    assert launch(line.format(options)) == expected


def test_windowed_turns_fullscreen_off():
    assert launch("--windowed").fullscreen is False


@pytest.mark.parametrize("line", ["--lang mk sudoku new", "words list answers --lang=mk"])
def test_lang_sets_the_language_of_a_command(line, current_language):
    assert launch(line) is None
    assert current_language == ["mk"]


def test_version_is_printed(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"zmej {__version__}\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sudoku", "required"),
        ("play", "required"),
        ("sudoku solve", "FILE"),
        ("sudoku new --level evil", "choose from easy, medium, hard"),
        ("sudoku new --count 0", "1 or more"),
        ("--seed x", "not a whole number"),
        ("--lang fr", "invalid choice"),
        ("--fullscreen --windowed", "not allowed"),
        ("play words --level easy", "--level"),
    ],
)
def test_bad_usage_exits_2_and_names_the_cause(line, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(line.split())
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("puzzle", ["gone.sdk", "--4-2--9-"])
def test_puzzle_reaches_the_window_unread(puzzle):
    assert parser.launch_from(parser.parse(["play", "sudoku", "--puzzle", puzzle])).puzzle == puzzle


def test_puzzle_and_level_exclude_each_other(capsys):
    with pytest.raises(SystemExit):
        parser.parse(["play", "sudoku", "--puzzle", "a.sdk", "--level", "easy"])
    assert "not allowed with" in capsys.readouterr().err


def test_play_words_takes_a_mode_or_a_code_and_hard_mode():
    assert launch("play words --mode Hydra2") == Launch(
        DirectStart.WORDS, words_mode=WordsMode.HYDRA2
    )
    challenge = Launch(DirectStart.WORDS, hard=True, code="ZYD9-DSHZ")
    assert launch("play words --hard --code ZYD9-DSHZ") == challenge


def test_play_words_takes_a_length_and_a_language_for_the_words_alone():
    assert launch("play words --length 8 --words-lang mk --strict") == Launch(
        DirectStart.WORDS, length=8, words_language="mk", strict=True
    )


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--code ZYD9-DSHY", "damaged"),
        ("--code=", "Type or paste the code"),
        ("--mode hydra4 --hard", "single board"),
        ("--mode hydra2 --strict", "--strict is for a single board"),
        ("--hard --strict", "not allowed with"),
        ("--length 6 --mode daily", "always has five letters"),
        ("--length 6 --code ZYD9-DSHZ", "cannot go with --length"),
        ("--words-lang mk --code ZYD9-DSHZ", "cannot go with --words-lang"),
        ("--mode free --code ZYD9-DSHZ", "a mode of its own"),
    ],
)
def test_a_round_that_cannot_be_played_is_refused_with_its_reason(options, reason, capsys):
    with pytest.raises(SystemExit, match="2"):
        launch(f"play words {options}")
    assert reason in capsys.readouterr().err


@pytest.mark.parametrize("command", ["play words", "words list answers", "words coach --all"])
def test_a_length_that_has_no_words_is_refused_with_those_that_do(command, capsys):
    with pytest.raises(SystemExit, match="2"):
        launch(f"{command} --length 9")
    assert "no words of length 9; choose from 4, 5, 6, 7, 8" in capsys.readouterr().err


def test_reading_the_coachs_options_does_not_load_numpy():
    program = (
        "import sys; from game.commands import dispatch, parser;"
        "parser.parse(['words', 'coach', '--all']); sys.exit('numpy' in sys.modules)"
    )
    root = Path(__file__).parents[2]
    assert subprocess.run([sys.executable, "-c", program], cwd=root, check=False).returncode == 0
