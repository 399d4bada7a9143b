"""The screen of kinds, and the kinds on the screens that look back."""

from random import Random

import pytest

from game.content import bank
from game.launch import DirectStart
from game.logic.sudoku.board import Place
from game.logic.sudoku.kind import Kind, kind_of
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solutions
from game.logic.sudoku.writers import to_link
from game.wording.kinds import kind_name, rule_sentence
from scenes import routes
from scenes.widgets.sudoku.kind_pictures import picture_of

each_kind = pytest.mark.parametrize("kind", Kind, ids=lambda kind: kind.value)


@pytest.fixture
def player(start):
    player = start()
    player.choose("Sudoku")
    return player


def game_of(player):
    return player.context.visible[0].session.game


def win(player, kind, seconds):
    player.go(routes.PlaySudoku(Level.EASY, kind))
    session = player.context.top.session
    session.pass_time(seconds)
    for cell, digit in enumerate(session.board.puzzle.solution):
        if not session.board.is_given(cell):
            session.make_move(Place(cell, digit))
    player.press("right")


@each_kind
def test_a_picture_shows_its_kinds_rule_and_breaks_none(kind):
    picture = picture_of(kind)
    assert solutions(picture)
    assert kind_of(picture.layout) in (None, kind)
    assert bool(picture.layout.rules or picture.layout.regions) == (list(Kind).index(kind) > 3)


def test_one_press_on_the_first_visit_plays_an_easy_classic(player):
    player.press("return")
    assert (game_of(player).kind, game_of(player).level) == (Kind.CLASSIC, Level.EASY)


def test_each_card_shows_its_rule_and_its_own_levels(player):
    for kind in Kind:
        player.click(kind_name(kind))
        assert player.sees(rule_sentence(kind))
        assert [level for level in Level if level.value.title() in player.texts] == [*kind.levels]


def test_the_arrows_move_among_the_cards_and_enter_goes_to_the_levels(player):
    player.press("left", "down", "down", "left")
    assert player.focused("Killer")
    player.press("return", "down", "return")
    assert (game_of(player).kind, game_of(player).level) == (Kind.KILLER, Level.MEDIUM)


def test_going_back_from_the_levels_returns_to_the_card_and_then_to_the_lair(player):
    player.press("right", "return", "escape")
    assert player.focused("Giant")
    player.press("escape")
    assert player.top == "LairScene"


def test_a_pad_turns_the_kind_without_leaving_the_levels(player):
    pad = player.plug_pad()
    pad.press("lb")
    pad.press("lb")
    pad.press("a")
    assert game_of(player).kind is Kind.TINY


def test_left_and_right_move_between_the_two_columns_of_choices(player):
    player.press("up", "left")
    assert player.focused("Daily puzzle")
    player.press("right")
    assert player.focused("Statistics")


def test_the_next_run_opens_on_the_kind_and_the_level_played_last(start, player):
    player.click("Thermo")
    player.click("Hard")
    player = start()
    player.choose("Sudoku")
    player.press("return")
    assert (game_of(player).kind, game_of(player).level) == (Kind.THERMO, Level.HARD)


def test_the_command_line_plays_a_kind(start):
    player = start(play=DirectStart.SUDOKU, kind=Kind.JIGSAW, level=Level.HARD)
    assert (game_of(player).kind, game_of(player).level) == (Kind.JIGSAW, Level.HARD)


def test_practice_is_of_the_chosen_kind(player):
    player.click("Arrow")
    player.choose_each("Practice", "Medium")
    assert (game_of(player).kind, game_of(player).practice) == (Kind.ARROW, True)


def test_a_kind_with_one_level_is_printed_without_asking_for_it(player):
    player.click("Tiny")
    player.choose_each("Print", "6 puzzles a page")
    assert player.sees("The PDF is ready.")
    assert [key[:5] for key in player.stored("sudoku-puzzles.json")["records"]] == ["tiny-"] * 6


def test_teach_me_opens_the_chosen_kinds_tutorial(player):
    player.click("Knight")
    player.click("Teach me")
    assert (player.top, player.sees("Knight")) == ("TutorialScene", True)


def test_a_win_shows_as_the_best_time_of_its_own_kind(player):
    win(player, Kind.MINI, 75)
    player.go(routes.OpenSudokuMenu())
    assert player.sees("best 1:15")
    player.click("Classic")
    assert not player.sees("best")


def test_a_win_names_its_kind_and_opens_that_kinds_high_scores(player):
    win(player, Kind.TINY, 30)
    player.wait(2)
    player.wait(1)
    assert player.sees("Easy Tiny")
    player.press("return")
    assert player.sees("High scores: Tiny")
    assert player.sees("0:30")
    player.press("page down", "page down")
    assert player.sees("High scores: Classic")
    assert player.sees("No scores yet.")


def test_the_statistics_turn_between_kinds(player):
    win(player, Kind.TINY, 30)
    player.go(routes.OpenSudokuStatistics(Kind.MINI))
    assert player.figure("Won") == "0"
    player.press("page up")
    assert (player.figure("Won"), player.figure("Best time")) == ("1", "0:30")


def test_continue_and_load_name_the_kind(start):
    player = start(play=DirectStart.SUDOKU, kind=Kind.KILLER, level=Level.EASY)
    player.context.top.session.hint()
    player = start()
    assert player.sees("Killer, Easy, 0:00")
    player.choose("Load")
    assert player.sees("Killer, Easy, 0:00")


def test_a_collection_may_mix_kinds_and_sizes(start):
    player, kinds = start(), (Kind.CLASSIC, Kind.THERMO, Kind.MINI)
    puzzles = [bank.new_puzzle(Level.EASY, Random(1), kind) for kind in kinds]
    player.go(routes.OpenPasted("\n".join(map(to_link, puzzles))))
    player.press("right")
    player.wait()
    assert player.sees(f"Thermo. Easy, difficulty {puzzles[1].rating.value}. Digits rise")
    player.press("right", "return")
    assert game_of(player).board.puzzle == puzzles[2]


def test_the_next_kind_keeps_the_focus_on_teach_me(player):
    player.choose("Teach me")
    player.press("escape", "pagedown")
    assert player.focused("Teach me")
    assert player.sees(rule_sentence(Kind.GIANT))


def test_a_save_is_offered_its_kinds_name(player):
    player.go(routes.PlaySudoku(Level.EASY, Kind.THERMO))
    player.press("ctrl+s")
    assert player.sees("Thermo 0:00")
