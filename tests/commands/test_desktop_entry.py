import sys

import pytest

from game.commands.desktop_entry import exec_value
from main import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a desktop of Linux's kind")


@pytest.fixture(autouse=True)
def _own_data_home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))


def written(folder):
    return sorted(path.name for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize(
    ("script", "frozen", "expected"),
    [
        ("/Мои игри/zmej", False, '"/Мои игри/zmej"'),
        ("/clone/main.py", False, '"/program" "/clone/main.py"'),
        ("zmej", True, '"/program"'),
    ],
)
def test_entry_starts_the_program_that_wrote_it(script, frozen, expected, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", [script])
    monkeypatch.setattr(sys, "executable", "/program")
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    assert main(["desktop-entry"]) == 0
    entry = (tmp_path / "applications" / "zmej.desktop").read_text(encoding="utf-8")
    assert f"\nExec={expected}\n" in entry


def test_reserved_characters_in_a_path_are_escaped():
    assert exec_value([r'/a"b$c\d 5%']) == r'"/a\\"b\\$c\\\\d 5%%"'


def test_removing_takes_away_the_entry_and_the_icon_and_can_be_repeated(tmp_path):
    main(["desktop-entry"])
    assert written(tmp_path) == ["zmej.desktop", "zmej.svg"]
    assert [main(["desktop-entry", "--remove"]) for _ in range(2)] == [0, 0]
    assert written(tmp_path) == []


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_other_systems_are_refused(platform, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", platform)
    assert main(["desktop-entry"]) == 2
    assert "do not use desktop entries" in capsys.readouterr().err
    assert written(tmp_path) == []
