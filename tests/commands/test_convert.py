import errno
import io
import os
from pathlib import Path

import pytest
from pypdf import PdfReader

from main import main

SAMPLES = Path(__file__).parents[1] / "fixtures/puzzles"
THREE = SAMPLES / "three.expected"


def convert(*arguments):
    return main(["sudoku", "convert", *map(str, arguments)])


@pytest.mark.parametrize(("kind", "sample"), [("sdk", "plain.sdk"), ("ss", "simple.ss")])
def test_format_is_written_as_its_own_program_writes_it(kind, sample, capsys):
    assert convert(SAMPLES / "one/line-dots.txt", "--to", kind) == 0
    assert capsys.readouterr().out == (SAMPLES / "one" / sample).read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", ["line", "sdk", "ss"])
def test_written_collection_reads_back(kind, tmp_path, capsys):
    convert(THREE, "--to", kind, "--output", tmp_path / "out")
    convert(tmp_path / "out", "--to", "line")
    assert capsys.readouterr().out == THREE.read_text(encoding="utf-8")


def test_pdf_goes_down_a_pipe(capsysbinary):
    assert convert(THREE, "--to", "pdf", "--per-page", 2) == 0
    assert len(PdfReader(io.BytesIO(capsysbinary.readouterr().out)).pages) == 3


def test_pdf_is_not_written_to_a_terminal(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    assert convert(THREE, "--to", "pdf") == 2
    out, err = capsys.readouterr()
    assert not out
    assert "--output" in err


def test_puzzle_printed_without_a_solution_is_named(tmp_path, capsys):
    output = tmp_path / "out.pdf"
    assert convert(SAMPLES / "bad/several-solutions.txt", "--to", "pdf", "--output", output) == 1
    assert "puzzle 1: It has several solutions." in capsys.readouterr().err
    assert len(PdfReader(output).pages) == 1


def test_per_page_is_refused_where_it_would_do_nothing():
    assert convert(THREE, "--to", "sdk", "--per-page", 2) == 2


def test_full_disk_leaves_the_old_file_and_no_other(tmp_path, monkeypatch, capsys):
    def fail(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    output = tmp_path / "out.txt"
    output.write_text("old")
    assert convert(THREE, "--to", "line", "--output", output) == 2
    assert "out.txt: It cannot be written: No space left on device." in capsys.readouterr().err
    assert [path.read_text(encoding="utf-8") for path in tmp_path.iterdir()] == ["old"]
