"""A finger alone plays every board."""

import pytest
from pygame import Rect

from game.engine.touch import LEAST_TARGET
from game.engine.window import Window
from game.launch import DirectStart
from game.logic.sudoku.grid import EMPTY, symbol
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.engine import next_step
from scenes import routes
from scenes.widgets.sudoku.areas import sudoku_areas
from tests.support import words
from tests.support.finger import Finger
from tests.support.sudoku import areas, cell_area, empty_cells, read_board, selection
from tests.support.trail import current_stop

DEFAULT_WINDOW = (1280, 800)
TABLETS = [(1024, 768), (1133, 744), (1180, 820)]
SIZES = [DEFAULT_WINDOW, (800, 1280), *TABLETS, *(size[::-1] for size in TABLETS)]


def key_in(player, area, label):
    return next(Rect(run.item[1]).center for run in player.runs_in(area) if run.text == label)


def write(player, cell, digit):
    """Tap a cell and a digit's key, on a board of any kind."""
    places = sudoku_areas(player.canvas.view, player.context.top.session.board.layout)
    Finger(player).tap(places.board.cell(cell).center)
    keys = [run for run in player.runs_in(places.digits) if run.text == symbol(digit)]
    # A key's count of digits left is in smaller print.
    Finger(player).tap(Rect(max(keys, key=lambda run: run.font.pixels).item[1]).center)


def small_targets(player):
    spots = (spot.area for spot in player.canvas.hotspots if not spot.only_blocks)
    return [area for area in spots if min(area.size) < LEAST_TARGET]


@pytest.fixture
def word(start):
    return words.start_with_answer(start, "crane")


@pytest.fixture
def long_list(start):
    player = start(size=DEFAULT_WINDOW)
    player.go(routes.OpenControls())
    return player


def test_a_round_of_words_is_won_by_taps(word):
    keyboard = words.areas(word).keyboard
    Finger(word).tap(*(key_in(word, keyboard, key) for key in (*"CRANE", "Enter")))
    word.wait(3)
    assert word.sees("Play again")


def test_two_thumbs_that_overlap_type_both_their_letters(word):
    keyboard, left, right = words.areas(word).keyboard, Finger(word), Finger(word, 1)
    left.down(key_in(word, keyboard, "A"))
    right.down(key_in(word, keyboard, "L"))
    left.up()
    right.up()
    assert words.read_rows(word) == ([], "al")


@pytest.mark.parametrize("kind", Kind)
def test_a_digit_is_written_by_two_taps_on_every_kind(start, kind):
    player = start()
    player.go(routes.PractiseSudoku(Level.EASY, kind=kind))
    session = player.context.top.session
    cell, last = session.board.digits.index(EMPTY), session.board.layout.side
    write(player, cell, last)
    assert session.board.digits[cell] == last


def test_a_sudoku_is_won_and_its_score_is_named_by_taps(start):
    player = start()
    player.go(routes.PlaySudoku(Level.EASY, Kind.TINY))
    board = player.context.top.session.board
    for cell, digit in enumerate(solve(board.puzzle)):
        if board.digits[cell] == EMPTY:
            write(player, cell, digit)
    player.wait(3)
    Finger(player).tap("Z", "O", "E", "Done")
    assert "Zoe" in player.score_rows()[0]


def test_a_tap_counts_once_although_sdl_imitates_a_click(sudoku):
    cell = empty_cells(sudoku)[0]
    Finger(sudoku).tap("Notes")
    write(sudoku, cell, 9)
    assert read_board(sudoku).notes == {cell: {9}}


def test_a_drag_on_the_board_selects(sudoku):
    first = cell_area(sudoku, 0)
    Finger(sudoku).drag(first.center, 2 * first.width, 0)
    assert selection(sudoku) == {0, 1, 2}


def test_a_finger_that_trembles_at_a_cells_edge_selects_only_that_cell(sudoku):
    first = cell_area(sudoku, 0)
    Finger(sudoku).drag((first.right - 2, first.centery), 8, 0)
    assert selection(sudoku) == {0}


def test_cells_far_apart_are_selected_by_taps(sudoku):
    Finger(sudoku).tap(cell_area(sudoku, 0).center, "Tools", "Expert tools", "Select several cells")
    Finger(sudoku).tap(cell_area(sudoku, 40).center, cell_area(sudoku, 80).center)
    assert selection(sudoku) == {0, 40, 80}


def test_the_editor_takes_taps(start):
    player = start()
    player.go(routes.OpenEditor())
    Finger(player).tap(cell_area(player, 40).center, key_in(player, areas(player).digits, "7"))
    assert read_board(player).givens[40] == 7


def test_the_trail_is_walked_and_a_lesson_is_learned_by_taps(start):
    player = start(size=(768, 1024))
    player.go(routes.OpenTrail())
    finger, first = Finger(player), current_stop(player)
    finger.tap("Next stop")
    assert current_stop(player) != first
    finger.tap("Previous", player.context.top.prompts()[0].label)
    while player.top == "LessonScene":
        finger.tap(player.context.top.prompts()[0].label)
    write(player, *next_step(player.context.top.session.exercise.position).place[0])
    assert player.sees("Yes!")


def test_a_swipe_on_the_trail_walks_to_the_land_that_it_pulls_into_view(start):
    player = start(size=(768, 1024))
    player.go(routes.OpenTrail())
    first = current_stop(player)
    Finger(player).drag((500, 300), -200, 0)
    assert current_stop(player).place[0] > first.place[0]


def test_a_list_follows_a_finger_and_nothing_is_chosen(long_list):
    before = long_list.find("Pause").centery
    Finger(long_list).drag("Pause", 0, -184)
    assert long_list.find("Pause").centery == before - 184
    assert not long_list.sees("Press the new key.")


def test_a_list_stops_at_its_start(long_list):
    before = long_list.find("Pause")
    Finger(long_list).drag("Pause", 0, 184)
    assert long_list.find("Pause") == before


def test_a_long_swipe_turns_one_page(start):
    player = start()
    player.go(routes.OpenAbout())
    player.press("page down")
    second = player.texts
    player.press("page up")
    Finger(player).drag((350, 300), -280, 0)
    assert player.texts[:12] == second[:12]


def test_a_resting_finger_shows_a_tip_and_changes_nothing(start):
    player = start()
    player.go(routes.OpenSettings())
    Finger(player).down("Larger text")
    player.wait(2)
    assert player.sees("Easier to read")
    assert not player.context.settings.large_text


def test_a_finger_that_outlasts_its_screen_does_nothing_on_the_next(sudoku):
    sudoku.press("escape")
    resume, finger = sudoku.find("Resume").center, Finger(sudoku)
    sudoku.press("escape")
    sudoku.go(routes.OpenSettings())
    finger.down(resume)
    sudoku.press("escape", "escape")
    finger.up()
    assert sudoku.top == "PauseMenu"


def test_a_tap_just_beside_a_small_target_counts(start):
    player = start()
    player.go(routes.OpenSettings())
    cross = min((spot.area for spot in player.canvas.hotspots), key=lambda area: area.top)
    Finger(player).tap((cross.left - 4, cross.centery))
    assert player.top == "LairScene"


def test_the_bar_shows_keys_again_once_a_key_is_pressed(sudoku):
    Finger(sudoku).tap(cell_area(sudoku, 0).center)
    assert "Esc" not in sudoku.texts
    sudoku.press("right")
    assert "Esc" in sudoku.texts


def test_on_a_dense_screen_a_target_is_measured_in_points(sudoku, monkeypatch):
    monkeypatch.setattr(Window, "scale", 2.0)
    Finger(sudoku).tap(cell_area(sudoku, 40).center)
    assert selection(sudoku) == {40}
    assert sudoku.context.least_target == 2 * LEAST_TARGET


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_target_of_a_9x9_is_44_points(start, size):
    player = start(size=size, play=DirectStart.SUDOKU, level=Level.EASY)
    finger = Finger(player)
    finger.tap(cell_area(player, empty_cells(player)[0]).center)
    assert areas(player).board.size >= LEAST_TARGET
    assert not small_targets(player)
    for label in ("Digit", "Close", "Pause", "Tools"):
        finger.tap(label)
        assert not small_targets(player), label
    player.go(routes.PlaySudoku(Level.EASY, Kind.KILLER))
    killer = player.context.top.session.board.layout
    assert sudoku_areas(player.canvas.view, killer).board.size >= LEAST_TARGET


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_finger_can_strike_out_each_combination_of_a_cage(start, size):
    player = start(size=size, play=DirectStart.SUDOKU, level=Level.HARD, kind=Kind.KILLER)
    session, finger = player.context.top.session, Finger(player)
    board, places = session.board, sudoku_areas(player.canvas.view, session.board.layout)
    cage = max(board.layout.rules_of(Cage), key=lambda each: len(board.combinations(each)))
    combinations = board.combinations(cage)
    assert len(combinations) > 4
    finger.tap(places.board.cell(cage.cells[0]).center)
    for _page in range(0, len(combinations), 4):
        assert not small_targets(player)
        spots = (spot.area for spot in player.canvas.hotspots)
        _back, *chips, onward = sorted(filter(places.combinations.contains, spots), key=tuple)
        finger.tap(*(chip.center for chip in chips), onward.center)
    assert session.board.strikes == set(combinations)
    player.press("k", "return")
    assert session.board.strikes == set(combinations[1:])
