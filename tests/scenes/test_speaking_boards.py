"""The screens with a Sudoku board, as a player hears them."""

import re

import pytest

from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.technique import Technique
from scenes import routes
from scenes.keymap import DEFAULT_BINDINGS, GameCommand, Mode, on_board_of
from scenes.widgets.sudoku.reader import reading_commands
from tests.support.player import hear
from tests.support.sudoku import fill, read_board, select


def open_screen(start, route, **launch):
    player = start(speak=True, **launch)
    player.said()
    player.go(route)
    player.wait(0.05)
    return player


@pytest.fixture
def mini(start):
    """Its first rows are ...326 and 326..., and the cursor is in the first cell."""
    player = open_screen(start, routes.PlaySudoku(Level.EASY, Kind.MINI))
    assert read_board(player).digits[:12] == (0, 0, 0, 3, 2, 6, 3, 2, 6, 0, 0, 0)
    return player


def test_a_game_opens_with_its_rule_and_the_cell_and_none_of_its_digits(mini):
    said = mini.said()
    assert "A board of 6 by 6." in said and "3. 2. 6." not in said
    assert said.endswith("every row, column and box. Empty. Row 1, column 1.")


def test_a_cell_is_one_utterance(mini):
    mini.press("right", "shift+4", "shift+5", "left")
    mini.said()
    mini.press("right")
    assert [each.text for each in mini.utterances] == ["Empty, notes 4 and 5. Row 1, column 2."]


def test_a_digit_is_given_or_yours(mini):
    assert hear(mini, "5") == "5, yours. Row 1, column 1."
    assert hear(mini, "down") == "3, given. Row 2, column 1."


def test_a_clash_names_both_cells(mini):
    said = hear(mini, "2")
    assert said.startswith("2, yours, clashes. Row 1, column 1. Row 1 has two 2s.")
    assert said.endswith("Given: row 1, column 5. Yours: row 1, column 1.")


def test_a_clash_that_is_not_marked_is_not_spoken(mini):
    mini.context.preferences.change(mark_clashes=False)
    assert hear(mini, "2") == "2, yours. Row 1, column 1."


def test_a_wrong_digit_that_clashes_with_nothing_sounds_like_a_right_one(mini):
    assert hear(mini, "4") == "4, yours. Row 1, column 1."


def test_a_move_in_several_cells_names_them(mini):
    assert hear(mini, "shift+right").endswith("2 cells selected.")
    assert hear(mini, "4").startswith("Added note 4: row 1, columns 1 and 2.")


def test_a_refusal_is_answered_every_time(mini):
    assert "That digit was given." in hear(mini, "down", "1")
    assert hear(mini, "1") == "That digit was given."


def test_undo_and_redo_say_what_changed(mini):
    assert hear(mini, "ctrl+z") == "Nothing to undo."
    assert hear(mini, "5", "ctrl+z").startswith("Undone. Removed 5: row 1, column 1.")
    assert hear(mini, "ctrl+y").startswith("Redone. Added 5: row 1, column 1.")


def test_a_finished_house_is_announced_after_its_digit(mini):
    said = hear(mini, "5", "right", "1", "right", "4")
    assert said == "4, yours. Row 1, column 3. Complete: row 1; box 1."


def test_the_timer_is_said_only_on_request(mini):
    mini.said()
    mini.wait(2.1)
    assert mini.said() == ""
    assert hear(mini, "end") == "Time: 0:02. 18 cells are empty. 3 hints are left."


def test_the_picker_says_its_digit_and_gives_the_focus_back(mini):
    how = r"Type it, or use the arrows\. Close: Escape\."
    assert re.search(rf"Pick a digit\. \d\. {how}$", hear(mini, "return"))
    assert re.fullmatch(r"\d\.", hear(mini, "right"))
    assert hear(mini, "escape").endswith("Empty. Row 1, column 1.")


def test_the_rules_are_said_in_whole_sentences(mini):
    assert "Each row, column and box holds 1 to 6 once." in hear(mini, "r")


def test_each_pen_is_named(mini):
    assert [hear(mini, "n").split(".")[0] for _pen in range(4)] == [
        f"Pen: {name}" for name in ("Notes", "Corners", "Colours", "Digits")
    ]


def test_a_pinned_digit_has_its_lit_cells_named(mini):
    assert "Highlighted: row 1, columns 1 and 2; row 2, column 5;" in hear(mini, "p", "5")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (["f6"], "Row 1: blank, blank, blank, 3, 2, 6."),
        (["f7"], "Column 1: blank, 3, blank, blank, 6, 2."),
        (["f8"], "Box 1: blank, blank, blank. 3, 2, 6."),
        (["f2"], "Row 1 needs 1, 4 and 5. Column 1 needs 1, 4 and 5. Box 1 needs 1, 4 and 5."),
        (["q", "1"], "1 stands at row 5, column 3. 5 more to place."),
        (["q", "9"], "This board has only 1 to 6."),
        (["q", "escape"], "Never mind."),
    ],
)
def test_a_key_reads_the_board_and_leaves_it_as_it_was(mini, keys, words):
    before = read_board(mini)
    assert (hear(mini, *keys), read_board(mini)) == (words, before)


def test_while_speech_is_off_a_reading_key_swallows_no_digit(sudoku):
    cell = read_board(sudoku).empty_cells[0]
    select(sudoku, cell)
    sudoku.press("q", "5")
    assert read_board(sudoku).digits[cell] == 5


def test_the_list_of_keys_has_the_reading_keys(mini):
    said = hear(mini, "f4")
    assert "Read the row: F6." in said and "Say where a digit stands: Q." in said


@pytest.mark.parametrize("mode", [Mode.SUDOKU, Mode.EXPLANATION, Mode.PICKER, Mode.MENU])
def test_no_other_command_and_no_digit_of_a_giant_has_a_reading_key(mode):
    for command in (*reading_commands(), GameCommand.READ_PROGRESS):
        (key,) = DEFAULT_BINDINGS[command].keys
        sharing = {
            intent
            for intent, binding in DEFAULT_BINDINGS.items()
            if binding.applies_in(mode) and key in binding.keys + binding.spare_keys
        }
        assert sharing <= {command} and on_board_of(16, mode).digit_of(key) is None


def test_a_pad_reads_the_board_through_the_tools(mini):
    pad = mini.plug_pad()
    pad.press("select", "a")
    mini.choose_by_pad(pad, "Say where a digit stands")
    mini.said()
    pad.press("a")
    assert mini.said().startswith("1 stands at row 5, column 3.")


def test_a_whole_6x6_is_won_from_what_is_said(mini):
    def needs():
        lists = re.findall(r"needs ([^.]+)", hear(mini, "f2"))
        return set.intersection(*(set(re.findall(r"\d", each)) for each in lists))

    said = mini.said().rpartition("box. ")[2]
    for step in range(1, 4 * 36):
        if said.startswith("Empty") and len(digits := needs()) == 1:
            said = hear(mini, *digits)
        if "Solved!" in said:
            break
        said = hear(mini, *(["right"] if step % 6 else ["right", "down"]))
    assert re.search(r"Solved! [1-9]\d+ points\.", said)


def test_an_explanation_names_its_cells_in_full_and_its_board_can_be_read(mini):
    said = hear(mini, "e", "e")
    assert re.search(r"So row \d column \d is \d\. Apply: Enter\.$", said)
    first, second = (int(hear(mini, "f6")[4]) for _press in range(2))
    assert second == first % 6 + 1


def test_a_mistake_is_said_before_the_ways_to_mend_it(mini):
    said = hear(mini, "4", "e", "e")
    assert said.startswith("The 4 in row 1, column 1 is wrong.")
    assert said.endswith("Go back to just before it.")


def test_the_next_exercise_is_a_new_board_and_not_a_change_to_the_last(start):
    player = open_screen(start, routes.StartDrill(Technique.POINTING))
    said = hear(player, "e", "e", "return")
    assert said.startswith("A new board.") and "changed" not in said


def test_a_killer_says_its_cage_and_its_combinations(start):
    player = open_screen(start, routes.PlaySudoku(Level.EASY, Kind.KILLER))
    assert player.said().endswith("Cage of 9 in 3 cells, goes down.")
    assert hear(player, "home").startswith("Cage of 9 in 3 cells. Row 1, column 1: blank.")
    assert hear(player, "k") == "Combinations, 9 in 3 cells. 1, 2 and 6. 1 of 3."
    assert hear(player, "right", "return") == "1, 3 and 5, struck out. 2 of 3."


def test_the_first_digit_of_the_welcome_reads_the_row_that_it_asks_about(start):
    player = open_screen(start, routes.TeachKind(Kind.TINY, for_newcomer=True))
    assert player.said().endswith("Row 1: 1, 2, blank, 4. Empty. Row 1, column 3.")
    assert "Yes!" in hear(player, "3")


def test_a_lesson_names_what_it_rings(start):
    player = open_screen(start, routes.OpenTechnique(Technique.HIDDEN_SINGLE))
    assert re.search(r"Ringed: \d at row \d, column \d", hear(player, "return"))


def test_each_link_of_a_chain_is_said_alone_with_the_places_of_its_letters(start):
    player = open_screen(start, routes.OpenTechnique(Technique.XY_CHAIN))
    said = hear(player, *["return"] * 4)
    assert said.startswith("Link 2 of") and "Suppose" not in said
    assert re.search(r"A is at row \d column \d\.$", said)


def test_the_editor_says_a_digit_that_the_cursor_has_left_behind(start):
    player = open_screen(start, routes.OpenEditor())
    assert hear(player, "5").startswith("Added 5: row 1, column 1. Empty. Row 1, column 2.")


def test_a_trial_names_its_closed_cells(start):
    player = open_screen(start, routes.EnterStop("snow-trial"))
    row, column = map(int, re.search(r"Closed: row (\d), columns? (\d)", player.said()).groups())
    select(player, (row - 1) * 9 + column - 1)
    assert "Empty, closed." in hear(player, "left", "right")


def test_the_report_puts_its_charts_in_words_and_its_replay_waits_to_be_stepped(mini):
    fill(mini)
    mini.press("return")
    mini.go(routes.OpenReport())
    mini.wait(0.2)
    said = mini.said()
    assert "The warmest cells: row" in said and "Cells filled: a quarter by" in said
    assert "Here you began." in hear(mini, "r")
    assert "You wrote 5 in row 1 column 1." in hear(mini, "right")
    assert hear(mini, "up") == "Speed 2."


def test_a_cell_is_named_in_full_in_macedonian(start):
    player = open_screen(start, routes.PlaySudoku(Level.EASY, Kind.MINI), language="mk")
    assert player.said().endswith("Празно. Ред 1, колона 1.")
    said = hear(player, "e", "e")
    assert re.search(r"ред \d колона \d", said) and not re.search(r"р\dк\d", said)
