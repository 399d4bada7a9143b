from pathlib import Path

import pytest

from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.storage.puzzle_source import puzzles_from, puzzles_in_file
from game.wording.puzzle_input import READING_ERRORS, reading_error_sentence, verdict_sentence

SAMPLES = Path(__file__).parents[1].resolve() / "fixtures/puzzles"
FILE = SAMPLES / "one/line-dots.txt"
LINE = FILE.read_text(encoding="utf-8").strip()


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        "   ".join(LINE),
        (SAMPLES / "one/link.txt").read_text(encoding="utf-8"),
        (SAMPLES / "one/sheet-tabs.tsv").read_text(encoding="utf-8"),
        str(FILE),
        f'"{FILE}"',
        f"{FILE.as_uri()}\r\n",
    ],
    ids=["line", "longer than a name", "link", "sheet", "path", "quoted path", "address"],
)
def test_text_or_the_file_that_it_names_is_read(text):
    assert list(puzzles_from(text)) == [Puzzle.from_line(CLASSIC, LINE)]


@pytest.mark.parametrize("start", ["file://localhost/", "FILE://LocalHost/", "file:/"])
def test_address_of_a_file_on_this_machine_is_read(start, tmp_path):
    path = tmp_path / "мое судоку.txt"
    path.write_text(LINE, encoding="utf-8")
    address = path.as_uri().replace("file:///", start)
    assert list(puzzles_from(address)) == [Puzzle.from_line(CLASSIC, LINE)]


def test_folder_is_named_as_one_where_opening_it_is_denied(monkeypatch):
    def deny_as_windows_does(*_arguments):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "open", deny_as_windows_does)
    with pytest.raises(IsADirectoryError):
        puzzles_in_file(SAMPLES)


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("gone.sdk", "There is no such file."),
        ("puzzles/gone", "There is no such file."),
        (str(SAMPLES), "It is a folder, not a file."),
        ("", "There is no puzzle in it."),
        ("hello\0", "There is no puzzle in it."),
        ("https://example.org/play.html", "There is no puzzle in it."),
        (f"https://example.org/play/{LINE[1:]}", "Line 1 has 80 cells where 81 are needed."),
        (f"easy/{LINE[1:]}", "Line 1 has 80 cells where 81 are needed."),
        (LINE[1:], "Line 1 has 80 cells where 81 are needed."),
    ],
)
def test_cause_is_named(text, sentence):
    with pytest.raises(READING_ERRORS) as caught:
        puzzles_from(text)
    assert reading_error_sentence(caught.value) == sentence


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("one/plain.sdk", None),
        ("bad/two-fives.txt", "Row 3 has two 5s."),
        ("bad/no-solution.txt", "It has no solution."),
        ("bad/several-solutions.txt", "It has several solutions."),
    ],
)
def test_verdict_names_what_is_wrong(name, sentence):
    assert verdict_sentence(*puzzles_in_file(SAMPLES / name)) == sentence


@pytest.mark.parametrize(
    ("link", "cause"),
    [("sudokupad.app/abcd1234", "needs a server"), ("f-puzzles.com/?load=N4Ig/a", "cut short")],
)
def test_link_without_its_scheme_is_not_taken_for_a_missing_file(link, cause):
    with pytest.raises(READING_ERRORS) as caught:
        puzzles_from(link)
    assert cause in reading_error_sentence(caught.value)
