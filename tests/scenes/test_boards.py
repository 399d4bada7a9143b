"""Playing on boards of other sizes and rules."""

from dataclasses import replace
from itertools import product
from random import Random

import pygame
import pytest
from pygame import Rect

from game.content.bank import new_puzzle
from game.engine import clipboard
from game.engine.theme import THEMES
from game.launch import DirectStart
from game.logic.sudoku.drawing import Ink, Tint
from game.logic.sudoku.formats import read_puzzles
from game.logic.sudoku.grid import EMPTY, symbol
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import SIDES, Credits, Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.cage import Cage, digit_sets
from game.logic.sudoku.rules.chess_moves import KingMove
from game.logic.sudoku.rules.dots import Dot, Dots
from game.logic.sudoku.rules.extra_houses import Window
from game.logic.sudoku.rules.thermometer import Thermometer
from game.storage.pdf import puzzles_to_pdf
from game.wording.games import layout_name
from game.wording.kinds import kind_name, rule_sentence
from game.wording.sudoku import rated
from scenes import routes
from scenes.sounds import Sound
from scenes.widgets.sudoku.areas import sudoku_areas
from scenes.widgets.sudoku.colours import PAINTS
from scenes.widgets.sudoku.lines import draw_thumbnail, ink_colour, tint_colour
from tests.support.proofreading import contrast, faults

WINDOW = (1280, 800)


def dealt(kind):
    return new_puzzle(Level.EASY, Random(1), kind)


def nearly_solved(side, empty, rules=lambda _solution: ()):
    """A puzzle of any size, with only these cells to fill."""
    plain = Layout.of(side)
    high, wide = plain.box_height, plain.box_width
    rows_and_columns = product(range(side), repeat=2)
    solution = tuple((wide * (r % high) + r // high + c) % side + 1 for r, c in rows_and_columns)
    givens = tuple(EMPTY if cell in empty else digit for cell, digit in enumerate(solution))
    return Puzzle(Layout.of(side, rules=rules(solution)), givens, solution)


def with_cage(side, cells):
    return nearly_solved(side, cells, lambda grid: [Cage(cells, sum(grid[c] for c in cells))])


@pytest.fixture
def play(start):
    def play_puzzle(puzzle, **launch):
        player = start(**launch)
        player.go(routes.PractiseSudoku(Level.EASY, puzzle))
        return player

    return play_puzzle


def board_of(player):
    return player.context.visible[0].session.board


def areas(player):
    return sudoku_areas(player.canvas.view, board_of(player).layout)


def select(player, cell):
    player.click(areas(player).board.cell(cell).center)


def written_in(player, cell):
    player.wait(0.2)
    return [run.text for run in player.runs_in(areas(player).board.cell(cell))]


def combinations(player):
    """The combinations in the panel, each with whether a line runs through it."""
    runs = player.runs_in(areas(player).combinations)
    chips = (run for run in runs if set(run.text) <= set("123456789ABCDEFG "))
    covered = list(faults(player.canvas))
    return {run.text.replace(" ", ""): f"{run.text!r} is covered" in covered for run in chips}


def struck(player):
    return [text for text, is_struck in combinations(player).items() if is_struck]


def key_for(player, label):
    """The key that the bar shows beside a prompt."""
    bar = [run.text for run in player.runs_in(player.canvas.view.bar)]
    return bar[bar.index(label) - 1]


@pytest.mark.parametrize("kind", [Kind.KILLER, Kind.KROPKI, Kind.JIGSAW])
def test_a_game_opens_with_its_kind_its_level_and_its_rule(start, kind):
    player = start()
    player.go(routes.PlaySudoku(Level.MEDIUM, kind=kind))
    assert [run.text for run in player.runs_in(areas(player).header)][:2] == [
        kind_name(kind),
        f"Medium · {rated(player.context.top.session.board.puzzle)}",
    ]
    assert player.sees(rule_sentence(kind))


def test_a_setters_long_rules_can_be_read_to_the_end(play):
    rules = "\n".join(f"Rule {number}." for number in range(60))
    player = play(replace(dealt(Kind.THERMO), credits=Credits("Ember", "Ana", rules)))
    assert player.sees(f"Ember Easy practice · {rated(dealt(Kind.THERMO))} · by Ana")
    player.press("r")
    assert player.sees(rule_sentence(Kind.THERMO))
    seen = set(player.texts)
    for _page in range(4):
        player.press("page down")
        seen.update(player.texts)
    assert seen.issuperset(rules.splitlines())


def test_a_pause_hides_the_cages(play):
    player = play(dealt(Kind.KILLER))
    board, cage_ink = areas(player).board.rect, pygame.Color(player.canvas.theme.cage)

    def has_cages():
        pictures = (picture for picture, area, _ in player.canvas.items if board.contains(area))
        return any(pygame.mask.from_threshold(p, cage_ink, (1, 1, 1)).count() for p in pictures)

    assert has_cages()
    player.press("escape")
    assert not has_cages()


def test_a_wrong_sum_is_marked_and_named(play):
    player = play(nearly_solved(4, [0, 1, 3, 5, 12], lambda _grid: [Cage((0, 1), 3)]))
    select(player, 0)
    player.press("4")
    player.wait(0.2)
    assert player.sees("cage")
    assert player.sees("A marked digit has to change.")
    digit = player.runs_in(areas(player).board.cell(0))[-1]
    assert (digit.text, digit.colour) == ("4", player.canvas.theme.on_clash)


def test_a_combination_is_struck_by_mouse_undone_redone_and_saved(play, start):
    player = play(with_cage(9, (2, 3, 4)))
    select(player, 3)
    assert player.sees("12 in 3 cells")
    assert list(combinations(player)) == ["129", "138", "147", "156", "237", "246", "345"]
    player.click("1 4 7")
    assert struck(player) == ["147"]
    player.press("ctrl+z")
    assert struck(player) == []
    player.press("ctrl+y")
    assert struck(start(play=DirectStart.CONTINUE)) == ["147"]


def test_a_combination_is_struck_and_brought_back_by_keyboard(play):
    player = play(with_cage(9, (2, 3, 4)))
    select(player, 3)
    player.press("k", "right", "return", "down", "return")
    assert struck(player) == ["138", "246"]
    player.press("return", "escape", "4")
    assert combinations(player) == {"147": False, "246": False, "345": False}


def test_a_combination_is_struck_by_pad(play):
    player = play(with_cage(9, (0, 1, 2, 3)))
    pad = player.plug_pad()
    for button in ("rs", "a", "b"):
        pad.press(button)
    assert struck(player) == ["1234"]
    assert player.top == "SudokuScene"


def test_every_combination_of_a_large_cage_can_be_reached(play):
    player = play(with_cage(16, tuple(range(2, 10))))
    select(player, 2)
    player.press("k")
    expected = {"".join(map(symbol, digits)) for digits in digit_sets(16, 8, 52)}
    seen = set()
    for _page in range(len(expected) // 8 + 1):
        seen.update(text.replace(" ", "") for text in player.texts)
        player.press_in_one_frame("down", "down")
    assert len(expected) > 100
    assert seen >= expected


@pytest.mark.parametrize("side", SIDES)
def test_a_board_of_any_size_is_won_by_pad_alone(play, side):
    player = play(nearly_solved(side, [0, side - 1]))
    pad = player.plug_pad()
    for digit in (1, side):
        pad.press("a")
        for way in (["right"] * 4 + ["down"]) * 8:
            if player.focused(symbol(digit)):
                break
            pad.press(way)
        pad.press("a")
        pad.press("left")
    assert player.sees("Solved in")


def test_letters_write_digits_and_notes_on_a_giant_and_each_has_a_sound(play):
    player = play(nearly_solved(16, range(8, 16)))
    for cell, letter in enumerate("abcdefg", start=9):
        select(player, cell)
        player.press(letter)
        assert written_in(player, cell) == [letter.upper()]
        assert Sound.digit(cell + 1) in player.heard
    select(player, 8)
    player.press("shift+e", "shift+9")
    assert written_in(player, 8) == ["9", "E"]


@pytest.mark.parametrize("cell", [0, 15, 119, 136, 240, 255])
def test_a_giants_picker_hides_none_of_its_cells_houses(play, cell):
    player = play(puzzle := nearly_solved(16, [cell]))
    select(player, cell)
    before = player.screenshot()
    player.press("return")
    after, place = player.screenshot(), sudoku_areas(player.canvas.view, puzzle.layout).board

    def pixels(picture, each):
        return pygame.image.tobytes(picture.subsurface(place.cell(each)), "RGB")

    hidden = {each for each in puzzle.layout.cells if pixels(before, each) != pixels(after, each)}
    assert hidden
    assert hidden.isdisjoint({cell, *puzzle.layout.peers[cell]})


def test_a_macedonian_keyboard_writes_the_letters_by_their_places(play):
    player = play(nearly_solved(16, range(8, 16)))
    select(player, 11)
    player.strike(ord("ц"), pygame.KSCAN_C, "ц")
    player.wait()
    assert written_in(player, 11) == ["C"]


@pytest.mark.parametrize(("side", "key"), [(9, "E"), (13, "E"), (14, "X"), (16, "X")])
def test_explain_leaves_a_letter_that_is_a_digit_for_the_key_in_the_bar(play, side, key):
    player = play(nearly_solved(side, [0, 1]), size=WINDOW)
    assert key_for(player, "Explain") == key
    player.press(key.lower())
    assert player.sees("Where to look")


@pytest.mark.parametrize(
    ("keys", "shown"), [({"hint": "g"}, "H"), ({"hint": "g", "tools": "h"}, "Alt+G")]
)
def test_a_command_that_was_moved_onto_a_digit_has_another_key_there(play, keys, shown):
    player = play(nearly_solved(16, [0, 1, 2]), size=WINDOW)
    player.context.preferences.change(keys=keys)
    player.press("g")
    assert written_in(player, 0) == ["G"]
    assert key_for(player, "Hint") == shown
    player.press(shown.lower())
    assert written_in(player, 0) == ["1"]


def test_no_prompt_of_a_giant_shows_one_of_its_digits(play):
    player = play(nearly_solved(16, [0, 1]), size=WINDOW)
    pad, shown = player.plug_pad(), set()
    for press in (lambda: player.press("x", "x"), lambda: pad.press("b"), lambda: pad.press("a")):
        press()
        shown.update(run.text for run in player.runs_in(player.canvas.view.bar))
    assert {"Codex", "Pause", "Write"} <= shown
    assert shown.isdisjoint("ABCDEFG")


@pytest.mark.parametrize(("count", "least"), [(4, 12), (9, 10), (16, 8)])
def test_a_giants_notes_are_tall_enough_to_read_and_apart(play, count, least):
    player = play(nearly_solved(16, [0, 1]), size=WINDOW)
    player.press_in_one_frame(*(f"shift+{symbol(17 - n).lower()}" for n in range(1, count + 1)))
    assert len(written_in(player, 0)) == count
    assert list(faults(player.canvas, least_capital=least)) == []


def test_a_tiny_board_has_nine_colours_and_refuses_a_fifth_digit(play):
    player = play(nearly_solved(4, [0, 1]))
    player.press("5")
    assert player.sees("This board has only 1 to 4.")
    player.click("Colours")
    assert player.focused("Colours")
    player.press("9")
    assert player.colour_at(areas(player).board.cell(0).center) == PAINTS[9].pale


def test_a_giant_has_no_colour_on_its_letters(play):
    player = play(nearly_solved(16, [0, 1]))
    player.click("Colours")
    player.press("a")
    assert player.sees("There are nine colours.")


@pytest.mark.parametrize("kind", [Kind.KILLER, Kind.KROPKI, Kind.THERMO, Kind.ARROW])
def test_no_mark_of_a_rule_hides_a_note_or_a_digit(play, kind):
    player = play(dealt(kind), size=WINDOW)
    player.press("t")
    player.choose("Fill in the notes")
    assert len(player.runs_in(areas(player).board.rect)) > 200
    assert list(faults(player.canvas, least_capital=12)) == []


@pytest.mark.parametrize("theme", THEMES.values(), ids=list(THEMES))
def test_digits_and_marks_stand_out_on_the_tints_of_every_rule(theme):
    tints = [theme.reached, theme.lit_cage, theme.arrow_band]
    tints += [tint_colour(theme, tint) for tint in (None, *Tint)]
    grounds = [pygame.Color(tint).rgb for tint in tints]
    assert min(contrast(ink, grounds) for ink in (theme.ink, theme.pen, theme.note)) >= 4.5
    lines = (Ink.EXTRA_HOUSE, Ink.TUBE_RIM, Ink.ARROW, Ink.CAGE)
    assert min(contrast(ink_colour(theme, ink), grounds) for ink in lines) >= 3


@pytest.mark.parametrize(("kind", "is_link"), [(Kind.CLASSIC, False), (Kind.MINI, True)])
def test_copy_gives_a_link_unless_the_puzzle_is_a_classic(play, monkeypatch, kind, is_link):
    copied = []
    monkeypatch.setattr(clipboard, "copy", lambda text: not copied.append(text))
    player = play(dealt(kind))
    player.press("ctrl+c", "t")
    player.choose("Copy a link")
    assert [text.startswith("https://") for text in copied] == [is_link, True]
    assert [read_puzzles(text)[0] for text in copied] == [dealt(kind)] * 2


def test_rules_of_odd_shapes_are_drawn_and_printed(play):
    odd = [
        *(Cage((), 0), Cage((0,), 1), Cage((0, 15), 4), Window(()), Window((0, 5))),
        *(Thermometer(()), Thermometer((3,)), Thermometer((0, 12))),
        *(Arrow((), ()), Arrow((2,), ()), Arrow((0, 5), ()), Arrow((1,), (1,))),
        Dots((Dot(0, 2, 2),), (Dot(0, 12, 4),)),
    ]
    puzzle = nearly_solved(4, [0, 1], lambda _solution: odd)
    player = play(puzzle)
    assert written_in(player, 3) == ["4"]
    draw_thumbnail(player.canvas, Rect(0, 0, 90, 70), puzzle)
    assert player.canvas.items[-1][1] == (10, 0, 70, 70)
    assert puzzles_to_pdf([(puzzle, "")], 1).startswith(b"%PDF")


def test_a_mistake_on_a_board_without_boxes_is_looked_for_in_its_row(play):
    player = play(nearly_solved(5, [5, 6]))
    select(player, 5)
    player.press("1", "e")
    assert player.sees("Look in row 2.")


def test_the_sums_of_a_giant_killer_can_be_read_and_touch_no_digit(play):
    def pairs(solution):
        return [Cage((at, at + 1), solution[at] + solution[at + 1]) for at in range(0, 64, 2)]

    player = play(nearly_solved(16, [0, 1], pairs), size=WINDOW)
    assert list(faults(player.canvas, least_capital=10)) == []


@pytest.mark.parametrize(
    ("side", "rules", "name"),
    [
        (8, [], "8×8"),
        (6, [Cage((0, 1), 3)], "6×6 Killer"),
        (9, [Thermometer((0, 1)), Cage((0, 1), 3)], "Killer + Thermo"),
        (9, [Thermometer((0, 1)), Cage((0, 1), 3), Arrow((2,), (0, 1))], "9×9 variant"),
        (9, [KingMove(), Cage((0, 1), 3)], "9×9 variant"),
    ],
)
def test_a_board_of_no_kind_is_named_by_its_size_and_up_to_two_rules(side, rules, name):
    assert layout_name(Layout.of(side, rules=rules)) == name
