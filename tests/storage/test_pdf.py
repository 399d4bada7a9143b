import io
from dataclasses import replace
from random import Random

import pytest
from pypdf import PdfReader

from game.content.bank import new_puzzle
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import Credits
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solve
from game.storage.pdf import PER_PAGE, puzzles_to_pdf
from game.wording.kinds import kind_name, rule_sentence
from game.wording.sudoku import numbered, printed_rules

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


def printed(puzzles, per_page):
    document = puzzles_to_pdf(numbered(puzzles), per_page, rules_of=printed_rules)
    return [" ".join(page.extract_text().split()) for page in pages_of(document)]


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind is not Kind.CLASSIC])
def test_six_of_any_kind_fit_a_page_with_their_name_givens_and_rule(kind):
    puzzle = new_puzzle(Level.EASY, Random(1), kind)
    page, _solutions = printed([puzzle] * 6, 6)
    assert f"Puzzle 6 · {kind_name(kind)}" in page
    assert page.count(rule_sentence(kind)) == 6
    assert to_line(puzzle.givens).replace(".", "") in page.replace(" ", "")


def test_a_killers_sums_are_printed():
    puzzle = new_puzzle(Level.HARD, Random(1), Kind.KILLER)
    sums = "".join(str(cage.total) for cage in puzzle.layout.rules)
    assert sums in printed([puzzle], 1)[0].replace(" ", "")


def test_a_setters_long_rules_are_printed_whole_on_a_page_with_fewer_puzzles():
    rules = " ".join(f"Rule number {number}." for number in range(100))
    first, second, *_rest = printed(
        [replace(PUZZLE, credits=Credits("Ember", "Ana", rules))] * 6, 6
    )
    assert first.startswith("Puzzle 1 · Classic · Easy · difficulty 1.5 · Ember · by Ana")
    assert rules in first
    assert rules in second
