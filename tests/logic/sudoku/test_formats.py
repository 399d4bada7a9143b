import pytest

from game.logic.sudoku.formats import NoPuzzle, NotACell, WrongCellCount, read_puzzles
from game.logic.sudoku.grid import from_line

LINE = "123456789" + "." * 72
GRID = from_line(LINE)


@pytest.mark.parametrize("empty", ".0-_")
def test_each_spelling_of_an_empty_cell_is_read(empty):
    assert read_puzzles(LINE.replace(".", empty)) == [GRID]


def test_blank_lines_comments_and_margins_are_skipped():
    text = f"# two puzzles\n\n  {LINE}\t\r\n \n{LINE[::-1]} # no. 2"
    assert read_puzzles(text) == [GRID, GRID[::-1]]


@pytest.mark.parametrize("text", ["", " \n", "# a comment\n"])
def test_text_without_a_puzzle_is_refused(text):
    with pytest.raises(NoPuzzle):
        read_puzzles(text)


@pytest.mark.parametrize("count", [80, 82])
def test_line_of_the_wrong_length_is_named_with_its_count(count):
    with pytest.raises(WrongCellCount) as caught:
        read_puzzles(f"{LINE}\n\n{'.' * count}")
    assert (caught.value.line, caught.value.count) == (3, count)


def test_stray_character_is_named_with_its_place():
    with pytest.raises(NotACell) as caught:
        read_puzzles("  " + LINE.replace("3", "x"))
    assert (caught.value.line, caught.value.position, caught.value.character) == (1, 5, "x")
