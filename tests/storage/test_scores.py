import errno
import os
import sys

import pytest

from game.logic.names import tidy
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.score import Score
from game.storage.folder import COPIES, DataFolder, ProblemKind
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
    assert lines[2:] == [
        "Ана\t2103\thard\t300\tgame-1234e5\tclassic\t\t",
        "Bo\t4\teasy\t1200\tgame-b0\tclassic\t\t",
    ]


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


@pytest.mark.parametrize("name", ["Ѓорѓи Петровски", "Илија", "José"])
@pytest.mark.parametrize("has_copy", [True, False])
def test_a_damaged_byte_costs_no_other_line_its_name(folder, name, has_copy):
    other = Score(name, 5, Level.EASY, 1, "c0")
    enter(folder, other)
    if not has_copy:
        (folder.path / COPIES / "scores.txt").unlink()
    path = folder.path / "scores.txt"
    damaged = path.read_bytes().replace(b"\t4\t", b"\t\xff\t")
    path.write_bytes(damaged)
    assert read(folder) == [ANA, other]
    bad_lines, converted = folder.problems()
    assert (bad_lines.kind, converted.kind) == (ProblemKind.BAD_LINES, ProblemKind.CONVERTED)
    assert (folder.path / converted.detail).read_bytes() == damaged
    assert f"{name}\t5\t" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "encoding"), [("Љубица", "cp1251"), ("Бо", "cp1251"), ("Íñigo", "cp1252")]
)
def test_a_known_name_survives_being_saved_in_a_code_page(tmp_path, name, encoding):
    folder, score = DataFolder(tmp_path), ANA._replace(name=name)
    enter(folder, score)
    rewrite(folder, str, encoding)
    assert read(folder) == [score]


def test_a_name_that_the_player_changed_in_a_code_page_stays_changed(folder):
    rewrite(folder, lambda text: text.replace("Ана", "Марко"), "cp1251")
    assert read(folder) == [ANA._replace(name="Марко"), BO]


def test_a_file_that_is_not_utf8_is_kept_before_it_is_rewritten(folder):
    rewrite(folder, str, "cp1251")
    before = (folder.path / "scores.txt").read_bytes()
    enter(folder, BO._replace(game_id="c0"))
    (problem,) = folder.problems()
    assert problem.kind is ProblemKind.CONVERTED
    assert (folder.path / problem.detail).read_bytes() == before
    assert "Ана\t2103" in (folder.path / "scores.txt").read_text(encoding="utf-8")


def test_a_file_that_is_not_utf8_is_not_rewritten_if_it_cannot_be_kept(folder, monkeypatch):
    def fail_once(_descriptor):
        monkeypatch.undo()
        raise OSError(errno.ENOSPC, "No space left on device")

    rewrite(folder, str, "cp1251")
    before = (folder.path / "scores.txt").read_bytes()
    monkeypatch.setattr(os, "fsync", fail_once)
    enter(folder, BO._replace(game_id="c0"))
    assert (folder.path / "scores.txt").read_bytes() == before


def test_the_games_own_file_is_made_and_read_without_loading_chardet(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    folder = DataFolder(tmp_path)
    for score in (ANA, BO):
        enter(folder, score)
    assert read(folder) == [ANA, BO]


def test_a_quotation_mark_inside_a_name_is_written_as_it_is(folder):
    enter(folder, BO._replace(name='Bo "B"'))
    assert 'Bo "B"\t4\t' in (folder.path / "scores.txt").read_text(encoding="utf-8")


def test_a_file_from_a_newer_version_is_left_untouched(folder):
    rewrite(folder, lambda text: text.replace("version 2", "version 3"))
    before = (folder.path / "scores.txt").read_bytes()
    enter(folder, BO._replace(game_id="c0"))
    assert (folder.path / "scores.txt").read_bytes() == before
    assert [each.kind for each in folder.problems()] == [ProblemKind.NEWER, ProblemKind.WAITING]


@pytest.mark.parametrize(
    "name", ["a\tb", "a\r\nb\u2028c", "../../x", "=1+1", '"open', "🐉", "x" * 10_000, "\ud800a"]
)
def test_any_name_comes_back_as_it_was_shown(folder, name):
    score = Score(tidy(name), 1, Level.EASY, 1, "c0")
    enter(folder, score)
    assert read(folder) == [ANA, BO, score]
    assert not score.name.startswith("=")


def lines_of(folder):
    return (folder.path / "scores.txt").read_text(encoding="utf-8").splitlines()


def folder_with(path, text, encoding="utf-8"):
    """A folder with this scores.txt, and no last good copy."""
    (path / "scores.txt").write_bytes(text.encode(encoding))
    return DataFolder(path)


HEADINGS = "# Zmej high scores, version 1\nname\tpoints\tlevel\tseconds\tgame\n"


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1251") for name in ("Љубица", "Бо", "Њуша", "Иво", "Ѓорѓи Петровски")),
        *((name, "cp1252") for name in ("José", "Zoë", "Müller", "François")),
        *(("Љубица Њ", wide) for wide in ("utf-16", "utf-16-le", "utf-16-be", "utf-32-le")),
    ],
)
def test_the_one_name_in_a_file_is_read_with_no_copy_to_go_by(tmp_path, name, encoding):
    folder = folder_with(tmp_path, f"{HEADINGS}{name}\t2103\thard\t300\tgame-1234e5\n", encoding)
    assert read(folder) == [ANA._replace(name=name)]


def test_a_line_that_cannot_be_read_is_kept_byte_for_byte(tmp_path):
    bad = "Љубица\tмногу\thard\t300\t"
    folder = folder_with(tmp_path, f"{HEADINGS}{bad}\nМарко\t4\teasy\t1200\tgame-b0\n", "cp1251")
    assert read(folder) == [BO._replace(name="Марко")]
    assert (tmp_path / "scores.unreadable.txt").read_bytes() == bad.encode("cp1251") + b"\n"


def test_a_name_with_a_byte_that_is_no_letter_is_kept_aside_and_not_spoiled(folder):
    bad = b"\xcc\xe0\x98\x81\xf0\t5\teasy\t1\tgame-c0\n"
    with (folder.path / "scores.txt").open("ab") as file:
        file.write(bad)
    assert read(folder) == [ANA, BO]
    assert (folder.path / "scores.unreadable.txt").read_bytes() == bad


def test_a_letter_and_its_accent_become_one_character():
    assert tidy("Jose\u0301 \u0413\u0301") == "Jos\u00e9 \u0403"


@pytest.mark.parametrize(
    "text",
    [
        "game\tseconds\tlevel\tpoints\tname\ngame-1234e5\t300\thard\t2103\tАна\n",
        "Name;Seconds;Level;Points;Game\nАна;300;hard;2103;game-1234e5\n",
        "rank,name,points,level,seconds,game\n1,Ана,2103,hard,300,game-1234e5\n",
        "name,points,level,seconds,game,note\nАна,2103,hard,300,game-1234e5,fast; lucky\n",
        "player\tpoints\tlevel\tseconds\tgame\nАна\t2103\thard\t300\tgame-1234e5\n",
        f"{HEADINGS}Ана\t2103.0\thard\t300,00\tgame-1234e5\n",
        f"{HEADINGS}Ана\t2,103.00\thard\t300.0\tgame-1234e5\n",
    ],
)
def test_columns_go_by_their_headings(tmp_path, text):
    folder = folder_with(tmp_path, text)
    assert read(folder) == [ANA]
    assert list(folder.problems()) == []


def test_points_with_a_fraction_are_not_guessed_at(tmp_path):
    assert read(folder_with(tmp_path, f"{HEADINGS}Ана\t2103.5\thard\t300\t\n")) == []


def test_added_columns_stay_with_their_rows_when_the_file_is_rewritten(tmp_path):
    text = 'Note,name,points,level,seconds,game,Note,\n"""a"", b",Bo,4,easy,1200,game-b0,c,\n'
    folder = folder_with(tmp_path, text)
    enter(folder, ANA)
    enter(folder, BO._replace(name="Bob"))
    assert lines_of(folder)[1:] == [
        "name\tpoints\tlevel\tseconds\tgame\tkind\tdate\trating\tNote\tNote",
        "Ана\t2103\thard\t300\tgame-1234e5\tclassic\t\t\t\t",
        'Bob\t4\teasy\t1200\tgame-b0\tclassic\t\t\t"""a"", b"\tc',
    ]


@pytest.mark.parametrize("heading", ["kind", "date", "Date", "rating"])
def test_a_players_own_column_with_the_name_of_a_later_one_stays_theirs(tmp_path, heading):
    text = (
        HEADINGS.replace("game\n", f"game\t{heading}\n")
        + "Bo\t4\teasy\t1200\tgame-b0\ton a train\n"
    )
    folder = folder_with(tmp_path, text)
    for _write in range(2):
        enter(folder, ANA._replace(kind=Kind.KILLER))
    assert lines_of(folder)[1:] == [
        f"name\tpoints\tlevel\tseconds\tgame\tkind\tdate\trating\t{heading}",
        "Bo\t4\teasy\t1200\tgame-b0\tclassic\t\t\ton a train",
        "Ана\t2103\thard\t300\tgame-1234e5\tkiller\t\t\t",
    ]


def test_a_date_and_a_rating_that_a_spreadsheet_respelled_are_kept(folder):
    enter(folder, ANA._replace(day="2026-05-01", rating="4.2"))
    rewrite(folder, lambda text: text.replace("2026-05-01", "1.5.2026").replace("4.2", "4,2"))
    enter(folder, BO)
    assert read(folder) == [ANA._replace(day="1.5.2026", rating="4,2"), BO]


def test_a_row_deleted_by_hand_stays_deleted(folder):
    rewrite(folder, lambda text: text[: text.index("Bo")])
    enter(folder, new := BO._replace(game_id="c0"))
    assert read(folder) == [ANA, new]


def test_a_name_changed_by_hand_is_no_loss_to_report(folder):
    rewrite(folder, lambda text: text.replace("Bo", "Bob"))
    enter(folder, BO._replace(game_id="c0"))
    assert list(folder.problems()) == []
