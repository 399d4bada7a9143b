"""The reader's rule: cells are read or refused, never skipped, and progress is never a puzzle."""

import unicodedata
from contextlib import suppress

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.content import bank
from game.logic.sudoku.board import Place
from game.logic.sudoku.formats import UnreadablePuzzle, read_puzzles
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solve
from tests.support.spellings import GIVENS_ONLY, WITH_PROGRESS, entries, grid

LINE = "6.2........4.2..9...39...1.....7...4....6....1.7.5.6.3.45.92....7....1..3........"
SO_FAR = "6.2......714.2..9.5839...1.....7...4....6....1.7.5.6.3845.92....7....1..3........"
PARTINGS = ["\n\n\n", "\n\nThe next one\n", "\nGrid 02\n", "\n\n# a comment\n\n"]


@st.composite
def written_puzzles(draw):
    """A text, with the givens and the entries that it holds."""
    puzzle = bank.new_puzzle(draw(st.sampled_from(Level)), draw(st.randoms(use_true_random=True)))
    givens = to_line(puzzle.givens)
    if draw(st.booleans()):
        return GIVENS_ONLY[draw(st.sampled_from(list(GIVENS_ONLY)))](givens), givens, set()
    empty = [cell for cell in range(81) if givens[cell] == "."]
    filled, solution = draw(st.sets(st.sampled_from(empty), min_size=1, max_size=9)), solve(puzzle)
    so_far = "".join(str(solution[cell]) if cell in filled else givens[cell] for cell in range(81))
    text = WITH_PROGRESS[draw(st.sampled_from(list(WITH_PROGRESS)))](givens, so_far)
    return text, givens, set(entries(givens, so_far))


def is_one_sign(character):
    """An ellipsis, for one, is read as three dots."""
    return unicodedata.is_normalized("NFKC", character)


def read(text):
    """The givens and the entries of each puzzle."""
    puzzles = read_puzzles(text)
    moves = [puzzles.progress(index).moves(puzzle) for index, puzzle in enumerate(puzzles)]
    placed = [{(m.cell, m.digit) for m in made if isinstance(m, Place)} for made in moves]
    return [(to_line(puzzle.givens), cells) for puzzle, cells in zip(puzzles, placed, strict=True)]


@pytest.mark.parametrize("name", GIVENS_ONLY)
def test_spelling_gives_its_puzzle(name):
    assert read(GIVENS_ONLY[name](LINE)) == [(LINE, set())]


@pytest.mark.parametrize("name", WITH_PROGRESS)
def test_progress_is_kept_apart_from_the_givens(name):
    assert read(WITH_PROGRESS[name](LINE, SO_FAR)) == [(LINE, set(entries(LINE, SO_FAR)))]


@given(st.lists(written_puzzles(), min_size=1, max_size=4), st.sampled_from(PARTINGS))
def test_spellings_mixed_in_one_text_give_every_puzzle_with_its_progress(written, parting):
    text = parting.join(text for text, _, _ in written)
    assert read(text) == [(givens, placed) for _, givens, placed in written]


@given(st.lists(written_puzzles(), min_size=2, max_size=4))
def test_spellings_with_nothing_between_them_are_all_read_or_the_text_is_refused(written):
    with suppress(UnreadablePuzzle):
        found = read("\n".join(text for text, _, _ in written))
        assert found == [(givens, placed) for _, givens, placed in written]


@given(
    st.characters(categories=["L", "P", "S"], max_codepoint=0x2FFF).filter(is_one_sign),
    st.sampled_from(["{cells}", "r{number} {cells}", "row {letter} = {cells}", "<{cells}>"]),
    st.sampled_from(["", " ", ","]),
    st.sampled_from(["\n", " "]),
)
def test_cells_with_any_sign_for_a_blank_are_never_skipped(blank, row, between, line_end):
    middle = grid(LINE[::-1], row, between, blank).replace("\n", line_end)
    with suppress(UnreadablePuzzle):
        found = read(f"{LINE}\n\n{middle}\n\n{LINE}")
        assert [givens for givens, _ in found] == [LINE, LINE[::-1], LINE]


@given(written_puzzles(), st.data())
def test_puzzle_that_lost_a_character_is_never_skipped(written, data):
    text = written[0]
    assume(not text.startswith("#2 "))  # Without its number, it is a comment.
    at = data.draw(st.integers(0, len(text) - 1))
    with suppress(UnreadablePuzzle):
        assert len(read_puzzles(f"{LINE}\n\n{text[:at]}{text[at + 1 :]}\n\n{LINE}")) >= 3


def test_row_numbers_are_not_givens_though_the_last_column_is_empty():
    line = "....5...." + "." * 63 + "..1......"
    assert read(GIVENS_ONLY["sheet with letters"](line)) == [(line, set())]


def test_hash_at_the_end_of_a_line_of_hashes_is_a_cell():
    line = LINE[:-2] + "4."
    assert read(line.replace(".", "#")) == [(line, set())]


@pytest.mark.parametrize("row", ["{cells}", "{letter},{cells}"])
def test_column_numbers_do_not_take_the_place_of_an_empty_row(row):
    line = "." * 72 + "9........"
    assert read(f"1,2,3,4,5,6,7,8,9\n{grid(line, row, ',', '')}") == [(line, set())]
