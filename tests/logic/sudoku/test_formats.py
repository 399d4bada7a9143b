import json
import subprocess

import pytest

from game.logic.sudoku.formats import errors, read_puzzles
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.solver import solve
from game.logic.sudoku.writers import to_sdk, to_ss

LINE = "6.2........4.2..9...39...1.....7...4....6....1.7.5.6.3.45.92....7....1..3........"
PUZZLE = Puzzle.from_line(CLASSIC, LINE)
SOLVED = Puzzle(CLASSIC, solve(PUZZLE))
ROWS = to_sdk(PUZZLE).split()
NO_FIRST_ROW = Puzzle.from_line(CLASSIC, "." * 9 + LINE[9:])


def read(text):
    return list(read_puzzles(text))


def test_a_python_set_gives_the_puzzles_among_its_items():
    assert read(repr({f"first: {LINE}"})) == [PUZZLE]
    with pytest.raises(errors.UnreadablePuzzle):
        read(repr({"note: " + "no puzzle here " * 8}))


def sheet(puzzle=PUZZLE, separator=",", field="{}", row="{}"):
    rows = ([cell.strip(".") for cell in cells] for cells in to_sdk(puzzle).split())
    return "\n".join(row.format(separator.join(map(field.format, cells))) for cells in rows)


SPELLINGS = {
    "quoted sheet": sheet(field='"{}"'),
    "padded sheet": sheet(separator=", "),
    "sheet of floats": sheet().replace("6", "6.0"),
    "trailing separators": sheet(row="{},"),
    "sheet with a margin": sheet(row=",{},,"),
    "titled sheet": f"sep=,\nSunday,12,,,,,,,\n,,,,,,,,\nA,B,C,D,E,F,G,H,I\n{sheet()}\n,,,,,,,,",
    "markdown": "|A|B|C|D|E|F|G|H|I|\n" + "|---" * 9 + "|\n" + sheet(separator="|", row="|{}|"),
    "81 fields": ",".join(cell.strip(".") for cell in LINE),
    "groups of nine": " ".join(ROWS),
    "nested lists": json.dumps([PUZZLE.givens[start : start + 9] for start in range(0, 81, 9)]),
    "json": json.dumps({"id": "a1" * 20, "solution": to_line(solve(PUZZLE)), "puzzle": LINE}),
    "link fragment": f"https://example.org/#{LINE}",
    "bands apart": to_ss(PUZZLE).replace("-" * 11, ""),
    "double spacing": "\n\n".join(ROWS),
    "rules of nine dashes": to_ss(PUZZLE).replace("-" * 11, "---|---|---"),
    "box drawing": to_ss(PUZZLE).replace("-" * 11, "───┼───┼───").replace("|", "│"),
    "crosses": to_sdk(PUZZLE).replace(".", "x"),
    "title like a seed": f"Sudoku 9x9#1234\n{LINE}",
    "figures with leaders": LINE + "\nSingles ....... 40" * 4,
    "header of long numbers": f"ID: 123456789\nSeed: 987654321\n{to_sdk(PUZZLE)}",
    "grid that was commented out": "".join(f"// {row}\n" for row in ROWS) + LINE,
    "json with other lists": json.dumps({"p": LINE, "a": [1, 2] * 24, "b": [[1, 2, 3, 4]] * 5}),
    "json record": json.dumps([1, LINE, 2, 3]),
    "date of nine characters": f"25.2.2026\n{to_sdk(PUZZLE)}",
    "every cell boxed": sheet(separator="│", field=" {:1} ", row="║{}║"),
    "ellipses": LINE.replace("...", "…"),
    "date and number": f"25.12.2026\n12.\n{to_sdk(PUZZLE)}",
    "solution below": f"{to_ss(PUZZLE)}\n\n{to_ss(SOLVED)}\nTime: 10.399 milliseconds",
}

REFUSALS = {
    "short line": (f"{LINE}\n\n{'.' * 80}", errors.WrongCellCount(line=3, count=80)),
    "short line in json": (json.dumps([LINE, LINE[1:]], indent=1), errors.WrongCellCount(3, 80)),
    "long line": (f"{LINE}\n\n{'.' * 82}", errors.WrongCellCount(line=3, count=82)),
    "damaged line": ("  " + LINE.replace("2", "x", 1), errors.NotACell(1, 5, "x")),
    "row lost before another grid": (
        "\n".join([*ROWS[1:], "", *ROWS, ROWS[0]]),
        errors.WrongRowCount(line=1, count=8),
    ),
    "line cut to a number": (f"{LINE}\n602", errors.WrongCellCount(line=2, count=3)),
    "number that would make up a short line": (f"{LINE[1:]} 5", errors.WrongCellCount(1, 80)),
    "damaged row": (to_sdk(PUZZLE).replace("7", "l", 1), errors.NotACell(4, 5, "l")),
    "word in a sheet": (sheet().replace("4", "NaN", 1), errors.NotACell(2, 3, "N")),
    "error in a sheet": (sheet().replace("4", "#N/A", 1), errors.NotACell(2, 3, "#")),
    "grid that could start in two columns": (
        sheet(Puzzle.from_line(CLASSIC, "".join("." + row[1:] for row in ROWS)), row="{},"),
        errors.UnclearColumns(line=1),
    ),
    "candidates on a line": ("123456789" * 81, errors.CandidateGrid(line=1)),
    "entities": ('<!DOCTYPE a [<!ENTITY b "c">]><opensudoku>&b;</opensudoku>', errors.UnsafeXml(1)),
    "nesting": ("<opensudoku>" + "<a>" * 1000, errors.UnsafeXml(line=1)),
    "XML cut short": (f'<opensudoku>\n<game data="{LINE}"/>\n', errors.BrokenXml(3, 1)),
    "short game": ('\n<opensudoku><game data="12"/></opensudoku>', errors.WrongCellCount(2, 2)),
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_spelling_is_read(name):
    assert read(SPELLINGS[name]) == [PUZZLE]


@pytest.mark.parametrize("name", REFUSALS)
def test_doubtful_text_is_refused_with_its_place(name):
    text, error = REFUSALS[name]
    with pytest.raises(type(error)) as caught:
        read_puzzles(text)
    assert vars(caught.value) == vars(error)


@pytest.mark.parametrize(
    "text",
    [
        sheet(NO_FIRST_ROW),
        sheet(NO_FIRST_ROW, separator="\t"),
        *(to_ss(NO_FIRST_ROW).replace(".", blank) for blank in ".-_*"),
    ],
)
def test_empty_row_is_not_taken_for_a_border(text):
    assert read(text) == [NO_FIRST_ROW]


@pytest.mark.parametrize("empty", ".0-_")
def test_each_spelling_of_an_empty_cell_is_read(empty):
    assert read(LINE.replace(".", empty)) == [PUZZLE]


def test_blank_lines_comments_and_margins_are_skipped():
    text = f"# two puzzles\n\n  {LINE}\t\r\n \n{LINE[::-1]} # no. 2"
    assert read(text) == [PUZZLE, Puzzle.from_line(CLASSIC, LINE[::-1])]


@pytest.mark.parametrize("text", ["", " \n", "# a comment\n"])
def test_text_without_a_puzzle_is_refused(text):
    with pytest.raises(errors.NoPuzzle):
        read_puzzles(text)


def test_full_grid_that_solves_nothing_before_it_is_kept():
    full = solve(PUZZLE)[::-1]
    assert read(f"{LINE}\n{to_line(full)}") == [PUZZLE, Puzzle(CLASSIC, full)]


@pytest.mark.system
@pytest.mark.parametrize("style", ["--one-line", "--compact", "--readable", "--csv"])
@pytest.mark.parametrize(
    "extras", ["--nosolution", "", "--stats --timer --count-solutions", "--instructions --history"]
)
def test_all_that_qqwing_prints_is_read(style, extras):
    qqwing = ["qqwing", "--solve", "--puzzle", style, *extras.split()]
    given = f"{LINE}\n{LINE[::-1]}\n"
    report = subprocess.run(qqwing, input=given, capture_output=True, text=True, check=True)
    assert read(report.stdout) == [PUZZLE, Puzzle.from_line(CLASSIC, LINE[::-1])]
