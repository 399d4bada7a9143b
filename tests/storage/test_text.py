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


def test_undecodable_byte_spoils_only_itself():
    assert decode(b"Jos\xe9\nAna\n") == "Jos\ufffd\nAna\n"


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
