"""Plain grids whose side is not 9, and the damaged classics that must not be taken for them."""

import json
from random import Random

import pytest

from game.content import bank
from game.logic.sudoku.formats import UnreadablePuzzle, read_puzzles
from game.logic.sudoku.grid import EMPTY, symbol, to_line
from game.logic.sudoku.layout import CLASSIC, SIDES, Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.writers import to_sdk, to_ss
from game.wording.puzzle_input import reading_error_sentence
from tests.support.spellings import GIVENS_ONLY

LINE = "6.2........4.2..9...39...1.....7...4....6....1.7.5.6.3.45.92....7....1..3........"
OTHER_SIDES = [side for side in SIDES if side != 9]


def full_grid(layout):
    height, width, side = layout.box_height, layout.box_width, layout.side
    names = Random(side).sample(layout.digits, side)
    starts = [row % height * width + row // height for row in range(side)]
    return tuple(names[(start + column) % side] for start in starts for column in range(side))


def puzzle_on(layout, seed=0):
    """About half of a full grid, with its whole first column, so that every digit is in it."""
    rng, cells = Random(seed), enumerate(full_grid(layout))
    kept = (digit if at % layout.side == 0 or rng.random() < 0.5 else EMPTY for at, digit in cells)
    return Puzzle(layout, tuple(kept))


def rows(puzzle, blank=".", spell=symbol):
    cells = [spell(digit) if digit else blank for digit in puzzle.givens]
    return [[cells[cell] for cell in row.cells] for row in puzzle.layout.rows]


def grid(puzzle, between="", row="{}", blank=".", spell=symbol):
    written = enumerate(rows(puzzle, blank, spell), start=1)
    return "\n".join(row.format(between.join(cells), number=number) for number, cells in written)


def sheet(puzzle, between=",", row="{}"):
    return grid(puzzle, between, row, blank="", spell=str)


def header(puzzle):
    return ",".join(map(str, puzzle.layout.digits))


def boxed(puzzle):
    height, width = puzzle.layout.box_height, puzzle.layout.box_width
    rule = f"+{'-' * (3 * width + 1)}" * height + "+"
    lines = []
    for number, cells in enumerate(rows(puzzle, spell=str)):
        boxes = (cells[left : left + width] for left in range(0, len(cells), width))
        lines += [rule] * (number % height == 0)
        lines.append("".join(f"|{''.join(f'{c:>3}' for c in box)} " for box in boxes) + "|")
    return "\n".join([*lines, rule])


SPELLINGS = {
    "line": lambda p: to_line(p.givens),
    "line of zeros": lambda p: to_line(p.givens).replace(".", "0"),
    "line in small letters": lambda p: to_line(p.givens).lower(),
    "named line": lambda p: f"Monday: {to_line(p.givens)} 2.5",
    "line and solution": lambda p: f"{to_line(p.givens)},{to_line(full_grid(p.layout))}",
    "solution and line": lambda p: f"{to_line(full_grid(p.layout))},{to_line(p.givens)}",
    "line with a comment": lambda p: f"{to_line(p.givens)} # easy",
    "line of numbers": lambda p: ",".join(map(str, p.givens)),
    "line of fields": lambda p: ";".join(str(digit or "") for digit in p.givens),
    "line of rows": lambda p: " ".join(to_sdk(p).split()),
    "sdk": to_sdk,
    "ss": to_ss,
    "rows of zeros": lambda p: grid(p, blank="0"),
    "rows of dashes": lambda p: grid(p, " ", blank="-"),
    "rows of x": lambda p: grid(p, blank="x"),
    "rows of numbers": lambda p: grid(p, " ", blank="0", spell=str),
    "double spacing": lambda p: to_sdk(p).replace("\n", "\n\n"),
    "title of its size": lambda p: f"{p.layout.side}x{p.layout.side}\n2026-12-25\n{to_sdk(p)}",
    "solution below": lambda p: f"{to_sdk(p)}\n\n{to_sdk(Puzzle(p.layout, full_grid(p.layout)))}",
    "quoted reply": lambda p: grid(p, " ", "> {}"),
    "named rows": lambda p: grid(p, " ", "Row {number}: {}"),
    "boxes": boxed,
    "box drawing": lambda p: boxed(p).translate(str.maketrans("|-+", "│─┼")),
    "sheet": sheet,
    "sheet of tabs": lambda p: sheet(p, "\t"),
    "quoted sheet": lambda p: sheet(p, '";"', '"{}"'),
    "sheet of floats": lambda p: grid(p, ",", blank="", spell="{}.0".format),
    "markdown": lambda p: sheet(p, " | ", "| {} |"),
    "markdown with a rule": lambda p: sheet(p, "|", "|{}|").replace(
        "\n", f"\n{'|-' * p.layout.side}|\n", 1
    ),
    "labelled sheet": lambda p: f",{header(p)}\n{sheet(p, row='{number},{}')}",
    "JSON": lambda p: json.dumps({"rows": rows(p, None, int)}, indent=1),
    "JSON in one list": lambda p: json.dumps(p.givens),
    "JSON of rows": lambda p: json.dumps(to_sdk(p).split()),
    "JSON of a line": lambda p: json.dumps({"id": "a1" * 20, "puzzle": to_line(p.givens)}),
}
NINE_WIDE = {("labelled sheet", 8)}
"""With its labels, an 8 by 8 is a classic."""


def read(text):
    return list(read_puzzles(text))


def refusal(text):
    with pytest.raises(UnreadablePuzzle) as caught:
        read_puzzles(text)
    return reading_error_sentence(caught.value)


@pytest.mark.parametrize("name", SPELLINGS)
def test_spelling_is_read_in_every_size(name):
    for side in OTHER_SIDES:
        puzzle = puzzle_on(Layout.of(side))
        if (name, side) not in NINE_WIDE:
            assert read(SPELLINGS[name](puzzle)) == [puzzle], side


@pytest.mark.parametrize("name", SPELLINGS)
def test_sizes_are_mixed_with_classics_in_one_text(name):
    mini, giant = puzzle_on(Layout.of(6)), puzzle_on(Layout.of(16))
    classic = Puzzle.from_line(CLASSIC, LINE)
    parts = [SPELLINGS[name](mini), LINE, SPELLINGS[name](giant), to_sdk(classic)]
    assert read("\n\n".join(parts)) == [mini, classic, giant, classic]


@pytest.mark.parametrize("side", [4, 6, 12, 16])
@pytest.mark.parametrize("parting", ["\n", "\n\n", "\nMini 2\n", "\nBig challenge\n"])
@pytest.mark.parametrize("write", [to_sdk, sheet, SPELLINGS["line"]], ids=["sdk", "sheet", "line"])
def test_many_grids_of_one_size_are_each_read(side, parting, write):
    puzzles = [puzzle_on(Layout.of(side), seed) for seed in range(17)]
    assert read(parting.join(map(write, puzzles))) == puzzles


@pytest.mark.parametrize("side", [4, 6, 12, 16])
@pytest.mark.parametrize(
    ("above", "row", "below"),
    [("", "{},", ""), ("{0},\n", ",{}", ""), ("Sunday{0}\n{0}\n", "{}", "\n{0}")],
)
def test_sheet_is_read_without_its_margins(side, above, row, below):
    puzzle, empty = puzzle_on(Layout.of(side)), "," * (side - 1)
    assert read(above.format(empty) + sheet(puzzle, row=row) + below.format(empty)) == [puzzle]


@pytest.mark.parametrize("shape", [(3, 2), (4, 2), (4, 3), (2, 6)])
@pytest.mark.parametrize("write", [to_ss, boxed])
def test_borders_give_the_shape_of_the_boxes(shape, write):
    puzzle = puzzle_on(Layout.boxed(*shape))
    assert read(write(puzzle)) == [puzzle]


@pytest.mark.parametrize("between", ["", "\n"])
def test_zero_is_the_highest_digit_in_a_grid_from_0_to_f(between):
    giant = puzzle_on(Layout.of(16))
    assert read(between.join(to_sdk(giant).replace("G", "0").split())) == [giant]


@pytest.mark.parametrize("between", ["", "\n"])
def test_letters_from_a_to_p_are_the_digits_in_order(between):
    giant = puzzle_on(Layout.of(16))
    letters = grid(giant, spell=lambda digit: chr(ord("A") + digit - 1))
    assert read(between.join(letters.split())) == [giant]


@pytest.mark.parametrize("side", [10, 16])
@pytest.mark.parametrize("write", [to_sdk, SPELLINGS["line"], SPELLINGS["line of zeros"]])
def test_grid_without_its_highest_digit_keeps_its_size(side, write):
    layout = Layout.of(side)
    puzzle = Puzzle(layout, tuple(digit % side for digit in puzzle_on(layout).givens))
    assert read(write(puzzle)) == [puzzle]


@pytest.mark.parametrize("side", [4, 6, 8, 16])
@pytest.mark.parametrize("write", [to_sdk, SPELLINGS["line"]], ids=["sdk", "line"])
def test_grid_with_a_clash_is_read_so_that_the_clash_can_be_named(side, write):
    puzzle = puzzle_on(Layout.of(side))
    clashing = puzzle.with_given(side - 1, puzzle.givens[0])
    assert read(write(clashing)) == [clashing]


MINI, GIANT = (to_sdk(puzzle_on(Layout.of(side))) for side in (6, 16))
REFUSALS = [
    (MINI[:-1], "Row 6 has 5 cells where 6 are needed (line 6)."),
    (MINI[1:], "Row 1 has 5 cells where 6 are needed (line 1)."),
    (MINI[7:], "The grid at line 1 has 5 rows where 6 are needed."),
    (f"{MINI}\n{MINI[:6]}", "The grid at line 1 has 7 rows where 6 are needed."),
    (MINI[:-1] + "7", "Line 6 has “7”, which is no digit of a 6 by 6 grid."),
    (MINI.replace("\n", "")[1:], "Line 1 has 35 cells where 36 are needed."),
    (GIANT[:-1], "Row 16 has 15 cells where 16 are needed (line 16)."),
    (GIANT[17:], "The grid at line 1 has 15 rows where 16 are needed."),
    (GIANT[: 5 * 17], "The grid at line 1 has 5 rows where 16 are needed."),
    (GIANT[:-1] + "Z", "Line 16 has “Z”, which is no digit of a 16 by 16 grid."),
    (GIANT[:-1] + "H", "Line 16 has “H”, which is no digit of a 16 by 16 grid."),
    ("1,NaN,,4\n,,2,\n,3,,\n4,,,1", "Line 1 has “NaN”, which is no digit of a 4 by 4 grid."),
    ("1,,,4\n,,2,\n,3,#N/A,\n4,,,1", "Line 3 has “#N/A”, which is no digit of a 4 by 4 grid."),
    ("17" + sheet(puzzle_on(Layout.of(16)))[2:], "“17”, which is no digit of a 16 by 16 grid."),
    (GIANT.replace("\n", "")[1:], "Line 1 has 255 cells where 256 are needed."),
    (GIANT.replace("\n", "")[:200], "Line 1 has 200 cells where 256 are needed."),
    (GIANT.replace("\n", "")[:-1] + "Z", "Line 1 has “Z” at position 256"),
    ("\n".join(["9" + "." * 24] * 25), "a 25 by 25 grid; only sides from 4 to 16 are read."),
    ("1..\n.2.\n..3", "a 3 by 3 grid; only sides from 4 to 16 are read."),
]


@pytest.mark.parametrize(("text", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_damaged_grid_is_refused_in_terms_of_its_own_size(text, cause):
    assert cause in refusal(text)


def classics():
    return [to_line(puzzle.givens) for level in Level for puzzle in bank.base_puzzles(level)[:10]]


@pytest.mark.parametrize("count", [36, 49, 64, 80, 100, 121, 144])
def test_classic_of_the_wrong_length_is_no_other_size(count):
    for line in classics():
        assert f"has {count} cells where 81 are needed" in refusal((line * 2)[:count])


@pytest.mark.parametrize("count", range(4, 9))
@pytest.mark.parametrize("write", [to_sdk, sheet])
def test_classic_that_lost_rows_is_no_other_size(count, write):
    for line in classics():
        kept = write(Puzzle.from_line(CLASSIC, line)).split("\n")[:count]
        assert f"has {count} rows where 9 are needed" in refusal("\n".join(kept))


@pytest.mark.parametrize("row_count", [8, 9])
def test_classic_that_lost_a_column_is_no_other_size(row_count):
    for line in classics():
        kept = [row[:8] for row in to_sdk(Puzzle.from_line(CLASSIC, line)).split()][:row_count]
        assert "Row 1 has 8 cells where 9 are needed" in refusal("\n".join(kept))


@pytest.mark.parametrize("word", ["2024.12.01.12.30", "1234000012340000", "0123456789abcdef" * 16])
def test_identifier_among_words_is_no_puzzle(word):
    assert read(f"{LINE} saved as {word}") == [Puzzle.from_line(CLASSIC, LINE)]


@pytest.mark.parametrize("above", ["", "1234\n\n", "* * * *\n"])
@pytest.mark.parametrize("name", ["lettered rows", "sheet with lettered rows"])
def test_letters_that_label_a_classics_rows_are_not_digits(above, name):
    assert read(above + GIVENS_ONLY[name](LINE)) == [Puzzle.from_line(CLASSIC, LINE)]


def test_time_of_day_with_sixteen_low_figures_is_no_puzzle():
    assert "16 cells where 81" in refusal("2024-12-01 12:30:11")


def test_four_small_puzzles_on_a_line_are_not_one_large_one():
    puzzles = [puzzle_on(Layout.of(4), seed) for seed in range(4)]
    assert read(" ".join(to_line(puzzle.givens) for puzzle in puzzles)) == puzzles


@pytest.mark.parametrize("side", [4, 6])
def test_empty_row_may_part_the_grids_of_a_sheet(side):
    puzzles = [puzzle_on(Layout.of(side), seed) for seed in range(3)]
    assert read(f"\n{',' * (side - 1)}\n".join(map(sheet, puzzles))) == puzzles


def test_letters_may_label_the_rows_of_a_small_grid():
    (puzzle,) = read("  1 2 3 4\nA 1 . | . 4\nB . . | 2 .\nC . 3 | . .\nD 4 . | . 2")
    assert to_line(puzzle.givens) == "1..4..2..3..4..2"
