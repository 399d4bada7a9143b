import io
from random import Random

import pytest

from game.storage import text
from game.storage.text import NotText, TooLarge, decode, read_stream

SAMPLE = "Ѓорѓи\t2103\t300\nAna\t4\t1200\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_byte_order_mark_names_the_encoding_and_is_dropped(encoding):
    assert decode(f"\ufeff{SAMPLE}".encode(encoding)) == SAMPLE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_text_without_a_mark_is_recognised(encoding):
    assert decode(SAMPLE.encode(encoding)) == SAMPLE


def test_every_line_end_becomes_lf():
    assert decode(b"a\r\nb\rc\n") == "a\nb\nc\n"


@pytest.mark.parametrize(("written", "encoding"), [(SAMPLE, "cp1251"), ("José\nAna\n", "cp1252")])
def test_text_in_a_windows_code_page_is_recognised(written, encoding):
    assert decode(written.encode(encoding)) == written


def test_a_letter_at_the_end_of_a_long_ascii_text_is_read():
    assert decode(("123456789\n" * 100_000 + "# Змеј\n").encode()).endswith("9\n# Змеј\n")


def test_the_dos_end_of_file_mark_is_dropped_from_a_short_text():
    assert decode(b"123\r\n\x1a") == "123\n"


def test_no_bytes_are_an_empty_text():
    assert decode(b"") == ""


@pytest.mark.parametrize("data", [bytes(100), Random(1).randbytes(500)], ids=["zeros", "noise"])
def test_binary_data_is_not_text(data):
    with pytest.raises(NotText):
        decode(data)


def test_stream_is_read_up_to_the_limit_and_no_further(monkeypatch):
    monkeypatch.setattr(text, "MAX_BYTES", 4)
    assert read_stream(io.BytesIO(b"1234")) == "1234"
    with pytest.raises(TooLarge):
        read_stream(io.BytesIO(b"12345"))
