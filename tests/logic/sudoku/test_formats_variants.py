"""Puzzles with special rules, as f-puzzles, Solo and SudokuWiki write them, and as we do."""

import json
from random import Random
from string import ascii_lowercase, digits
from urllib.parse import quote

import lzstring
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content import bank
from game.logic.sudoku.formats import UnreadablePuzzle, lz_string, read_puzzles
from game.logic.sudoku.formats.errors import Limit
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import CLASSIC, Credits, Layout, Puzzle
from game.logic.sudoku.progress import Progress
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.chess_moves import KingMove, KnightMove
from game.logic.sudoku.rules.dots import Dot, Dots
from game.logic.sudoku.rules.extra_houses import Diagonal, Window
from game.logic.sudoku.rules.thermometer import Thermometer
from game.logic.sudoku.writers import to_link
from game.wording.puzzle_input import reading_error_sentence
from tests.support.spellings import solo_description, solo_save
from tools.fuzz_targets import TARGETS

LINE = "6.2........4.2..9...39...1.....7...4....6....1.7.5.6.3.45.92....7....1..3........"
PAD = "https://sudokupad.app/fpuzzles"
DIAGONALS = [Diagonal(rising=True), Diagonal(rising=False)]
BENT = [(0, 1, 2, 4), (3, 5, 6, 7), (8, 9, 12, 13), (10, 11, 14, 15)]


def document(side=4, cells=(), **keys):
    """f-puzzles JSON. `cells` has the fields of some cells, by their numbers."""
    fields = dict(cells)
    grid = [[fields.get(row * side + column, {}) for column in range(side)] for row in range(side)]
    return {"size": side, "grid": grid} | keys


def link(value):
    return PAD + lz_string.compress(json.dumps(value, ensure_ascii=False))


def read_one(text):
    (puzzle,) = read_puzzles(text)
    return puzzle


def refusal(text):
    with pytest.raises(UnreadablePuzzle) as caught:
        read_puzzles(text)
    return reading_error_sentence(caught.value)


def in_a_bank(kind):
    return bank.new_puzzle(kind.levels[-1], Random(1), kind)


@given(st.text(st.sampled_from('ab{}"ж€') | st.characters(max_codepoint=0xD7FF), min_size=1))
def test_packing_is_that_of_the_library(text):
    payload = lzstring.LZString().compressToBase64(text)
    assert (lz_string.compress(text), lz_string.decompress(payload, len(text))) == (payload, text)


def test_character_beyond_16_bits_is_packed_as_two_halves_as_in_javascript():
    payload = lzstring.LZString().compressToBase64("a\ud83d\udc09")
    assert (lz_string.compress("a🐉"), lz_string.decompress(payload, 3)) == (payload, "a🐉")


RULES = {
    "diagonal+": ({"diagonal+": True}, [Diagonal(rising=True)]),
    "diagonal-": ({"diagonal-": True, "diagonal+": False}, [Diagonal(rising=False)]),
    "chess": ({"antiknight": True, "antiking": True}, [KnightMove(), KingMove()]),
    "cage": ({"killercage": [{"cells": ["R2C1", "R1C1"], "value": "3"}]}, [Cage((0, 4), 3)]),
    "cages without sums": (
        {"killercage": [{"cells": ["R1C1"], "value": ""}, {"cells": ["R1C2"], "value": 0}]},
        [Cage((0,)), Cage((1,))],
    ),
    "branching thermometer": (
        {"thermometer": [{"lines": [["R2C2", "R1C1"], ["R2C2", "R2C3"]]}]},
        [Thermometer((5, 0)), Thermometer((5, 6))],
    ),
    "arrow with two shafts": (
        {"arrow": [{"cells": ["R1C1"], "lines": [["R1C1", "R1C2"], ["R1C1", "R2C1", "R3C1"]]}]},
        [Arrow((0,), (1,)), Arrow((0,), (4, 8))],
    ),
    "pill": (
        {"arrow": [{"cells": ["R2C1", "R1C1"], "lines": [["R2C1", "R3C2", "R3C3"]]}]},
        [Arrow((0, 4), (9, 10))],
    ),
    "bare circle": ({"arrow": [{"cells": ["R1C1"], "lines": []}]}, [Arrow((0,), ())]),
    "dots": (
        {
            "difference": [{"cells": ["R1C2", "R1C1"]}, {"cells": ["R2C1", "R2C2"], "value": "2"}],
            "ratio": [{"cells": ["R3C1", "R4C1"]}, {"cells": ["R3C2", "R4C2"], "value": "3"}],
        },
        [Dots((Dot(0, 1, 1), Dot(4, 5, 2)), (Dot(8, 12, 2), Dot(9, 13, 3)))],
    ),
    "no white dots": ({"nonconsecutive": True}, [Dots(all_white_shown=True)]),
    "no black dots": ({"negative": ["ratio"]}, [Dots(all_black_shown=True)]),
    "window": ({"extraregion": [{"cells": ["R3C3", "R2C2"]}]}, [Window((5, 10))]),
    "harmless keys": (
        {
            "highlightConflicts": True,
            "disabledlogic": ["fishes"],
            "renban": [],
            "cage": [{"cells": [], "value": "solution: 1234"}],
            "cells": {0: {"c": "#FFF", "cArray": ["#000"], "givenPencilMarks": None}},
        },
        [],
    ),
}


@pytest.mark.parametrize("name", RULES)
def test_rule_is_read_from_its_key_and_written_back(name):
    keys, rules = RULES[name]
    expected = Puzzle.blank(Layout.of(4, rules=rules))
    assert read_one(link(document(**keys))) == expected == read_one(to_link(expected))


def test_cell_without_a_region_is_in_its_usual_box():
    cells = {2: {"region": 0}, 5: {"region": 1}}
    assert read_one(link(document(cells=cells))).layout == Layout.of(4, BENT)


def test_region_with_too_few_cells_only_forbids_repeats():
    layout = read_one(link(document(cells={0: {"region": None}}))).layout
    assert (layout.rules, len(layout.boxes)) == ((Window((1, 4, 5)),), 3)


@pytest.mark.parametrize(
    "layout",
    [
        Layout.of(7),
        Layout.boxed(3, 2),
        Layout.of(4, BENT),
        Layout.of(4, BENT[:2]),
        Layout.of(6, []),
    ],
    ids=["prime", "tall boxes", "jigsaw", "some regions", "no regions"],
)
def test_link_keeps_the_regions(layout):
    assert read_one(to_link(Puzzle.blank(layout))).layout == layout


@pytest.mark.parametrize("kind", Kind)
def test_link_holds_a_puzzle_of_each_kind_without_its_solution(kind):
    puzzle = in_a_bank(kind)
    written = json.loads(lzstring.LZString().decompressFromBase64(to_link(puzzle)[len(PAD) :]))
    assert read_one(to_link(puzzle)) == puzzle
    assert "solution" not in written
    assert [cell.get("value", 0) for row in written["grid"] for cell in row] == list(puzzle.givens)


def test_digit_that_is_not_given_is_an_entry_and_pencil_marks_are_notes():
    cells = {
        0: {"value": 1, "given": True},
        1: {"value": "2"},
        2: {"centerPencilMarks": [3, "x"], "cornerPencilMarks": ["4"]},
    }
    puzzles = read_puzzles(link(document(cells=cells)))
    assert to_line(puzzles[0].givens) == "1" + "." * 15
    assert puzzles.progress(0) == Progress(entries=((1, 2),), notes=((2, 3),), corners=((2, 4),))


def test_solution_in_a_link_is_not_believed():
    assert read_one(link(document(solution=[*"1234341221434321"]))).solution is None


def test_credits_are_read_and_written_back():
    puzzle = read_one(link(document(title="Змеј 🐉", author="Ana", ruleset="One.\r\nTwo.")))
    expected = Credits("Змеј 🐉", "Ana", "One.\nTwo.")
    assert puzzle.credits == expected == read_one(to_link(puzzle)).credits


def test_credits_lose_their_control_characters_and_are_cut_short():
    keys = {"title": "A\x1b[2J\0\u202e\ud800\ne\u0301", "author": ["x"], "ruleset": "r" * 5000}
    assert read_one(json.dumps(document(**keys))).credits == ("A[2J é", "", "r" * 1999 + "…")


@pytest.mark.parametrize(
    "form",
    [
        "https://f-puzzles.com/?load={}",
        "http://www.f-puzzles.com/?load={}",
        "https://sudokupad.app/fpuz{}",
        "https://sudokupad.app/fpuzzles{}?setting-nogrid=1",
        "https://sudokupad.app/?puzzleid=fpuzzles{}",
        "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{}",
        "app.crackingthecryptic.com/sudoku/fpuzzles{}",
        "fpuzzles{}",
        "{}",
        "Try [this one](https://sudokupad.app/fpuzzles{}).",
        'Monday,"https://f-puzzles.com/?load={}",hard',
        '{{"link": "https://f-puzzles.com/?load={}", "from": "https://sudokupad.app/abcd1234"}}',
    ],
)
@pytest.mark.parametrize("escape", [str, lambda payload: quote(payload, safe="")])
def test_link_is_read_in_each_of_its_forms(form, escape):
    puzzle = in_a_bank(Kind.KILLER)
    assert read_one(form.format(escape(to_link(puzzle)[len(PAD) :]))) == puzzle


def test_link_in_which_two_slashes_have_shrunk_to_one_is_mended():
    links = (link(document(title="a" * length + "\uffff")) for length in range(20))
    payload = next(each[len(PAD) :] for each in links if each.count("//") == 2)
    assert read_one(PAD + payload.replace("//", "/")).credits == read_one(PAD + payload).credits


@pytest.mark.parametrize("indent", [None, 2])
def test_json_is_read_one_after_another_and_in_a_list(indent):
    documents = [document(antiking=True), document(9, title="[a] # {b")]
    expected = [Puzzle.blank(Layout.of(4, rules=[KingMove()])), Puzzle.blank(CLASSIC)]
    texts = [json.dumps(each, indent=indent) for each in documents]
    assert list(read_puzzles("\n".join(texts))) == expected
    assert list(read_puzzles(json.dumps(documents, indent=indent))) == expected


def test_formats_are_mixed_a_puzzle_a_line():
    killer = in_a_bank(Kind.KILLER)
    lines = [to_link(killer), LINE, "2x2:c4_1f1_3c", json.dumps(document(6)), "1..4..2..3..4..1"]
    assert [puzzle.layout.side for puzzle in read_puzzles("\n".join(lines))] == [9, 9, 4, 6, 4]


def test_solution_below_a_puzzle_without_givens_is_no_other_puzzle():
    killer = in_a_bank(Kind.KILLER)
    assert not any(killer.givens)
    assert read_one(f"{to_link(killer)}\n{to_line(killer.solution)}") == killer


def test_same_givens_under_another_rule_are_another_puzzle():
    full = "1234341221434321"
    cells = {at: {"value": int(digit), "given": True} for at, digit in enumerate(full)}
    assert len(read_puzzles(f"1..4..1..1..4..1\n{link(document(cells=cells, antiking=True))}")) == 2


CAGE = {"cells": ["R1C1"]}
REFUSALS = [
    (link(document(renban=[CAGE])), "has a rule that Zmej lacks: renban lines (renban)."),
    (
        link(document(xv=[CAGE], negative=["ratio", "xv"], disjointgroups=True)),
        "rules that Zmej lacks: disjoint groups (disjointgroups), "
        "every X and V is shown (negative:xv), X and V sums (xv).",
    ),
    (link(document(yinyang=True)), "an unknown rule (“yinyang”)"),
    (link(document(cells={0: {"givenPencilMarks": [1]}})), "given candidates (givenPencilMarks)"),
    (link(document(cage=[{"value": "FOW"}])), "drawn cages (cage)"),
    (link(document(3)), "a 3 by 3 grid; only sides from 4 to 16"),
    (link(document(size=6)), "damaged in its “grid”"),
    (link(document(size="four")), "damaged in its “size”"),
    (link(document(cells={0: {"value": 5, "given": True}})), "damaged in its “value”"),
    (link(document(cells={0: {"region": 1}})), "damaged in its “region”"),
    (link(document(antiking="false")), "damaged in its “antiking”"),
    (link(document(killercage=[{"cells": ["R5C1"]}])), "damaged in its “killercage”"),
    (link(document(killercage=[CAGE | {"value": "<9"}])), "damaged in its “killercage”"),
    (link(document(thermometer=[{"lines": [["R1C1", "R1C1"]]}])), "damaged in its “thermometer”"),
    (link(document(arrow=[{"lines": [["R1C1"]]}])), "damaged in its “arrow”"),
    (link(document(ratio=[{"cells": ["R1C4", "R2C1"]}])), "damaged in its “ratio”"),
    (link(document())[:-8], "damaged or cut short"),
    (json.dumps(document(antiking=True))[:-9], "puzzle at line 2 is damaged in its “JSON”"),
    (PAD, "damaged or cut short"),
    (PAD + "N4Ig" * Limit.LINK.value, "too long: the limit is 32768 characters"),
    (link(document(title="a" * Limit.JSON.value)), "unpacks to too much: the limit is 262144"),
    (link(document(killercage=[CAGE] * 513)), "too many cages, lines and dots: the limit is 512"),
    (link(document(arrow=[CAGE | {"lines": [["R1C1"] * 129]}])), "too long: the limit is 128"),
    (link({"formatVersion": "1.5.0", "puzzle": {}}), "in the SudokuMaker format"),
    (json.dumps({"cells": [[{}] * 9] * 9, "regions": []}), "in the SudokuPad scl format"),
    ("https://sudokupad.app/sclN4IglgJiBcIAwGsDGBDAzgFw", "in the SudokuPad scl format"),
    ("https://sudokupad.app/ctcN4IglgJiBcIAwGsDGBDAzgFw", "in the SudokuPad ctc format"),
    (
        "https://sudokumaker.app/?puzzle=N4IgZg9gTgtghgFwGoFMo",
        "in the SudokuMaker format",
    ),
    ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=tVRRb5sw", "in the Penpa+ format"),
    ("https://sudokupad.app/abcd1234", "line 2 needs a server"),
    ("https://sudokupad.app/ana/my-puzzle", "line 2 needs a server"),
    ("https://app.crackingthecryptic.com/sudoku/8L4ffDQnmt", "line 2 needs a server"),
    ("https://f-puzzles.com/?id=yfb8y4gq", "line 2 needs a server"),
    ("2x2k:p", "The Solo puzzle at line 2 is damaged"),
    ("4j:p,zzz", "The Solo puzzle at line 2 is damaged"),
    ("2x2:c5_1f1_3c", "The Solo puzzle at line 2 is damaged"),
    ("2x3:c4_1f1_3c2a1", "Line 2 has 19 cells where 36 are needed"),
    ("9jk#123456789", "a random seed for Solo"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_what_is_not_read_is_refused_by_name_alone_and_after_a_link(text, cause):
    assert cause in refusal(f"\n{text}")
    assert cause in refusal(f"{link(document(9))}\n{text}")


NAMES = st.sampled_from(["R1C1", "R1C2", "R2C2", "r4c4", "R0C1", "ratio", "2", "-1", "1e9", ""])
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 5) | st.integers() | st.floats() | NAMES,
    lambda values: (
        st.lists(values, max_size=3)
        | st.dictionaries(st.sampled_from(["cells", "lines", "value"]), values)
    ),
)
CELL_LISTS = st.lists(NAMES, max_size=3)
SHAPES = st.lists(
    st.fixed_dictionaries(
        {}, optional={"cells": CELL_LISTS, "lines": st.lists(CELL_LISTS), "value": ANY_JSON}
    ),
    max_size=2,
)
KEYS = sorted({key for keys, _ in RULES.values() for key in keys} - {"cells"})


@given(
    st.dictionaries(st.sampled_from([*KEYS, "size", "title"]), ANY_JSON | SHAPES, max_size=2),
    st.dictionaries(st.sampled_from(["value", "given", "region", "centerPencilMarks"]), ANY_JSON),
)
def test_any_value_under_any_key_is_read_as_a_whole_puzzle_or_refused(keys, cell):
    TARGETS["payloads"](json.dumps(document(cells={1: cell}, **keys)).encode())


def test_link_that_needs_a_server_is_refused_among_words_too():
    assert "needs a server" in refusal("Try https://sudokupad.app/abcd1234 today")


@pytest.mark.parametrize(
    "text",
    [
        f"https://sudokupad.app/abcd1234\n{LINE}",
        f"{LINE} https://sudokupad.app/abcd1234",
        f"From https://sudokupad.app/abcd1234\n3x3x:{solo_description(LINE)}",
    ],
)
def test_link_that_says_where_a_puzzle_is_from_is_passed_over(text):
    assert to_line(read_one(text).givens) == LINE


def walls(areas, side):
    """Solo's spelling of the walls between these areas."""
    area_of = {cell: number for number, area in enumerate(areas) for cell in area}
    edges = [(r * side + c, r * side + c + 1) for r in range(side) for c in range(side - 1)]
    edges += [(r * side + c, r * side + c + side) for c in range(side) for r in range(side - 1)]
    drawn = "".join(" " if area_of[a] == area_of[b] else "|" for a, b in edges)
    return "".join(f"_{ascii_lowercase}"[len(run)] for run in drawn.split("|"))


DOMINOES = [(cell, cell + 1) for cell in range(0, 16, 2)]
CAGES = [Cage(cells, 5) for cells in DOMINOES]
KILLER_PARTS = f"{walls(DOMINOES, 4)},{'5a' * 8}"
SOLO_LAYOUTS = {
    "2x2:p": Layout.of(4),
    "2x3:zj": Layout.boxed(2, 3),
    "3x2:zj": Layout.boxed(3, 2),
    "2x2xdb:p": Layout.of(4, rules=DIAGONALS),
    f"4j:p,{walls(BENT, 4)}": Layout.of(4, BENT),
    f"2x2j:p,{walls(BENT, 4)},easy": Layout.of(4, BENT),
    f"4x1:p%2C{walls(BENT, 4)}": Layout.of(4, BENT),
    f"2x2k:p,{KILLER_PARTS},easy": Layout.of(4, rules=CAGES),
    f"4jxk:p,{walls(BENT, 4)},{KILLER_PARTS}": Layout.of(4, BENT, CAGES + DIAGONALS),
}


@pytest.mark.parametrize("game_id", SOLO_LAYOUTS)
def test_solo_id_gives_its_layout(game_id):
    assert read_one(game_id) == Puzzle.blank(SOLO_LAYOUTS[game_id])


@pytest.mark.parametrize("thirty_open", ["ze", "zd"], ids=["25", "26"])
def test_z_among_solos_walls_is_whichever_run_fits(thirty_open):
    rows = f"{thirty_open}{'_' * 30}"
    assert read_one(f"6j:zj,{rows}").layout == Layout.of(6, regions=[])


def test_solo_save_of_a_large_grid_has_its_entries_and_notes():
    save = solo_save("1" + "." * 255, ["R15,1,16", "P10,0,12", "R16,0,3"], params="4x4x")
    puzzles = read_puzzles(save)
    assert puzzles[0].layout == Layout.of(16, rules=DIAGONALS)
    assert puzzles.progress(0) == Progress(entries=((31, 16),), notes=((10, 12),))


def packed(header, numbers, width):
    base_36 = digits + ascii_lowercase
    places = list(reversed(range(width)))
    return header + "".join(base_36[n // 36**place % 36] for n in numbers for place in places)


def sudokuwiki_numbers(puzzle):
    """Each cell's region, its cage's colour, the cage's sum and its given, as one number."""
    layout = puzzle.layout
    colours, sums = {}, {}
    for cage in sorted(layout.rules_of(Cage), key=lambda cage: cage.cells):
        near = {colours.get(cell + step) for cell in cage.cells for step in (-9, -1, 1, 9)}
        colours |= dict.fromkeys(cage.cells, min(set(range(8)) - near))
        sums[cage.cells[0]] = cage.total
    for cell, digit in enumerate(puzzle.givens):
        bits = layout.box_of(cell).number - 1 if layout.regions else 0
        if colours:
            bits = bits << 9 | colours[cell] << 6 | sums.get(cell, 0)
        yield bits << 10 | digit


@pytest.mark.parametrize(
    ("header", "width", "kind"),
    [
        ("X9B", 2, Kind.DIAGONAL),
        ("W9B", 2, Kind.WINDOKU),
        ("J9B", 3, Kind.JIGSAW),
        ("L9B", 4, Kind.KILLER),
        ("S6B", 2, Kind.MINI),
        ("SGB", 4, Kind.GIANT),
    ],
)
@pytest.mark.parametrize("form", ["{}", "https://www.sudokuwiki.org/sudoku.htm?bd={}"])
def test_sudokuwiki_string_gives_its_kind(header, width, kind, form):
    puzzle = in_a_bank(kind)
    string = packed(header, sudokuwiki_numbers(puzzle), width)
    assert read_one(form.format(string)) == puzzle == read_one(form.format(string.upper()))


def test_sudokuwiki_killer_may_be_a_jigsaw():
    jigsaw, killer = in_a_bank(Kind.JIGSAW), in_a_bank(Kind.KILLER)
    puzzle = Puzzle(Layout.of(9, jigsaw.layout.regions, killer.layout.rules), jigsaw.givens)
    assert read_one(packed("M9B", sudokuwiki_numbers(puzzle), 5)) == puzzle
