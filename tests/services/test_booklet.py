import re
from collections import Counter
from random import Random

import pypdf
import pytest

from game.content import bank
from game.logic.sudoku.booklet import Booklet
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import SearchStopped
from game.services.printing import PrintService
from game.settings import Paper

MIXED = Booklet(frozenset({Kind.MINI, Kind.CLASSIC}), frozenset({Level.EASY, Level.MASTER}), 6)


def pages_of(context, booklet, per_page=4):
    printed = PrintService(context).booklet_job(booklet, per_page)(lambda: False)
    return pypdf.PdfReader(printed.path).pages


def test_a_booklet_labels_its_puzzles_from_the_easiest_and_their_solutions_alike(home):
    texts = [page.extract_text() for page in pages_of(home.start(), MIXED)]
    first, second, solutions = (re.findall(r"Puzzle .*difficulty \d\.\d", text) for text in texts)
    assert first + second == solutions
    assert [label.split(" · ")[1:3] for label in solutions] == [
        *[["Mini", "Easy"]] * 3,
        *[["Classic", "Easy"]] * 1,
        *[["Classic", "Master"]] * 2,
    ]
    assert all(f"Zmej · {number}" in text for number, text in enumerate(texts, start=1))


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (595, 842)), (Paper.LETTER, (612, 792))])
def test_the_paper_is_remembered(home, paper, size):
    home.start().preferences.change(paper=paper)
    for page in pages_of(home.start(), MIXED._replace(total=1)):
        assert (round(page.mediabox.width), round(page.mediabox.height)) == size


def test_a_thin_booklet_has_every_kind_and_level_that_was_asked_for():
    shares = Booklet(frozenset(Kind), frozenset(tuple(Level)[:3]), 12).shares(bank.size)
    assert Counter(section.kind for section in shares) == Counter(Kind)
    assert {section.level for section in shares} == set(tuple(Level)[:3])


def test_a_booklet_is_no_longer_than_the_bank_can_fill_with_different_puzzles(home):
    booklet = Booklet(frozenset({Kind.TINY}), frozenset(Level), 100)
    puzzles = list(bank.different_puzzles(Level.EASY, Random(1), Kind.TINY))
    assert PrintService(home.start()).count_in(booklet) == len(set(puzzles)) == 50


def test_a_cancelled_booklet_leaves_no_file(home):
    with pytest.raises(SearchStopped):
        PrintService(home.start()).booklet_job(MIXED, 4)(lambda: True)
    assert not (home.path / "printed").exists()
