import pytest

from game.logic.names import tidy
from game.logic.sudoku.level import Level
from game.logic.sudoku.score import Score
from game.storage.folder import DataFolder, ProblemKind
from game.storage.scores import ScoreFile
from game.storage.writer import BackgroundWriter

ANA = Score("Ана", 2103, Level.HARD, 300, "1234e5")
BO = Score("Bo", 4, Level.EASY, 1200, "b0")


def read(folder):
    return ScoreFile(folder, BackgroundWriter()).read()


def enter(folder, score):
    writer = BackgroundWriter()
    ScoreFile(folder, writer).enter(score)
    writer.finish()


@pytest.fixture
def folder(tmp_path):
    folder = DataFolder(tmp_path)
    for score in (BO, ANA):
        enter(folder, score)
    return folder


def rewrite(folder, change, encoding="utf-8"):
    path = folder.path / "scores.txt"
    path.write_bytes(change(path.read_text(encoding="utf-8")).encode(encoding))


def test_the_file_is_tab_separated_text_with_the_best_first(folder):
    lines = (folder.path / "scores.txt").read_text(encoding="utf-8").splitlines()
    assert lines[2:] == ["Ана\t2103\thard\t300\tgame-1234e5", "Bo\t4\teasy\t1200\tgame-b0"]


@pytest.mark.parametrize(
    ("change", "encoding"),
    [
        (lambda text: text.replace("\n", "\r\n"), "utf-8-sig"),
        (lambda text: text.replace("\n", "\t\t\r\n"), "utf-16"),
        (lambda text: text.replace("2103", '"2,103"').replace("Bo", '"Bo"'), "utf-8"),
        (lambda text: "\n\n" + text.replace("hard", " Hard ").rstrip(), "utf-8"),
    ],
)
def test_it_reads_after_an_editor_or_a_spreadsheet_saved_it(folder, change, encoding):
    rewrite(folder, change, encoding)
    assert read(folder) == [ANA, BO]
    assert list(folder.problems()) == []


def test_one_bad_line_costs_that_line_alone_and_is_kept(folder):
    rewrite(folder, lambda text: text.replace("\t4\t", "\tfour\t"))
    assert read(folder) == [ANA]
    assert [problem.kind for problem in folder.problems()] == [ProblemKind.BAD_LINES]
    assert "Bo\tfour" in (folder.path / "scores.unreadable.txt").read_text(encoding="utf-8")


def test_a_file_from_a_newer_version_is_left_untouched(folder):
    rewrite(folder, lambda text: text.replace("version 1", "version 2"))
    before = (folder.path / "scores.txt").read_bytes()
    enter(folder, BO._replace(game_id="c0"))
    assert (folder.path / "scores.txt").read_bytes() == before
    assert {problem.kind for problem in folder.problems()} == {ProblemKind.NEWER}


@pytest.mark.parametrize(
    "name", ["a\tb", "a\r\nb\u2028c", "../../x", "=1+1", '"open', "🐉", "x" * 10_000, "\ud800a"]
)
def test_any_name_comes_back_as_it_was_shown(folder, name):
    score = Score(tidy(name), 1, Level.EASY, 1, "c0")
    enter(folder, score)
    assert read(folder) == [ANA, BO, score]
    assert not score.name.startswith("=")
