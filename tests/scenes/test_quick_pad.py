"""The short ways of a pad, and how many presses they take. docs/figures.md has the counts."""

from random import Random
from statistics import mean

import pytest

from game.content import word_lists
from game.launch import DirectStart
from game.logic.languages import LANGUAGES
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.words.marks import Mark
from game.logic.words.mode import WordsMode
from scenes import routes
from tests.support.sudoku import cursor, empty_cells, read_board, select
from tests.support.trail import deductions, riddle_answer
from tests.support.words import focused_key, guess, read_rows, start_with_answer

_THUMB_SECONDS = 0.2
"""From one flick to the next."""


def session(player):
    return player.context.top.session


def flick(player, pad, digit, side=9):
    pad.aim("right", (digit - 1) / side)
    pad.let_go("right")
    rest(player)


def rest(player):
    for _half in range(2):
        player.wait(_THUMB_SECONDS / 2)


def spell(player, pad, letters, language="en"):
    alphabet = LANGUAGES[language].alphabet
    for letter in letters:
        pad.aim("left", alphabet.index(letter) / len(alphabet))
        pad.press("a")
        pad.let_go("left")
        rest(player)


@pytest.fixture
def cell(sudoku):
    """An empty cell, with the cursor on it."""
    select(sudoku, cell := empty_cells(sudoku)[0])
    return cell


@pytest.fixture
def crane(start):
    """A round that has shown C?A?E in place."""
    player = start_with_answer(start, "crane")
    guess(player, "chase")
    return player


# Words


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_wheel_types_every_letter(start, language):
    player = start(play=DirectStart.WORDS, language=language)
    pad = player.plug_pad()
    for letter in LANGUAGES[language].alphabet:
        spell(player, pad, letter, language)
        assert session(player).round.draft == letter
        pad.press("x")


def test_the_wheel_types_nothing_until_the_button_is_pressed(words):
    pad = words.plug_pad()
    pad.aim("left", 0.5)
    pad.let_go("left")
    assert read_rows(words) == ([], "")
    assert focused_key(words) == "N"
    pad.press("a")
    assert read_rows(words) == ([], "n")


def test_the_bumpers_jump_along_a_row_and_round_its_ends(words):
    pad = words.plug_pad()
    spell(words, pad, "q")
    keys = [pad.press(bumper) or focused_key(words) for bumper in ("rb", "rb", "lb", "lb", "lb")]
    assert keys == ["R", "U", "R", "Q", "I"]


def test_known_letters_type_themselves_as_the_row_reaches_them(crane):
    pad = crane.plug_pad()
    pad.press("rt")
    assert session(crane).round.draft == "c"
    spell(crane, pad, "rn")
    assert read_rows(crane) == (["chase"], "crane")


def test_deleting_takes_back_a_typed_letter_with_the_known_ones_after_it(crane):
    crane.press("ctrl+f")
    crane.type("rn")
    drafts = [crane.press("backspace") or session(crane).round.draft for _ in range(3)]
    assert drafts == ["cra", "c", ""]


@pytest.mark.parametrize(("key", "draft"), [("ctrl+f", "cr"), ("tab", "r")])
def test_a_second_press_or_clearing_the_row_stops_the_filling(crane, key, draft):
    crane.press("ctrl+f", key)
    crane.type("r")
    assert session(crane).round.draft == draft


def test_the_next_row_is_not_filled_unasked(crane):
    crane.press("ctrl+f")
    guess(crane, "rt")
    crane.type("cr")
    assert read_rows(crane) == (["chase", "crate"], "cr")


def test_a_letter_that_is_only_known_to_be_elsewhere_is_not_filled_in(start):
    player = start_with_answer(start, "crane")
    guess(player, "acorn")
    player.plug_pad().press("rt")
    assert player.sees("There is no known letter to fill in.")
    assert session(player).round.draft == ""
    assert not session(player).round.assisted


def test_the_right_stick_scrolls_the_tricksters_guesses(start):
    player = start()
    player.go(routes.PlayWords(WordsMode.TRICKSTER))
    guess(player, *(f"{letter}ills" for letter in "bdfghkm"))
    assert read_rows(player)[0][0] == "fills"
    player.plug_pad().press("rs-up")
    assert read_rows(player)[0][0] == "bills"


def test_the_wheel_types_in_the_guided_round(start):
    player = start()
    player.go(routes.OpenGuidedRound())
    spell(player, player.plug_pad(), session(player).asked[:2])
    assert session(player).round.draft == session(player).asked[:2]


def test_a_riddle_is_solved_by_the_wheel(start):
    player = start()
    pad = player.plug_pad()
    player.choose("Dragon's Trail")
    while player.top != "RiddleScene":
        pad.press("rb", "a")
        if player.top != "RiddleScene":
            pad.press("b")
        assert pad.presses < 20
    presses_for_guess(player, pad, riddle_answer(player))
    assert session(player).round.won


def test_the_wheel_and_the_known_letters_speak(crane):
    crane.press("f9")
    pad = crane.plug_pad()
    crane.said()
    pad.aim("left", 7 / 26)
    assert crane.said().endswith("H, not in the word.")
    pad.press("rt")
    assert "C, blank, A, blank, E" in crane.said()


def presses_for_guess(player, pad, word):
    """Play a word by the wheel, with the known letters filled in where the board shows any."""
    played, before = session(player).round, pad.presses
    known = {
        place
        for clue in played.clues()
        for place, mark in enumerate(clue.marks)
        if mark is Mark.POSITIONED
    }
    if known:
        pad.press("rt")
    rest_of_word = [letter for place, letter in enumerate(word) if place not in known]
    spell(player, pad, rest_of_word, played.language)
    pad.press("y")
    assert session(player).round.guesses[-1] == word
    return pad.presses - before


@pytest.mark.parametrize("rounds", [1, pytest.param(10, marks=pytest.mark.slow)])
@pytest.mark.parametrize("language", LANGUAGES)
def test_an_average_guess_takes_at_most_twelve_presses(start, language, rounds):
    """The player guesses any word that fits the marks, and never sees the answer."""
    player, rng, counts = start(language=language), Random(7), []
    pad = player.plug_pad()
    for _round in range(rounds):
        player.go(routes.PlayWords(WordsMode.FREE))
        while not (played := session(player).round).over:
            clues, words = played.clues(), word_lists.answers(language)
            fitting = [word for word in words if all(clue.allows(word) for clue in clues)]
            counts.append(presses_for_guess(player, pad, rng.choice(fitting)))
    print(f"{language}: {mean(counts):.1f} presses for {len(counts)} guesses, most {max(counts)}")
    assert mean(counts) <= 12


# Sudoku


def test_the_jump_visits_each_empty_cell_in_reading_order_and_goes_round(sudoku, cell):
    empty, pad = empty_cells(sudoku), sudoku.plug_pad()
    visited = [pad.press("ls") or session(sudoku).cursor.cell for _cell in empty]
    assert visited == [*empty[1:], cell]


def test_tab_jumps_on_and_shift_tab_back(sudoku, cell):
    empty = empty_cells(sudoku)
    sudoku.press("tab")
    assert cursor(sudoku) == empty[1]
    sudoku.press("shift+tab", "shift+tab")
    assert cursor(sudoku) == empty[-1]


@pytest.mark.parametrize("kind", {kind.side: kind for kind in Kind}.values(), ids=str)
def test_every_digit_is_one_flick_at_every_size(start, kind):
    player = start()
    player.go(routes.PractiseSudoku(Level.EASY, kind=kind))
    pad = player.plug_pad()
    pad.press("ls")
    for digit in range(1, kind.side + 1):
        flick(player, pad, digit, kind.side)
        assert session(player).board.digits[session(player).cursor.cell] == digit


def test_a_flick_that_swings_past_the_centre_writes_one_digit(sudoku, cell):
    pad = sudoku.plug_pad()
    for turn, reach in ((0.2, 0.7), (2 / 9, 1), (0.3, 0.6), (0.72, 0.7), (0.22, 0.2), (0, 0)):
        pad.aim("right", turn, reach)
    assert read_board(sudoku).digits[cell] == 3
    assert len(session(sudoku).game.moves) == 1


def test_going_back_while_aiming_writes_nothing(sudoku, cell):
    pad = sudoku.plug_pad()
    pad.aim("right", 0.3)
    pad.press("b")
    pad.aim("right", 0.4)
    pad.let_go("right")
    assert sudoku.top == "SudokuScene"
    assert cell in empty_cells(sudoku)


def test_notes_taken_from_the_wheel_are_not_followed_by_an_entry(sudoku, cell):
    pad = sudoku.plug_pad()
    for digit in (2, 4):
        pad.aim("right", (digit - 1) / 9)
        pad.press("x")
    pad.let_go("right")
    assert read_board(sudoku).notes == {cell: {2, 4}}


def test_a_stick_that_was_held_out_through_a_pause_writes_nothing(sudoku, cell):
    pad = sudoku.plug_pad()
    pad.aim("right", 0.3)
    pad.press("start", "start")
    pad.let_go("right")
    assert cell in empty_cells(sudoku)


def test_no_digit_is_flicked_behind_an_explained_step(sudoku, cell):
    sudoku.press("e", "e")
    flick(sudoku, sudoku.plug_pad(), 3)
    assert not session(sudoku).game.moves


def test_a_flick_takes_a_digit_first_on_any_cell(sudoku):
    select(sudoku, next(each for each in range(81) if each not in empty_cells(sudoku)))
    sudoku.press("i")
    flick(sudoku, sudoku.plug_pad(), 7)
    assert sudoku.sees("Write 7")


def test_a_flick_writes_in_the_editor(start):
    player = start()
    player.go(routes.OpenEditor())
    pad = player.plug_pad()
    for digit in (4, 8):
        flick(player, pad, digit)
        pad.press("ls")
    assert player.context.top.editor.puzzle.givens[:3] == (4, 8, 0)


def test_a_flick_answers_a_newcomers_first_question(start):
    player = start(welcome=True)
    pad = player.plug_pad()
    player.choose_by_pad(pad, "I am new to Sudoku")
    for digit in range(1, 5):
        flick(player, pad, digit, side=4)
    assert player.sees("Yes!")


def test_a_flick_answers_an_exercise(start):
    player = start()
    pad = player.plug_pad()
    player.go(routes.OpenCodex())
    pad.press("rt")
    cell, digit = deductions(player, session(player).technique)[0]
    select(player, cell)
    flick(player, pad, digit, session(player).board.layout.side)
    assert player.sees("Yes!")


@pytest.mark.parametrize(("notes", "opens_on"), [("", 5), ("8", 8), ("37", 3), ("25", 5)])
def test_the_picker_opens_on_a_note_that_the_cell_has(sudoku, cell, notes, opens_on):
    sudoku.press(*(f"shift+{note}" for note in notes))
    sudoku.plug_pad().press("a", "a")
    assert read_board(sudoku).digits[cell] == opens_on


def test_the_wheel_of_digits_speaks(sudoku, cell):
    sudoku.press("f9", "shift+3")
    pad = sudoku.plug_pad()
    sudoku.said()
    pad.aim("right", 2 / 9)
    assert "3, noted" in sudoku.said()


def test_a_tool_on_the_shifted_stick_neither_writes_nor_starts_a_selection(sudoku, cell):
    pad = sudoku.plug_pad()
    pad.hold("lt")
    pad.press("rs-right")
    pad.hold("lt", down=False)
    pad.press("right")
    assert sudoku.sees("1 is pinned")
    assert not session(sudoku).game.moves
    assert not session(sudoku).cursor.others


def test_a_command_stored_on_the_right_stick_keeps_the_stick_as_it_was(sudoku, cell):
    sudoku.context.preferences.change(buttons={"pin": "ls", "undo": "rs-up"})
    pad = sudoku.plug_pad()
    sudoku.press("5")
    pad.press("rs-up", "rs-right")
    assert cell in empty_cells(sudoku)
    assert sudoku.sees("1 is pinned")
    assert not sudoku.sees("Flick")


def test_a_command_stored_on_the_left_sticks_button_keeps_it(sudoku, cell):
    sudoku.context.preferences.change(buttons={"hint": "ls"})
    sudoku.plug_pad().press("ls")
    assert session(sudoku).game.hints_left == 2
    assert not sudoku.sees("Next empty")


def test_controls_says_what_taking_the_left_sticks_button_costs(start):
    player = start()
    pad = player.plug_pad()
    for label in ("Settings", "Keys and buttons", "Hint"):
        player.choose_by_pad(pad, label)
    pad.press("ls")
    assert player.sees("It no longer means “Next empty cell”.")


def singles(board):
    """The digits that a player can see just now: a cell's only one, or a house's only place."""
    legal = {cell: board.legal(cell) for cell in board.layout.cells if not board.digits[cell]}
    found = {cell: min(digits) for cell, digits in legal.items() if len(digits) == 1}
    for house in board.layout.houses:
        for digit in board.layout.digits:
            places = [cell for cell in house.cells if digit in legal.get(cell, ())]
            found |= {places[0]: digit} if len(places) == 1 else {}
    return found


def shortest_way(board, here, goals):
    """The fewest buttons that take the cursor to one of these cells."""
    steps = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
    ways = [(here, ())]
    for at, buttons in ways:
        if at.cell in goals:
            return buttons
        ways.append((at.at_next_empty(board), (*buttons, "ls")))
        ways += [(at.stepped(board.layout, *by), (*buttons, way)) for way, by in steps.items()]
    raise AssertionError


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 11))]
)
def test_an_easy_sudoku_takes_at_most_130_presses(start, seed):
    """The player goes to the nearest digit that logic gives, and never sees the solution."""
    player = start(play=DirectStart.SUDOKU, level=Level.EASY, seed=seed)
    pad, played = player.plug_pad(), session(player)
    while not played.game.won:
        found = singles(played.board)
        pad.press(*shortest_way(played.board, played.cursor, found))
        flick(player, pad, found[played.cursor.cell])
    print(f"seed {seed}: {pad.presses} presses")
    assert pad.presses <= 130
