import pytest

from game.content.bank import bank_file, ratings_file
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from tools import build_bank


def built_by(monkeypatch, *arguments):
    built = []
    monkeypatch.setattr(build_bank, "build", lambda level, kind: built.append((kind, level)))
    monkeypatch.setattr("sys.argv", ["build_bank", *arguments])
    build_bank.main()
    return built


def test_without_kinds_it_builds_the_classics(monkeypatch):
    assert built_by(monkeypatch) == [(Kind.CLASSIC, level) for level in Level]


def test_kinds_with_no_name_leaves_the_classics_alone(monkeypatch):
    built = built_by(monkeypatch, "--kinds")
    assert len(set(built)) == 30
    assert Kind.CLASSIC not in dict(built)


def test_a_level_is_built_for_the_named_kinds_that_have_it(monkeypatch):
    assert built_by(monkeypatch, "hard", "--kinds", "tiny", "arrow") == [(Kind.ARROW, Level.HARD)]


@pytest.mark.parametrize("kind", [Kind.TINY, Kind.MINI])
def test_it_writes_the_file_that_is_shipped(monkeypatch, tmp_path, kind):
    monkeypatch.setattr(build_bank, "bank_file", lambda _level, _kind: tmp_path / "built")
    monkeypatch.setattr(build_bank, "ratings_file", lambda _level, _kind: tmp_path / "rated")
    build_bank.build(Level.EASY, kind)
    assert (tmp_path / "rated").read_text() == ratings_file(Level.EASY, kind).read_text()
    assert (tmp_path / "built").read_text() == bank_file(Level.EASY, kind).read_text()
