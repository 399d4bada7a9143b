import io
from random import Random

import pytest
from pypdf import PdfReader

from game.content.bank import new_puzzle
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solve
from game.storage.pdf import PER_PAGE, puzzles_to_pdf

PUZZLE = new_puzzle(Level.EASY, Random(1))


def pages_of(document):
    return PdfReader(io.BytesIO(document)).pages


@pytest.mark.parametrize("per_page", PER_PAGE)
def test_one_puzzle_too_many_starts_a_page_and_solutions_start_another(per_page):
    assert len(pages_of(puzzles_to_pdf([(PUZZLE, "")] * (per_page + 1), per_page))) == 3


def test_givens_come_first_and_the_solution_last_under_cyrillic_words():
    document = puzzles_to_pdf([(PUZZLE, "Ѓавол")], 1, solutions_heading="Решенија")
    first, last = ("".join(page.extract_text().split()) for page in pages_of(document))
    assert first.startswith("Ѓавол" + to_line(PUZZLE.givens).replace(".", ""))
    assert last.startswith("РешенијаЃавол" + to_line(solve(PUZZLE)))
