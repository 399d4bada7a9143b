"""The program as a real process, with real pipes and signals."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tools.benchmark.reference import link_cases

ZMEJ = [sys.executable, str(Path(__file__).parents[2] / "main.py")]
ENDLESS = [*ZMEJ, "sudoku", "new", "--count", "100000000"]
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and signals")


def run(*arguments, env, cwd=None):
    return subprocess.run([*ZMEJ, *arguments], capture_output=True, env=os.environ | env, cwd=cwd)


@posix_only
def test_closed_pipe_ends_quietly():
    with subprocess.Popen(ENDLESS, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@posix_only
@pytest.mark.parametrize("line", ["--help", "sudoku new"])
def test_pipe_closed_before_a_short_output_ends_quietly(line):
    reader, writer = os.pipe()
    os.close(reader)
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    with os.fdopen(writer, "wb") as pipe:
        command = [*ZMEJ, *line.split()]
        result = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, env=buffered)
    assert (result.stderr, result.returncode) == (b"", 0)


@posix_only
def test_ctrl_c_ends_quietly():
    assert interrupted_after_a_line(ENDLESS) == (b"", 130)


@posix_only
@pytest.mark.reference
@pytest.mark.parametrize("command", ["solve", "explain"])
def test_ctrl_c_ends_a_long_search_quietly(command, tmp_path):
    extremes = [case.link for case in link_cases() if case.result == "extreme"]
    path = tmp_path / "puzzles.txt"
    path.write_text("\n".join(["2x2:c4_1f1_3c", *extremes]), encoding="utf-8")
    assert interrupted_after_a_line([*ZMEJ, "sudoku", command, path]) == (b"", 130)


def interrupted_after_a_line(command):
    """The messages and the status of a command that gets Ctrl+C once it has printed a line."""
    with subprocess.Popen(
        command,
        env=os.environ | {"PYTHONUNBUFFERED": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background would pass on its habit of ignoring the signal.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        return process.communicate()[1], process.returncode


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_full_disk_is_reported_in_one_line():
    with Path("/dev/full").open("wb") as full:
        result = subprocess.run([*ZMEJ, "sudoku", "new"], stdout=full, stderr=subprocess.PIPE)
    assert result.returncode == 2
    assert len(result.stderr.splitlines()) == 1


def test_output_is_utf8_under_an_ascii_locale():
    result = run("words", "list", "answers", "--lang", "mk", env=ASCII_LOCALE)
    assert "ќ" in result.stdout.decode("utf-8")


def test_cyrillic_arguments_are_read_under_an_ascii_locale():
    assert run("words", "score", "ЌЕБАП", "кебап", env=ASCII_LOCALE).stdout.strip() == b"IPPPP"


def test_command_runs_from_any_folder_without_importing_pygame(tmp_path):
    result = run("sudoku", "new", env={"PYTHONPROFILEIMPORTTIME": "1"}, cwd=tmp_path)
    assert result.returncode == 0
    assert b"game.commands" in result.stderr
    assert b"pygame" not in result.stderr
