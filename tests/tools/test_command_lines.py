from importlib import import_module

import pytest

# The recording and the word lists need packages that the tests do without.
TOOLS = [
    *("build_bank", "build_lessons.__main__", "build_openings", "build_riddles"),
    *("catalogue", "check_map", "copy_fonts", "music.__main__", "screenshots", "sounds.__main__"),
]


@pytest.mark.parametrize("tool", TOOLS)
def test_tool_asked_for_help_gives_it_and_does_no_work(tool, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", [tool, "--help"])
    with pytest.raises(SystemExit):
        import_module(f"tools.{tool}").main()
    assert "usage:" in capsys.readouterr().out
