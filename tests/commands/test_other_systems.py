"""What Windows does to a command's streams, acted out."""

import errno
import sys

import pytest

from game.commands import console
from main import main


@pytest.fixture
def no_streams(monkeypatch):
    """As under pythonw. Called inside the test, since pytest sets the streams just before it."""
    return lambda: [monkeypatch.setattr(sys, name, None) for name in ("stdin", "stdout", "stderr")]


@pytest.mark.parametrize(
    ("line", "status"), [("sudoku new", 0), ("sudoku solve missing", 2), ("words score a b", 2)]
)
def test_command_without_streams_ends_with_its_usual_status(line, status, no_streams):
    no_streams()
    assert main(line.split()) == status


def test_message_never_strays_into_the_results(monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", None)
        console.print_error("trouble")
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(("platform", "status"), [("win32", 0), ("linux", 2)])
def test_invalid_argument_is_a_closed_pipe_only_on_windows(
    platform, status, no_streams, monkeypatch
):
    def write():
        raise OSError(errno.EINVAL, "Invalid argument")

    no_streams()
    monkeypatch.setattr(sys, "platform", platform)
    assert console.run(write) == status
