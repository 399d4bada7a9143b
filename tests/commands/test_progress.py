import pytest

from game.commands import progress


@pytest.mark.parametrize(
    ("terminals", "patience", "shown"),
    [
        (["stderr"], 0, True),
        (["stderr"], float("inf"), False),
        (["stderr", "stdout"], 0, False),
        ([], 0, False),
    ],
)
def test_bar_shows_only_on_a_long_run_at_a_quiet_terminal(
    terminals, patience, shown, monkeypatch, capsys
):
    monkeypatch.setattr(progress, "SECONDS_BEFORE_BAR", patience)
    for stream in terminals:
        monkeypatch.setattr(f"sys.{stream}.isatty", lambda: True)
    assert list(progress.with_progress("abc")) == ["a", "b", "c"]
    assert ("0/3" in capsys.readouterr().err) == shown
